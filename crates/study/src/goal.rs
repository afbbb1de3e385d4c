//! What a question goes by: the quickest kill, the likeliest win, the surest cast, or the
//! likeliest effect.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::{Refusal, named};
use hitdice_game::{Casting, Detail, Encounter};

use super::inquiry::StudiedGame;
use super::targets::Targets;
use super::{Entry, Inquiry};

named! {
    /// What makes one result better than another.
    pub enum Goal { Actions = "actions", Win = "win", Failure = "failure", Effect = "effect" }
}

impl Goal {
    /// The study's set of targets, if this depends on the target. A spell's failure does not.
    pub fn targets(self, study: &Inquiry, game: StudiedGame) -> Result<Targets, Refusal> {
        if self == Self::Failure { Ok(Targets::default()) } else { Targets::of(study, game) }
    }
}

impl Inquiry {
    /// The spell that the set-up at `place` casts, if it casts one and has no error.
    pub(super) fn casting(&self, place: usize) -> Option<Casting> {
        self.magic(place)?.casting
    }

    /// Whether one of these set-ups has an action that is made for its effect, and not for damage.
    pub(super) fn seeks_an_effect(&self, places: &[usize]) -> bool {
        places.iter().any(|&place| self.magic(place).is_some_and(|it| it.purpose().is_some()))
    }

    /// The encounter of the set-up at `place`, if its game has spells and it has no error.
    fn magic(&self, place: usize) -> Option<Encounter> {
        let game = self.game(place).ok().filter(|game| game.listing.has_spells)?;
        let scenario = game.checked(&self.params(place)).ok()?;
        game.rules.encounter(&scenario, Detail::Figures).ok()
    }

    /// What these set-ups go by if nothing is chosen. That is failure if they all cast, and what
    /// one of the spells does is not worked out. Otherwise it is the effect, if one is made for that.
    pub(super) fn usual_goal(&self, places: &[usize]) -> Goal {
        let spells: Option<Vec<_>> = places.iter().map(|&place| self.casting(place)).collect();
        match spells.is_some_and(|spells| spells.iter().any(|spell| !spell.is_an_attack)) {
            true => Goal::Failure,
            false if self.seeks_an_effect(places) => Goal::Effect,
            false => Goal::Actions,
        }
    }

    /// Reads the option at `path`, for a question about the set-ups at these `places`.
    pub(super) fn goal(&self, path: &str, places: &[usize]) -> Result<Goal, Refusal> {
        match self.options.filled(path) {
            Some(_) => self.choice(path),
            None => Ok(self.usual_goal(places)),
        }
    }

    /// The place of every set-up.
    pub(super) fn places(&self) -> Vec<usize> {
        (0..self.setups().len()).collect()
    }
}

/// Fails unless some row casts a spell, if they go by failure. `option` is the one that says so.
pub fn require_a_spell(rows: &[Entry], option: &str) -> Result<(), Refusal> {
    let is_lacking =
        |row: &Entry| row.outlook.goal() == Goal::Failure && row.outlook.failure.is_none();
    match !rows.is_empty() && rows.iter().all(is_lacking) {
        true => Err(Invalid.on(option, "You are casting no spell, so there is none to fail.")),
        false => Ok(()),
    }
}
