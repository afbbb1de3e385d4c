//! Reading a scenario: from JSON or plain parameters to values that are known to be in range.

mod check;
mod field;
mod group;
pub mod json;
mod one_line;
mod params;
mod path;
mod role;
mod schema;
mod spoken;
mod strength;
pub mod typed;

pub use field::{Field, GAME, Kind, MET, NAME, VERSION};
pub use group::Group;
pub use params::Params;
pub use path::{checked_path, is_within, join, shortest};
pub use role::{FieldRole, Improvement, Sweep, Trail};
pub use schema::Schema;
pub use strength::Strength;

use crate::Problem;
pub use crate::names::split;

/// The most that one scenario may take, as text.
pub const MOST_BYTES: usize = 64 * 1024;

/// The most entries that a list may have.
pub const MOST_ENTRIES: usize = 32;

/// The most names that a map may have. This is more than all the games' skills together, and few
/// enough for a linear search.
const MOST_KEYS: usize = 200;

fn too_long() -> Problem {
    Problem::new("", format!("A scenario may be at most {} KiB of text.", MOST_BYTES / 1024))
}
