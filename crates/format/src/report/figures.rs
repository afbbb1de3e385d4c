//! A result without its explanation, for scripts that want only the numbers.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Distribution, Fight, Report};
use crate::{Note, NoteKind};

/// The numbers of a [`Report`], under the same names. It has no sentence, steps or panels.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Figures {
    /// The version of the format.
    pub version: u32,
    /// Hit points lost in one action that does not kill outright, misses counted as 0.
    pub damage: Distribution,
    /// The chance that one action kills whatever the hit points.
    pub instant_kill: f64,
    /// The chance that some swing of an action lands.
    pub hit_chance: f64,
    /// The chance that none does.
    pub miss_chance: f64,
    /// How many actions kill, unless there is no fight or it is too large to follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actions_to_kill: Option<Distribution>,
    /// The chance that each named effect happens at least once in one action.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effects: Option<BTreeMap<&'static str, f64>>,
    /// The hit points that the monster's passive attacks take from the hero in one melee attack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage_taken: Option<Distribution>,
    /// The whole fight, if the scenario asks for one and it is worked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fight: Option<Fight>,
    /// False if a note names something that changes the outcome and is not worked out.
    pub exact: bool,
    /// What else to know, the most pressing first. It has no notes on how the game differs from a wiki.
    pub notes: Vec<Note>,
}

impl From<Report> for Figures {
    fn from(mut report: Report) -> Self {
        report.notes.retain(|note| note.kind != NoteKind::Differs);
        Self {
            version: report.version,
            damage: report.damage,
            instant_kill: report.instant_kill,
            hit_chance: report.hit_chance,
            miss_chance: report.miss_chance,
            actions_to_kill: report.actions_to_kill,
            effects: report.effects,
            damage_taken: report.damage_taken,
            fight: report.fight,
            exact: report.exact,
            notes: report.notes,
        }
    }
}
