//! The game's tables, and finding things in them by name.

mod facts;
mod records;

use std::sync::OnceLock;

use hitdice_format::report::Sources;
use hitdice_format::{Named, Refusal, RefusalKind, Set, names};
use hitdice_game::Files;
use hitdice_roguelike::table::{self, Table};

use super::edition::Edition;
use super::vocabulary::{Action, Role, Skill};

pub use records::*;

pub use hitdice_roguelike::table::Record;

pub type Item<T> = table::Item<T, Artifact>;

pub struct Tables {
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
        let roles: Vec<RoleFacts> = files.read("roles.json")?;
        let is_listed_once =
            |name: &&str| roles.iter().filter(|role| role.name.name() == *name).count() == 1;
        if roles.len() != edition.roles.len() || !edition.roles.iter().all(is_listed_once) {
            return Err("roles.json must list each of the edition's roles once".to_owned());
        }
        let weapon_types: Vec<WeaponType> = files.read("weapons.json")?;
        let trained = roles.iter().flat_map(|role| role.skill_caps.keys().copied());
        let mut used: Set<Skill> =
            trained.chain(weapon_types.iter().map(|weapon| weapon.skill)).collect();
        used.remove(Skill::None);
        if used != edition.skills.iter().copied().collect() {
            return Err(
                "the roles and weapons must use the edition's skills, and no others".to_owned()
            );
        }
        Ok(Self {
            species: Table::new("monster", files.read("monsters.json")?),
            artifacts: files.read("artifacts.json")?,
            spells: match edition.actions.contains(&Action::Cast) {
                true => files.read("spells.json")?,
                false => Vec::new(),
            },
            sources: files.read("sources.json")?,
            weapon_types,
            armor_types: files.read("armor.json")?,
            roles,
            weapons: OnceLock::new(),
            armor: OnceLock::new(),
        })
    }

    pub fn role(&self, role: Role) -> &RoleFacts {
        self.roles
            .iter()
            .find(|facts| facts.name == role)
            .expect("the edition's roles are all read")
    }

    pub fn has_techniques(&self) -> bool {
        self.roles.iter().any(|role| role.technique.is_some())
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

    pub fn find_artifact(&self, name: &str) -> Result<&Artifact, Refusal> {
        table::find("artifact", &self.artifacts, name)
    }

    pub fn find_spell(&self, name: &str) -> Result<&Spell, Refusal> {
        table::find("spell", &self.spells, name)
    }

    /// A weapon, or why there is none: the game lets a hero wield anything, and this does not.
    pub fn find_weapon(&'static self, name: &str) -> Result<Item<WeaponType>, Refusal> {
        self.weapons().find(name).copied().map_err(|unknown| {
            match self.armor().get(name).is_some() || self.find_artifact(name).is_ok() {
                true => RefusalKind::NotWorkedOut.because(format!(
                    "{} is no weapon, and blows with other things are not worked out.",
                    names::quoted(name)
                )),
                false => unknown,
            }
        })
    }
}
