//! The monster, and what a weapon meets when it lands.

use super::{Hero, Outfit, Weapon};
use crate::Problem;
use crate::named::Set;
use crate::nethack::fields::{
    AMMO, LEVEL_FROM_DEPTH, MONSTER_AC, MONSTER_HP, MONSTER_LEVEL, STATUS, WEAPON,
};
use crate::nethack::rules::hit_points::generated_level;
use crate::nethack::tables::{Species, Tables};
use crate::nethack::vocabulary::{Alignment, Element, Size, Status, Trait};
use crate::scenario::Group;
use crate::scenario::field::NAME;

/// Whatever is being hit, as far as a weapon can tell.
#[derive(Clone, Copy)]
pub struct Body {
    pub traits: Set<Trait>,
    pub size: Size,
    /// Its own resistances and those of its gear.
    pub resistances: Set<Element>,
    /// A percentage.
    pub magic_resistance: i32,
    pub alignment: Option<Alignment>,
}

impl Body {
    fn of(species: &Species, worn: &Outfit, weapon: Option<&Weapon>) -> Self {
        let mut resistances = species.resists;
        resistances.extend(worn.0.iter().filter_map(|piece| piece.item.base.defends));
        Self {
            traits: species.traits,
            size: species.size,
            resistances,
            magic_resistance: species.magic_resistance,
            alignment: species.alignment.map(Alignment::of),
        }
        .wielding(weapon)
    }

    fn wielding(mut self, weapon: Option<&Weapon>) -> Self {
        self.resistances.extend(weapon.and_then(|weapon| weapon.artifact?.defends));
        self
    }

    pub fn is(&self, property: Trait) -> bool {
        self.traits.has(property)
    }

    pub fn resists(&self, element: Element) -> bool {
        self.resistances.has(element)
    }

    pub fn is_large(&self) -> bool {
        self.size >= Size::Large
    }
}

pub struct Monster {
    pub species: &'static Species,
    pub body: Body,
    pub level: i32,
    pub ac: i32,
    /// If they are given, and not rolled.
    pub hit_points: Option<i32>,
    pub status: Set<Status>,
    pub weapon: Option<Weapon>,
    pub worn: Outfit,
}

impl Monster {
    pub fn read(tables: &'static Tables, monster: &Group, hero: &Hero) -> Result<Self, Problem> {
        let species = monster.require(&NAME, |name| tables.find_species(name))?;
        let weapon = Weapon::read(tables, monster, &WEAPON)?;
        Weapon::read(tables, monster, &AMMO)?;
        let worn = Outfit::read(tables, monster)?;
        let level = if monster.flag(&LEVEL_FROM_DEPTH) {
            generated_level(species, hero.depth, hero.level)
        } else {
            let is_free = !species.traits.has(Trait::FixedLevel);
            monster.optional(&MONSTER_LEVEL).filter(|_| is_free).unwrap_or(species.level)
        };
        Ok(Self {
            species,
            body: Body::of(species, &worn, weapon.as_ref()),
            level,
            ac: monster.optional(&MONSTER_AC).unwrap_or(species.ac - worn.protection()),
            hit_points: monster.optional(&MONSTER_HP),
            status: monster
                .entries(&STATUS)
                .iter()
                .filter_map(|(_, status)| status.choice())
                .collect(),
            weapon,
            worn,
        })
    }
}

impl Species {
    /// `the jackal`, but `Demogorgon`.
    pub fn the(&self) -> String {
        let article = if self.traits.has(Trait::ProperName) { "" } else { "the " };
        [article, &self.name].concat()
    }
}
