//! Draws an answer: its verdict and figures, its charts, its reasons and its cards.

mod cards;
mod charts;
mod counterpart;
mod fight;
mod figures;
mod headline;
mod introduction;
mod later;
mod notes;
mod other_side;
mod panel;
mod shown;
pub mod tabs;
mod topic;
mod verdict;
mod why;

use yew::prelude::*;

use crate::calculation::Answer;
use crate::stage::Stage;
use crate::study::examples;
pub use headline::{compact_headline, headline, working};
use later::{Aspect, later};

/// Draws everything below the key figures.
pub fn details(answer: &Answer, stage: &Stage) -> Html {
    let [tabs, sheet] = tabs::tabs(answer, stage);
    html! {
        <div class="details result">
            { tabs }
            <div class="column">
                { sheet }
                { later(Aspect::Why, answer, stage) }
            </div>
            <div class="column">
                <nav class="sheet examples" aria-labelledby="examples">
                    <h2 id="examples">{ "Try a question" }</h2>
                    { examples(answer.game.listing, &stage.dispatch) }
                </nav>
                { later(Aspect::Cards, answer, stage) }
            </div>
        </div>
    }
}

/// The monster's own page, for a visitor who has no hero.
pub fn introduction(answer: &Answer, stage: &Stage) -> Html {
    html! { <div class="introduction">{ later(Aspect::Introduction, answer, stage) }</div> }
}
