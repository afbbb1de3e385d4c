//! Reading a scenario: from JSON or plain parameters to values that are known to be in range.

mod check;
pub(crate) mod field;
mod group;
pub(crate) mod json_text;
mod params;
mod path;
mod strength;

use serde_json::Value;

pub(crate) use check::check;
pub(crate) use group::Group;
pub use params::Params;
pub(crate) use params::split;
pub(crate) use path::resolve;
pub(crate) use strength::Strength;

use crate::games::{self, Listing};
use crate::{Problem, names};

/// The most that one scenario may take, as text.
pub const MOST_BYTES: usize = 64 * 1024;

/// The most entries that a list may have.
pub(crate) const MOST_ENTRIES: usize = 32;

/// More names than all the games have skills, and few enough to be searched one by one.
const MOST_KEYS: usize = 200;

/// The description of a calculation, not yet checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario(Value);

impl Scenario {
    /// Reads JSON text. A title above it and a Markdown fence around it are passed over.
    pub fn from_json(text: &str) -> Result<Self, Problem> {
        if text.len() > MOST_BYTES {
            return Err(too_long());
        }
        let json = json_text::unwrapped(text).ok_or_else(|| {
            Problem::new("", format!("Expected a JSON object, not {}.", names::quoted(text)))
        })?;
        serde_json::from_str(&json)
            .map(Self)
            .map_err(|error| Problem::new("", format!("This is not valid JSON: {error}.")))
    }

    /// The same, from the bytes of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() > MOST_BYTES {
            return Err(too_long());
        }
        let not_text = |_| Problem::new("", "This is not UTF-8 text. Save it as UTF-8.");
        Self::from_json(str::from_utf8(bytes).map_err(not_text)?)
    }

    /// The game that it names.
    pub fn game(&self) -> Result<&'static Listing, Problem> {
        let fields =
            self.0.as_object().ok_or_else(|| Problem::new("", "Expected a JSON object."))?;
        let game = fields.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case("game"));
        games::find(game.and_then(|(_, id)| id.as_str()).unwrap_or_default())
    }
}

impl From<Value> for Scenario {
    fn from(value: Value) -> Self {
        Self(value)
    }
}

fn too_long() -> Problem {
    Problem::new("", format!("A scenario may be at most {} KiB of text.", MOST_BYTES / 1024))
}
