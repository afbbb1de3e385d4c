//! An item in a player's words, such as `f - a blessed +6 Excalibur (weapon in hand)`.
//!
//! A scenario's name field accepts such a line, which is why the parser is in this crate. It needs
//! no game tables.

pub mod clean;
mod description;
mod entry;
pub mod forged;
pub mod make;
pub mod usage;
mod words;

use description::is_a_count;
pub use description::{Description, singulars};
pub use entry::{Entry, entry};
pub use words::{DETAILS, in_words, plural};

/// The longest line that is parsed. No real screen has a longer one, and parsing time grows faster
/// than the length.
pub const LONGEST_LINE: usize = 500;
