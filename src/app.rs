//! The whole page: one state in, a form and its answer out.

use std::rc::Rc;

use hitdice_combat::Problem;
use hitdice_combat::games::Game;
use hitdice_combat::study::Study;
use yew::prelude::*;

use crate::answer::{Answer, Details, Headline};
use crate::browser::{use_game, use_page_state};
use crate::form::Panels;
use crate::header::Header;
use crate::hero::MyHero;
use crate::state::{Action, Dispatch, View};
use crate::study::{Setups, examples};

/// The calculator.
#[component]
pub fn App() -> Html {
    let state = use_page_state();
    crate::crash::keep(&state.study, &state.view, state.steps);
    let (dispatch, listing) = (state.dispatcher(), state.game());
    let body = match use_game(listing) {
        None => {
            html! { <p class="notice" role="status">{ format!("Loading {}…", listing.name) }</p> }
        }
        Some(Err(reason)) => html! {
            <p class="notice problem" role="alert">
                { format!("The tables of {} did not load ({reason}). Reload to try again.", listing.name) }
            </p>
        },
        Some(Ok(game)) => html! {
            <Calculator {game} study={state.study.clone()} edits_alone={state.edits_alone} view={state.view.clone()} dispatch={dispatch.clone()} />
        },
    };
    html! {
        <>
            <Header game={listing} dispatch={dispatch.clone()} />
            <main>
                { unread(&state.unread, dispatch) }
                { body }
            </main>
        </>
    }
}

fn unread(problems: &[Problem], dispatch: Dispatch) -> Html {
    const SHOWN: usize = 5;
    html! {
        if !problems.is_empty() {
            <div class="notice" role="status">
                <div>
                    <strong>{ "Part of this link could not be read, and is left out." }</strong>
                    <ul>
                        for problem in problems.iter().take(SHOWN) {
                            <li>{ problem.to_string() }</li>
                        }
                        if problems.len() > SHOWN {
                            <li>{ format!("And {} more.", problems.len() - SHOWN) }</li>
                        }
                    </ul>
                </div>
                <button type="button" onclick={move |_| dispatch.dispatch(Action::DismissUnread)}>{ "Dismiss" }</button>
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct CalculatorProps {
    game: Game,
    study: Rc<Study>,
    edits_alone: bool,
    view: View,
    dispatch: Dispatch,
}

#[component]
fn Calculator(
    CalculatorProps { game, study, edits_alone, view, dispatch }: &CalculatorProps,
) -> Html {
    let params = study.params(study.in_hand());
    let inputs = (*game, params.clone());
    let form = use_memo(inputs.clone(), |(game, params)| game.form(params));
    let outcome = use_memo(inputs, |(game, params)| Answer::of(*game, params));

    let last_good = use_mut_ref(|| None);
    if let Ok(answer) = &*outcome {
        last_good.replace(Some(answer.clone()));
    }
    let answer: Option<Answer> = last_good.borrow().clone();
    let problem = outcome.as_ref().clone().err();

    // A link can set a field that the form does not show, which must still be possible to undo.
    let has_control = |problem: &Problem| {
        form.iter()
            .flat_map(|section| section.controls())
            .any(|control| control.owns(&problem.field))
    };
    let stray = problem
        .as_ref()
        .filter(|problem| !has_control(problem))
        .map(|problem| params.culprit(&problem.field).to_owned());
    let remove = stray.filter(|path| !path.is_empty()).map(|path| {
        let dispatch = dispatch.clone();
        Callback::from(move |_| dispatch.dispatch(Action::Remove(path.clone())))
    });

    html! {
        <div class={classes!("calculator", problem.is_some().then_some("stale"))}>
            <Headline answer={answer.clone()} problem={problem.clone()} {remove} />
            <div class="side">
                <MyHero game={*game} study={study.clone()} dispatch={dispatch.clone()} />
                <Setups study={study.clone()} edits_alone={*edits_alone} dispatch={dispatch.clone()} />
                <Panels game={*game} {form} {problem} dispatch={dispatch.clone()} />
                { examples(dispatch) }
            </div>
            if let Some(answer) = answer {
                <Details {answer} study={study.clone()} view={view.clone()} dispatch={dispatch.clone()} />
            }
        </div>
    }
}
