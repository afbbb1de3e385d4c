//! Fields that are given and make no difference, where a player might think that they do.

use hitdice_format::scenario::Group;

use super::Notes;
use crate::fields::*;
use crate::rules::poison;
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, Property};
use crate::{actions, paths};

pub fn add(notes: &mut Notes, setup: &NetHackSetup, scenario: &Group) {
    let (hero, monster) = (scenario.group_or_defaults(&HERO), scenario.group_or_defaults(&MONSTER));
    let action = setup.action;
    let unread = [
        (scenario, &*OFFHAND, setup.hero.offhand.is_none() && !scenario.has(&FIGHT)),
        (scenario, &*AMMO, action != Action::Fire),
        (scenario, &*SPELL, action != Action::Cast),
        (scenario, &*PET, action != Action::PetMelee),
        (monster, &*AMMO, action != Action::MonsterFire),
        (monster, &*STATUS, action.is_the_monsters() && !monster.is_empty(&STATUS)),
    ];
    for (group, field, _) in
        unread.into_iter().filter(|&(group, field, unread)| unread && group.has(field))
    {
        let path = group.path_of(field);
        notes.add(&path, format!("The action {action} does not read {path}."));
    }
    for (group, field, is_read) in [
        (hero, &*POWER, setup.edition.coverage.fights && action == Action::Cast),
        (monster, &*PREVIOUS_KILLS, setup.scene.rules.weapons.healers_learn_anatomy),
    ] {
        if group.has(field) && !is_read {
            notes.add(
                group.path_of(field),
                format!("This game does not read {}.", group.path_of(field)),
            );
        }
    }
    let intrinsics = hero.choices(&INTRINSICS);
    let has_no_guarding = setup.scene.rules.defenses.guarding_cancellation == 0;
    for (property, is_idle, message) in [
        (Property::Guarding, has_no_guarding, "This version has no amulet of guarding."),
        (
            Property::Displacement,
            true,
            "Displacement changes nothing here: a monster that has found a hero who stands still never loses them.",
        ),
    ] {
        if is_idle && intrinsics.has(property) {
            notes.add(hero.path_of(&INTRINSICS), message);
        }
    }
    if monster.optional(&DISTANCE).is_some_and(|distance| distance != setup.scene.distance) {
        notes.add(
            paths::MONSTER_DISTANCE,
            format!("The action {action} is always at distance {}.", setup.scene.distance),
        );
    }
    if scenario.group_or_defaults(&TECHNIQUE).has(&TECHNIQUE_LEVEL) {
        notes.add(
            paths::TECHNIQUE_LEVEL,
            "A technique's level sets how long it lasts. Here it lasts throughout.",
        );
    }
    if monster.flag(&LEVEL_FROM_DEPTH) && monster.has(&MONSTER_LEVEL) {
        notes.add(
            paths::MONSTER_LEVEL,
            "The monster's level comes from the depth, not from the level given.",
        );
    }

    for strike in actions::strikes(setup) {
        let Some(weapon) = strike.weapon else { continue };
        if weapon.poisoned && !poison::is_coated(&strike) {
            let why = match setup.scene.rules.poison.works_at_hand {
                true => "This weapon does not take poison.",
                false => {
                    "A coat of poison works only on a dart, a shuriken, or an arrow or bolt from its launcher."
                }
            };
            notes.add(strike.field(&POISONED), why);
        }
        let item = if strike.delivery.is_missile() { &AMMO } else { &WEAPON };
        if weapon.is_stone() && scenario.group_or_defaults(item).integer(&ENCHANTMENT) != 0 {
            notes.add(strike.field(&ENCHANTMENT), "Stones have no enchantment.");
        }
    }
}
