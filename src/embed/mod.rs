//! The compact view for an iframe. It touches no history, storage or worker.

mod settings;
mod way_out;

use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::{Params, Problem};
use yew::prelude::*;

use crate::answer::tabs::Tabs;
use crate::answer::{Answer, Headline};
use crate::browser::use_game;
use crate::form::Input;
use crate::link;
use crate::state::{Action, Dispatch, State};
use settings::Settings;
use way_out::WayOut;

/// The most problems of a damaged link that are listed.
const MOST_UNREAD: usize = 3;

/// The calculator, cut down to what the editor of a wiki chose.
#[component]
pub fn Embed() -> Html {
    let settings = use_memo((), |()| {
        Settings::read(&gloo::utils::window().location().search().unwrap_or_default())
    });
    let edited = use_reducer(|| link::read(&settings.link));
    // A tab can edit the set-up too. It is given a copy, of which only the view is used.
    let looked_at = use_reducer(|| (*edited).clone());
    let mut state = (*edited).clone();
    state.view = looked_at.view.clone();
    crate::crash::keep(&state.study, &state.view, state.steps);

    let listing = state.game();
    let (paths, unknown) = settings.paths(listing);
    let unread: Html = (state.unread.iter().chain(&unknown).take(MOST_UNREAD))
        .map(|problem| html! { <p class="notice" role="status">{ format!("Left out: {problem}") }</p> })
        .collect();
    let query = link::write(&state);
    let body = match use_game(listing) {
        None => {
            html! { <p class="hint" role="status">{ format!("Loading {}…", listing.name) }</p> }
        }
        Some(Err(reason)) => html! {
            <p class="notice problem" role="alert">{ format!("The tables did not load ({reason}).") }</p>
        },
        Some(Ok(game)) => html! {
            <Compact {game} state={Rc::new(state)} {paths} edit={edited.dispatcher()} look={looked_at.dispatcher()} />
        },
    };
    html! {
        <>
            <main>{ unread }{ body }</main>
            <WayOut game={listing.name} {query} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct CompactProps {
    game: Game,
    state: Rc<State>,
    /// What the reader may change.
    paths: Params,
    edit: Dispatch,
    look: Dispatch,
}

#[component]
fn Compact(CompactProps { game, state, paths, edit, look }: &CompactProps) -> Html {
    let inputs = (*game, state.params());
    let form = use_memo(inputs.clone(), |(game, params)| game.form(params));
    let outcome = use_memo(inputs, |(game, params)| Answer::of(*game, params));
    let last_good = use_mut_ref(|| None);
    if let Ok(answer) = &*outcome {
        last_good.replace(Some(answer.clone()));
    }
    let answer: Option<Answer> = last_good.borrow().clone();
    let problem: Option<Problem> = outcome.as_ref().clone().err();

    let edit = edit.clone();
    let on_edit =
        use_callback((), move |(path, text), ()| edit.dispatch(Action::Edit { path, text }));
    let controls = settings::controls(&form, paths);
    let has_chart = state.view.tab.as_deref() != Some("none");
    html! {
        <div class={classes!("compact", problem.is_some().then_some("stale"))}>
            if !controls.is_empty() {
                <div class="row" role="group" aria-label="Set-up">
                    for control in controls {
                        <Input
                            key={control.path.as_str()}
                            game={*game}
                            control={control.clone()}
                            invalid={problem.as_ref().is_some_and(|problem| control.owns(&problem.field))}
                            on_edit={on_edit.clone()}
                        />
                    }
                </div>
            }
            <div id="field-problem" hidden=true>{ problem.as_ref().map(|problem| problem.message.as_str()) }</div>
            <Headline answer={answer.clone()} {problem} remove={None::<Callback<MouseEvent>>} />
            if let Some(answer) = answer.filter(|_| has_chart) {
                <div class="result">
                    <Tabs {answer} study={state.study.clone()} view={state.view.clone()} dispatch={look.clone()} />
                </div>
            }
        </div>
    }
}
