//! Keeps the code of whole fights apart from that of an answer.
//!
//! Every encounter has its fight. If it held that as a [`Duel`], the solver would be linked into the
//! page's first download, though no first answer runs it. So it holds a stand-in, which reaches the
//! solver only through a function that [`link_fights`] leaves for it.

use std::sync::OnceLock;

use hitdice_format::report::Transcript;
use hitdice_format::{Note, NoteKind};
use hitdice_game::{Duel, PendingFight};

use crate::fight::WholeFight;
use crate::paths;

static AS_A_DUEL: OnceLock<fn(&WholeFight) -> &dyn Duel> = OnceLock::new();

/// Lets this family's whole fights be worked out and played. Their code is linked in with whatever
/// calls this.
pub fn link_fights() {
    AS_A_DUEL.get_or_init(|| |fight| fight);
}

pub struct LateDuel(pub WholeFight);

impl LateDuel {
    fn duel(&self) -> Result<&dyn Duel, Note> {
        let missing = || NoteKind::LeftOut.on(paths::FIGHT, "Whole fights have not been loaded.");
        Ok(AS_A_DUEL.get().ok_or_else(missing)?(&self.0))
    }
}

impl Duel for LateDuel {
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

    fn roll(&self, seed: u32) -> Result<Transcript, Note> {
        self.duel()?.roll(seed)
    }
}
