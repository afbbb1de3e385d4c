//! The explanation of one swing.

use hitdice_dice::Line;
use serde::Serialize;

use super::{Distribution, Sources};

const VARIES: &str = "varies";

/// One swing, shot or bolt of an action.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Swing {
    /// What strikes.
    pub name: String,
    /// The chance that the swing is made.
    pub chance: f64,
    /// The chance that it lands, once made.
    pub hit_chance: f64,
    /// The chance that it kills outright, once made.
    pub instant_kill: f64,
    /// How the die is held against the to-hit total, or empty if the swing needs no roll.
    pub hits_when: String,
    /// The terms of the to-hit total.
    pub to_hit: Vec<StepLine>,
    /// The damage of a hit that does not kill outright, if there is such a one.
    pub damage_on_hit: Option<Distribution>,
    /// The steps of that damage. The last one's mean and range are its own.
    pub steps: Vec<StepLine>,
    /// What else the swing can do.
    pub events: Vec<Event>,
    /// Its part of the action's mean damage.
    pub adds: f64,
}

/// One step of a total.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StepLine {
    /// Why.
    pub label: &'static str,
    /// What it does: `+d8`, `× 2`, or `varies`.
    pub dice: String,
    /// The chance that it applies.
    pub chance: f64,
    /// The mean of the total after it.
    pub mean: f64,
    /// The least that the total can then be.
    pub min: i32,
    /// The most that the total can then be.
    pub max: i32,
    /// Where the game does it.
    pub source: Option<SourceLink>,
}

/// Something that a swing does besides damage.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Event {
    /// What happens.
    pub label: &'static str,
    /// Its chance, once the swing is made.
    pub chance: f64,
    /// Where the game does it.
    pub source: Option<SourceLink>,
}

/// A function in a game's source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SourceLink {
    /// The file that it is in.
    pub file: String,
    /// Its name.
    pub function: String,
    /// Its address at the commit that was measured.
    pub url: String,
}

/// Whether two figures are equal apart from rounding error. The tolerance is far below the
/// precision of anything printed.
fn is_close(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-9
}

impl StepLine {
    /// Whether two steps have the same label, operation and chance. Their running totals may
    /// differ.
    pub fn does_the_same_as(&self, other: &Self) -> bool {
        (self.label, &self.dice) == (other.label, &other.dice)
            && is_close(self.chance, other.chance)
    }

    /// Whether they also bring the total to the same mean and range.
    pub fn comes_to_the_same_as(&self, other: &Self) -> bool {
        self.does_the_same_as(other)
            && is_close(self.mean, other.mean)
            && (self.min, self.max) == (other.min, other.max)
    }

    /// Whether what it does is not always the same, as with the AC of a monster's generated gear.
    pub fn varies(&self) -> bool {
        self.dice == VARIES
    }

    /// The engine's account of one step, with its link to the game's source.
    pub fn of(line: Line, sources: &Sources) -> Self {
        Self {
            label: line.step.label,
            dice: line.operation.map_or_else(|| VARIES.to_owned(), |what| what.to_string()),
            chance: line.chance,
            mean: line.total.mean,
            min: line.total.min,
            max: line.total.max,
            source: sources.link(line.step),
        }
    }
}
