//! The compact view for an iframe. It touches no history, storage or worker.

mod assumptions;
mod others;
mod settings;
mod way_out;

use hitdice_combat::Params;
use hitdice_combat::page::Row;
use web_sys::Element;
use yew::Renderer;
use yew::prelude::*;

use crate::action::use_dispatch;
use crate::answer::{compact_headline, tabs, working};
use crate::calculation::{Calculation, use_calculation};
use crate::form::{OnEdit, PROBLEM_ID, Trial, inputs, use_edit};
use crate::stage::Stage;
use crate::wikis::{self, WikisProps, wikis};
use crate::{link, unread};
use settings::Settings;
use way_out::way_out;

/// The most problems of a damaged link that are listed.
const MOST_UNREAD: usize = 3;

/// Draws the embed in `root`.
pub fn start_embed(root: Element) {
    Renderer::<Embed>::with_root(root).render();
}

/// The calculator, cut down to what the editor of a wiki chose.
#[component]
pub fn Embed() -> Html {
    let settings = use_memo((), |()| {
        Settings::read(&gloo::utils::window().location().search().unwrap_or_default())
    });
    let state = use_reducer(|| link::read(&settings.link));
    let dispatch = use_dispatch(&state);
    let on_edit = use_edit(&dispatch);
    let (paths, unknown) = settings.paths(state.game());
    let stage = Stage { is_embedded: true, ..Stage::of(&state, &dispatch) };
    let body = match &*use_calculation(&state) {
        Ok(calculation) => compact(calculation, &paths, &stage, &on_edit),
        Err(notice) => notice.clone(),
    };
    html! {
        <>
            <main>
                for problem in state.unread.iter().chain(&unknown).take(MOST_UNREAD) {
                    <p class="notice" role="status">{ unread::in_words(problem) }</p>
                }
                { body }
            </main>
            { way_out(&state) }
        </>
    }
}

/// `paths` are what the reader may change.
fn compact(now: &Calculation, paths: &Params, stage: &Stage, on_edit: &OnEdit) -> Html {
    // A table for wikis stands alone, and says itself what is wrong with its subject.
    let is_a_table = wikis::is_open(&stage.view);
    let (controls, problem) = (controls(now, paths), now.problem.as_ref().filter(|_| !is_a_table));
    let answer = now.answer.as_ref().filter(|_| !is_a_table);
    let charted = answer.filter(|_| stage.view.tab.as_deref() != Some("none"));
    html! {
        <div class={classes!("compact", (now.is_stale() && !is_a_table).then_some("stale"))}>
            if !controls.is_empty() {
                <div class="row" role="group" aria-label="Set-up">
                    <ContextProvider<Trial> context={Trial(stage.study.clone())}>
                        { inputs(now.game, &controls, problem, on_edit) }
                    </ContextProvider<Trial>>
                </div>
            }
            if let Some(problem) = problem {
                <p class="notice problem" id={PROBLEM_ID} role="alert">{ now.in_the_forms_words(problem) }</p>
            }
            { (now.is_working && !is_a_table).then(working) }
            { answer.map(|answer| compact_headline(answer, stage)) }
            { answer.map(|answer| assumptions::assumptions((answer.clone(), stage.clone()))) }
            { now.answer.as_ref().and_then(|_| others::others(stage)) }
            if is_a_table {
                { wikis(WikisProps { game: now.game, stage: stage.clone() }) }
            }
            if let Some(answer) = charted {
                <div class="result">{ tabs::open_one(answer, stage) }</div>
            }
        </div>
    }
}

/// The form's control for each of `paths` that has one, in their order.
fn controls(now: &Calculation, paths: &Params) -> Row {
    let mut chosen = Row::new();
    for (path, _) in paths.iter() {
        chosen.extend(now.control_of(path).filter(|control| !chosen.contains(control)).cloned());
    }
    // Out of their panels, the hero's level and the monster's must say whose they are.
    let labels: Vec<_> = chosen.iter().map(|control| control.label.clone()).collect();
    for control in &mut chosen {
        if labels.iter().filter(|label| **label == control.label).count() > 1 {
            let owner = control.path.split('.').next().unwrap_or_default();
            control.label = format!("{} ({owner})", control.label);
        }
    }
    chosen
}
