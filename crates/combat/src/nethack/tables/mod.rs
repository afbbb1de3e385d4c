//! The game's tables, and finding things in them by name.

mod facts;
mod records;

use std::sync::OnceLock;

pub(super) use records::*;

use super::edition::Edition;
use super::vocabulary::{Action, Power, Role, Skill};
use crate::arrange::Arrange;
use crate::encounter::Sources;
use crate::games::Files;
use crate::named::Named;
use crate::names;
pub(super) use crate::roguelike::table::Record;
use crate::roguelike::table::{self, Table};

pub(super) type Item<T> = table::Item<T, Artifact>;

impl<T> Item<T> {
    pub fn can(self, power: Power) -> bool {
        self.artifact.is_some_and(|artifact| artifact.powers.has(power))
    }
}

pub(super) struct Tables {
    pub species: Table<Species>,
    pub artifacts: Vec<Artifact>,
    pub spells: Vec<Spell>,
    pub sources: Sources,
    weapon_types: Vec<WeaponType>,
    armor_types: Vec<ArmorType>,
    roles: Vec<RoleFacts>,
    weapons: OnceLock<Table<Item<WeaponType>>>,
    armor: OnceLock<Table<Item<ArmorType>>>,
}

impl Tables {
    pub fn read(edition: &Edition, files: &Files<'_>) -> Result<Self, String> {
        let mut roles: Vec<RoleFacts> = files.read("roles.json")?;
        roles.arrange_by_key(|role| role.name);
        if !roles.iter().map(|role| role.name.name()).eq(edition.roles.iter().copied()) {
            return Err("roles.json must list each role once".to_owned());
        }
        Ok(Self {
            species: Table::new("monster", files.read("monsters.json")?),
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

    pub fn weapons(&'static self) -> &'static Table<Item<WeaponType>> {
        self.weapons.get_or_init(|| self.shelf("weapon", &self.weapon_types))
    }

    pub fn armor(&'static self) -> &'static Table<Item<ArmorType>> {
        self.armor.get_or_init(|| self.shelf("armor", &self.armor_types))
    }

    /// The artifacts that are made from `bases`, and then those.
    fn shelf<T: Record>(&'static self, what: &'static str, bases: &'static [T]) -> Table<Item<T>> {
        let artifacts = Item::artifacts(bases, &self.artifacts, |artifact| &artifact.base);
        Table::new(what, artifacts.chain(Item::ordinary(bases)).collect())
    }

    pub fn find_artifact(&self, name: &str) -> Result<&Artifact, String> {
        table::find("artifact", &self.artifacts, name)
    }

    pub fn find_spell(&self, name: &str) -> Result<&Spell, String> {
        table::find("spell", &self.spells, name)
    }

    /// A weapon, or why there is none: the game lets a hero wield anything, and this does not.
    pub fn find_weapon(&'static self, name: &str) -> Result<Item<WeaponType>, String> {
        self.weapons().find(name).copied().map_err(|unknown| {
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
