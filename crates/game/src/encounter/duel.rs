//! The whole fight that goes with an encounter, in which both sides strike.

use std::pin::Pin;

use hitdice_format::Note;
use hitdice_format::report::{Fight, Transcript};

/// A fight that is being worked out. It [pauses](hitdice_dice::pace) about every millisecond. If
/// there turns out to be no result, the note says why.
pub type PendingFight = Pin<Box<dyn Future<Output = Result<Fight, Note>>>>;

/// A whole fight of a game. Making one costs next to nothing, until it is asked for a result.
pub trait Duel {
    /// Starts to work out the exact result, as the player sees it.
    fn work_out(&self) -> PendingFight;

    /// The same from the side that a scenario's `fight` is about. In a MUD that is the attacker, even
    /// if the player is the defender.
    fn work_out_as_asked(&self) -> PendingFight {
        self.work_out()
    }

    /// The same for a caller that needs only the outcomes, which can be several times quicker. The
    /// effects that do not stop the fight may be missing from the result.
    fn work_out_endings(&self) -> PendingFight {
        self.work_out()
    }

    /// Like [`work_out_endings`](Self::work_out_endings), for a search among many fights. Each chance
    /// may be off by about `tolerance`, and a long fight is made simpler, as its notes then say.
    fn estimate_endings(&self, _tolerance: f64) -> PendingFight {
        self.work_out_endings()
    }

    /// Names an attack of the monster's that is not worked out, if that is why this fight has no
    /// result. It takes no time, so the danger can be told before anything else.
    fn unknown_danger(&self) -> Option<Note> {
        None
    }

    /// Plays the fight once, blow by blow. The same seed gives the same fight. If this fight is not
    /// worked out, the note says why.
    fn roll(&self, seed: u32) -> Result<Transcript, Note>;
}
