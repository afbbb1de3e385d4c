//! The questions about one turn, as a script asks them.

use hitdice_format::Refusal;
use serde::{Deserialize, Serialize};

use super::options::{digits, given};
use super::{PackOptions, Pairs, Whole, ask, ask_with_pack};
use crate::scenario::Scenario;
use crate::study::{Crowd, Finding, Other, Question, Tactic, keys};

/// A monster that attacks beside the target.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields)]
pub enum OtherMonster {
    /// Its species.
    Name(String),
    /// Its species, with figures of its own.
    Described {
        /// Its species.
        name: String,
        /// Its level.
        level: Option<i32>,
        /// Its hit points.
        hp: Option<i32>,
    },
}

/// Keeps a command-line value as text, which may hold figures: `wolf;hp=3`.
impl From<String> for OtherMonster {
    fn from(text: String) -> Self {
        Self::Name(text)
    }
}

impl OtherMonster {
    /// Converts a list of them to a study's parameters.
    pub fn pairs(others: &[Self]) -> Pairs {
        let read = |other: &Self| match other {
            Self::Name(entry) => Other::read(entry),
            Self::Described { name, level, hp } => {
                let figures = [("level", level), ("hp", hp)].into_iter();
                let given = figures.filter_map(|(key, it)| Some((key.into(), (*it)?.to_string())));
                Other { name: name.clone(), figures: given.collect() }
            }
        };
        vec![(keys::OTHERS.to_owned(), Other::list(&others.iter().map(read).collect::<Vec<_>>()))]
    }
}

/// What several attackers do in the next turn, and whom to strike first.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SeveralAttackers {
    /// The answer in a few sentences.
    pub verdict: String,
    /// What else to know of the figures.
    pub remarks: Vec<String>,
    /// The figures.
    #[serde(flatten)]
    pub crowd: Option<Crowd>,
}

impl From<Finding> for SeveralAttackers {
    fn from(Finding { verdict, remarks, crowd, .. }: Finding) -> Self {
        Self { verdict, remarks, crowd }
    }
}

/// Adds up the next turn of the scenario's monster and the `others`.
pub fn crowd(scenario: &Scenario, others: &[OtherMonster]) -> Result<SeveralAttackers, Refusal> {
    ask(scenario, Question::Crowd, &OtherMonster::pairs(others)).map(Into::into)
}

/// What the hero has, and where the monsters stand, when their options are weighed.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "flags", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
pub struct TurnOptions {
    /// How many squares away the monster is. The default is 1.
    #[cfg_attr(feature = "flags", arg(long, value_name = "SQUARES"))]
    #[cfg_attr(feature = "schema", schemars(with = "Option<i32>"))]
    pub distance: Option<Whole>,

    /// The monsters that attack beside the target, as in wolf or "wolf;hp=3". Up to 8.
    #[cfg_attr(feature = "flags", arg(long = "other", value_name = "MONSTER"))]
    pub others: Vec<OtherMonster>,

    /// What the hero carries and knows.
    #[cfg_attr(feature = "flags", command(flatten))]
    #[serde(flatten)]
    pub pack: PackOptions,
}

impl TurnOptions {
    /// Converts these options, apart from the pack, to a study's parameters.
    pub fn pairs(&self) -> Pairs {
        [given([(keys::DISTANCE, digits(&self.distance))]), OtherMonster::pairs(&self.others)]
            .concat()
    }
}

/// What the hero can do this turn.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tactics {
    /// The best of them, in a few sentences.
    pub verdict: String,
    /// What else to know of the figures, and what was not tried.
    pub remarks: Vec<String>,
    /// The options, the safest first.
    pub rows: Vec<Tactic>,
}

impl From<Finding> for Tactics {
    fn from(Finding { verdict, remarks, tactics, .. }: Finding) -> Self {
        Self { verdict, remarks, rows: tactics }
    }
}

/// Weighs everything that the hero could do to the scenario's monster this turn.
pub fn options(scenario: &Scenario, options: &TurnOptions) -> Result<Tactics, Refusal> {
    ask_with_pack(scenario, Question::Options, &options.pairs(), &options.pack).map(Into::into)
}
