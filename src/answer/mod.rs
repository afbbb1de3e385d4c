//! Draws an answer: its sentence and figures, its charts, its reasons and its cards.

mod cards;
mod charts;
mod counterpart;
mod fight;
mod headline;
mod panel;

pub mod tabs;
mod why;

use yew::prelude::*;

use crate::calculation::Answer;
use crate::stage::Stage;
pub use headline::headline;

/// Draws everything below the key figures.
pub fn details(answer: &Answer, stage: &Stage) -> Html {
    html! {
        <div class="details result">
            { tabs::tabs(answer, stage) }
            { why::why(&answer.report) }
            { cards::cards(&answer.cards) }
        </div>
    }
}
