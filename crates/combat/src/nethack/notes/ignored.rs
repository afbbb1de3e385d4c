//! Fields that are given and make no difference, where a player might think that they do.

use super::Notes;
use crate::nethack::fields::{
    AMMO, DISTANCE, ENCHANTMENT, HERO, LEVEL_FROM_DEPTH, MONSTER, MONSTER_LEVEL, OFFHAND, POWER,
    SPELL, WEAPON,
};
use crate::nethack::rules::melee;
use crate::nethack::setup::Setup;
use crate::scenario::Group;

pub fn add(notes: &mut Notes, setup: &Setup, scenario: &Group) {
    for field in [&AMMO, &SPELL].into_iter().filter(|field| scenario.has(field)) {
        notes.add(field.key, format!("Melee does not use {}.", field.key));
    }
    if scenario.group_or_defaults(&HERO).has(&POWER) {
        notes.add("hero.power", "This game does not read hero.power.");
    }

    let monster = scenario.group_or_defaults(&MONSTER);
    if monster.optional(&DISTANCE).is_some_and(|distance| distance != 1) {
        notes.add("monster.distance", "Melee is always at distance 1.");
    }
    if monster.flag(&LEVEL_FROM_DEPTH) && monster.has(&MONSTER_LEVEL) {
        notes.add(
            "monster.level",
            "The monster's level comes from the depth, not from the level given.",
        );
    }

    for (strike, field) in melee::strikes(setup).zip([&WEAPON, &OFFHAND]) {
        let Some(weapon) = strike.weapon else { continue };
        if weapon.poisoned {
            notes.add(
                strike.field("poisoned"),
                "Poison works only on a missile that is thrown or shot.",
            );
        }
        if weapon.is_stone() && scenario.group_or_defaults(field).integer(&ENCHANTMENT) != 0 {
            notes.add(strike.field("enchantment"), "Stones have no enchantment.");
        }
    }
}
