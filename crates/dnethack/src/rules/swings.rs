//! Which swings or shots make up one action of the hero's (xhity.c `getattk`).

use std::rc::Rc;

use super::strike::{Delivery, Strike, Swing};
use super::volley;
use crate::edition::PolearmsOnFoot;
use crate::setup::{DNetHackSetup, Weapon};
use crate::vocabulary::*;

/// Lists the swings of the hero's action, in order. A volley has a single entry, which is repeated
/// for each shot.
pub fn strikes(setup: &Rc<DNetHackSetup>) -> Vec<Strike> {
    if setup.action == Action::Fire {
        let mut shot = Strike::new(setup, Swing::of(missile(setup)), false);
        shot.is_followed = volley::most_shots(&shot) > 1;
        return vec![shot];
    }
    let main = Swing::of(held(setup, setup.weapon.as_ref()));
    let swings = if setup.action == Action::Apply { vec![main] } else { melee(setup, main) };
    let last = swings.len() - 1;
    swings.into_iter().enumerate().map(|(at, swing)| Strike::new(setup, swing, at < last)).collect()
}

fn melee(setup: &DNetHackSetup, main: Swing) -> Vec<Swing> {
    let hero = &setup.hero;
    let wields = |power| setup.weapon.as_ref().is_some_and(|weapon| weapon.item.can(power));
    let mut swings = Vec::new();
    swings.extend(wields(Power::SwingsTwice).then_some(main));
    let is_quick = wields(Power::SwingsTwiceLater) && hero.level >= 16;
    swings.extend(is_quick.then_some(Swing { penalty: 15, ..main }));

    let second = match setup.has_two_weapons {
        true => Some(held(setup, setup.offhand.as_ref())),
        false => setup.uses(Style::ShieldBash).then_some(Delivery::Bash),
    };
    for round in 0..=repeats(setup) {
        // The game forgets the penalty by the time that the off hand swings.
        swings.push(Swing { penalty: 10 * round, ..main });
        swings.extend(second.map(|delivery| Swing { is_off_hand: true, ..Swing::of(delivery) }));
    }

    if !hero.worn.has(ItemTrait::CoversTheMouth) {
        let (bite, is_vampire) = (Swing::of(Delivery::Bite), hero.race == Race::Vampire);
        let has_fangs = is_vampire || hero.race == Race::Chiropteran;
        swings.extend(has_fangs.then_some(Swing { is_a_vampires: is_vampire, ..bite }));
        swings.extend(hero.has_naberius.then_some(bite));
    }
    swings
}

/// How many more times the hero swings both hands.
fn repeats(setup: &DNetHackSetup) -> i32 {
    let (hero, from) = (&setup.hero, |level| i32::from(setup.hero.level >= level));
    if hero.is(Role::Barbarian) {
        from(14) + from(30)
    } else if setup.weapon.as_ref().is_some_and(|weapon| hero.has_mastered(weapon)) {
        from(30)
    } else {
        0
    }
}

fn held(setup: &DNetHackSetup, weapon: Option<&Weapon>) -> Delivery {
    let Some(weapon) = weapon else { return Delivery::Punch };
    let works = match weapon.base.kind {
        WeaponKind::Melee => true,
        WeaponKind::Polearm => polearm_works(setup, weapon),
        WeaponKind::Launcher => weapon.item.particular(|it| it.melee_skill).is_some(),
        WeaponKind::Ammo | WeaponKind::Missile | WeaponKind::Stone => {
            weapon.item.has(ItemTrait::SwungFreely)
        }
    };
    if works { Delivery::Wielded } else { Delivery::Misused }
}

fn missile(setup: &DNetHackSetup) -> Delivery {
    if setup.launcher().is_some() {
        return Delivery::Fired;
    }
    let works = setup.ammo.as_ref().is_some_and(|ammo| match ammo.base.kind {
        WeaponKind::Ammo => false,
        WeaponKind::Polearm => polearm_works(setup, ammo),
        WeaponKind::Launcher => ammo.item.particular(|it| it.melee_skill).is_some(),
        WeaponKind::Melee | WeaponKind::Missile | WeaponKind::Stone => true,
    });
    if works { Delivery::Thrown } else { Delivery::Misthrown }
}

fn polearm_works(setup: &DNetHackSetup, polearm: &Weapon) -> bool {
    setup.action == Action::Apply
        || setup.edition.polearms_on_foot == PolearmsOnFoot::Work
        || setup.hero.fights_as_a_rider()
        || polearm.item.has(ItemTrait::SwungFreely)
        || polearm.item.can(Power::SwungFreely)
}
