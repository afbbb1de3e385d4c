//! The game's tables, as its data folder has them.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use hitdice_dice::Formula;
use serde::{Deserialize, Deserializer};

use super::vocabulary::{
    Alignment, AttackKind, Element, Intrinsic, ItemClass, ItemTrait, Material, Power, Race, Rank,
    Role, Size, Skill, Slot, Trait, WeaponKind,
};
use crate::encounter::Sources;
use crate::games::Files;
use crate::named::{Named, Set, parsed};
use crate::names::{self, Index};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Species {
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
    /// For those whose hit points are not rolled.
    pub hit_points: Option<i32>,
    #[serde(default)]
    pub attacks: Vec<Attack>,
    #[serde(default)]
    pub resists: Set<Element>,
    #[serde(default)]
    pub conveys: Vec<Intrinsic>,
    #[serde(default)]
    pub traits: Set<Trait>,
}

/// Written as `["bite", "1d4", "physical"]`.
#[derive(Deserialize)]
pub(super) struct Attack {
    pub kind: AttackKind,
    /// `0d6` stands for dice that go by the monster's level.
    pub dice: String,
    pub harm: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WeaponType {
    pub name: String,
    #[serde(default)]
    pub also: Vec<String>,
    pub appearance: Option<String>,
    pub class: ItemClass,
    pub kind: WeaponKind,
    pub skill: Skill,
    #[serde(deserialize_with = "formula")]
    pub small: Formula,
    #[serde(deserialize_with = "formula")]
    pub large: Formula,
    pub to_hit: i32,
    pub material: Material,
    pub weight: i32,
    pub price: i32,
    /// In a thousand random items of its class.
    pub frequency: i32,
    #[serde(default)]
    pub traits: Set<ItemTrait>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ArmorType {
    pub name: String,
    #[serde(default)]
    pub also: Vec<String>,
    pub appearance: Option<String>,
    pub slot: Slot,
    pub ac: i32,
    pub material: Material,
    pub weight: i32,
    pub defends: Option<Element>,
    #[serde(default)]
    pub traits: Set<ItemTrait>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Artifact {
    pub name: String,
    pub base: String,
    pub alignment: Option<Alignment>,
    pub role: Option<Role>,
    pub price: i32,
    pub to_hit: Option<Bonus>,
    pub damage: Option<Bonus>,
    pub element: Option<Element>,
    /// What its wielder resists.
    pub defends: Option<Element>,
    #[serde(default)]
    pub powers: Set<Power>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bonus {
    pub dice: Amount,
    pub against: Against,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Amount {
    Dice(Formula),
    Double,
}

/// Whom an artifact's bonus applies to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Against {
    All,
    NotResistant,
    FailsMagicResistance,
    OtherAlignment,
    Kind(Trait),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RoleFacts {
    pub name: Role,
    pub races: Set<Race>,
    #[serde(default)]
    pub two_weapons: bool,
    /// A skill that is not here is restricted.
    pub skill_caps: BTreeMap<Skill, Rank>,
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
            kind => Trait::from_name(kind).map(Self::Kind),
        })
    }
}

/// A record that can be asked for by name.
pub(super) trait Record {
    fn name(&self) -> &str;
    fn other_names(&self) -> Vec<&str>;
}

impl Record for Species {
    fn name(&self) -> &str {
        &self.name
    }

    fn other_names(&self) -> Vec<&str> {
        self.also.iter().map(String::as_str).collect()
    }
}

impl Record for WeaponType {
    fn name(&self) -> &str {
        &self.name
    }

    fn other_names(&self) -> Vec<&str> {
        self.also.iter().chain(&self.appearance).map(String::as_str).collect()
    }
}

impl Record for ArmorType {
    fn name(&self) -> &str {
        &self.name
    }

    fn other_names(&self) -> Vec<&str> {
        self.also.iter().chain(&self.appearance).map(String::as_str).collect()
    }
}

/// An ordinary item, or an artifact with the item that it is made from.
pub(super) struct Item<T: 'static> {
    pub base: &'static T,
    pub artifact: Option<&'static Artifact>,
}

impl<T> Clone for Item<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Item<T> {}

impl<T: Record> Item<T> {
    pub fn name(self) -> &'static str {
        self.artifact.map_or(self.base.name(), |artifact| &artifact.name)
    }

