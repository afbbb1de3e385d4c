//! Where the game differs from what is commonly said of it, in a way that bears on this action.
//!
//! The two differences that `"rules": "wiki"` switches have their notes in `wiki.rs`.

use super::Notes;
use crate::combatants::{Body, Weapon};
use crate::fields::BEATITUDE;
use crate::rules::{
    Contact, Foe, Strike, artifact, bonuses, joust, poison, unarmed, weapon_damage,
};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, Gear, People, Race, Role, Slot, Trait};
use crate::{actions, paths};
use hitdice_format::scenario::NAME;

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    let foe = Foe { status: setup.monster.status, ..Foe::default() };
    for strike in actions::strikes(setup) {
        if let Some(contact) = strike.contact() {
            of_a_weapon(notes, &strike, &contact, &foe);
        } else if strike.weapon.is_none() && unarmed::wears_holy(Slot::Gloves, strike.sides) {
            blessing(notes, strike.target(), paths::HERO_WORN.to_owned());
        }
        if setup.hero.is(Role::Rogue)
            && setup.hero.two_weapons()
            && bonuses::is_open_to_backstab(&strike, &foe)
        {
            notes.add(
                paths::OFFHAND_NAME,
                "A Rogue who fights with two weapons never backstabs, with either.",
            );
        }
        if setup.hero.form.is_some_and(|form| form.traits.has(Trait::Strong)) {
            notes.add(paths::HERO_FORM, "A strong form is often said to hit harder for it. Strength gives a polymorphed hero nothing to hit or to damage.");
        }
    }
    match setup.action {
        Action::Fire => elven_hero(notes, setup),
        Action::MonsterFire => elven_monster(notes, setup),
        _ => {}
    }
    royal_kit(notes, setup);
}

fn of_a_weapon(notes: &mut Notes, strike: &Strike<'_>, contact: &Contact<'_>, foe: &Foe) {
    let weapon = contact.weapon;
    let has_bonus = |kind| weapon_damage::situation(contact).any(|bonus| bonus.against == kind);
    if weapon.is_blessed() {
        blessing(notes, contact.target(), strike.field(&BEATITUDE));
    }
    if has_bonus(Trait::Wooden)
        || has_bonus(Trait::HatesLight)
        || joust::is_possible(strike)
        || poison::is_coated(strike)
    {
        notes.add(
            strike.field(&NAME),
            "The axe, light, poison and jousting bonuses are often listed as not doubled. In the \
             game they never meet double damage: no artifact has both against one monster.",
        );
    }
    if artifact::doubles(contact)
        && (weapon.erosion > 0 || weapon.enchantment < 0 || bonuses::can_backstab(strike, foe))
    {
        notes.add(
            strike.field(&NAME),
            "Erosion, negative enchantment and backstab are doubled, as is often said, but the \
             floors come first: 0 after enchantment and 1 after erosion. What needs a roll of 2 or \
             more, as a backstab does, is judged before the doubling.",
        );
    }
}

fn blessing(notes: &mut Notes, target: &Body, field: String) {
    if target.is(Trait::Demon) && !target.is(Trait::Undead) {
        notes.add(field, "The blessed bonus is often given for the undead alone. The game gives it against demons too.");
    }
}

fn elven_hero(notes: &mut Notes, setup: &NetHackSetup) {
    let Some((bow, ammo)) =
        setup.hero.launcher().zip(setup.hero.ammo).filter(|_| setup.hero.race == Race::Elf)
    else {
        return;
    };
    if bow.is_elven() && setup.hero.is_polymorphed() {
        notes.add(
            paths::HERO_FORM,
            "An elf's +2 to hit with an elven bow is often said to need natural form. It holds in \
             an elven form too, and the bonuses to damage and multishot hold in any form.",
        );
    }
    if bow.paired_with(&ammo) == Some(People::Elves) {
        notes.add(
            paths::HERO_RACE,
            "An elf is often said to gain one shot. The point only enlarges the die, and Wizards, \
             Priests, Healers, Tourists, the clumsy and the fumbling lose it.",
        );
    }
}

fn elven_monster(notes: &mut Notes, setup: &NetHackSetup) {
    let monster = &setup.monster;
    if monster.weapon.iter().chain(&monster.ammo).any(Weapon::is_elven) {
        notes.add(
            paths::MONSTER_AMMO_NAME,
            "An elven bow and elven arrows each enlarge any monster's die of shots, unless cursed, \
             and so does a launcher of +2 or more. Only an elf's own bonus is a whole extra arrow.",
        );
        let aim = match setup.scene.rules.monster_attacks.elves_aim_better {
            true => {
                "This version restores all three of an elven monster's bonuses: +1 to hit with arrows, +1 more with an elven bow, and +1 damage with elven arrows from any bow."
            }
            false => {
                "Elven monsters are often said to have +2 to hit and +1 damage with elven bows. In this version a typo loses all three points."
            }
        };
        if monster.body.is(Trait::Elf) {
            notes.add(paths::MONSTER_NAME, aim);
        }
    }
}

fn royal_kit(notes: &mut Notes, setup: &NetHackSetup) {
    if !(setup.monster.body.is(Trait::Elf) && setup.monster.body.is(Trait::Prince)) {
        return;
    }
    if setup.monster.gear != Gear::None && setup.action == Action::MonsterMelee {
        notes.add(paths::MONSTER_GEAR, "All his weapons are often said to be at least +1. His pick-axe is always +0, and his arrows are like any elf's.");
    }
    if setup.monster.gear == Gear::ThroneRoom {
        notes.add(
            paths::MONSTER_GEAR,
            "A throne room's ruler always has a mace, but wields it only 4 times in 9: he prefers \
             an elven sword. He can rule from dungeon level 6, and most often does on level 9.",
        );
    }
}
