//! Keeps the code of whole fights apart from that of an answer.
//!
//! Every encounter has its fight. If it held that as a [`Duel`], the solver would be linked into the
//! page's first download, though no first answer runs it. So it holds a stand-in, which reaches the
//! solver only through a function that is put in a [`Link`] later.

use std::sync::OnceLock;

use hitdice_format::report::Transcript;
use hitdice_format::{Note, NoteKind};
use hitdice_game::{Duel, PendingFight};

use crate::fields::FIGHT;

/// The place for the function that turns a family's fight into a [`Duel`].
pub type Link<T> = OnceLock<fn(&T) -> &dyn Duel>;

/// A fight that can be worked out once its link has been set.
pub struct LateDuel<T: 'static>(pub T, pub &'static Link<T>);

impl<T> LateDuel<T> {
    fn duel(&self) -> Result<&dyn Duel, Note> {
        let missing = || NoteKind::LeftOut.on(FIGHT.key, "Whole fights have not been loaded.");
        Ok(self.1.get().ok_or_else(missing)?(&self.0))
    }
}

impl<T> Duel for LateDuel<T> {
    fn work_out(&self) -> PendingFight {
        match self.duel() {
            Ok(duel) => duel.work_out(),
            Err(note) => Box::pin(std::future::ready(Err(note))),
        }
    }

    fn work_out_endings(&self) -> PendingFight {
        self.duel().map_or_else(|_| self.work_out(), Duel::work_out_endings)
    }

    fn estimate_endings(&self, tolerance: f64) -> PendingFight {
        self.duel().map_or_else(|_| self.work_out(), |duel| duel.estimate_endings(tolerance))
    }

    fn unknown_danger(&self) -> Option<Note> {
        self.duel().ok()?.unknown_danger()
    }

    fn roll(&self, seed: u32) -> Result<Transcript, Note> {
        self.duel()?.roll(seed)
    }
}

/// Says that a fight has no verdict, because of these attacks or powers of the monster's.
pub fn unknown_danger_in_words(dangers: Vec<String>) -> String {
    format!(
        "Beware of its {}. That is not worked out and may decide the fight, so no chance to win is given.",
        hitdice_format::names::list(dangers, "and")
    )
}