    pub fn other_names(self) -> Vec<&'static str> {
        if self.artifact.is_some() { Vec::new() } else { self.base.other_names() }
    }

    pub fn can(self, power: Power) -> bool {
        self.artifact.is_some_and(|artifact| artifact.powers.has(power))
    }
}

/// The items of one table and the artifacts made from them, by name.
pub(super) struct Shelf<T: 'static> {
    pub items: Vec<Item<T>>,
    index: Index,
}

impl<T: Record> Shelf<T> {
    fn new(what: &'static str, bases: &'static [T], artifacts: &'static [Artifact]) -> Self {
        let special = artifacts.iter().filter_map(|artifact| {
            let base = bases.iter().find(|base| base.name() == artifact.base)?;
            Some(Item { base, artifact: Some(artifact) })
        });
        let items: Vec<_> =
            special.chain(bases.iter().map(|base| Item { base, artifact: None })).collect();
        let index = Index::new(what, items.iter().map(|item| (item.name(), item.other_names())));
        Self { items, index }
    }

    pub fn get(&self, name: &str) -> Option<Item<T>> {
        self.index.get(name).map(|place| self.items[place])
    }

    pub fn find(&self, name: &str) -> Result<Item<T>, String> {
        self.index.find(name).map(|place| self.items[place])
    }
}

pub(super) struct Tables {
    pub species: Vec<Species>,
    pub artifacts: Vec<Artifact>,
    pub sources: Sources,
    weapon_types: Vec<WeaponType>,
    armor_types: Vec<ArmorType>,
    roles: Vec<RoleFacts>,
    species_index: Index,
    weapons: OnceLock<Shelf<WeaponType>>,
    armor: OnceLock<Shelf<ArmorType>>,
}

impl Tables {
    pub fn read(files: &Files<'_>) -> Result<Self, String> {
        let species: Vec<Species> = files.read("monsters.json")?;
        let mut roles: Vec<RoleFacts> = files.read("roles.json")?;
        roles.sort_by_key(|role| role.name);
        if !roles.iter().map(|role| &role.name).eq(Role::ALL) {
            return Err("roles.json must list each role once".to_owned());
        }
        let names = species.iter().map(|species| (species.name(), species.other_names()));
        Ok(Self {
            species_index: Index::new("monster", names),
            species,
            artifacts: files.read("artifacts.json")?,
            sources: files.read("sources.json")?,
            weapon_types: files.read("weapons.json")?,
            armor_types: files.read("armor.json")?,
            roles,
            weapons: OnceLock::new(),
            armor: OnceLock::new(),
        })
    }

    pub fn role(&self, role: Role) -> &RoleFacts {
        &self.roles[role.index()]
    }

    pub fn weapons(&'static self) -> &'static Shelf<WeaponType> {
        self.weapons.get_or_init(|| Shelf::new("weapon", &self.weapon_types, &self.artifacts))
    }

    pub fn armor(&'static self) -> &'static Shelf<ArmorType> {
        self.armor.get_or_init(|| Shelf::new("armor", &self.armor_types, &self.artifacts))
    }

    pub fn get_species(&self, name: &str) -> Option<&Species> {
        self.species_index.get(name).map(|place| &self.species[place])
    }

    pub fn find_species(&self, name: &str) -> Result<&Species, String> {
        self.species_index.find(name).map(|place| &self.species[place])
    }

    pub fn find_artifact(&self, name: &str) -> Result<&Artifact, String> {
        let known = self.artifacts.iter().map(|artifact| artifact.name.as_str());
        let place = names::position(known.clone(), name);
        place
            .map(|place| &self.artifacts[place])
            .ok_or_else(|| names::unknown("artifact", name, known))
    }

    /// A weapon, or why there is none: the game lets a hero wield anything, and this does not.
    pub fn find_weapon(&'static self, name: &str) -> Result<Item<WeaponType>, String> {
        self.weapons().find(name).map_err(|unknown| {
            match self.armor().get(name).is_some() || self.find_artifact(name).is_ok() {
                true => format!(
                    "{} is no weapon, and blows with other things are not worked out.",
                    names::quoted(name)
                ),
                false => unknown,
            }
        })
    }
}
