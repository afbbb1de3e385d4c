//! The record of the steps that a rule took on one path. Explanations and example fights are built
//! from it.

use std::fmt;

use crate::{Formula, Pmf};

/// The name of one step of a rule. Within one total, no two steps should share a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// What a player would call it.
    pub label: &'static str,
    /// A key that says where the rule comes from. The engine passes it on without interpreting it.
    pub source: &'static str,
}

impl Step {
    /// A step with this label and source.
    pub const fn new(label: &'static str, source: &'static str) -> Self {
        Self { label, source }
    }
}

/// What a step does to a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Adds dice or a number.
    Add(Formula),
    /// Adds dice that are rolled in a special way, with a word that names the way, such as
    /// `exploding`.
    AddUnusual(Formula, &'static str),
    /// Subtracts dice or a number.
    Subtract(Formula),
    /// Raises the total to this minimum.
    AtLeast(i32),
    /// Any other change, described in a few characters, such as `× 2`.
    Other(&'static str),
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Add(formula) if formula.mean() < 0.0 => write!(f, "{formula}"),
            Self::Add(formula) => write!(f, "+{formula}"),
            Self::AddUnusual(formula, how) => write!(f, "+{formula} {how}"),
            Self::Subtract(formula) if formula.to_string().contains(['+', '-']) => {
                write!(f, "-({formula})")
            }
            Self::Subtract(formula) => write!(f, "-{formula}"),
            Self::AtLeast(least) => write!(f, "≥ {least}"),
            Self::Other(text) => f.write_str(text),
        }
    }
}

/// The mean and range of a running total.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spread {
    /// Its mean.
    pub mean: f64,
    /// The least that it can be.
    pub min: i32,
    /// The most that it can be.
    pub max: i32,
}

impl Spread {
    pub(crate) fn of(pmf: &Pmf) -> Self {
        Self { mean: pmf.mean(), min: pmf.min(), max: pmf.max() }
    }

    /// The mean and range of the sum of two independent totals.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self { mean: self.mean + other.mean, min: self.min + other.min, max: self.max + other.max }
    }
}

/// Which total a step belongs to. The log keeps a separate list for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TotalKind {
    ToHit,
    Damage,
    Other,
}

/// One step on one path, with the total before and after it.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub step: Step,
    pub operation: Operation,
    /// The chance that the step applies on this path. It is 1 except for steps such as a minimum or
    /// a cap, where it is the chance that the total is changed.
    pub chance: f64,
    pub before: Spread,
    pub after: Spread,
}

/// Everything that was recorded on one path.
#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    pub to_hit: Vec<Entry>,
    pub damage: Vec<Entry>,
    pub other: Vec<Entry>,
    pub events: Vec<Step>,
    /// The face of the attack die. It is meaningful only in an example fight.
    pub die: Option<i32>,
}

impl Log {
    pub fn entries_mut(&mut self, kind: TotalKind) -> &mut Vec<Entry> {
        match kind {
            TotalKind::ToHit => &mut self.to_hit,
            TotalKind::Damage => &mut self.damage,
            TotalKind::Other => &mut self.other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_that_is_taken_away_is_in_brackets() {
        let taken = |text: &str| Operation::Subtract(text.parse().unwrap()).to_string();
        assert_eq!(["d7", "d7+10", "3"].map(taken), ["-d7", "-(d7+10)", "-3"]);
    }
}
