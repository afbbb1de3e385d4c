//! The options of a question, as a script gives them in JSON and the command line in flags.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::PackOptions;
use crate::study::keys::*;

/// Parameters of a study, as a link has them.
pub type Pairs = Vec<(String, String)>;

/// Another set-up: the part of a scenario in which it differs, and perhaps a `name`.
pub type Changes = Map<String, Value>;

/// How to compare.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "flags", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
pub struct CompareOptions {
    /// What to go by: `actions` to kill, the chance to `win` a whole fight, a spell's `failure`, or
    /// the chance of an `effect` such as sleep.
    #[cfg_attr(feature = "flags", arg(long, value_name = "FIGURE"))]
    pub of: Option<String>,

    /// A set of monsters in place of the target: `demons`, or names with commas between.
    #[cfg_attr(feature = "flags", arg(long, value_name = "SET"))]
    pub against: Option<String>,
}

/// How to sweep.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "flags", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
pub struct SweepOptions {
    /// The input's first value.
    #[cfg_attr(feature = "flags", arg(long, value_name = "VALUE", allow_negative_numbers = true))]
    pub from: Option<Limit>,
    /// Its last value.
    #[cfg_attr(feature = "flags", arg(long, value_name = "VALUE", allow_negative_numbers = true))]
    pub to: Option<Limit>,
    /// The figure to follow: `actions`, `damage`, `hit`, `win`, `failure` or `effect`.
    #[cfg_attr(feature = "flags", arg(long, value_name = "FIGURE"))]
    pub of: Option<String>,
    /// A set of monsters in place of the target: `demons`, or names with commas between.
    #[cfg_attr(feature = "flags", arg(long, value_name = "SET"))]
    pub against: Option<String>,
    /// Other set-ups, each with a line of its own.
    #[cfg_attr(feature = "flags", arg(skip))]
    pub others: Vec<Changes>,
}

/// One end of a sweep: a number, or a rank such as `skilled`.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Limit {
    /// `7`.
    Number(i32),
    /// `skilled`.
    Word(String),
}

/// Keeps a command-line value as text. The study validates it later, as it does a link's parameter.
impl From<String> for Limit {
    fn from(text: String) -> Self {
        Self::Word(text)
    }
}

/// A whole number, stored as text. A command-line value is kept as typed, so that the study treats
/// it like a link's parameter: empty text means unset, and anything invalid is refused.
#[derive(Clone, Deserialize)]
#[serde(from = "i32")]
pub struct Whole(pub(super) String);

impl From<i32> for Whole {
    fn from(number: i32) -> Self {
        Self(number.to_string())
    }
}

impl From<String> for Whole {
    fn from(text: String) -> Self {
        Self(text)
    }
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
#[cfg_attr(feature = "flags", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
pub struct RankOptions {
    /// What to go by: `actions` to kill, the chance to `win` a whole fight, a spell's `failure`, or
    /// the chance of an `effect` such as sleep.
    #[cfg_attr(feature = "flags", arg(long, value_name = "FIGURE"))]
    pub of: Option<String>,

    /// Give each the skill that the role can reach with it.
    #[cfg_attr(feature = "flags", arg(long))]
    pub at_caps: bool,
    /// Leave out artifacts.
    #[cfg_attr(feature = "flags", arg(long))]
    pub no_artifacts: bool,
    /// Also list what the hero cannot use.
    #[cfg_attr(feature = "flags", arg(long))]
    pub with_unusable: bool,
    /// Only monsters of this letter.
    #[cfg_attr(feature = "flags", arg(long, value_name = "LETTER"))]
    pub class: Option<String>,
    /// Only monsters with this trait, such as `undead`.
    #[cfg_attr(feature = "flags", arg(long, value_name = "TRAIT"))]
    pub r#trait: Option<String>,
    /// Only monsters of at least this difficulty.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N"))]
    #[cfg_attr(feature = "schema", schemars(with = "Option<i32>"))]
    pub min_difficulty: Option<Whole>,
    /// Only monsters of at most this difficulty.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N"))]
    #[cfg_attr(feature = "schema", schemars(with = "Option<i32>"))]
    pub max_difficulty: Option<Whole>,
    /// A set of monsters in place of the target: `demons`, or names with commas between.
    #[cfg_attr(feature = "flags", arg(long, value_name = "SET"))]
    pub against: Option<String>,
    /// The pack, for a ranking of what is `carried`.
    #[cfg_attr(feature = "flags", command(flatten))]
    #[serde(flatten)]
    pub pack: PackOptions,
}

/// Where to look for dangers.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "flags", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
pub struct DangersOptions {
    /// `dungeon`, which is the default, `mines`, `mines arrivals`, `quest`, `castle`, `gehennom`,
    /// `earth`, `air`, `fire`, `water`, `astral`, or in 5.0.0 `cold gehennom`.
    #[cfg_attr(feature = "flags", arg(long, value_name = "PLACE"))]
    pub place: Option<String>,
}

impl DangersOptions {
    /// Converts these options to a study's parameters.
    pub fn pairs(&self) -> Pairs {
        given([(PLACE, self.place.clone())])
    }
}

pub(super) fn given<const N: usize>(options: [(&str, Option<String>); N]) -> Pairs {
    options.into_iter().filter_map(|(key, text)| Some((key.into(), text?))).collect()
}

pub(super) fn digits(number: &Option<Whole>) -> Option<String> {
    number.clone().map(|Whole(text)| text)
}

impl CompareOptions {
    /// Converts these options to a study's parameters.
    pub fn pairs(&self) -> Pairs {
        given([(COMPARED_BY, self.of.clone()), (TARGETS, self.against.clone())])
    }
}

impl SweepOptions {
    /// Converts these options to the parameters of a sweep of `input`. The set-ups in `others` are
    /// not included.
    pub fn pairs(&self, input: &str) -> Pairs {
        given([
            (AXIS, Some(input.into())),
            (FROM, self.from.as_ref().map(Limit::text)),
            (TO, self.to.as_ref().map(Limit::text)),
            (MEASURE, self.of.clone()),
            (TARGETS, self.against.clone()),
        ])
    }
}

impl RankOptions {
    /// Converts these options to the parameters of a ranking of `what`.
    pub fn pairs(&self, what: &str) -> Pairs {
        given([
            (SLOT, Some(what.into())),
            (RANKED_BY, self.of.clone()),
            (AT_CAPS, self.at_caps.then(|| "true".into())),
            (NO_ARTIFACTS, self.no_artifacts.then(|| "true".into())),
            (USABLE, self.with_unusable.then(|| "false".into())),
            (CLASS, self.class.clone()),
            (TRAIT, self.r#trait.clone()),
            (EASIEST, digits(&self.min_difficulty)),
            (HARDEST, digits(&self.max_difficulty)),
            (TARGETS, self.against.clone()),
        ])
    }
}
