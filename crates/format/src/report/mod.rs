//! The result of a calculation. `docs/format.md` describes each field for its users.

mod affliction;
mod alike;
mod distribution;
mod fight;
mod figures;
mod panel;
mod sources;
mod swing;
mod transcript;
pub mod wording;

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{Note, NoteKind, Problem};

pub use affliction::Affliction;
pub use alike::Alike;
pub use distribution::{Distribution, Percentiles, usual};
pub use fight::{Caveat, Fight, Hazard, Lean};
pub use figures::Figures;
pub use panel::{Block, Figure, Panel, TableRow, Variant};
pub use sources::Sources;
pub use swing::{Event, SourceLink, StepLine, Swing};
pub use transcript::{Transcript, TranscriptBlow};

/// What a scenario comes to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Report {
    /// The version of the format.
    pub version: u32,
    /// The answer in a sentence.
    pub summary: String,
    /// What one action is called: `attack`.
    pub action_name: &'static str,
    /// Hit points lost in one action that does not kill outright, misses counted as 0.
    pub damage: Distribution,
    /// The chance that one action kills whatever the hit points.
    pub instant_kill: f64,
    /// The chance that some swing of an action lands.
    pub hit_chance: f64,
    /// The chance that none does.
    pub miss_chance: f64,
    /// The damage of an action that lands and does not kill outright, if there is such a one.
    pub damage_on_hit: Option<Distribution>,
    /// Whether the defender is the player.
    pub peril: bool,
    /// The defender's hit points, if the action can be repeated to the death.
    pub hit_points: Option<Distribution>,
    /// How many actions kill, unless there is no fight or it is too large to follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actions_to_kill: Option<Distribution>,
    /// Each swing of the action, explained.
    pub swings: Vec<Swing>,
    /// Further rolls that the swings depend on, such as the monster's magic resistance.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Block>,
    /// The chance that each named effect happens at least once in an action that kills nobody
    /// outright. It is absent for an action whose effects are not worked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effects: Option<BTreeMap<&'static str, f64>>,
    /// The effects on the hero, and any outright kill of them, in a player's words, the gravest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hazards: Vec<Hazard>,
    /// The effects on the monster.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub afflictions: Vec<Affliction>,
    /// The effect that the answer leads with, for an action that does no damage. Its chance may be 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub main_effect: Option<Affliction>,
    /// The hit points that the monster's passive attacks take from the hero in one melee attack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage_taken: Option<Distribution>,
    /// Those passive attacks, explained.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replies: Vec<Swing>,
    /// The whole fight, if the scenario asks for one and it is worked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fight: Option<Fight>,
    /// Key figures of this action's own.
    pub figures: Vec<Figure>,
    /// The same action with something changed.
    pub beside: Vec<Variant>,
    /// What each defence saves and each extra attack adds, in mean damage per action.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub worth: Vec<Figure>,
    /// What else there is to show.
    pub panels: Vec<Panel>,
    /// False if a note names something that changes the outcome and is not worked out.
    pub exact: bool,
    /// What else to know, the most pressing first.
    pub notes: Vec<Note>,
}

impl Report {
    /// The notes on fields that this action does not read.
    pub fn ignored(&self) -> Vec<&Note> {
        self.notes.iter().filter(|note| note.kind == NoteKind::Ignored).collect()
    }

    /// Returns the verb that completes "attacks to …": `kill`, or `die` if the defender is the
    /// player.
    pub fn ending(&self) -> &'static str {
        if self.peril { "die" } else { "kill" }
    }
}

/// A result or an error, as scripts get it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    /// The result itself.
    Report(Box<Report>),
    /// `{ "error": … }`.
    Refusal {
        /// Why there is no result.
        error: Problem,
    },
}

impl From<Result<Report, Problem>> for Answer {
    fn from(result: Result<Report, Problem>) -> Self {
        result.map_or_else(|error| Self::Refusal { error }, |report| Self::Report(report.into()))
    }
}
