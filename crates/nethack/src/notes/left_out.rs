//! What changes the outcome in the game and is not worked out.

use super::Notes;
use crate::combatants::Weapon;
use crate::round::{self, Coverage};
use crate::rules::{Strike, kit, unicorn};
use crate::setup::NetHackSetup;
use crate::vocabulary::*;
use crate::{actions, paths};

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    match setup.action {
        Action::Melee => in_melee(notes, setup),
        Action::Fire => setup.hero.ammo.iter().for_each(|ammo| thrown(notes, setup, ammo)),
        Action::Apply
        | Action::Cast
        | Action::Zap
        | Action::MonsterMelee
        | Action::MonsterFire
        | Action::MonsterBreathe
        | Action::PetMelee => {}
    }
    if !setup.action.is_the_monsters() {
        to_the_monster(notes, setup);
    }
}

pub fn to_the_monster(notes: &mut Notes, setup: &NetHackSetup) {
    let (monster, strikes) = (&setup.monster, actions::strikes(setup));
    let at_hand = || strikes.iter().filter(|strike| !strike.delivery.is_missile());
    let is_counted = setup.action == Action::Melee && answers_are_counted(setup);
    if !is_counted
        && monster.body.is(Trait::Divides)
        && at_hand()
            .filter_map(|strike| strike.weapon)
            .any(setup.scene.rules.passives.divides_puddings)
    {
        notes.add(
            paths::MONSTER_NAME,
            "Your weapon divides it, which halves its hit points. That is not worked out.",
        );
    }
    if monster.body.is(Trait::LongTail) {
        notes.add(paths::MONSTER_NAME, "Hits on its tail, and cutting it in two, are not worked out: every blow is at its head.");
    }
    let is_armed =
        || monster.weapon.is_some() || kit::may_wield(setup.tables, setup.monster_on_hero());
    if at_hand().any(can_shatter) && is_armed() {
        notes.add(
            paths::MONSTER_WEAPON,
            "Your weapon can shatter the monster's and put it to flight. That is not worked out.",
        );
    }
}

fn in_melee(notes: &mut Notes, setup: &NetHackSetup) {
    let monster = &setup.monster;
    for attack in monster
        .species
        .attacks
        .iter()
        .filter(|attack| attack.kind == AttackKind::Passive && !answers_are_counted(setup))
    {
        let harm = attack.harm;
        notes.add(
            paths::MONSTER_NAME,
            format!(
                "Its passive attack ({harm}) answers blows in melee. What that does to you, your \
                 weapon or the fight is not worked out."
            ),
        );
    }
    if monster.body.is(Trait::SlipsAway) && !monster.is_helpless() {
        notes.add(
            paths::MONSTER_NAME,
            "One attack in seven, it gets to move away before the swing. That is not worked out.",
        );
    }

    for attack in setup.hero.form.iter().flat_map(|form| &form.attacks) {
        let is_missing = match attack.kind {
            AttackKind::Engulf | AttackKind::Explode => true,
            AttackKind::Hug if setup.hero.body.is(Trait::Chokes) => true,
            kind => kind.is_a_blow() && round::coverage(setup.sides(), attack) != Coverage::Whole,
        };
        if is_missing {
            notes.add(
                paths::HERO_FORM,
                format!("Your form's {} is not worked out in full.", attack.describe()),
            );
        }
    }
    if round::summons(setup.sides()) {
        notes.add(paths::HERO_FORM, "One hit in 13 summons a demon in place of its damage. The demon's help is not worked out.");
    }
}

fn thrown(notes: &mut Notes, setup: &NetHackSetup, ammo: &Weapon) {
    let is_worked_out = setup.scene.rules.missiles.unicorns_catch.is_some();
    if unicorn::is_offered(setup.hero_on_monster(), ammo) {
        let message = match setup.monster.is_helpless() {
            true => {
                "A unicorn that cannot move catches nothing, and is missed. Whether that wakes it is not worked out."
            }
            false => {
                "The unicorn teleports after its catch. What a real gem does to your Luck is not worked out."
            }
        };
        notes.add(paths::AMMO_NAME, message);
    } else if !is_worked_out && ammo.is_stone() && setup.monster.body.is(Trait::CatchesGems) {
        notes.add(
            paths::AMMO_NAME,
            "A unicorn catches gems and some stones. That is not worked out.",
        );
    }
    if ammo.is(ItemTrait::Luckstone) && ammo.artifact.is_none() {
        notes.add(
            paths::AMMO_NAME,
            "Throwing away a luckstone changes your Luck. That is not worked out.",
        );
    }
}

/// Whether passive attacks and division are worked out for this hero's melee.
pub fn answers_are_counted(setup: &NetHackSetup) -> bool {
    !setup.hero.is_polymorphed() && setup.scene.rules.rounds.has_special_attacks
}

fn can_shatter(strike: &Strike<'_>) -> bool {
    let hero = strike.hero();
    let in_both_hands = |weapon: &Weapon| {
        let is_katana =
            weapon.is(ItemTrait::Katana) && hero.is(Role::Samurai) && hero.worn.shield().is_none();
        weapon.base.class == ItemClass::Weapon && (weapon.is(ItemTrait::TwoHanded) || is_katana)
    };
    !strike.hero().two_weapons()
        && strike.rank() >= Rank::Skilled
        && strike.proper_weapon().is_some_and(in_both_hands)
}
