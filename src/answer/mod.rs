//! The answer: its sentence and figures, its charts, its reasons and its cards.

mod cards;
mod charts;
mod counterpart;
mod headline;
mod panel;
mod roll;
mod stage;
pub mod tabs;
mod why;

use std::ops::Deref;
use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::page::Card;
use hitdice_combat::{Encounter, InGame, Params, Problem, Report};
use yew::prelude::*;

pub use headline::headline;
pub use stage::Stage;

/// All that is worked out from one scenario. It is large, so two are equal only if they are one.
#[derive(Clone)]
pub struct Answer(Rc<Worked>);

pub struct Worked {
    game: Game,
    params: Params,
    encounter: Encounter,
    report: Report,
    cards: Vec<Card>,
}

impl Answer {
    pub fn report(&self) -> &Report {
        &self.report
    }

    pub fn of(game: Game, params: &Params) -> Result<Self, Problem> {
        let scenario = params.scenario()?;
        let encounter = game.encounter(&scenario)?;
        let (report, cards) = (encounter.report(), game.cards(&scenario)?);
        Ok(Self(Rc::new(Worked { game, params: params.clone(), encounter, report, cards })))
    }
}

impl Deref for Answer {
    type Target = Worked;

    fn deref(&self) -> &Worked {
        &self.0
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Everything below the key figures.
pub fn details(answer: &Answer, stage: &Stage) -> Html {
    html! {
        <div class="details result">
            { tabs::tabs(answer, stage) }
            { why::why(&answer.report) }
            { cards::cards(&answer.cards) }
        </div>
    }
}
