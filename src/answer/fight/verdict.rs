//! Who wins, in a sentence, and why real play may go otherwise.

use hitdice_combat::NoteKind;
use hitdice_combat::page::assumed_of_the_hero;
use hitdice_combat::report::{Fight, Lean};
use yew::prelude::*;

use super::FightProps;

use crate::calculation::{Answer, use_fought};

#[component]
pub fn Verdict(FightProps { answer, .. }: &FightProps) -> Html {
    let fought = use_fought(answer);
    let content = match fought.as_ref().and_then(|it| Some((it, it.fighting.result()?))) {
        Some((of, Ok(fight))) => verdict(fight, of),
        Some((_, Err(note))) => html! { <p class="hint">{ &note.message }</p> },
        None => html! { <p class="hint waiting">{ "Working out the whole fight…" }</p> },
    };
    html! { <div class="fought" aria-busy={(fought.as_ref() != Some(answer)).to_string()}>{ content }</div> }
}

fn verdict(fight: &Fight, answer: &Answer) -> Html {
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

/// All that makes the verdict less than it seems. What is assumed of the hero comes first, because it
/// is short, and a long list must be scrolled on a phone.
fn reservations(fight: &Fight, answer: &Answer) -> Html {
    let line = |class, heading: &str, text: &str| {
        html! { <li {class}><strong>{ heading }{ ". " }</strong>{ text }</li> }
    };
    let assumed = assumed_of_the_hero(&answer.game.listing.schema, &answer.params);
    // A note that the action has too is already on the page.
    let notes = fight.notes.iter().filter(|note| !answer.report.notes.contains(note));
    let (left_out, others): (Vec<_>, Vec<_>) = notes.partition(|it| it.kind == NoteKind::LeftOut);
    html! {
        <ul class="reservations">
            { assumed.map(|assumed| line(None, "Assumed", &assumed)) }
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
