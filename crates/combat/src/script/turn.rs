//! The questions about one turn, as a script asks them.

use hitdice_format::Refusal;
use serde::{Deserialize, Serialize};

use super::{Pairs, ask};
use crate::scenario::Scenario;
use crate::study::{Crowd, Finding, Other, Question, keys};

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
