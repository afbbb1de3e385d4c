//! The same set-up in another version of the game, with the steps that differ marked.

use hitdice_combat::games::Listing;
use hitdice_combat::report::wording::{capitalized, fixed, percent};
use hitdice_combat::report::{Block, StepLine, Swing};
use hitdice_combat::{InGame, Report};
use yew::prelude::*;

use super::why::marked_steps;
use crate::action::Action;
use crate::browser::{extra, use_game};
use crate::calculation::Answer;
use crate::stage::Stage;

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
            { figures(names, reports) }
            if sums.is_empty() {
                <p>{ "Every step is the same in both." }</p>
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

fn figures(names: [&str; 2], reports: [&Report; 2]) -> Html {
    let action = reports[0].action_name;
    let mean = |mean: Option<f64>| mean.map_or("–".to_owned(), |mean| fixed(mean, 2));
    let mut rows = vec![
        ("To hit".to_owned(), reports.map(|report| percent(report.hit_chance))),
        (format!("Damage per {action}"), reports.map(|report| mean(report.damage.mean))),
        ("Instant kills".to_owned(), reports.map(|report| percent(report.instant_kill))),
        (
            "Mean hit points".to_owned(),
            reports.map(|report| mean(report.hit_points.as_ref().and_then(|full| full.mean))),
        ),
        (
            capitalized(&format!("{action}s to kill")),
            reports.map(|report| report.actions_in_words().unwrap_or_else(|| mean(None))),
        ),
    ];
    for figure in &reports[0].figures {
        let same = |report: &Report| {
            report
                .figures
                .iter()
                .find(|other| other.id == figure.id)
                .map(|other| other.text.clone())
        };
        rows.push((
            capitalized(&figure.label),
            reports.map(|report| same(report).unwrap_or_default()),
        ));
    }
    if reports.iter().any(|report| !report.exact) {
        rows.push((
            "Exact".to_owned(),
            reports.map(|report| if report.exact { "yes" } else { "no" }.to_owned()),
        ));
    }
    html! {
        <table class="versions">
            <thead>
                <tr>
                    for heading in ["Figure", names[0], names[1]] {
                        <th scope="col">{ heading }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (label, [ours, theirs]) in rows {
                    <tr class={classes!((ours != theirs).then_some("differs"))}>
                        <th scope="row">{ label }</th>
                        <td>{ ours.clone() }</td>
                        <td>{ theirs.clone() }</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
