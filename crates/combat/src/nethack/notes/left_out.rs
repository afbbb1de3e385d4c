//! What changes the outcome in the game and is not worked out.

use super::Notes;
use crate::nethack::fields::{GEAR, MONSTER};
use crate::nethack::rules::{Strike, melee};
use crate::nethack::setup::{Setup, Weapon};
use crate::nethack::vocabulary::{
    AttackKind, Gear, ItemClass, ItemTrait, Material, Rank, Role, Slot, Status, Trait, WeaponKind,
};
use crate::scenario::Group;

pub fn add(notes: &mut Notes, setup: &Setup, scenario: &Group) {
    let monster = &setup.monster;
    let mut about_it = |message: &str| notes.add("monster.name", message);
    for attack in monster.species.attacks.iter().filter(|attack| attack.kind == AttackKind::Passive)
    {
        about_it(&format!(
            "Its passive attack ({}) answers blows in melee. What that does to you, your weapon \
             or the fight is not worked out.",
            attack.harm
        ));
    }
    if monster.body.is(Trait::Divides) && setup.weapons().any(divides_puddings) {
        about_it(
            "Iron and metal weapons divide it, which halves its hit points. That is not worked out.",
        );
    }
    if monster.body.is(Trait::LongTail) {
        about_it(
            "Hits on its tail, and cutting it in two, are not worked out: every blow is at its head.",
        );
    }
    let is_still = monster.status.has(Status::Asleep) || monster.status.has(Status::Paralyzed);
    if monster.body.is(Trait::SlipsAway) && !is_still {
        about_it(
            "One attack in seven, it gets to move away before the swing. That is not worked out.",
        );
    }
    if monster.weapon.is_some() && melee::strikes(setup).any(|strike| can_shatter(&strike)) {
        notes.add(
            "monster.weapon",
            "Your weapon can shatter the monster's and put it to flight. That is not worked out.",
        );
    }
    if scenario.group_or_defaults(&MONSTER).choice::<Gear>(&GEAR) != Gear::None {
        notes.add(
            "monster.gear",
            "Generated gear is not worked out: the monster has only what is listed.",
        );
    }
}

fn divides_puddings(weapon: &Weapon) -> bool {
    matches!(weapon.base.material, Material::Iron | Material::Metal)
        && !matches!(weapon.base.kind, WeaponKind::Ammo | WeaponKind::Missile)
}

fn can_shatter(strike: &Strike<'_>) -> bool {
    let hero = strike.hero();
    let in_both_hands = |weapon: &Weapon| {
        let is_katana = weapon.is(ItemTrait::Katana)
            && hero.is(Role::Samurai)
            && !hero.worn.covers(Slot::Shield);
        weapon.base.class == ItemClass::Weapon && (weapon.is(ItemTrait::TwoHanded) || is_katana)
    };
    !strike.setup.two_weapons()
        && strike.rank() >= Rank::Skilled
        && strike.proper_weapon().is_some_and(in_both_hands)
}
