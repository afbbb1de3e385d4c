//! The monster.

use hitdice_format::scenario::{Group, NAME};
use hitdice_format::{Refusal, Set};

use super::{Body, Hero, Outfit, Weapon};
use crate::fields::{
    AMMO, GEAR, LEVEL_FROM_DEPTH, MONSTER_AC, MONSTER_HP, MONSTER_LEVEL, PREVIOUS_KILLS, STATUS,
    WEAPON,
};
use crate::rules::hit_points::generated_level;
use crate::tables::{Species, Tables};
use crate::vocabulary::{Gear, Status, Trait};

#[derive(Clone)]
pub struct Monster {
    pub species: &'static Species,
    pub body: Body,
    pub level: i32,
    /// With what it wears, but without a generated kit.
    pub ac: i32,
    /// Whether the scenario gives the AC, so that no kit changes it.
    pub is_ac_given: bool,
    /// If they are given, and not rolled.
    pub hit_points: Option<i32>,
    pub status: Set<Status>,
    pub weapon: Option<Weapon>,
    pub ammo: Option<Weapon>,
    pub worn: Outfit,
    /// `None` too for a species whose kit is not worked out.
    pub gear: Gear,
    pub previous_kills: i32,
}

impl Monster {
    pub fn read(tables: &'static Tables, monster: &Group, hero: &Hero) -> Result<Self, Refusal> {
        let species = monster.require(&NAME, |name| tables.species.find(name))?;
        let weapon = Weapon::read(tables, monster, &WEAPON)?;
        let worn = Outfit::read(tables, monster)?;
        let level = if monster.flag(&LEVEL_FROM_DEPTH) {
            generated_level(species, hero.depth, hero.level)
        } else {
            species.level_if_asked(monster.optional(&MONSTER_LEVEL))
        };
        Ok(Self {
            species,
            body: Body::of(species).equipped(&worn, weapon.as_ref()),
            level,
            ac: monster.optional(&MONSTER_AC).unwrap_or(species.ac - worn.protection()),
            hit_points: monster.optional(&MONSTER_HP),
            status: monster.choices(&STATUS),
            weapon,
            is_ac_given: monster.has(&MONSTER_AC),
            ammo: Weapon::read(tables, monster, &AMMO)?,
            worn,
            gear: if species.traits.has(Trait::RoyalKit) {
                monster.choice(&GEAR)
            } else {
                Gear::None
            },
            previous_kills: monster.integer(&PREVIOUS_KILLS),
        })
    }

    /// Whether each action finds it asleep or paralyzed.
    pub fn is_helpless(&self) -> bool {
        self.status.has(Status::Asleep) || self.status.has(Status::Paralyzed)
    }
}
