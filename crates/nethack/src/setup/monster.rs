//! Reading the monster or the pet from a scenario.

use crate::rules::{RuleSet, kit};
use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, NAME};
use hitdice_roguelike::hit_points::monsters_maximum;

use super::item;
use crate::combatants::{Body, Hero, Monster};
use crate::fields::*;
use crate::tables::Tables;
use crate::vocabulary::Gear;

/// A pet has only some of these fields, and gets the defaults of the others.
pub fn read(
    rules: &RuleSet,
    tables: &'static Tables,
    monster: &Group,
    hero: &Hero,
) -> Result<Monster, Refusal> {
    let species = monster.require(&NAME, |name| tables.species.find(name))?;
    let weapon = item::weapon(tables, monster, &WEAPON)?;
    let worn = item::outfit(tables, monster)?;
    let level = match monster.flag(&LEVEL_FROM_DEPTH) {
        true => species.generated_level(hero.depth, hero.level),
        false => species.level_if_asked(monster.optional(&MONSTER_LEVEL)),
    };
    let gear = match monster.has(&GEAR) {
        false if monster.flag(&AS_MET) && worn.0.is_empty() => Gear::Generated,
        _ => monster.choice(&GEAR),
    };
    let mut body = Body::of(species).equipped(&worn, weapon.as_ref());
    body.magic_cancellation =
        body.magic_cancellation.max((rules.defenses.cancellation_of_materials)(&worn, &body));
    let own_ac = rules.generation.usual_ac(species, &worn, level);
    if gear != Gear::None {
        body = body.equipped(&kit::always_worn(tables, species), None);
    }
    Ok(Monster {
        species,
        body,
        level,
        ac: monster.optional(&MONSTER_AC).unwrap_or(own_ac),
        is_ac_given: monster.has(&MONSTER_AC),
        hit_points: monster.optional(&MONSTER_HP),
        most_hit_points: monsters_maximum(monster)?,
        speed: monster.choice(&MONSTER_SPEED),
        is_cancelled: monster.flag(&CANCELLED),
        status: monster.choices(&STATUS),
        weapon,
        ammo: item::weapon(tables, monster, &AMMO)?,
        worn,
        gear,
        previous_kills: monster.integer(&PREVIOUS_KILLS),
    })
}
