//! One line of each table, as the data folder has it.

use hitdice_dice::Formula;
use hitdice_format::{Named, Set, parsed};
use hitdice_roguelike::records;
use serde::{Deserialize, Deserializer};

use super::{Gifts, Record};
use crate::vocabulary::{
    Alignment, AttackKind, DamageType, Element, Harm, Intrinsic, ItemClass, ItemTrait, Magic,
    Material, Nature, People, Power, Role, Size, Skill, Slot, Trait, WeaponKind,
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
    /// The dice of its hit points, if they do not go by its level.
    #[serde(default, deserialize_with = "some_formula")]
    pub hit_dice: Option<Formula>,
    /// Fire kills it outright on one hit in this many.
    pub burns_up: Option<i32>,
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
    /// The elements that do half as much again to it.
    #[serde(default)]
    pub vulnerable_to: Set<Element>,
    #[serde(default)]
    pub conveys: Vec<Intrinsic>,
    #[serde(default)]
    pub traits: Set<Trait>,
    #[serde(default)]
    pub nature: Set<Nature>,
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
    pub damage_type: Option<DamageType>,
    pub to_hit: i32,
    pub material: Material,
    /// What else it can be made of in play.
    #[serde(default)]
    pub other_materials: Set<Material>,
    pub weight: i32,
    pub price: i32,
    /// How many of a thousand random items of its class are this one, where that is known.
    pub frequency: Option<i32>,
    /// The range of a launcher whose shots fly equally far whatever the hero's strength.
    pub range: Option<i32>,
    /// What a launcher adds to a volley after its die.
    #[serde(default)]
    pub extra_shots: i32,
    /// What a launcher adds to the range, in an edition where that is a sum.
    #[serde(default)]
    pub extra_range: i32,
    /// The school whose spells it helps its wielder to cast.
    pub aids: Option<Skill>,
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
    pub people: Option<People>,
    #[serde(default)]
    pub ac: i32,
    #[serde(default)]
    pub magic_cancellation: i32,
    /// What it adds to hit while a bow is wielded.
    #[serde(default)]
    pub bow_to_hit: i32,
    #[serde(default = "no_material")]
    pub material: Material,
    /// What else it can be made of in play.
    #[serde(default)]
    pub other_materials: Set<Material>,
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
    /// What it is made of, if that is not left to its base item.
    pub material: Option<Material>,
    pub alignment: Option<Alignment>,
    pub role: Option<Role>,
    pub price: i32,
    pub to_hit: Option<Bonus>,
    pub damage: Option<Bonus>,
    pub element: Option<Element>,
    /// The kinds of monster that it can kill outright.
    #[serde(default)]
    pub slays: Set<Trait>,
    /// What it adds to the range of a shot or a throw.
    #[serde(default)]
    pub extra_range: i32,
    /// What it takes off the AC of most wearers, and of one of the race or role that it was made for.
    #[serde(default)]
    pub protection: (i32, i32),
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
    /// The kinds of monster that it applies to in any case.
    #[serde(default)]
    pub or_against: Set<Trait>,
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
    OtherAlignmentOrNotResistant,
    NotDemonOrNotResistant,
    Living,
    Kind(Trait),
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

fn some_formula<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Formula>, D::Error> {
    formula(from).map(Some)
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
            "other alignment or not resistant" => Some(Self::OtherAlignmentOrNotResistant),
            "not demon or not resistant" => Some(Self::NotDemonOrNotResistant),
            "living" => Some(Self::Living),
            kind => Trait::from_name(kind).map(Self::Kind),
        })
    }
}
