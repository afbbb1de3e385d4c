//! The hero's missiles: how many, how far and how true (dothrow.c `throw_obj`, `throwit`, `thitmonst`).

use hitdice_dice::Roll;

use super::weapons;
use crate::combatants::{Hero, Weapon};
use crate::rules::Source::{Multishot, RangedToHit};
use crate::rules::{Strike, multishot};
use crate::vocabulary::{People, Power, Race, Role, Skill, Trait, WeaponKind};

pub fn shots_for_race(most: &mut Roll<'_>, hero: &Hero, ammo: &Weapon) {
    let skill = ammo.base.skill;
    // A Ranger's artifact launcher counts as the bow or crossbow of any people.
    let is_a_pair = hero
        .launcher()
        .is_some_and(|it| it.base.people == ammo.base.people || it.can(Power::AddsToItsAmmunition));
    let is_own = match hero.race {
        Race::Giant if ammo.base.kind == WeaponKind::Ammo => {
            return most.apply(Multishot.step("a giant shoots one at a time"), "= 1", |_| 1);
        }
        Race::Gnome => skill == Skill::Crossbow,
        Race::Hobbit => matches!(skill, Skill::Sling | Skill::Dagger),
        Race::Centaur => matches!(skill, Skill::Bow | Skill::Crossbow),
        race => is_a_pair && ammo.base.people.and_then(People::race) == Some(race),
    };
    most.add_if(is_own, Multishot.step("race's own missile"), 1);
}

pub fn reach(hero: &Hero, ammo: &Weapon) -> i32 {
    let of_an_artifact =
        |weapon: &Weapon| weapon.artifact.map_or(0, |artifact| artifact.extra_range);
    let launcher = hero.launcher();
    let has_a_crossbow = launcher.is_some_and(|it| it.base.skill == Skill::Crossbow);
    let arm = if has_a_crossbow { 9 } else { (multishot::whole_strength(hero) / 2).min(9) };
    let of_the_launcher = launcher.map_or(0, |it| {
        it.base.extra_range
            + of_an_artifact(it)
            + match it.base.skill {
                Skill::Bow => arm,
                Skill::Sling => arm / 2,
                _ => 0,
            }
    });
    (arm - weapons::weight(ammo) / 40).max(1) + of_the_launcher + of_an_artifact(ammo)
}

pub fn to_hit(total: &mut Roll<'_>, strike: &Strike<'_>) {
    let hero = strike.hero();
    if hero.race == Race::Drow {
        total.add_if(strike.target().is(Trait::Orc), RangedToHit.step("drow against orc"), 1);
        match hero.is_in_the_dark {
            true => total.add(RangedToHit.step("a drow in the dark"), hero.level / 6 + 2),
            false => total.add(RangedToHit.step("a drow in light"), -3),
        }
    }
}

pub fn slips(hero: &Hero, missile: &Weapon) -> bool {
    (missile.is_cursed() && !hero.is(Role::Infidel))
        || (hero.is(Role::Priest) && weapons::is_edged(missile))
}
