//! A script's options, as a study's parameters.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::Pairs;

/// Another set-up: the part of a scenario in which it differs, and perhaps a `name`.
pub type Changes = Map<String, Value>;

/// How to compare.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct CompareOptions {
    /// A set of monsters in place of the target: `demons`, or names with commas between.
    pub against: Option<String>,
}

/// How to sweep.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct SweepOptions {
    /// The input's first value.
    pub from: Option<Limit>,
    /// Its last value.
    pub to: Option<Limit>,
    /// The figure to follow: `actions`, `damage` or `hit`.
    pub of: Option<String>,
    /// Other set-ups, each with a line of its own.
    pub others: Vec<Changes>,
}

/// One end of a sweep: a number, or a rank such as `skilled`.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Limit {
    /// `7`.
    Number(i32),
    /// `skilled`.
    Word(String),
}

impl Limit {
    fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Word(word) => word.clone(),
        }
    }
}

/// How to rank.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct RankOptions {
    /// Give each the skill that the role can reach with it.
    pub at_caps: bool,
    /// Leave out artifacts.
    pub no_artifacts: bool,
    /// Only monsters of this letter.
    pub class: Option<String>,
    /// Only monsters with this trait, such as `undead`.
    pub r#trait: Option<String>,
    /// Only monsters of at least this difficulty.
    pub min_difficulty: Option<i32>,
    /// Only monsters of at most this difficulty.
    pub max_difficulty: Option<i32>,
    /// A set of monsters in place of the target: `demons`, or names with commas between.
    pub against: Option<String>,
}

fn given<const N: usize>(options: [(&str, Option<String>); N]) -> Pairs {
    options.into_iter().filter_map(|(key, text)| Some((key.into(), text?))).collect()
}

fn digits(number: Option<i32>) -> Option<String> {
    number.map(|number| number.to_string())
}

impl CompareOptions {
    /// As a study's parameters.
    pub fn pairs(&self) -> Pairs {
        given([("targets", self.against.clone())])
    }
}

impl SweepOptions {
    /// As the parameters of a sweep of `input`, without the other set-ups.
    pub fn pairs(&self, input: &str) -> Pairs {
        given([
            ("sweep", Some(input.into())),
            ("sweep.from", self.from.as_ref().map(Limit::text)),
            ("sweep.to", self.to.as_ref().map(Limit::text)),
            ("sweep.of", self.of.clone()),
        ])
    }
}

impl RankOptions {
    /// As the parameters of a ranking of `what`.
    pub fn pairs(&self, what: &str) -> Pairs {
        given([
            ("rank", Some(what.into())),
            ("rank.caps", self.at_caps.then(|| "true".into())),
            ("rank.plain", self.no_artifacts.then(|| "true".into())),
            ("rank.class", self.class.clone()),
            ("rank.trait", self.r#trait.clone()),
            ("rank.min", digits(self.min_difficulty)),
            ("rank.max", digits(self.max_difficulty)),
            ("targets", self.against.clone()),
        ])
    }
}
