//! An item in a player's words, such as `f - a blessed +6 Excalibur (weapon in hand)`.
//!
//! A name field takes such a line whole, so splitting one belongs to the format. It needs no tables.

pub mod clean;
mod description;
mod entry;
pub mod usage;
mod words;

use description::is_a_count;
pub use description::{Description, singulars};
pub use entry::{Entry, entry};
pub use words::{DETAILS, in_words};

/// No screen has a line this long, and the cost of reading one grows faster than its length.
pub const LONGEST_LINE: usize = 500;
