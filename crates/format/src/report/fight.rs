//! The result of a whole fight, in which both sides strike.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Distribution;
use crate::Note;

/// How a whole fight goes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Fight {
    /// The verdict in a sentence or two.
    pub summary: String,
    /// What the game calls a turn: `turn`, or in a MUD `round`.
    pub turn_name: &'static str,
    /// The chance of each way to end: `won`, `died`, `killed outright`, `undecided`, or the name of
    /// an effect that stops the fight. They add up to 1, and chances of 0 are not listed.
    pub outcomes: BTreeMap<&'static str, f64>,
    /// The turn on which the fight ends, in any way. Its `tail` is the chance of `undecided`, and
    /// its mean is that of the fights that end.
    pub turns: Distribution,
    /// `dead_by_turn[i]` is the chance that the hero is dead by the end of turn `i + 1`.
    pub dead_by_turn: Vec<f64>,
    /// The hero's hit points among the fights that are won, if any is.
    pub hp_left: Option<Distribution>,
    /// The chance that each effect happens at least once. Those that stop the fight are in
    /// `outcomes` instead.
    pub effects: BTreeMap<&'static str, f64>,
    /// The effects and the outright kills in a player's words, the gravest first.
    pub hazards: Vec<Hazard>,
    /// Why real play is known to go better or worse than this.
    pub caveats: Vec<Caveat>,
    /// What every fight of this game leaves out, a sentence each.
    pub assumptions: Vec<&'static str>,
    /// False if a note names something that changes this fight and is not worked out.
    pub exact: bool,
    /// What else to know of this fight.
    pub notes: Vec<Note>,
}

impl Fight {
    /// The outcome in which the monster is dead and the hero is not.
    pub const WON: &str = "won";
    /// The outcome in which the hero runs out of hit points.
    pub const DIED: &str = "died";
    /// The outcome in which the hero is killed whatever their hit points.
    pub const KILLED_OUTRIGHT: &str = "killed outright";
    /// The outcome in which both still stand after the last turn.
    pub const UNDECIDED: &str = "undecided";

    /// The chance of the outcome with this name.
    pub fn chance_of(&self, outcome: &str) -> f64 {
        self.outcomes.get(outcome).copied().unwrap_or(0.0)
    }

    /// The chance that the hero dies, of lost hit points or outright.
    pub fn chance_dead(&self) -> f64 {
        self.chance_of(Self::DIED) + self.chance_of(Self::KILLED_OUTRIGHT)
    }
}

/// Something that can happen to the hero besides a loss of hit points.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hazard {
    /// Its key in `effects` or `outcomes`: `stoning`.
    pub name: &'static str,
    /// What happens, as a sentence without its full stop: `You start turning to stone`.
    pub label: String,
    /// The chance that it happens at least once.
    pub chance: f64,
    /// Whether it stops a fight.
    pub ends_fight: bool,
    /// Whether it kills, at once or unless the player finds a cure or an escape in time.
    pub deadly: bool,
    /// Whether it leaves the hero helpless for a while, as paralysis does.
    pub disables: bool,
    /// What would prevent it or make it rarer, if anything would: `poison resistance`.
    pub prevented_by: Option<String>,
}

/// A known way in which real play departs from a [`Fight`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Caveat {
    /// Which way the figures err.
    pub lean: Lean,
    /// Why, in a sentence or two.
    pub message: String,
}

/// Which way the figures of a fight err, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Lean {
    /// Real play is deadlier.
    TooHopeful,
    /// Real play can be deadlier or safer.
    EitherWay,
    /// Real play is safer.
    TooGloomy,
    /// The figures hold, but for a small risk that they leave out. A ranking need not mark this.
    NeverQuiteSafe,
}

impl Lean {
    /// Whether a table marks a figure that errs in this way.
    pub fn is_marked(self) -> bool {
        self != Self::NeverQuiteSafe
    }

    /// The words that a caveat is shown under.
    pub fn heading(self) -> &'static str {
        match self {
            Self::TooHopeful => "Too hopeful",
            Self::EitherWay => "Uncertain",
            Self::TooGloomy => "Too gloomy",
            Self::NeverQuiteSafe => "Never quite safe",
        }
    }
}
