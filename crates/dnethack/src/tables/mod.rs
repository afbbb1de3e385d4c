//! The game's tables, and finding things in them by name.

mod attack;
mod changes;
mod fork;
mod particulars;
mod ranks;
mod records;
mod roles;

use std::sync::OnceLock;

use hitdice_dice::pace::pause;
use hitdice_format::report::Sources;
use hitdice_format::{Refusal, Set};
use hitdice_game::Files;
use hitdice_roguelike::table::{self, Table};

use super::edition::Edition;
use super::vocabulary::{Alignment, Gender, ItemTrait, Material, Race, Role, Size, Trait};
use fork::Folder;

pub use attack::{Attack, AttackKind, Harm, Manner};
pub use particulars::*;
pub use ranks::Ranks;
pub use records::*;
pub use roles::RoleFacts;

pub use hitdice_roguelike::table::Record;

pub type Entry<T> = table::Item<T, Artifact>;

/// A table of weapons or of armor: the base items, followed by the artifacts based on them.
pub type Shelf<T> = Table<Entry<T>>;

pub struct Tables {
    pub species: Table<Species>,
    pub artifacts: Vec<Artifact>,
    pub properties: Vec<PropertyFacts>,
    pub spells: Vec<Spell>,
    pub sources: Sources,
    weapon_types: Vec<WeaponType>,
    armor_types: Vec<ArmorType>,
    roles: Vec<RoleFacts>,
    weapons: OnceLock<Shelf<WeaponType>>,
    armor: OnceLock<Shelf<ArmorType>>,
}

impl Tables {
    /// It pauses after each of the largest tables.
    pub(super) async fn read(edition: &Edition, files: &Files<'_>) -> Result<Self, String> {
        let folder = Folder::open(files, edition.forked_from)?;
        let mut species: Vec<Species> = folder.table("monsters")?;
        if edition.strong_monsters_hit_alike {
            for strong in species.iter_mut().filter(|species| species.traits.has(Trait::Strong)) {
                strong.strength_damage = if strong.traits.has(Trait::ThrowsRocks) { 8 } else { 6 };
            }
        }
        pause().await;
        let (species, artifacts) = (Table::new("monster", species), folder.table("artifacts")?);
        pause().await;
        Ok(Self {
            species,
            artifacts,
            properties: folder.table("properties")?,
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
        self.weapons.get_or_init(|| self.shelf("weapon", &self.weapon_types))
    }

    pub fn armor(&'static self) -> &'static Shelf<ArmorType> {
        self.armor.get_or_init(|| self.shelf("armor", &self.armor_types))
    }

    fn shelf<T: BaseItem>(&'static self, what: &'static str, bases: &'static [T]) -> Shelf<T> {
        let artifacts = Entry::artifacts(bases, &self.artifacts, |artifact| &artifact.base);
        let is_offered = |entry: &Entry<T>| !entry.base.traits().has(ItemTrait::ArtifactsOnly);
        Table::new(what, Entry::ordinary(bases).filter(is_offered).chain(artifacts).collect())
    }

    pub fn find_artifact(&self, name: &str) -> Result<&Artifact, Refusal> {
        table::find("artifact", &self.artifacts, name)
    }

    pub fn find_spell(&self, name: &str) -> Result<&Spell, Refusal> {
        table::find("eldritch spell", &self.spells, name)
    }

    /// Returns the row of the table of roles that suits this hero best. If the role lacks the race,
    /// that is a row of another race.
    pub fn role(&self, role: Role, race: Race, gender: Gender, side: Alignment) -> &RoleFacts {
        let misfit = |row: &&RoleFacts| {
            let is_of_other_gender = row.gender.is_some_and(|own| own != gender);
            (row.name != role, row.race != race, is_of_other_gender, !row.alignments.has(side))
        };
        let of_the_role = self.roles.iter().filter(|row| row.name == role);
        let best = of_the_role.min_by_key(misfit).or_else(|| self.roles.iter().min_by_key(misfit));
        best.expect("the table has roles")
    }

    /// Every row of the table of roles.
    pub fn roles(&self) -> &[RoleFacts] {
        &self.roles
    }
}

/// What weapons and armor have alike.
pub trait BaseItem: Record {
    fn material(&self) -> Material;
    fn weight(&self) -> i32;
    fn traits(&self) -> Set<ItemTrait>;

    /// The particulars that it has while it is powered, and those that it always has.
    fn particulars(&self) -> [Option<&Particulars>; 2] {
        [None, None]
    }
}

impl BaseItem for WeaponType {
    fn material(&self) -> Material {
        self.material
    }

    fn weight(&self) -> i32 {
        self.weight
    }

    fn traits(&self) -> Set<ItemTrait> {
        self.traits
    }

    fn particulars(&self) -> [Option<&Particulars>; 2] {
        [self.powered.as_deref(), self.particulars.as_deref()]
    }
}

impl BaseItem for ArmorType {
    fn material(&self) -> Material {
        self.material
    }

    fn weight(&self) -> i32 {
        self.weight
    }

    fn traits(&self) -> Set<ItemTrait> {
        self.traits
    }
}

/// An item's default material and size, which a scenario can override.
pub trait UsualMake {
    fn material(&self) -> Material;
    fn size(&self) -> Size;
}

impl<T: BaseItem> UsualMake for Entry<T> {
    fn material(&self) -> Material {
        self.artifact.and_then(|artifact| artifact.material).unwrap_or(self.base.material())
    }

    fn size(&self) -> Size {
        self.artifact.map_or(Size::Medium, |artifact| artifact.size)
    }
}
