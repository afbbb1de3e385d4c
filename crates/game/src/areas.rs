//! What a game says of the files in which its builders define mobs.

use std::pin::Pin;

use hitdice_format::area::{Area, Mob};
use hitdice_format::scenario::Params;

/// The reader of a game's area files. It is reached through
/// [`Roster::areas`](crate::Roster::areas), so that no first answer links it in.
pub trait Areas: Send + Sync {
    /// Reads a file, whose bytes need not be UTF-8.
    fn read(&self, file: &[u8]) -> Area;

    /// Like [`read`](Self::read), but may [pause](hitdice_dice::pace) about every millisecond.
    fn read_paced<'a>(&'a self, file: &'a [u8]) -> Pin<Box<dyn Future<Output = Area> + 'a>> {
        Box::pin(async { self.read(file) })
    }

    /// The changes that make `mob` the player's opponent in the set-up of `params`. The first has
    /// the path of that whole fighter, and takes out all that was said of the last one.
    fn meeting(&self, params: &Params, mob: &Mob) -> Params;
}
