//! The same set-up in another version of the game, with the steps that differ marked.

mod causes;
mod figures;

use hitdice_combat::games::Listing;
use hitdice_combat::report::wording::capitalized;
use hitdice_combat::report::{Block, StepLine, Swing};
use hitdice_combat::{InGame, Report};
use yew::prelude::*;

use super::why::marked_steps;
use crate::action::Action;
use crate::browser::{extra, use_game};
use crate::calculation::Answer;
use crate::stage::Stage;
use figures::Figures;

extra!(Counterpart(CounterpartProps) = |props| html! { <Fetched ..props /> });

#[derive(Clone, PartialEq, Properties)]
pub struct CounterpartProps {
    pub answer: Answer,
    pub other: &'static Listing,
    pub stage: Stage,
}

#[component]
fn Fetched(CounterpartProps { answer, other, stage }: &CounterpartProps) -> Html {
    let other = *other;
    let game = use_game(other);
    let theirs = use_memo((answer.clone(), game), |(answer, game)| {
        let work_out = |game| {
            Answer::of(game, &answer.params.moved_to(other)).map_err(|problem| problem.to_string())
        };
        game.clone().map(|game| game.and_then(work_out))
    });
    let theirs = match &*theirs {
        None => {
            return html! { <p class="empty" role="status">{ format!("Loading {}…", other.name) }</p> };
        }
        Some(Err(reason)) => {
            return html! { <p class="empty">{ format!("This cannot be shown in {}. {reason}", other.name) }</p> };
        }
        Some(Ok(theirs)) => theirs,
    };
    let (names, reports) =
        ([answer.game.listing.name, other.name], [&answer.report, &theirs.report]);
    let sums = paired(reports.map(sums_of));
    html! {
        <div class="blocks counterpart">
            <Figures answers={[answer.clone(), theirs.clone()]} />
            for cause in causes::beyond_the_steps(names, reports, sums.is_empty()) {
                <p class="cause">{ cause }</p>
            }
            for (title, [ours, theirs]) in sums {
                <div>
                    <h2>{ title }</h2>
                    <div class="sums">
                        <div>{ marked_steps(names[0], ours, |step| is_lacking(theirs, step)) }</div>
                        <div>{ marked_steps(names[1], theirs, |step| is_lacking(ours, step)) }</div>
                    </div>
                </div>
            }
            if !stage.is_embedded {
                <p>
                    <button type="button" onclick={stage.dispatch.reform(move |_| Action::ChooseGame(other))}>
                        { format!("Switch to {}", other.name) }
                    </button>
                </p>
            }
        </div>
    }
}

fn is_lacking(steps: &[StepLine], step: &StepLine) -> bool {
    !steps.iter().any(|other| other.does_the_same_as(step))
}

/// Every total that a report explains, under a title.
fn sums_of(report: &Report) -> Vec<(String, &[StepLine])> {
    let mut sums: Vec<(String, &[StepLine])> = Vec::new();
    for Swing { name, to_hit, steps, .. } in report.runs_of_swings().map(|run| &run[0]) {
        sums.push((format!("{}: to hit", capitalized(name)), to_hit));
        sums.push((format!("{}: damage", capitalized(name)), steps));
    }
    for block in report.panels.iter().flat_map(|panel| &panel.blocks) {
        if let Block::Steps { title, steps } = block {
            sums.push((title.clone(), steps));
        }
    }
    sums
}

/// The totals of both side by side, leaving out those whose steps are all the same.
fn paired([ours, mut theirs]: [Vec<(String, &[StepLine])>; 2]) -> Vec<(String, [&[StepLine]; 2])> {
    let mut pairs = Vec::new();
    for (title, steps) in ours {
        let same_title = theirs.iter().position(|(other, _)| *other == title);
        pairs.push((title, [steps, same_title.map_or(&[][..], |place| theirs.remove(place).1)]));
    }
    pairs.extend(theirs.into_iter().map(|(title, steps)| (title, [&[][..], steps])));
    pairs.retain(|(_, [a, b])| {
        a.len() != b.len() || a.iter().zip(*b).any(|(a, b)| !a.does_the_same_as(b))
    });
    pairs
}
