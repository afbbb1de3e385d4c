//! All that is drawn of an answer once the part with whole fights has been fetched.

use yew::prelude::*;

use super::shown::Shown;
use super::{cards, fight, introduction, notes, other_side, panel, verdict, why};
use crate::browser::{extra, use_sliced};
use crate::calculation::Answer;
use crate::stage::Stage;

#[derive(Clone, Copy, PartialEq)]
pub enum Aspect {
    Verdict,
    /// The figures of the side that the action leaves out.
    OtherSide,
    /// The figures of the monster's whole turn, beside those of its round.
    Turn,
    /// The notes that depend on both sides.
    Notes,
    Why,
    Cards,
    FightTab,
    Roll,
    /// The panel with this id, in a game that fills its panels when they are opened.
    Panel(&'static str),
    Introduction,
}

#[derive(Clone, PartialEq, Properties)]
pub struct LaterProps {
    aspect: Aspect,
    shown: Shown,
}

pub fn later(aspect: Aspect, answer: &Answer, stage: &Stage) -> Html {
    fetched(LaterProps { aspect, shown: Shown { answer: answer.clone(), stage: stage.clone() } })
}

extra!(fetched(LaterProps) = draw, else stand_in);

fn draw(LaterProps { aspect, shown }: LaterProps) -> Html {
    hitdice_combat::games::link_fights();
    hitdice_combat::games::link_cards();
    hitdice_combat::games::link_panels();
    match aspect {
        Aspect::Verdict => html! { <verdict::Verdict ..shown /> },
        Aspect::OtherSide | Aspect::Turn | Aspect::Notes => {
            html! { <OfBothSides {aspect} {shown} /> }
        }
        Aspect::Why => why::why(&shown.answer.report),
        Aspect::Cards => cards::cards(shown.answer.cards()),
        Aspect::FightTab => html! { <fight::Tab ..shown /> },
        Aspect::Roll => fight::roll(shown),
        Aspect::Panel(id) => panel::of(&shown.answer, id),
        Aspect::Introduction => html! { <introduction::Introduction ..shown /> },
    }
}

/// An aspect that waits for the other side.
#[component]
fn OfBothSides(LaterProps { aspect, shown }: &LaterProps) -> Html {
    let unfinished = shown.answer.other_side().unfinished();
    use_sliced(unfinished.clone());
    match aspect {
        _ if unfinished.is_some() => Html::default(),
        Aspect::OtherSide => other_side::figures(&shown.answer),
        Aspect::Turn => other_side::own_turn(&shown.answer),
        _ => notes::of_both_sides(shown),
    }
}

fn stand_in(LaterProps { aspect, shown }: &LaterProps, notice: Html) -> Html {
    match aspect {
        Aspect::Verdict if !shown.stage.is_embedded => {
            html! { <>{ notes::sentence(&shown.answer.report, false) }{ notice }</> }
        }
        Aspect::OtherSide | Aspect::Turn | Aspect::Notes | Aspect::Why | Aspect::Cards => {
            Html::default()
        }
        _ => notice,
    }
}
