//! Sneak attacks, which add dice in step 1 of `hit` (xhity.c `hmoncore`).

use hitdice_dice::{Formula, Roll};

use super::Source::Sneak;
use super::bout::Bout;
use super::strike::Strike;
use crate::setup::{DNetHackSetup, Hero, Weapon};
use crate::vocabulary::{ItemTrait, Power, Race, Role, Status, Trait};

/// Whether the weapon is one with which this Kensei makes sneak attacks.
fn is_a_kenseis(hero: &Hero, weapon: &Weapon) -> bool {
    hero.role.own_weapons.as_ref().is_some_and(|own| own.sneak) && hero.has_mastered(weapon)
}

fn of_the_hero(hero: &Hero) -> i32 {
    i32::from(hero.is(Role::Rogue) || hero.is(Role::UndeadHunter))
        + i32::from(hero.race == Race::Myrkalfr)
}

/// The sources of sneak attacks that a weapon brings while it is held.
fn of_a_weapon(setup: &DNetHackSetup, weapon: &Weapon) -> i32 {
    let (hero, item) = (&setup.hero, weapon.item);
    let sources = [
        hero.is(Role::Convict) && item.has(ItemTrait::ConvictsShiv),
        hero.is(Role::Healer) && item.has(ItemTrait::HealersShiv),
        item.can(Power::Sneaky),
        item.can(Power::SeeksTheSpine) && setup.monster.status.has(Status::Fleeing),
        is_a_kenseis(hero, weapon),
    ];
    sources.into_iter().map(i32::from).sum()
}

fn in_hand(strike: &Strike) -> Option<&Weapon> {
    strike.weapon().filter(|_| strike.is_in_hand())
}

/// How many sources of sneak attacks the hero has for this blow. Each adds its own dice.
pub fn count(strike: &Strike) -> i32 {
    of_the_hero(strike.hero()) + in_hand(strike).map_or(0, |it| of_a_weapon(&strike.setup, it))
}

/// Whether any blow of this set-up could be a sneak attack, were the target exposed to one.
pub fn is_within_reach(setup: &DNetHackSetup) -> bool {
    let hero = &setup.hero;
    of_the_hero(hero) > 0
        || setup.weapon.iter().chain(&setup.offhand).any(|it| of_a_weapon(setup, it) > 0)
}

/// Whether this blow is a sneak attack. The floor is lit, so a monster that sees only in the dark is
/// blind.
pub fn is_possible(strike: &Strike, bout: &Bout) -> bool {
    let target = strike.target();
    let unaware = [Status::Fleeing, Status::Paralyzed, Status::Confused, Status::Blind];
    let is_exposed = bout.asleep
        || bout.stunned
        || bout.opened
        || target.is(Trait::BlindInLight)
        || unaware.into_iter().any(|status| target.status.has(status));
    is_exposed && !target.is(Trait::NoAnatomy) && count(strike) > 0
}

pub fn add(damage: &mut Roll<'_>, strike: &Strike) {
    damage.add(Sneak.step("sneak attack"), dice(strike));
}

pub fn dice(strike: &Strike) -> Formula {
    let (hero, count) = (strike.hero(), count(strike));
    let size = if strike.can(Power::FindsTheVitals) { hero.level * 3 / 2 } else { hero.level };
    // An Undead Hunter's own die is smaller, until a second source brings it up to full size.
    let is_lesser = hero.is(Role::UndeadHunter) && count == 1;
    if !strike.setup.edition.sneak_dice_are_d6 {
        return Formula::dice(count, if is_lesser { (2 * size / 3).max(1) } else { size });
    }
    let size = if is_lesser { (2 * size + 1) / 3 } else { size };
    let size = size + if in_hand(strike).is_some_and(|it| is_a_kenseis(hero, it)) { 3 } else { 0 };
    Formula::dice(count * (size / 6 + i32::from(hero.is(Role::Rogue))), 6).and(count, size % 6)
}
