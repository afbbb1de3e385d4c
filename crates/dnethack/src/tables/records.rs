//! The record types of the tables, which mirror the JSON files in the data folder.

use std::collections::BTreeMap;

use hitdice_dice::Formula;
use hitdice_format::{Named, Set, parsed};
use hitdice_roguelike::records;
use serde::{Deserialize, Deserializer};

use super::Attack;
use crate::vocabulary::*;

records! {
    Species: [also],
    WeaponType: [appearance],
    ArmorType: [appearance],
    Artifact: [],
    Spell: [],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Species {
    pub name: String,
    pub also: Vec<String>,
    pub glyph: char,
    pub color: String,
    pub level: i32,
    pub difficulty: i32,
    pub speed: i32,
    pub natural_ac: i32,
    pub dodge_ac: i32,
    pub protection_ac: i32,
    pub natural_dr: ByPart,
    pub magical_dr: ByPart,
    pub magic_resistance: i32,
    pub alignment: i32,
    pub size: Size,
    pub hit_die: i32,
    /// Fixed hit points, for a species that does not roll them.
    pub hit_points: Option<i32>,
    pub accuracy_per_level: f64,
    pub martial_skill: Rank,
    pub strength_damage: i32,
    /// The species' attacks, except those that depend on the hero having insight or lowered sanity.
    pub attacks: Vec<Attack>,
    pub resists: Set<Element>,
    pub traits: Set<Trait>,
}

impl Default for Species {
    fn default() -> Self {
        Self {
            name: String::new(),
            also: Vec::new(),
            glyph: ' ',
            color: String::new(),
            level: 0,
            difficulty: 0,
            speed: 0,
            natural_ac: 0,
            dodge_ac: 0,
            protection_ac: 0,
            natural_dr: ByPart::Alike(0),
            magical_dr: ByPart::Alike(0),
            magic_resistance: 0,
            alignment: 0,
            size: Size::Medium,
            hit_die: 8,
            hit_points: None,
            accuracy_per_level: 0.75,
            martial_skill: Rank::Unskilled,
            strength_damage: 0,
            attacks: Vec::new(),
            resists: Set::default(),
            traits: Set::default(),
        }
    }
}

impl Species {
    /// Returns the name with an article unless it is a proper name: `the jackal`, but `Demogorgon`.
    pub fn the(&self) -> String {
        format!("{}{}", if self.traits.has(Trait::ProperName) { "" } else { "the " }, self.name)
    }

    /// Returns the species' AC when it is awake and wears no armor.
    pub fn ac(&self) -> i32 {
        10 - self.natural_ac - self.protection_ac - self.dodge_ac
    }
}

/// A value that is either the same for all body parts or given for each, in `BodyPart` order.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum ByPart {
    Alike(i32),
    Each([i32; 5]),
}

impl ByPart {
    pub fn at(self, part: BodyPart) -> i32 {
        match self {
            Self::Alike(figure) => figure,
            Self::Each(figures) => figures[part.index()],
        }
    }
}

/// A weapon's damage as main dice, bonus dice and a flat bonus. The three are kept apart because
/// size and material change each of them differently.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct BaseDice {
    /// How many dice, and of how many sides.
    pub main: (i32, i32),
    pub bonus: (i32, i32),
    pub flat: i32,
}

impl BaseDice {
    pub fn formula(self) -> Formula {
        Formula::dice(self.main.0, self.main.1).and(self.bonus.0, self.bonus.1).plus(self.flat)
    }

    fn parse(text: &str) -> Option<Self> {
        let mut dice = Self::default();
        for (place, term) in text.split('+').enumerate() {
            let Some((count, sides)) = term.split_once('d') else {
                dice.flat = term.parse().ok()?;
                continue;
            };
            let group = if place == 0 { &mut dice.main } else { &mut dice.bonus };
            *group = (count.parse().unwrap_or(1), sides.parse().ok()?);
        }
        Some(dice)
    }
}

impl<'de> Deserialize<'de> for BaseDice {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        parsed(from, Self::parse)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponType {
    pub name: String,
    pub appearance: Option<String>,
    pub kind: WeaponKind,
    pub skill: Option<Skill>,
    pub small: BaseDice,
    pub large: BaseDice,
    #[serde(default)]
    pub to_hit: i32,
    #[serde(default)]
    pub types: Set<DamageType>,
    pub bulk: Size,
    /// The multiplier of the strength bonus when the hero's other hand is free. `None` means 1.
    pub strength_factor: Option<f64>,
    pub material: Material,
    #[serde(default)]
    pub weight: i32,
    #[serde(default)]
    pub price: i32,
    #[serde(default)]
    pub expert: Set<ExpertTrait>,
    #[serde(default)]
    pub traits: Set<ItemTrait>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmorType {
    pub name: String,
    pub appearance: Option<String>,
    pub slot: Slot,
    #[serde(default)]
    pub ac: i32,
    #[serde(default)]
    pub dr: i32,
    #[serde(default)]
    pub covers: Set<BodyPart>,
    pub bulk: Option<SuitBulk>,
    #[serde(default)]
    pub bow_to_hit: i32,
    pub material: Material,
    #[serde(default)]
    pub weight: i32,
    #[serde(default)]
    pub traits: Set<ItemTrait>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Artifact {
    pub name: String,
    pub base: String,
    pub alignment: Option<Alignment>,
    pub material: Option<Material>,
    pub size: Size,
    pub to_hit_die: i32,
    pub damage_die: i32,
    pub element: Option<Element>,
    /// If this is not empty, the artifact's bonuses apply only to monsters with one of these
    /// traits.
    pub foes: Set<Trait>,
    /// If present, these expert traits replace those of the base item.
    pub expert: Option<Set<ExpertTrait>>,
    pub powers: Set<Power>,
    /// Descriptions of its other effects, which are shown to the user but not calculated.
    pub effects: Vec<String>,
}

/// The facts about one combination of role and race.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoleFacts {
    pub name: Role,
    pub race: Race,
    pub accuracy_per_level: f64,
    /// The highest rank of each skill. A skill that is neither here nor in `advanced_caps` is
    /// restricted.
    pub skill_caps: BTreeMap<Skill, Rank>,
    /// The highest rank of each skill that stays restricted until level 14.
    pub advanced_caps: BTreeMap<Skill, Rank>,
    pub gods: BTreeMap<Alignment, (String, Holiness)>,
    pub casting: Casting,
}

impl RoleFacts {
    /// Returns the highest rank that the role can reach in a skill, or `None` if the skill is
    /// restricted.
    pub fn cap(&self, skill: Skill) -> Option<Rank> {
        self.skill_caps.get(&skill).or(self.advanced_caps.get(&skill)).copied()
    }
}

/// A role's penalties to spells.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub base: i32,
    pub shield: i32,
    pub armor: i32,
    pub attribute: CastingAttribute,
}

/// A spell that the eldritch style can use.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    pub level: i32,
    pub school: Skill,
    pub die: i32,
    pub element: Element,
    /// Whether it also coats the weapon in its element.
    #[serde(default)]
    pub coats: bool,
}
