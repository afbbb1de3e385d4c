//! Pairs a study with the rosters of its games, which list the weapons and monsters to try.

use std::ops::Deref;

use hitdice_format::scenario::{FieldRole, GAME, Schema};
use hitdice_format::{Refusal, RefusalKind};
use hitdice_game::{Game, Listing, Roster, Slot};

use super::{
    Job, Question, Study, compare, crowd, dangers, next, outfit, rank, spells, sweep, tactics,
};

/// Gives a game's roster. A [`Study`] does not hold this, so that a page can keep and edit one
/// before it has fetched any roster.
pub type Rosters = fn(Game) -> &'static dyn Roster;

/// A study that questions can be asked of. Each of its [`games`](Study::games) must be loaded.
#[derive(Clone)]
pub struct Inquiry {
    study: Study,
    rosters: Rosters,
}

/// The game of one set-up, with its roster.
#[derive(Clone, Copy)]
pub(crate) struct StudiedGame {
    game: Game,
    pub roster: &'static dyn Roster,
}

impl Inquiry {
    /// Makes a copy of `study` ready for questions.
    pub fn new(study: &Study, rosters: Rosters) -> Self {
        Self { study: study.clone(), rosters }
    }

    /// Returns a job that answers `question` when it is run.
    pub fn ask(self, question: Question) -> Job {
        Job::new(async move |pace| match question {
            Question::Compare => {
                compare::run(&self, &pace).await.map(|it| it.naming_its_set(&self))
            }
            Question::Sweep => sweep::run(&self, &pace).await.map(|it| it.naming_its_set(&self)),
            Question::Rank => rank::run(&self, &pace).await.map(|it| it.naming_its_set(&self)),
            Question::Spells => spells::run(&self, &pace).await,
            Question::Dangers => dangers::run(&self, &pace).await,
            Question::Options => tactics::run(&self, &pace).await,
            Question::Crowd => crowd::run(&self, &pace).await,
            Question::Outfit => outfit::run(&self, &pace).await,
            Question::Next => next::run(&self, &pace).await,
        })
    }

    /// The game of the set-up at `place`.
    pub(crate) fn game(&self, place: usize) -> Result<StudiedGame, Refusal> {
        self.studied(self.games()[place])
    }

    /// A game that is loaded, with its roster.
    pub(crate) fn studied(&self, listing: &Listing) -> Result<StudiedGame, Refusal> {
        let missing =
            || RefusalKind::Incomplete.on(GAME.key, format!("{} is not loaded.", listing.name));
        let game = listing.loaded().ok_or_else(missing)?;
        Ok(StudiedGame { game, roster: (self.rosters)(game) })
    }
}

impl Deref for Inquiry {
    type Target = Study;

    fn deref(&self) -> &Study {
        &self.study
    }
}

impl StudiedGame {
    pub fn schema(self) -> &'static Schema {
        &self.game.listing.schema
    }

    /// Returns the path of the name field for `slot`, such as `weapon.name`, if the game has one.
    pub fn name_path(self, slot: Slot) -> Option<String> {
        self.schema().path_of(&[slot.role(), FieldRole::Name])
    }
}

impl Deref for StudiedGame {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}
