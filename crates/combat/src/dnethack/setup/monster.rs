//! The monster.

use super::{Outfit, Weapon};
use crate::Problem;
use crate::dnethack::fields::{MONSTER_AC, MONSTER_HP, MONSTER_LEVEL, MORALE, STATUS, WEAPON};
use crate::dnethack::tables::{Species, Tables};
use crate::dnethack::vocabulary::{Element, Size, Status, Trait};
use crate::named::Set;
use crate::scenario::Group;
use crate::scenario::field::NAME;

#[derive(Clone)]
pub struct Monster {
    pub species: &'static Species,
    pub level: i32,
    /// If it is given, and not worked out.
    pub ac: Option<i32>,
    /// If they are given, and not rolled.
    pub hit_points: Option<i32>,
    pub morale: i32,
    pub status: Set<Status>,
    pub worn: Outfit,
}

impl Monster {
    pub fn read(tables: &'static Tables, monster: &Group) -> Result<Self, Problem> {
        let species = monster.require(&NAME, |name| tables.species.find(name))?;
        if species.traits.has(Trait::RolledEachGame) {
            let why = "is made up afresh in each game, so nothing can be worked out for it.";
            return Err(Problem::new("monster.name", format!("The {} {why}", species.name)));
        }
        monster.group(&WEAPON).map(|given| Weapon::read(tables.weapons(), given)).transpose()?;
        Ok(Self {
            species,
            level: monster.optional(&MONSTER_LEVEL).unwrap_or(species.level),
            ac: monster.optional(&MONSTER_AC),
            hit_points: monster.optional(&MONSTER_HP),
            morale: monster.integer(&MORALE),
            status: monster.choices(&STATUS),
            worn: Outfit::read(tables, monster)?,
        })
    }

    pub fn is(&self, property: Trait) -> bool {
        self.species.traits.has(property)
    }

    pub fn resists(&self, element: Element) -> bool {
        self.species.resists.has(element)
    }

    pub fn is_large(&self) -> bool {
        self.species.size >= Size::Large
    }
}
