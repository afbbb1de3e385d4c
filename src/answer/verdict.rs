//! What the other side can do to end the game, who wins, and why real play may go otherwise.

use crate::browser::use_sliced;
use hitdice_combat::NoteKind;
use hitdice_combat::page::{Matchup, assumed_of_the_hero};
use hitdice_combat::report::{Fight, Hazard, Lean};
use yew::prelude::*;

use super::figures::is_about_damage;
use super::notes::{hazards, sentence};
use super::shown::Shown;
use crate::calculation::{Answer, use_fought};
use crate::study::Together;

#[component]
pub fn Verdict(Shown { answer, stage }: &Shown) -> Html {
    let danger = |answer: &Answer| answer.encounter.duel.as_ref()?.unknown_danger();
    // The last fight stays in view while a new one is worked out, but not beside another danger.
    let fought = use_fought(answer)
        .filter(|last| answer.encounter.duel.is_some() && danger(last) == danger(answer));
    let unfinished = (!stage.is_embedded).then(|| answer.other_side().unfinished()).flatten();
    use_sliced(unfinished.clone());
    // A verdict without the other side's warnings would read as safer than it is.
    if unfinished.is_some() {
        return super::working();
    }
    let result = fought.as_ref().and_then(|it| Some((it, it.fighting.result()?)));
    let content = match result {
        Some((of, Ok(fight))) => who_wins(fight, of),
        Some((_, Err(note))) => html! { <p class="hint">{ &note.message }</p> },
        None => html! { <p class="hint waiting">{ "Working out the whole fight…" }</p> },
    };
    let is_busy = (fought.as_ref() != Some(answer)).to_string();
    let whole_fight = html! { <div class="fought" aria-busy={is_busy}>{ content }</div> };
    if stage.is_embedded {
        return whole_fight;
    }

    let (report, matchup) = (&answer.report, answer.matchup());
    let danger = danger(answer);
    let is_refused = danger.is_none() && matches!(result, Some((_, Err(_))));
    let has_a_fight = answer.encounter.duel.is_some() && danger.is_none() && !is_refused;
    let fight = result.and_then(|(_, result)| result.as_ref().ok()).filter(|_| has_a_fight);
    let mut warnings = Vec::from_iter(danger.map(|note| note.message));
    warnings.extend(matchup.iter().flat_map(|matchup| matchup.warnings()));
    // Beside something that may end the game at once, a count of attacks is not the headline.
    let is_safe = warnings.is_empty() && !report.hazards.iter().any(Hazard::is_grave);
    let leads = !has_a_fight && (is_safe || !is_about_damage(answer));
    let is_crowded = stage.study.count_others() > 0;
    html! {
        <>
            { hazards(warnings, true) }
            if is_crowded {
                <Together stage={stage.clone()} />
            }
            { has_a_fight.then(|| whole_fight.clone()) }
            { sentence(report, leads) }
            if !has_a_fight {
                { matchup.map(|matchup| reply(matchup, answer)) }
            }
            { matchup.map(|matchup| of_the_other_side(matchup, answer, has_a_fight, fight)) }
            { is_refused.then_some(whole_fight) }
        </>
    }
}

fn who_wins(fight: &Fight, answer: &Answer) -> Html {
    html! {
        <>
            <p class="who-wins">
                { &fight.summary }
                if !fight.exact {
                    { " " }<strong class="inexact">{ "Not exact" }</strong>
                }
            </p>
            { reservations(fight, answer) }
        </>
    }
}

/// The other side in a sentence. Between two players or two NPCs it would read as the first does.
fn reply(matchup: &Matchup, answer: &Answer) -> Html {
    let other = matchup.other.as_ref().ok().filter(|other| other.peril != answer.report.peril);
    other
        .map(|other| html! { <p class="reply">{ other.summary_of_the_damage() }</p> })
        .into_iter()
        .collect()
}

fn line(class: Option<&'static str>, heading: &str, text: &str) -> Html {
    html! { <li {class}><strong>{ heading }{ ". " }</strong>{ text }</li> }
}

fn assumed(answer: &Answer) -> Option<Html> {
    let assumed = assumed_of_the_hero(&answer.game.listing.schema, &answer.params)?;
    Some(line(None, "Assumed", &assumed))
}

/// All that makes the verdict less than it seems. What is assumed of the hero comes first, because it
/// is short, and a long list must be scrolled on a phone.
fn reservations(fight: &Fight, answer: &Answer) -> Html {
    // A note that the action has too is already on the page.
    let notes = fight.notes.iter().filter(|note| !answer.report.notes.contains(note));
    let (left_out, others): (Vec<_>, Vec<_>) = notes.partition(|it| it.kind == NoteKind::LeftOut);
    html! {
        <ul class="reservations">
            { assumed(answer) }
            for caveat in &fight.caveats {
                { line((caveat.lean == Lean::TooHopeful).then_some("pressing"), caveat.lean.heading(), &caveat.message) }
            }
            for note in left_out {
                { line(Some("pressing"), "Not exact", &note.message) }
            }
            for note in others {
                { line(None, "Note", &note.message) }
            }
        </ul>
    }
}

/// The same for the other side's figures, apart from what the `fight` has said already.
fn of_the_other_side(
    matchup: &Matchup,
    answer: &Answer,
    has_a_fight: bool,
    fight: Option<&Fight>,
) -> Html {
    let mut left_out = matchup.left_out(&answer.report);
    left_out
        .retain(|text| fight.is_none_or(|it| it.notes.iter().all(|note| note.message != *text)));
    html! {
        <ul class="reservations">
            { assumed(answer).filter(|_| !has_a_fight) }
            for text in &left_out {
                { line(Some("pressing"), "Not exact", text) }
            }
        </ul>
    }
}
