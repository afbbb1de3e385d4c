//! Reading the monster or the pet from a scenario.

use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, NAME};

use super::item;
use crate::combatants::{Body, Hero, Monster};
use crate::fields::{
    AMMO, GEAR, LEVEL_FROM_DEPTH, MONSTER_AC, MONSTER_HP, MONSTER_LEVEL, PREVIOUS_KILLS, STATUS,
    WEAPON,
};
use crate::tables::Tables;
use crate::vocabulary::{Gear, Trait};

/// A pet has only some of these fields, and gets the defaults of the others.
pub fn read(tables: &'static Tables, monster: &Group, hero: &Hero) -> Result<Monster, Refusal> {
    let species = monster.require(&NAME, |name| tables.species.find(name))?;
    let weapon = item::weapon(tables, monster, &WEAPON)?;
    let worn = item::outfit(tables, monster)?;
    let level = match monster.flag(&LEVEL_FROM_DEPTH) {
        true => species.generated_level(hero.depth, hero.level),
        false => species.level_if_asked(monster.optional(&MONSTER_LEVEL)),
    };
    Ok(Monster {
        species,
        body: Body::of(species).equipped(&worn, weapon.as_ref()),
        level,
        ac: monster.optional(&MONSTER_AC).unwrap_or(species.ac - worn.protection()),
        is_ac_given: monster.has(&MONSTER_AC),
        hit_points: monster.optional(&MONSTER_HP),
        status: monster.choices(&STATUS),
        weapon,
        ammo: item::weapon(tables, monster, &AMMO)?,
        worn,
        gear: if species.traits.has(Trait::RoyalKit) { monster.choice(&GEAR) } else { Gear::None },
        previous_kills: monster.integer(&PREVIOUS_KILLS),
    })
}
