//! The whole page: one state in, a form and its answer out.

use hitdice_combat::page::Section;
use yew::prelude::*;

use crate::action::{Action, Dispatch, use_dispatch};
use crate::answer::{details, headline};
use crate::browser::use_page_state;
use crate::calculation::{Calculation, use_calculation};
use crate::focus::{go_to, use_following};
use crate::form::{OnEdit, panels, use_edit};
use crate::header::Header;
use crate::hero::my_hero;
use crate::stage::Stage;
use crate::state::{Place, State};
use crate::study::{examples, setups};
use crate::unread;

/// The calculator.
#[component]
pub fn App() -> Html {
    let state = use_page_state();
    let dispatch = use_dispatch(&state);
    let on_edit = use_edit(&dispatch);
    use_following(&state);
    let body = match &*use_calculation(&state) {
        Ok(calculation) => calculator(calculation, &state, &dispatch, &on_edit),
        Err(notice) => notice.clone(),
    };
    html! {
        <>
            <Header game={state.game()} dispatch={dispatch.clone()} />
            <main>
                { unread::notice(&state.unread, &dispatch) }
                { body }
            </main>
        </>
    }
}

fn calculator(now: &Calculation, state: &State, dispatch: &Dispatch, on_edit: &OnEdit) -> Html {
    // A link can set a field that the form does not show, which must still be possible to undo.
    let is_in_view = |field| now.panels().flat_map(Section::controls).any(|it| it.owns(field));
    let stray = now.problem.as_ref().filter(|problem| !is_in_view(&problem.field));
    let stray = stray.map(|problem| now.params.culprit(&problem.field).to_owned());
    let remove = (stray.filter(|path| !path.is_empty()))
        .map(|path| dispatch.reform(move |_| Action::Remove(path.clone())));
    let stage = Stage::of(state, dispatch);
    html! {
        <div class={classes!("calculator", now.problem.is_some().then_some("stale"))}>
            { headline(now, &stage, remove) }
            <div class="side">
                <button type="button" class="skip" name="skip" onclick={|_| go_to(Place::Tabs)}>{ "Skip to the charts ↓" }</button>
                { my_hero(now.game, state, dispatch) }
                { setups(state, dispatch) }
                { panels(now, on_edit) }
            </div>
            { now.answer.as_ref().map(|answer| details(answer, &stage)) }
            { examples(dispatch) }
        </div>
    }
}
