//! All that is drawn of an answer once the part with whole fights has been fetched.

use yew::prelude::*;

use super::shown::Shown;
use super::{fight, introduction, notes, other_side, verdict};
use crate::browser::extra;
use crate::calculation::Answer;
use crate::stage::Stage;

/// One component draws all of these, since each more would add to the first download.
#[derive(Clone, Copy, PartialEq)]
pub enum Aspect {
    Verdict,
    /// The figures of the side that the action leaves out.
    OtherSide,
    /// The figures of the monster's whole turn, beside those of its round.
    Turn,
    /// The notes that depend on both sides.
    Notes,
    FightTab,
    Roll,
    Introduction,
}

#[derive(Clone, PartialEq, Properties)]
pub struct LaterProps {
    aspect: Aspect,
    shown: Shown,
}

pub fn later(aspect: Aspect, answer: &Answer, stage: &Stage) -> Html {
    html! { <Later {aspect} shown={Shown { answer: answer.clone(), stage: stage.clone() }} /> }
}

extra!(Later(LaterProps) = draw, else stand_in);

fn draw(LaterProps { aspect, shown }: LaterProps) -> Html {
    hitdice_combat::games::link_fights();
    match aspect {
        Aspect::Verdict => html! { <verdict::Verdict ..shown /> },
        Aspect::OtherSide => other_side::figures(&shown.answer),
        Aspect::Turn => other_side::own_turn(&shown.answer),
        Aspect::Notes => notes::of_both_sides(&shown),
        Aspect::FightTab => html! { <fight::Tab ..shown /> },
        Aspect::Roll => fight::roll(shown),
        Aspect::Introduction => html! { <introduction::Introduction ..shown /> },
    }
}

fn stand_in(LaterProps { aspect, shown }: &LaterProps, notice: Html) -> Html {
    match aspect {
        Aspect::Verdict if !shown.stage.is_embedded => {
            html! { <>{ notes::sentence(&shown.answer.report, false) }{ notice }</> }
        }
        Aspect::OtherSide | Aspect::Turn | Aspect::Notes => Html::default(),
        _ => notice,
    }
}
