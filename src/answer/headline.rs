//! The top of an answer: what may end the game, the verdict, and both sides' figures.

use hitdice_combat::Report;
use yew::prelude::*;

use super::later::{Aspect, later};
use super::tabs::asked_for;
use super::{figures, notes};
use crate::calculation::{Answer, Calculation};
use crate::stage::Stage;
use crate::state::FIGHT;

/// The page's headline. Its boxes are there even without an answer, so that no field moves when the
/// first one comes.
pub fn headline(now: &Calculation, stage: &Stage) -> Html {
    let answer = now.answer.as_ref();
    html! {
        <>
            <section class="verdict-box result" aria-label="Verdict" aria-live="polite" tabindex="0">
                if now.is_working {
                    { working() }
                } else if let Some(answer) = answer {
                    { warnings(&answer.report) }
                    { later(Aspect::Verdict, answer, stage) }
                } else {
                    <p class="hint">{ "There is no answer until the mistake that is marked in red is put right." }</p>
                }
            </section>
            <section class="headline" aria-label="Key figures">
                if let Some(answer) = answer {
                    { figures::side(answer.encounter.words.directions()[0], &answer.report, html! {
                        <>{ figures::of_the_action(answer) }{ later(Aspect::Turn, answer, stage) }</>
                    }) }
                    { later(Aspect::OtherSide, answer, stage) }
                }
            </section>
            { answer.map(|answer| cautions(answer, stage)) }
        </>
    }
}

/// An embed keeps to what its editor chose: one side, with the verdict only above the fight's own view.
pub fn compact_headline(answer: &Answer, stage: &Stage) -> Html {
    html! {
        <>
            <div class="result" aria-live="polite">
                { warnings(&answer.report) }
                { notes::sentence(&answer.report, false) }
            </div>
            <section class="headline" aria-label="Key figures">
                { figures::side("", &answer.report, figures::of_the_action(answer)) }
            </section>
            if answer.encounter.duel.is_some() && asked_for(answer, stage) == Some(FIGHT) {
                <section class="verdict-box result" aria-label="The whole fight">
                    { later(Aspect::Verdict, answer, stage) }
                </section>
            }
            { cautions(answer, stage) }
        </>
    }
}

/// Stands in for the verdict while a long fight is worked out.
pub fn working() -> Html {
    html! { <p class="hint loading" role="status">{ "Working out a long fight… Any edit starts it afresh." }<progress aria-label="Working" /></p> }
}

fn warnings(report: &Report) -> Html {
    notes::hazards(report.describe_hazards(true), true)
}

fn cautions(answer: &Answer, stage: &Stage) -> Html {
    html! {
        <div class="cautions result">
            { figures::further(answer) }
            { notes::of_the_action(&answer.report) }
            if stage.is_embedded {
                { notes::unused(answer, answer.report.ignored()) }
            } else {
                { later(Aspect::Notes, answer, stage) }
            }
        </div>
    }
}
