//! The whole page: one state in, a form and its answer out.

use hitdice_combat::page::Section;
use web_sys::Element;
use yew::Renderer;
use yew::prelude::*;

use crate::action::{Action, Dispatch, use_dispatch};
use crate::answer::{details, headline, introduction};
use crate::area::{self, Piece};
use crate::browser::{next_task, rehearse_state, use_page_state};
use crate::calculation::{Calculation, use_calculation};
use crate::focus::{go_to, use_following, use_open_tab_in_view};
use crate::form::{Trial, use_panels};
use crate::header::header;
use crate::hero::whose;
use crate::opening::{Opening, use_opening};
use crate::stage::Stage;
use crate::state::{Place, State};
use crate::study::setups;
use crate::unread;

/// Draws the page in `root`.
pub fn start_page(root: Element) {
    rehearse_state();
    yew::platform::spawn_local(async {
        next_task().await;
        Renderer::<App>::with_root(root).render();
    });
}

/// The calculator.
#[component]
pub fn App() -> Html {
    let state = use_page_state();
    let dispatch = use_dispatch(&state);
    let calculation = use_calculation(&state);
    let stage = Stage::of(&state, &dispatch);
    let of_an_area = [Piece::Picker, Piece::Button].map(|piece| area::piece(piece, &stage));
    let now = calculation.as_ref().as_ref().ok();
    let opening = use_opening(now.is_some());
    let panels = use_panels(now, opening, &state.study, of_an_area, &dispatch);
    let is_drawn = now.is_some() && opening.has_details();
    use_following(&state, is_drawn);
    use_open_tab_in_view(&state, is_drawn);
    let body = match &*calculation {
        Ok(calculation) => calculator(calculation, panels, opening, &state, &stage),
        Err(notice) => notice.clone(),
    };
    html! {
        <>
            { header(&state, &dispatch) }
            <main>
                { unread::notice(&state.unread, &dispatch) }
                { body }
            </main>
        </>
    }
}

fn calculator(
    now: &Calculation,
    panels: Html,
    opening: Opening,
    state: &State,
    stage: &Stage,
) -> Html {
    let dispatch = &stage.dispatch;
    let introduced = now.answer.as_ref().filter(|_| state.introduces_the_monster);
    let detailed = now.answer.as_ref().filter(|_| opening.has_details());
    let is_opening = !opening.has_every_panel();
    let class =
        classes!("calculator", now.is_stale().then_some("stale"), is_opening.then_some("opening"));
    html! {
        <>
            { introduced.map(|answer| introduction(answer, stage)) }
            <div {class} aria-busy={(!opening.is_over()).then_some("true")}>
                <button type="button" class="skip" name="skip" onclick={|_| go_to(Place::Tabs)}>{ "Skip to the charts ↓" }</button>
                { whose(state, dispatch) }
                { setups(state, dispatch) }
                <ContextProvider<Trial> context={Trial(state.study.clone())}>{ panels }</ContextProvider<Trial>>
                { stray_problem(now, dispatch) }
                { headline(now, stage) }
                { detailed.map(|answer| details(answer, stage)) }
            </div>
        </>
    }
}

/// A link can set a field that the form does not show, which must still be possible to undo.
fn stray_problem(now: &Calculation, dispatch: &Dispatch) -> Option<Html> {
    let is_in_view = |field| now.sections().flat_map(Section::controls).any(|it| it.owns(field));
    let problem = now.problem.as_ref().filter(|problem| !is_in_view(&problem.field))?;
    let path = now.params.culprit(&problem.field).to_owned();
    Some(html! {
        <p class="notice problem" role="alert">
            <span>{ now.in_the_forms_words(problem) }</span>
            if !path.is_empty() {
                <button type="button" onclick={dispatch.reform(move |_| Action::Remove(path.clone()))}>{ "Remove it" }</button>
            }
        </p>
    })
}
