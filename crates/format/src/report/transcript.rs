//! An example fight, in words.

use serde::Serialize;

/// One seeded fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Transcript {
    /// The defender's hit points at the start, if this is a fight and not one action alone.
    pub hit_points: Option<i32>,
    /// How it starts.
    pub opening: String,
    /// The blows of each action.
    pub actions: Vec<Vec<TranscriptBlow>>,
    /// How it ends.
    pub ending: String,
}

/// One blow of a [`Transcript`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TranscriptBlow {
    /// Whether it landed.
    pub landed: bool,
    /// What happened: `Katana hits for 9.`
    pub outcome: String,
    /// The rolls behind it.
    pub rolls: String,
    /// The defender's hit points after it.
    pub left: Option<i32>,
}
