//! The sentence, the key figures, and what must be known beside them.

use hitdice_combat::report::Distribution;
use hitdice_combat::report::wording::{but_for_endless, decimal, fixed, percent};
use hitdice_combat::{NoteKind, Report};
use yew::prelude::*;

use super::fight::{Aspect, fight};
use super::tabs::asked_for;
use crate::calculation::{Answer, Calculation};
use crate::stage::Stage;
use crate::state::FIGHT;

/// `remove` takes out the field at fault, where the form has no control for it.
pub fn headline(now: &Calculation, stage: &Stage, remove: Option<Callback<MouseEvent>>) -> Html {
    let report = now.answer.as_ref().map(|answer| &answer.report);
    html! {
        <>
            <div class="lead result" aria-live="polite">
                { report.map(|report| hazards(report, true)) }
                <p class="sentence" role="status">{ report.map(Report::summary_of_the_damage) }</p>
            </div>
            <section class="headline" aria-label="Key figures">
                { report.map(figures) }
                if let Some(problem) = &now.problem {
                    <p class="notice problem" role="alert">
                        <span>{ now.in_the_forms_words(problem) }</span>
                        if let Some(remove) = remove {
                            <button type="button" onclick={remove}>{ "Remove it" }</button>
                        }
                    </p>
                }
            </section>
            <div class="cautions result">
                if let Some(answer) = now.answer.as_ref().filter(|answer| has_a_verdict(answer, stage)) {
                    <section class="verdict-box" aria-label="The whole fight" tabindex="0">
                        { fight(Aspect::Verdict, answer, stage) }
                    </section>
                }
                { report.map(|report| hazards(report, false)) }
                { now.answer.as_ref().map(notes) }
            </div>
        </>
    }
}

/// An embed keeps to what its editor chose, so it has the verdict only above the fight's own view.
fn has_a_verdict(answer: &Answer, stage: &Stage) -> bool {
    answer.encounter.duel.is_some()
        && (!stage.is_embedded || asked_for(answer, stage) == Some(FIGHT))
}

/// What one action may do to the hero besides damage: all that is grave, or all the rest.
fn hazards(report: &Report, are_grave: bool) -> Html {
    let chosen = report.hazards.iter().filter(|hazard| hazard.is_grave() == are_grave);
    let mut lines: Vec<_> = chosen.map(|hazard| hazard.describe(report.action_name)).collect();
    lines.extend(report.describe_damage_taken().filter(|_| !are_grave));
    html! {
        if !lines.is_empty() {
            <ul class={classes!("hazards", are_grave.then_some("grave"))}>
                for line in lines {
                    <li>{ line }</li>
                }
            </ul>
        }
    }
}

fn figures(report: &Report) -> Html {
    let action = report.action_name;
    let per_hit = match &report.damage_on_hit {
        Some(hit) if hit.min == hit.max => hit.min.to_string(),
        Some(hit) => format!("{}–{}", hit.min, hit.max),
        None if report.instant_kill > 0.0 => "kills".to_owned(),
        None => "none".to_owned(),
    };
    let to_kill = match report.actions_to_kill.as_ref().map(Distribution::usual_mean) {
        _ if report.is_harmless() => "never".to_owned(),
        Some(Some(mean @ ..100.0)) => fixed(mean, 2),
        Some(Some(mean)) => decimal(mean, 0),
        Some(None) => "many".to_owned(),
        None => "?".to_owned(),
    };
    let left_out =
        but_for_endless(report.actions_to_kill.as_ref().and_then(Distribution::left_out));
    let mean = report.damage.mean.map_or("kills".to_owned(), |mean| fixed(mean, 2));
    // The sentence is what a screen reader hears after an edit; four more voices would drown it.
    let figure = |name: &str, value: String, label: String| {
        html! {
            <label class="figure"><output name={name.to_owned()} aria-live="off">{ value }</output><span>{ label }</span></label>
        }
    };
    html! {
        <div class="figures result">
            { figure("hit-chance", percent(report.hit_chance), "to hit".to_owned()) }
            { figure("mean-damage", mean, format!("per {action}")) }
            { figure("hit-damage", per_hit, "when it hits".to_owned()) }
            if report.hit_points.is_some() {
                { figure("mean-actions", to_kill, format!("{action}s to {}{left_out}", report.ending())) }
            }
            if !report.exact {
                <strong class="inexact">{ "Not exact" }</strong>
            }
        </div>
    }
}

/// The action's own figures, the same action with something changed, and the notes.
fn notes(answer: &Answer) -> Html {
    let (report, schema) = (&answer.report, &answer.game.listing.schema);
    let of_kinds = |kinds: &[NoteKind]| -> Vec<_> {
        report.notes.iter().filter(|note| kinds.contains(&note.kind)).collect()
    };
    let (shown, unused) =
        (of_kinds(&[NoteKind::LeftOut, NoteKind::Setup]), of_kinds(&[NoteKind::Ignored]));
    let unused_fields: Vec<_> =
        unused.iter().map(|note| answer.params.in_a_players_words(schema, &note.field)).collect();
    html! {
        <>
            if !report.figures.is_empty() {
                <p class="more-figures">
                    for figure in &report.figures {
                        <label>
                            <output name={figure.id.clone()} aria-live="off">{ &figure.text }</output>
                            { " " }{ &figure.label }
                        </label>
                    }
                </p>
            }
            for variant in &report.beside {
                <p class="beside">{ variant.describe(report) }</p>
            }
            if !shown.is_empty() {
                <ul class="notes" aria-label="Notes">
                    for note in shown {
                        if note.kind == NoteKind::LeftOut {
                            <li class="left-out"><strong>{ "Not exact. " }</strong>{ &note.message }</li>
                        } else {
                            <li>{ &note.message }</li>
                        }
                    }
                </ul>
            }
            if !unused.is_empty() {
                <details class="unused">
                    <summary>{ format!("Makes no difference here: {}", unused_fields.join(", ")) }</summary>
                    <ul class="notes">
                        for note in unused {
                            <li>{ &note.message }</li>
                        }
                    </ul>
                </details>
            }
        </>
    }
}
