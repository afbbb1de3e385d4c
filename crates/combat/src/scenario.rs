//! A scenario of any game in the list.

use std::ops::Deref;

use hitdice_format::Problem;
use hitdice_format::scenario::{GAME, Params, json};
use serde_json::Value;

use crate::games::{self, GAMES, Listing};

/// The description of a calculation, not yet checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario(Value);

impl Scenario {
    /// Reads JSON text. A title above it and a Markdown fence around it are passed over.
    pub fn from_json(text: &str) -> Result<Self, Problem> {
        json::read(text).map(Self)
    }

    /// Like [`from_json`](Self::from_json), for the bytes of a file, which must be UTF-8.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        json::read_bytes(bytes).map(Self)
    }

    /// The game that it names.
    pub fn game(&self) -> Result<&'static Listing, Problem> {
        let fields =
            self.0.as_object().ok_or_else(|| Problem::new("", "Expected a JSON object."))?;
        let game = fields.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(GAME.key));
        games::find(game.and_then(|(_, id)| id.as_str()).unwrap_or_default())
    }
}

impl From<Value> for Scenario {
    fn from(value: Value) -> Self {
        Self(value)
    }
}

/// Lets a scenario be passed to the methods of [`Game`](games::Game), which take plain JSON.
impl Deref for Scenario {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0
    }
}

/// Extra methods for [`Params`] that need to look up the game in the list of games.
pub trait InGame: Sized {
    /// A scenario as parameters.
    fn of(scenario: &Scenario) -> Result<Self, Problem>;

    /// The game that they name.
    fn game(&self) -> Result<&'static Listing, Problem>;

    /// Whether the game that they name is `game`.
    fn is_in(&self, game: &Listing) -> bool {
        self.game().ok() == Some(game)
    }

    /// The scenario that they describe.
    fn scenario(&self) -> Result<Scenario, Problem>;

    /// `base`, with each of these parameters put in.
    fn laid_over(&self, base: Scenario) -> Result<Scenario, Problem>;

    /// The same set-up in another game, as [`Params::translated`] gives it.
    fn moved_to(&self, game: &Listing) -> Self;
}

impl InGame for Params {
    fn of(scenario: &Scenario) -> Result<Self, Problem> {
        Self::from_json(&scenario.game()?.schema, scenario)
    }

    fn game(&self) -> Result<&'static Listing, Problem> {
        GAMES.of(self)
    }

    fn scenario(&self) -> Result<Scenario, Problem> {
        self.to_json(&self.game()?.schema).map(Scenario)
    }

    fn laid_over(&self, base: Scenario) -> Result<Scenario, Problem> {
        self.put_in(&self.game()?.schema, base.0).map(Scenario)
    }

    fn moved_to(&self, game: &Listing) -> Self {
        GAMES.moved(self, game)
    }
}
