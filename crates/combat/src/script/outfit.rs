//! The best outfit from a pack, and the best wish, as a script asks for them.

use hitdice_format::Refusal;
use serde::Deserialize;

use super::{PackOptions, Pairs, Whole, ask_with_pack};
use crate::scenario::Scenario;
use crate::study::keys::{MOST_FAILURE, OUTFIT, OUTFIT_AT_CAPS, OUTFIT_SPELL, TARGETS};
use crate::study::{Finding, Question};

/// What an outfit is for, and what it is chosen from.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "flags", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
pub struct OutfitOptions {
    /// A set of monsters in place of the target: `demons`, `the Castle`, or names with commas between.
    #[cfg_attr(feature = "flags", arg(long, value_name = "SET"))]
    pub against: Option<String>,
    /// A spell that must still work.
    #[cfg_attr(feature = "flags", arg(long, value_name = "NAME"))]
    pub keep_spell: Option<String>,
    /// The most that it may fail, in percent. The default is 10.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", requires = "keep_spell"))]
    #[cfg_attr(feature = "schema", schemars(with = "Option<i32>"))]
    pub max_failure: Option<Whole>,
    /// For wishes, give each weapon the skill that the role can reach with it.
    #[cfg_attr(feature = "flags", arg(long))]
    pub at_caps: bool,
    /// What the hero owns.
    #[cfg_attr(feature = "flags", command(flatten))]
    #[serde(flatten)]
    pub pack: PackOptions,
}

impl OutfitOptions {
    /// Converts these options, but for the pack, to a study's parameters.
    pub fn pairs(&self, is_for_wishes: bool) -> Pairs {
        super::options::given([
            (OUTFIT, is_for_wishes.then(|| "wishes".into())),
            (TARGETS, self.against.clone()),
            (OUTFIT_SPELL, self.keep_spell.clone()),
            (MOST_FAILURE, super::options::digits(&self.max_failure)),
            (OUTFIT_AT_CAPS, self.at_caps.then(|| "true".into())),
        ])
    }
}

/// Finds the best weapons and armor among what the hero owns. The best row is first.
pub fn outfit(scenario: &Scenario, options: &OutfitOptions) -> Result<Finding, Refusal> {
    ask_with_pack(scenario, Question::Outfit, &options.pairs(false), &options.pack)
}

/// Ranks what the hero could wish for, by what each gains.
pub fn wishes(scenario: &Scenario, options: &OutfitOptions) -> Result<Finding, Refusal> {
    ask_with_pack(scenario, Question::Outfit, &options.pairs(true), &options.pack)
}
