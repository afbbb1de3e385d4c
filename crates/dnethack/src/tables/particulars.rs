//! The figures by which a special weapon or an artifact differs from an ordinary weapon.

use std::fmt;

use hitdice_dice::Formula;
use hitdice_format::{Named, Set, named, parsed};
use serde::{Deserialize, Deserializer};

use super::BaseDice;
use crate::vocabulary::*;

/// An item can have up to three of these: its artifact's, those of its base item while that is
/// powered, and the base item's own. Where they disagree, the first of them holds.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Particulars {
    /// Dice that replace the base item's. Size and material are already counted in them.
    pub small: Option<BaseDice>,
    pub large: Option<BaseDice>,
    pub types: Option<Set<DamageType>>,
    /// How many times the enchantment counts in the base damage.
    pub enchantment_factor: Option<i32>,
    /// Whether it is a lightsaber's blade, or the like.
    pub energy_blade: bool,

    pub skill: Option<Skill>,
    /// Skills that are used in place of its own, if the hero is better at them.
    pub other_skills: Set<Skill>,
    /// A launcher that has this works fully in melee, with this skill.
    pub melee_skill: Option<Skill>,
    pub strength_factor: Option<f64>,
    /// The share of each attribute's bonus that is added to damage, in the order strength,
    /// dexterity, constitution, intelligence and wisdom.
    pub attribute_factors: Option<[f64; 5]>,
    /// The least and the greatest number of further d20s that a swing rolls.
    pub extra_strikes: Option<(i32, i32)>,

    pub flat_to_hit: Option<i32>,
    pub to_hit_against: Vec<(Trait, i32)>,
    pub blessed_to_hit: Option<Amount>,

    /// It counts as having this beatitude against monsters that hate it, whatever it really has.
    pub always: Option<Beatitude>,
    /// These four replace the usual roll against a monster that hates such a weapon.
    pub holy_damage: Option<Amount>,
    pub unholy_damage: Option<Amount>,
    pub uncursed_damage: Option<Amount>,
    pub silver_damage: Option<Amount>,

    pub coatings: Set<Coating>,
    pub properties: Set<Property>,
    pub extra_damage: Vec<ExtraDamage>,
    /// How many times an artifact's bonus to damage is added.
    pub bonus_times: Option<i32>,
    pub magic_dice: Option<Amount>,
    pub vorpal: Option<Vorpal>,
    /// What each strike adds to the hero's study of the target.
    pub study: Option<i32>,
}

/// A sum such as `2d6+e` or `base+e`, in which `e` is the item's enchantment and `base` is the base
/// damage of the hit.
#[derive(Clone, Copy, Default)]
pub struct Amount {
    pub dice: BaseDice,
    enchantments: i32,
    pub has_base: bool,
}

impl Amount {
    /// The sum without the base damage.
    pub fn formula(self, enchantment: i32) -> Formula {
        self.dice.formula().plus(self.enchantments * enchantment)
    }

    fn parse(text: &str) -> Option<Self> {
        let (mut amount, mut dice) = (Self::default(), Vec::new());
        for term in text.split('+') {
            match (term, term.strip_suffix('e')) {
                ("base", _) => amount.has_base = true,
                ("e", _) => amount.enchantments = 1,
                (_, Some(times)) => amount.enchantments = times.parse().ok()?,
                (_, None) => dice.push(term),
            }
        }
        if !dice.is_empty() {
            amount.dice = BaseDice::parse(&dice.join("+"))?;
        }
        Some(amount)
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        parsed(from, Self::parse)
    }
}

/// Damage that is added after DR and damage types.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExtraDamage {
    pub amount: Amount,
    /// The target must pass one of these, if there are any.
    #[serde(default)]
    pub if_any: Vec<Test>,
    /// The target must pass none of these.
    #[serde(default)]
    pub unless: Vec<Test>,
    /// The item must have this beatitude.
    pub beatitude: Option<Beatitude>,
    pub chance: Option<f64>,
    /// The amount is multiplied by this, and rounded toward zero.
    pub times: Option<f64>,
}

/// A question about the target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Test {
    Is(Trait),
    Resists(Element),
    Large,
    Lawful,
    Chaotic,
}

impl<'de> Deserialize<'de> for Test {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        parsed(from, |text| match text {
            "large" => Some(Self::Large),
            "lawful" => Some(Self::Lawful),
            "chaotic" => Some(Self::Chaotic),
            _ => match text.strip_prefix("resists ").and_then(Element::from_name) {
                Some(element) => Some(Self::Resists(element)),
                None => Trait::from_name(text).map(Self::Is),
            },
        })
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Is(property) => property.fmt(f),
            Self::Resists(element) => write!(f, "resists {element}"),
            Self::Large => f.write_str("large"),
            Self::Lawful => f.write_str("lawful"),
            Self::Chaotic => f.write_str("chaotic"),
        }
    }
}

/// When and how a weapon makes a vorpal cut.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vorpal {
    /// The highest face of the attack's d20 on which it does.
    pub on: i32,
    pub way: Cut,
    /// If present, it does so only to monsters with this trait.
    pub against: Option<Trait>,
}

named! {
    pub enum Cut { Behead = "behead", Bisect = "bisect", Pierce = "pierce", Smash = "smash" }
}
