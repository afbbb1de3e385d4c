//! The explanation: each swing's to-hit and damage, step by step, and how they make the mean.

use hitdice_combat::report::wording::{capitalized, fixed, percent};
use hitdice_combat::report::{Alike, SourceLink, StepLine};
use hitdice_combat::{NoteKind, Report};
use yew::prelude::*;

pub fn why(report: &Report) -> Html {
    let differences: Vec<_> =
        report.notes.iter().filter(|note| note.kind == NoteKind::Differs).collect();
    let groups = report.alike_swings();
    html! {
        <section class="sheet why" aria-labelledby="why">
            <h2 id="why">{ "Why" }</h2>
            { for groups.iter().map(swings) }
            if let Some(text) = report.describe_several_swings() {
                <p class="verdict">{ text }</p>
            }
            if !report.rolls.is_empty() {
                { super::panel::blocks(&report.rolls) }
            }
            { sum(report, &groups) }
            if !report.replies.is_empty() {
                <div class="replies">
                    <h2>{ "What it does to you when you strike it" }</h2>
                    { for report.alike_replies().iter().map(swings) }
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

fn swings(alike: &Alike<'_>) -> Html {
    let swing = alike.first();
    html! {
        <article class="swing">
            <h3>
                for (place, (name, how_often)) in alike.names().into_iter().enumerate() {
                    { if place == 0 { capitalized(name) } else { format!(", {name}") } }
                    if let Some(how_often) = how_often {
                        <small>{ " " }{ how_often }</small>
                    }
                }
            </h3>
            <div class="sums">
                <div>
                    { steps("To hit", &swing.to_hit) }
                    <p class="verdict">{ alike.aim() }</p>
                </div>
                <div>
                    { steps("Damage of a hit", &swing.steps) }
                    for (event, chances) in alike.events() {
                        <p class="verdict">
                            { sourced(&capitalized(event.label), event.source.as_ref()) }
                            { format!(": {chances}.") }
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
fn sum(report: &Report, groups: &[Alike<'_>]) -> Html {
    let Some(mean) = report.damage.mean.filter(|_| report.main_effect.is_none()) else {
        return Html::default();
    };
    let terms = groups.iter().filter_map(|alike| {
        let per_hit = alike.first().damage_on_hit.as_ref()?.mean.filter(|&mean| mean > 0.0)?;
        let hits = alike.adds() / per_hit;
        let hits = match alike.0[..] {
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
