//! The whole fight: its verdict beside the key figures, and its tab.

mod outcomes;
mod tab;
mod verdict;

use yew::prelude::*;

use crate::browser::use_painted;
use crate::calculation::Answer;
use crate::stage::Stage;
pub use tab::FightTab;
use verdict::Verdict;

#[derive(Clone, PartialEq, Properties)]
pub struct FightProps {
    pub answer: Answer,
    pub stage: Stage,
}

/// Keeps room for the verdict, whose part of the program is fetched only after the first paint.
#[component]
pub fn VerdictBox(props: &FightProps) -> Html {
    let is_painted = use_painted();
    html! {
        <section class="verdict-box" aria-label="The whole fight" tabindex="0">
            if is_painted {
                <Verdict ..props.clone() />
            }
        </section>
    }
}
