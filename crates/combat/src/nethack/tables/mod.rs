//! The game's tables, and finding things in them by name.

mod records;

use std::sync::OnceLock;

pub(super) use records::*;

use super::edition::Edition;
use super::vocabulary::{Action, Power, Role, Skill};
use crate::encounter::Sources;
use crate::games::Files;
use crate::named::Named;
use crate::names::{self, Index};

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
    pub spells: Vec<Spell>,
    pub sources: Sources,
    weapon_types: Vec<WeaponType>,
    armor_types: Vec<ArmorType>,
    roles: Vec<RoleFacts>,
    species_index: Index,
    weapons: OnceLock<Shelf<WeaponType>>,
    armor: OnceLock<Shelf<ArmorType>>,
}

impl Tables {
    pub fn read(edition: &Edition, files: &Files<'_>) -> Result<Self, String> {
        let species: Vec<Species> = files.read("monsters.json")?;
        let mut roles: Vec<RoleFacts> = files.read("roles.json")?;
        roles.sort_by_key(|role| role.name);
        if !roles.iter().map(|role| role.name.name()).eq(edition.roles.iter().copied()) {
            return Err("roles.json must list each role once".to_owned());
        }
        let names = species.iter().map(|species| (species.name(), species.other_names()));
        Ok(Self {
            species_index: Index::new("monster", names),
            species,
            artifacts: files.read("artifacts.json")?,
            spells: match edition.actions.contains(&Action::Cast) {
                true => files.read("spells.json")?,
                false => Vec::new(),
            },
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

    pub fn has_techniques(&self) -> bool {
        self.roles.iter().any(|role| role.technique.is_some())
    }

    pub fn has_skill(&self, skill: Skill) -> bool {
        self.roles.iter().any(|role| role.skill_caps.contains_key(&skill))
            || self.weapon_types.iter().any(|weapon| weapon.skill == skill)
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
        find("artifact", &self.artifacts, |artifact| &artifact.name, name)
    }

    pub fn find_spell(&self, name: &str) -> Result<&Spell, String> {
        find("spell", &self.spells, |spell| &spell.name, name)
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

/// The record called `name` in a table that is too short to need an index.
fn find<'a, T>(
    what: &str,
    table: &'a [T],
    name_of: fn(&T) -> &String,
    name: &str,
) -> Result<&'a T, String> {
    let known = table.iter().map(|record| name_of(record).as_str());
    let place = names::position(known.clone(), name);
    place.map(|place| &table[place]).ok_or_else(|| names::unknown(what, name, known))
}
