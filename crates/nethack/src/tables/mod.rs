//! The game's tables, and finding things in them by name.

mod facts;
mod gifts;
mod heroes;
mod kit;
mod records;

use std::sync::OnceLock;

use hitdice_format::report::Sources;
use hitdice_format::{Refusal, RefusalKind, Set, names};
use hitdice_game::Files;
use hitdice_roguelike::table::{self, Table};

use crate::vocabulary::{Race, Role, Skill};

pub use facts::Makeable;
pub use gifts::Gifts;
pub use heroes::*;
pub use kit::{Entry, Kit, Making, Piece};
pub use records::*;

pub use hitdice_roguelike::table::Record;

pub type Item<T> = table::Item<T, Artifact>;

/// Only an edition in which zapping is worked out has this table.
const WANDS: &str = "wands.json";

pub struct Tables {
    pub species: Table<Species>,
    pub artifacts: Vec<Artifact>,
    pub spells: Vec<Spell>,
    pub wands: Vec<WandType>,
    pub sources: Sources,
    weapon_types: Vec<WeaponType>,
    armor_types: Vec<ArmorType>,
    jewelry_types: Vec<ArmorType>,
    roles: Vec<RoleFacts>,
    races: Vec<RaceFacts>,
    kits: kit::Kits,
    weapons: OnceLock<Table<Item<WeaponType>>>,
    armor: OnceLock<Table<Item<ArmorType>>>,
    wearables: OnceLock<Table<Item<ArmorType>>>,
}

impl Tables {
    /// An edition in which casting is not worked out has no table of spells.
    pub fn read(files: &Files<'_>, has_spells: bool) -> Result<Self, String> {
        let mut tables = Self {
            species: Table::new("monster", files.read("monsters.json")?),
            artifacts: files.read("artifacts.json")?,
            spells: if has_spells { files.read("spells.json")? } else { Vec::new() },
            wands: if files.has(WANDS) { files.read(WANDS)? } else { Vec::new() },
            sources: files.read("sources.json")?,
            weapon_types: files.read("weapons.json")?,
            armor_types: files.read("armor.json")?,
            jewelry_types: files.read("jewelry.json")?,
            roles: files.read("roles.json")?,
            races: files.read("races.json")?,
            kits: kit::Kits::default(),
            weapons: OnceLock::new(),
            armor: OnceLock::new(),
            wearables: OnceLock::new(),
        };
        tables.kits = kit::Kits::read(files, &tables)?;
        Ok(tables)
    }

    /// The roles that the table has a line for.
    pub fn roles(&self) -> impl Iterator<Item = Role> + Clone {
        self.roles.iter().map(|role| role.name)
    }

    /// The skills that some role can train or some weapon is used with.
    pub fn skills(&self) -> Set<Skill> {
        let caps =
            self.roles.iter().flat_map(|role| role.caps_by_race.values().chain([&role.skill_caps]));
        let trained = caps.flat_map(|caps| caps.keys().copied());
        let of_weapons = self.weapon_types.iter().map(|weapon| weapon.skill);
        trained.chain(of_weapons).filter(|&skill| skill != Skill::None).collect()
    }

    pub fn role(&self, role: Role) -> &RoleFacts {
        self.roles
            .iter()
            .find(|facts| facts.name == role)
            .expect("the edition's roles are all read")
    }

    /// The races that the table has a line for.
    pub fn races(&self) -> impl Iterator<Item = Race> {
        self.races.iter().map(|race| race.name)
    }

    pub fn race(&self, race: Race) -> &RaceFacts {
        self.races
            .iter()
            .find(|facts| facts.name == race)
            .expect("the edition's races are all read")
    }

    pub fn has_techniques(&self) -> bool {
        self.roles.iter().any(|role| role.technique.is_some())
    }

    pub fn weapons(&'static self) -> &'static Table<Item<WeaponType>> {
        self.weapons.get_or_init(|| self.shelf("weapon", &[&self.weapon_types]))
    }

    pub fn armor(&'static self) -> &'static Table<Item<ArmorType>> {
        self.armor.get_or_init(|| self.shelf("armor", &[&self.armor_types]))
    }

    /// All that a hero can wear: armor, rings, amulets and lenses.
    pub fn wearables(&'static self) -> &'static Table<Item<ArmorType>> {
        self.wearables.get_or_init(|| {
            self.shelf("armor or jewelry", &[&self.armor_types, &self.jewelry_types])
        })
    }

    /// A table of each list of base items, after the artifacts that are made from them.
    fn shelf<T: Record>(
        &'static self,
        what: &'static str,
        lists: &[&'static [T]],
    ) -> Table<Item<T>> {
        let mut items = Vec::new();
        for bases in lists {
            let artifacts = Item::artifacts(bases, &self.artifacts, |artifact| &artifact.base);
            items.extend(artifacts.chain(Item::ordinary(bases)));
        }
        Table::new(what, items)
    }

    pub fn find_artifact(&self, name: &str) -> Result<&Artifact, Refusal> {
        table::find("artifact", &self.artifacts, name)
    }

    pub fn find_spell(&self, name: &str) -> Result<&Spell, Refusal> {
        table::find("spell", &self.spells, name)
    }

    pub fn find_wand(&self, name: &str) -> Result<&WandType, Refusal> {
        table::find("wand", &self.wands, name)
    }

    /// The weapon with this name. The game lets a hero wield anything, so the name of a piece of
    /// armor or of another artifact is refused as not worked out, and not as unknown.
    pub fn find_weapon(&'static self, name: &str) -> Result<Item<WeaponType>, Refusal> {
        self.weapons().find(name).copied().map_err(|unknown| {
            match self.wearables().get(name).is_some() || self.find_artifact(name).is_ok() {
                true => RefusalKind::NotWorkedOut.because(format!(
                    "{} is no weapon, and blows with other things are not worked out.",
                    names::quoted(name)
                )),
                false => unknown,
            }
        })
    }
}
