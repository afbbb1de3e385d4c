//! One line of each table, as the data folder has it.

use std::collections::BTreeMap;

use hitdice_dice::Formula;
use hitdice_format::{Named, Set, parsed};
use hitdice_roguelike::records;
use serde::{Deserialize, Deserializer};

use super::{Gifts, Record};
use crate::vocabulary::{
    Alignment, AttackKind, Attribute, Element, Harm, Intrinsic, ItemClass, ItemTrait, Magic,
    Material, People, Power, Race, Rank, Role, Size, Skill, Slot, Technique, Trait, WeaponKind,
};

records! {
    Species: [also],
    WeaponType: [also, appearance],
    ArmorType: [also, appearance],
    Artifact: [],
    Spell: [],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub name: String,
    #[serde(default)]
    pub also: Vec<String>,
    pub glyph: char,
    pub color: String,
    pub level: i32,
    pub difficulty: i32,
    pub experience: i32,
    pub speed: i32,
    pub ac: i32,
    pub magic_resistance: i32,
    pub alignment: Option<i32>,
    pub size: Size,
    /// How often it is generated at random, if ever.
    pub frequency: Option<i32>,
    /// Its hit points, if they are fixed and not rolled.
    pub hit_points: Option<i32>,
    /// The least enchantment that harms it.
    #[serde(default)]
    pub needs: i32,
    /// The enchantment that its own blows count as.
    pub hits_as: Option<i32>,
    pub grows_into: Option<String>,
    #[serde(default)]
    pub attacks: Vec<Attack>,
    /// Its magic cancellation without any armor.
    #[serde(default)]
    pub magic_cancellation: i32,
    /// The role whose bonuses its volleys get.
    pub throws_as: Option<Role>,
    #[serde(default)]
    pub resists: Set<Element>,
    #[serde(default)]
    pub conveys: Vec<Intrinsic>,
    #[serde(default)]
    pub traits: Set<Trait>,
}

/// Written as `["bite", "1d4", "physical"]`.
#[derive(Clone, Copy, Deserialize)]
pub struct Attack {
    pub kind: AttackKind,
    /// `0d6` stands for dice that go by the monster's level.
    #[serde(deserialize_with = "formula")]
    pub dice: Formula,
    pub harm: Harm,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponType {
    pub name: String,
    #[serde(default)]
    pub also: Vec<String>,
    pub appearance: Option<String>,
    pub class: ItemClass,
    pub kind: WeaponKind,
    pub skill: Skill,
    pub people: Option<People>,
    #[serde(deserialize_with = "formula")]
    pub small: Formula,
    #[serde(deserialize_with = "formula")]
    pub large: Formula,
    pub to_hit: i32,
    pub material: Material,
    pub weight: i32,
    pub price: i32,
    /// How many of a thousand random items of its class are this one, where that is known.
    pub frequency: Option<i32>,
    /// The range of a launcher whose shots fly equally far whatever the hero's strength.
    pub range: Option<i32>,
    /// What a launcher adds to a volley after its die.
    #[serde(default)]
    pub extra_shots: i32,
    #[serde(default)]
    pub traits: Set<ItemTrait>,
}

/// A piece of armor or of jewelry. No rule reads the material or the weight of jewelry.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmorType {
    pub name: String,
    #[serde(default)]
    pub also: Vec<String>,
    pub appearance: Option<String>,
    pub slot: Slot,
    #[serde(default)]
    pub ac: i32,
    #[serde(default)]
    pub magic_cancellation: i32,
    #[serde(default = "no_material")]
    pub material: Material,
    #[serde(default)]
    pub weight: i32,
    #[serde(default)]
    pub gives: Gifts,
    #[serde(default)]
    pub traits: Set<ItemTrait>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Artifact {
    pub name: String,
    pub base: String,
    pub alignment: Option<Alignment>,
    pub role: Option<Role>,
    pub price: i32,
    pub to_hit: Option<Bonus>,
    pub damage: Option<Bonus>,
    pub element: Option<Element>,
    /// What it confers when it is wielded or worn.
    #[serde(default)]
    pub gives: Gifts,
    /// What it confers from the pack.
    #[serde(default)]
    pub gives_carried: Gifts,
    #[serde(default)]
    pub powers: Set<Power>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    pub dice: Amount,
    pub against: Against,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Amount {
    Dice(Formula),
    Double,
}

/// Whom an artifact's bonus applies to.
#[derive(Clone, Copy, PartialEq)]
pub enum Against {
    All,
    NotResistant,
    FailsMagicResistance,
    OtherAlignment,
    OtherAlignmentNotResistant,
    Kind(Trait),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoleFacts {
    pub name: Role,
    pub races: Set<Race>,
    #[serde(default)]
    pub two_weapons: bool,
    /// The races that can fight with two weapons in this role, if not all of them can.
    pub two_weapon_races: Option<Set<Race>>,
    /// The one of its techniques that changes damage.
    pub technique: Option<Technique>,
    /// Its movement points a turn, if they are not the usual 12.
    pub speed: Option<i32>,
    /// A skill that is not here is restricted.
    pub skill_caps: BTreeMap<Skill, Rank>,
    /// What it gains at each experience level.
    #[serde(default)]
    pub gains: Vec<(i32, Gifts)>,
    pub casting: Casting,
}

/// A role's penalties to spellcasting.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub attribute: Attribute,
    pub base: i32,
    pub healing: i32,
    pub shield: i32,
    pub metal_suit: i32,
    pub special_spell: String,
    pub special: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    pub skill: Skill,
    pub level: i32,
    pub power: i32,
    /// What it does to a monster, if that is worked out.
    pub attack: Option<Magic>,
    #[serde(default)]
    pub heals: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WandType {
    pub name: String,
    pub price: i32,
    /// What it does to a monster, if that is worked out.
    pub attack: Option<Magic>,
}

impl Record for WandType {
    fn name(&self) -> &str {
        &self.name
    }

    /// A wand of fire is also just `fire`.
    fn other_names(&self) -> Vec<&str> {
        self.name.strip_prefix("wand of ").into_iter().collect()
    }
}

fn no_material() -> Material {
    Material::None
}

fn formula<'de, D: Deserializer<'de>>(from: D) -> Result<Formula, D::Error> {
    parsed(from, |text| text.parse().ok())
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        parsed(from, |text| match text {
            "double" => Some(Self::Double),
            dice => dice.parse().ok().map(Self::Dice),
        })
    }
}

impl<'de> Deserialize<'de> for Against {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        parsed(from, |text| match text {
            "all" => Some(Self::All),
            "not resistant" => Some(Self::NotResistant),
            "fails magic resistance roll" => Some(Self::FailsMagicResistance),
            "other alignment" => Some(Self::OtherAlignment),
            "other alignment, not resistant" => Some(Self::OtherAlignmentNotResistant),
            kind => Trait::from_name(kind).map(Self::Kind),
        })
    }
}
