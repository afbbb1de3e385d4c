//! The sentences that go with the key figures: the summary, the hazards and the notes.

use hitdice_combat::{Note, NoteKind, Report};
use yew::prelude::*;

use super::shown::Shown;
use crate::calculation::Answer;

/// The action in a sentence, which `leads` where there is no verdict on a whole fight.
pub fn sentence(report: &Report, leads: bool) -> Html {
    html! {
        <p class={classes!("sentence", leads.then_some("leads"))} role="status">{ report.summary_of_the_damage() }</p>
    }
}

pub fn hazards(lines: Vec<String>, are_grave: bool) -> Html {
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

/// The action's lesser hazards, the same action with something changed, and its notes.
pub fn of_the_action(report: &Report) -> Html {
    let mut lesser = report.describe_hazards(false);
    lesser.extend(report.describe_damage_taken());
    let is_shown = |note: &&Note| matches!(note.kind, NoteKind::LeftOut | NoteKind::Setup);
    let shown: Vec<_> = report.notes.iter().filter(is_shown).collect();
    html! {
        <>
            { hazards(lesser, false) }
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
        </>
    }
}

/// What each side's defences and extra attacks are worth, the other side's lesser hazards, and what
/// neither side reads.
pub fn of_both_sides(Shown { answer, .. }: &Shown) -> Html {
    let Some(matchup) = answer.matchup() else { return unused(answer, answer.report.ignored()) };
    let reports = [Some(&answer.report), matchup.other.as_ref().ok()];
    let worth = |(direction, report): (&'static str, Option<&Report>)| {
        let text = report?.describe_worth()?;
        Some(html! { <p class="beside worth"><strong>{ direction }</strong>{ " " }{ text }</p> })
    };
    let mut lines: Vec<_> =
        answer.encounter.words.directions().into_iter().zip(reports).filter_map(worth).collect();
    // Yours comes first, as among the figures.
    if answer.report.peril {
        lines.reverse();
    }
    html! {
        <>
            { for lines }
            { hazards(matchup.side_effects(), false) }
            { unused(answer, matchup.unused(&answer.report)) }
        </>
    }
}

pub fn unused(answer: &Answer, notes: Vec<&Note>) -> Html {
    let schema = &answer.game.listing.schema;
    let fields: Vec<_> =
        notes.iter().map(|note| answer.params.in_a_players_words(schema, &note.field)).collect();
    html! {
        if !notes.is_empty() {
            <details class="unused">
                <summary>{ format!("Makes no difference here: {}", fields.join(", ")) }</summary>
                <ul class="notes">
                    for note in notes {
                        <li>{ &note.message }</li>
                    }
                </ul>
            </details>
        }
    }
}
