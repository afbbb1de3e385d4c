//! Everything that is worked out from one scenario.

use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::page::{Card, Matchup};
use hitdice_combat::{Encounter, InGame, Params, Problem, Report};

use super::fight::Fighting;
use crate::browser::Sliced;

/// A shared handle to what is worked out. The contents are too large to compare at every render,
/// so two answers are equal only if one is a clone of the other.
#[derive(Clone)]
pub struct Answer(Rc<Worked>);

/// The contents of an [`Answer`].
pub struct Worked {
    pub game: Game,
    pub params: Params,
    pub encounter: Encounter,
    /// It has no whole fight, even if the scenario asks for one. That comes later, in `fighting`.
    /// Its panels may be empty, and the encounter fills the one whose tab is open.
    pub report: Report,
    pub fighting: Fighting,
    cards: OnceCell<Vec<Card>>,
    matchup: OnceCell<Sliced<Option<Matchup>>>,
}

impl Answer {
    /// Works it out, and pauses within a long fight.
    pub async fn of(game: Game, params: Params) -> Result<Self, Problem> {
        let mut encounter = game.encounter(&*params.scenario()?)?;
        let (report, fighting) = (encounter.paced_report().await, Fighting::default());
        let (cards, matchup) = (OnceCell::new(), OnceCell::new());
        Ok(Self(Rc::new(Worked { game, params, encounter, report, cards, fighting, matchup })))
    }

    /// The cards are made when they are first asked for, which only a fetched part may do.
    pub fn cards(&self) -> &[Card] {
        let make = || self.game.cards(&*self.params.scenario()?);
        self.0.cards.get_or_init(|| make().unwrap_or_default())
    }

    /// The work on the other side, which starts in the same way.
    pub fn other_side(&self) -> &Sliced<Option<Matchup>> {
        self.0.matchup.get_or_init(|| {
            let (game, params, own) = (self.game, self.params.clone(), self.report.clone());
            Sliced::start(async move { Matchup::paced(game, &params, &own).await.ok() })
        })
    }

    /// The other side, if there is one and it has been worked out.
    pub fn matchup(&self) -> Option<&Matchup> {
        self.other_side().get()?.as_ref()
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
