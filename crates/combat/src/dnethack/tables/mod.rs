//! The game's tables, and finding things in them by name.

mod fork;
mod records;

use std::sync::OnceLock;

pub use records::*;

use super::edition::Edition;
use super::vocabulary::{Material, Race, Role, Trait};
use crate::encounter::Sources;
use crate::games::Files;
use crate::names::{self, Index};
use fork::Folder;

pub struct Tables {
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
    pub(super) fn read(edition: &Edition, files: &Files<'_>) -> Result<Self, String> {
        let mut folder = Folder::open(files, edition.forked_from)?;
        let mut species: Vec<Species> = folder.table("monsters")?;
        if edition.strong_monsters_hit_alike {
            for strong in species.iter_mut().filter(|species| species.traits.has(Trait::Strong)) {
                strong.strength_damage = if strong.traits.has(Trait::ThrowsRocks) { 8 } else { 6 };
            }
        }
        let names = species.iter().map(|one| (one.name.as_str(), one.other_names()));
        Ok(Self {
            species_index: Index::new("monster", names),
            species,
            artifacts: folder.table("artifacts")?,
            spells: folder.table("spells")?,
            weapon_types: folder.table("weapons")?,
            armor_types: folder.table("armor")?,
            roles: folder.table("roles")?,
            sources: files.read("sources.json")?,
            weapons: OnceLock::new(),
            armor: OnceLock::new(),
        })
    }

    pub fn weapons(&'static self) -> &'static Shelf<WeaponType> {
        self.weapons.get_or_init(|| Shelf::new("weapon", &self.weapon_types, &self.artifacts))
    }

    pub fn armor(&'static self) -> &'static Shelf<ArmorType> {
        self.armor.get_or_init(|| Shelf::new("armor", &self.armor_types, &self.artifacts))
    }

    pub fn find_species(&self, name: &str) -> Result<&Species, String> {
        self.species_index.find(name).map(|place| &self.species[place])
    }

    pub fn find_artifact(&self, name: &str) -> Result<&Artifact, String> {
        let known = self.artifacts.iter().map(|artifact| artifact.name.as_str());
        place_among("artifact", known, name).map(|place| &self.artifacts[place])
    }

    pub fn find_spell(&self, name: &str) -> Result<&Spell, String> {
        let known = self.spells.iter().map(|spell| spell.name.as_str());
        place_among("eldritch spell", known, name).map(|place| &self.spells[place])
    }

    /// The role in this race, or else in the first race that the table has it in.
    pub fn role(&self, role: Role, race: Race) -> &RoleFacts {
        let misfit = |facts: &&RoleFacts| (facts.name != role, facts.race != race);
        self.roles.iter().min_by_key(misfit).expect("the table has roles")
    }
}

/// Where `typed` is among a few names, or why it is not.
pub fn place_among<'a>(
    what: &str,
    known: impl Iterator<Item = &'a str> + Clone,
    typed: &str,
) -> Result<usize, String> {
    names::position(known.clone(), typed).ok_or_else(|| names::unknown(what, typed, known))
}

impl Species {
    pub fn other_names(&self) -> Vec<&str> {
        self.also.iter().map(String::as_str).collect()
    }
}

/// What weapons and armor have alike.
pub trait BaseItem: 'static {
    /// Its name, and its appearance if that is the same in every game.
    fn names(&self) -> (&str, Option<&str>);
    fn material(&self) -> Material;
}

impl BaseItem for WeaponType {
    fn names(&self) -> (&str, Option<&str>) {
        (&self.name, self.appearance.as_deref())
    }

    fn material(&self) -> Material {
        self.material
    }
}

impl BaseItem for ArmorType {
    fn names(&self) -> (&str, Option<&str>) {
        (&self.name, self.appearance.as_deref())
    }

    fn material(&self) -> Material {
        self.material
    }
}

/// A base item, or an artifact with its base item.
pub struct Entry<T: 'static> {
    pub name: &'static str,
    pub appearance: Option<&'static str>,
    pub base: &'static T,
    pub artifact: Option<&'static Artifact>,
}

/// The base items of one table, and the artifacts that are made of them.
pub struct Shelf<T: 'static> {
    pub entries: Vec<Entry<T>>,
    index: Index,
}

impl<T: BaseItem> Shelf<T> {
    fn new(what: &'static str, types: &'static [T], artifacts: &'static [Artifact]) -> Self {
        let plain = types.iter().map(|base| {
            let (name, appearance) = base.names();
            Entry { name, appearance, base, artifact: None }
        });
        let named = artifacts.iter().filter_map(|artifact| {
            let base = types.iter().find(|base| base.names().0 == artifact.base)?;
            Some(Entry { name: &artifact.name, appearance: None, base, artifact: Some(artifact) })
        });
        let entries: Vec<_> = plain.chain(named).collect();
        let names = entries.iter().map(|entry| (entry.name, Vec::from_iter(entry.appearance)));
        Self { index: Index::new(what, names), entries }
    }

    pub fn get(&self, name: &str) -> Option<&Entry<T>> {
        self.index.get(name).map(|place| &self.entries[place])
    }

    pub fn find(&self, name: &str) -> Result<&Entry<T>, String> {
        self.index.find(name).map(|place| &self.entries[place])
    }
}
