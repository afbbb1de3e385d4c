//! An example fight, in words.

use serde::Serialize;

/// One seeded fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Transcript {
    /// The defender's hit points at the start, if this is a fight and not one action alone.
    pub hit_points: Option<i32>,
    /// In a whole fight, the hero's maximum hit points. `hit_points` is then the monster's maximum,
    /// and each of the `actions` is one turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hero_hit_points: Option<i32>,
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
    /// In a whole fight, whether `left` is the hero's hit points and not the monster's.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub on_the_hero: bool,
}
