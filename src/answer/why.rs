//! The explanation: each swing's to-hit and damage, step by step, and how they make the mean.

use hitdice_combat::report::wording::{aim, capitalized, fixed, how_often, percent};
use hitdice_combat::report::{SourceLink, StepLine, Swing};
use hitdice_combat::{NoteKind, Report};
use yew::prelude::*;

pub fn why(report: &Report) -> Html {
    let differences: Vec<_> =
        report.notes.iter().filter(|note| note.kind == NoteKind::Differs).collect();
    html! {
        <section class="sheet why" aria-labelledby="why">
            <h2 id="why">{ "Why" }</h2>
            { for report.runs_of_swings().map(swings) }
            { sum(report) }
            if !report.replies.is_empty() {
                <div class="replies">
                    <h2>{ "What it does to you when you strike it" }</h2>
                    { for report.replies.chunks(1).map(swings) }
                </div>
            }
            if !differences.is_empty() {
                <h3>{ "Where the game differs from what is often said" }</h3>
                <ul class="notes">
                    for note in differences {
                        <li>{ &note.message }</li>
                    }
                </ul>
            }
        </section>
    }
}

fn swings(run: &[Swing]) -> Html {
    let swing = &run[0];
    html! {
        <article class="swing">
            <h3>
                { capitalized(&swing.name) }
                if let Some(how_often) = how_often(run) {
                    <small>{ " " }{ how_often }</small>
                }
            </h3>
            <div class="sums">
                <div>
                    { steps("To hit", &swing.to_hit) }
                    <p class="verdict">{ aim(swing) }</p>
                </div>
                <div>
                    { steps("Damage of a hit", &swing.steps) }
                    for event in &swing.events {
                        <p class="verdict">
                            { sourced(&capitalized(event.label), event.source.as_ref()) }
                            { format!(": {}.", percent(event.chance)) }
                        </p>
                    }
                </div>
            </div>
        </article>
    }
}

pub fn steps(title: &str, steps: &[StepLine]) -> Html {
    marked_steps(title, steps, |_| false)
}

/// A total step by step, with a mark on each step that `differs`.
pub fn marked_steps(title: &str, steps: &[StepLine], differs: impl Fn(&StepLine) -> bool) -> Html {
    let row = |step: &StepLine| {
        let range = if step.min == step.max {
            step.min.to_string()
        } else {
            format!("{}…{}", step.min, step.max)
        };
        html! {
            <tr class={classes!(differs(step).then_some("differs"))}>
                <th scope="row">
                    if differs(step) {
                        <span class="sign" role="img" aria-label="differs:">{ "≠" }</span>
                    }
                    { sourced(step.label, step.source.as_ref()) }
                    if step.chance < 1.0 {
                        { " " }<small>{ format!("{} of the time", percent(step.chance)) }</small>
                    }
                </th>
                <td class="dice">{ step.dice.replace('-', "−") }</td>
                <td class="mean">{ fixed(step.mean, 2).replace('-', "−") }</td>
                <td>{ range.replace('-', "−") }</td>
            </tr>
        }
    };
    html! {
        if !steps.is_empty() {
            <table class="steps">
                <thead>
                    <tr>
                        for heading in [title, "step", "mean", "range"] {
                            <th scope="col">{ heading }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ for steps.iter().map(row) }</tbody>
            </table>
        }
    }
}

/// A label that links to the function in which the game does it.
fn sourced(label: &str, source: Option<&SourceLink>) -> Html {
    let Some(SourceLink { file, function, url }) = source else { return html! { { label } } };
    html! {
        <a href={url.clone()} title={format!("{function} in {file}")} target="_blank" rel="noreferrer">{ label }</a>
    }
}

/// Each swing's chance times its damage, adding up to the figure at the top of the page.
fn sum(report: &Report) -> Html {
    let Some(mean) = report.damage.mean else { return Html::default() };
    let terms = report.runs_of_swings().filter_map(|run| {
        let per_hit = run[0].damage_on_hit.as_ref()?.mean.filter(|&mean| mean > 0.0)?;
        let hits = run.iter().map(|swing| swing.adds).sum::<f64>() / per_hit;
        let hits = match run {
            [swing] if swing.chance == 1.0 && swing.hit_chance == 1.0 => percent(1.0),
            [_] => percent(hits.min(1.0 - f64::EPSILON)),
            _ => fixed(hits, 2) + " hits",
        };
        Some(format!("{hits} × {}", fixed(per_hit, 2)))
    });
    let terms = terms.collect::<Vec<_>>().join(" + ");
    let action = report.action_name;
    html! {
        <p class="total">
            if !terms.is_empty() {
                <span>{ terms }{ " = " }</span>
            }
            <strong>{ fixed(mean, 2) }</strong>
            { format!(" per {action}") }
            if report.instant_kill > 0.0 {
                { format!(", among the {action}s that do not kill outright") }
            }
        </p>
    }
}
