//! The fight: the verdict on it beside the key figures, its tab, and one example of it.

mod outcomes;
mod roll;
mod tab;
mod verdict;

use yew::prelude::*;

use crate::browser::{NotFetched, first_painted, part, use_part};
use crate::calculation::Answer;
use crate::stage::Stage;

/// What is shown of a fight. One component draws all three, since each more would add to the first
/// download.
#[derive(Clone, Copy, PartialEq)]
pub enum Aspect {
    Verdict,
    Tab,
    Roll,
}

#[derive(Clone, PartialEq, Properties)]
pub struct FightProps {
    aspect: Aspect,
    answer: Answer,
    stage: Stage,
}

pub fn fight(aspect: Aspect, answer: &Answer, stage: &Stage) -> Html {
    html! { <OfTheFight {aspect} answer={answer.clone()} stage={stage.clone()} /> }
}

part!(drawing in extras: fn(FightProps) -> Html = {
    hitdice_combat::games::link_fights();
    draw
});

fn draw(props: FightProps) -> Html {
    match props.aspect {
        Aspect::Verdict => html! { <verdict::Verdict ..props /> },
        Aspect::Tab => html! { <tab::Tab ..props /> },
        Aspect::Roll => roll::roll(props),
    }
}

/// Every first answer has a verdict, whose download must not hold that answer up.
async fn fetch() -> Result<fn(FightProps) -> Html, NotFetched> {
    first_painted().await;
    drawing().await
}

#[component]
fn OfTheFight(props: &FightProps) -> Html {
    use_part(fetch).map_or_else(|html| html, |draw| draw(props.clone()))
}
