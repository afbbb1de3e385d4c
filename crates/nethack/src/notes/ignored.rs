//! Fields that are given and make no difference, where a player might think that they do.

use hitdice_format::scenario::Group;

use super::Notes;
use crate::fields::*;
use crate::rules::poison;
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, Property, Technique};
use crate::{actions, paths, round};

pub fn add(notes: &mut Notes, setup: &NetHackSetup, scenario: &Group) {
    let (hero, monster) = (scenario.group_or_defaults(&HERO), scenario.group_or_defaults(&MONSTER));
    let action = setup.action;
    let is_armed_twice = setup.hero.offhand.is_some() || scenario.has(&FIGHT);
    let casts = action == Action::Cast;
    #[rustfmt::skip]
    let unread = [
        (scenario, &*OFFHAND, !is_armed_twice, "A second weapon counts only in melee."),
        (scenario, &*AMMO, action != Action::Fire, "A missile counts only when you fire it."),
        (scenario, &*SPELL, action != Action::Cast, "A spell counts only when you cast it."),
        (scenario, &*ADVANCED, !casts, "How you cast counts only when you do."),
        (scenario, &*WAND, action != Action::Zap, "A wand counts only when you zap it."),
        (scenario, &*PET, action != Action::PetMelee, "A pet counts only when it attacks."),
        (monster, &*AMMO, action != Action::MonsterFire, "Its missile counts only when it fires."),
        (monster, &*STATUS, action.is_the_monsters() && !monster.is_empty(&STATUS), "Its state counts only when it is attacked."),
        (hero, &*POWER, !casts, "Your power counts only in a whole fight in which you cast."),
        (monster, &*PREVIOUS_KILLS, !setup.scene.rules.weapons.healers_learn_anatomy, "In this game earlier kills teach you nothing."),
    ];
    for (group, field, is_unread, message) in unread {
        if is_unread && group.has(field) {
            notes.add(group.path_of(field), message);
        }
    }
    let wand = scenario.group_or_defaults(&WAND);
    if wand.integer(&ENCHANTMENT) != 0 || wand.integer(&EROSION) != 0 || wand.flag(&POISONED) {
        notes
            .add(paths::WAND, "A wand always has a charge here, and only a curse changes its zap.");
    }
    let intrinsics = hero.choices(&INTRINSICS);
    let has_no_guarding = setup.scene.rules.defenses.guarding_cancellation == 0;
    for (property, is_idle, message) in [
        (Property::Guarding, has_no_guarding, "This version has no amulet of guarding."),
        (
            Property::Swimming,
            !setup.scene.rules.defenses.swimmers_never_drown,
            "In this game swimming changes nothing.",
        ),
        (
            Property::Displacement,
            !setup.monster.species.attacks.iter().any(round::is_an_aimed_gaze),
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
            format!("For {}, the distance is always {}.", action.in_words(), setup.scene.distance),
        );
    }
    if scenario.group_or_defaults(&TECHNIQUE).has(&TECHNIQUE_LEVEL)
        && !setup.scene.uses(Technique::Kiii)
    {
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
                true if weapon.is_poisoned() => "Poison does nothing on a weapon that only bashes.",
                true => "This weapon does not take poison.",
                false => {
                    "A coat of poison works only on a dart, a shuriken, or an arrow or bolt from its launcher."
                }
            };
            notes.add(strike.field(&POISONED), why);
        }
        let item = if strike.delivery.is_missile() { &AMMO } else { &WEAPON };
        let is_enchanted = scenario.group_or_defaults(item).integer(&ENCHANTMENT) != 0;
        if is_enchanted && !weapon.base.class.takes_enchantment() {
            let things = if weapon.is_stone() { "Stones" } else { "Corpses" };
            notes.add(strike.field(&ENCHANTMENT), format!("{things} have no enchantment."));
        }
    }
}
