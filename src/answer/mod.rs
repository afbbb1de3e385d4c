//! The answer: its sentence and figures, its charts, its reasons and its cards.

mod cards;
mod counterpart;
mod headline;
mod panel;
mod roll;
pub mod tabs;
mod why;

use std::ops::Deref;
use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::page::Card;
use hitdice_combat::study::Study;
use hitdice_combat::{Encounter, Params, Problem, Report};
use yew::prelude::*;

use crate::state::{Dispatch, View};
pub use headline::Headline;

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

#[derive(PartialEq, Properties)]
pub struct DetailsProps {
    pub answer: Answer,
    pub study: Rc<Study>,
    pub view: View,
    pub dispatch: Dispatch,
}

/// Everything below the key figures.
#[component]
pub fn Details(DetailsProps { answer, study, view, dispatch }: &DetailsProps) -> Html {
    html! {
        <div class="details result">
            <tabs::Tabs answer={answer.clone()} study={study.clone()} view={view.clone()} dispatch={dispatch.clone()} />
            { why::why(&answer.report) }
            { cards::cards(&answer.cards) }
        </div>
    }
}
