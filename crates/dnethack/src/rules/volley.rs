//! How many missiles the hero fires or throws in one action (projectile.c `calc_multishot`).

use hitdice_dice::{Dice, Roll, d, explained};

use super::Source::Multishot;
use super::missiles::{is_from, is_from_a, launcher_can};
use super::strike::Strike;
use crate::vocabulary::{ItemTrait, Power, Race, Rank, Role, Skill};

/// The experience levels from which a hero's volleys may be larger than before.
pub const LEVELS: [i32; 3] = [1, 14, 30];

/// Rolls the number of shots in a volley, which is never more than the hero has left.
pub fn shots<'d>(dice: &'d Dice, strike: &Strike) -> Roll<'d> {
    let mut shots = dice.total();
    if !stacks(strike) {
        shots.add(Multishot.step("one at a time"), 1);
        return shots;
    }
    by_the_hero(&mut shots, strike);
    by_the_weapon(&mut shots, strike);
    shots.at_least(Multishot.step("at least one"), 1);
    if let Some(left) = strike.setup.ammo_left {
        shots.limit(Multishot.step("no more than you have left"), "≤ N", |n| n.min(left));
    }
    shots
}

pub fn most_shots(strike: &Strike) -> i32 {
    explained(|dice| shots(dice, strike)).0.max()
}

/// Whether there can be more than one missile to shoot. An artifact that returns is thrown again.
fn stacks(strike: &Strike) -> bool {
    let is_artifact = strike.item.is_some_and(|item| item.artifact.is_some());
    strike.has(ItemTrait::Stacks)
        && (!is_artifact || strike.can(Power::Returns) || strike.can(Power::Stacks))
}

fn comes_in_volleys(strike: &Strike) -> bool {
    let light = [Skill::Dagger, Skill::Dart, Skill::Shuriken, Skill::Boomerang];
    strike.launcher().is_some() && !is_from_a(strike, Skill::Crossbow)
        || light.into_iter().any(|skill| strike.is_a(skill))
        || strike.has(ItemTrait::ThrownInVolleys)
        || strike.can(Power::ThrownInVolleys)
}

/// Skill, role, race and bow add sides to a single die, and a few things add to its result. For
/// example, a level 14 human Ranger who is Expert with a bow fires d4+1 arrows.
fn by_the_hero(shots: &mut Roll<'_>, strike: &Strike) {
    if !comes_in_volleys(strike) {
        return shots.add(Multishot.step("one at a time"), 1);
    }
    let hero = strike.hero();
    let is_quick = hero.worn.has(ItemTrait::QuickDraw);
    let is_quick_expert = is_quick && strike.rank() >= Some(Rank::Expert);
    let is_swift = launcher_can(strike, Power::Swift);
    let mut sides = strike.rank().map_or(1, |rank| rank.of([1, 1, 1, 2, 3]));
    sides += if is_quick_expert { -1 } else { i32::from(is_quick) } + i32::from(is_swift);
    sides *= if is_from(strike, ItemTrait::BeltFed) { 2 } else { 1 };
    sides = (sides + sides_for_role(strike, is_quick) + i32::from(suits_the_race(strike))).max(1);
    if is_swift && strike.setup.edition.swift_volley_is_fixed {
        return shots.add(Multishot.step("skill, role, race and bow, in full"), sides);
    }
    shots.add(Multishot.step("skill, role, race and bow"), d(sides));

    let (is_ranger, is_elf) = (hero.is(Role::Ranger), hero.race == Race::Elf);
    for (holds, label) in [
        (is_quick_expert, "an Expert in gauntlets of dexterity"),
        (is_quick && hero.is(Role::Rogue) && strike.is_a(Skill::Dagger), "a Rogue's quick daggers"),
        (is_ranger && hero.level >= 14, "Ranger from level 14"),
        (is_ranger && launcher_can(strike, Power::RangersBow), "Ranger with the Longbow"),
        (
            is_ranger && is_elf && launcher_can(strike, Power::ElvesBow),
            "elven Ranger with Belthronding",
        ),
    ] {
        shots.add_if(holds, Multishot.step(label), 1);
    }
}

fn sides_for_role(strike: &Strike, is_quick: bool) -> i32 {
    let (hero, is_dagger) = (strike.hero(), strike.is_a(Skill::Dagger));
    let is_ya = i32::from(strike.has(ItemTrait::Ya) && is_from(strike, ItemTrait::Yumi));
    match hero.role.name {
        Role::Ranger => 1 + i32::from(hero.level >= 30),
        Role::Caveman => i32::from(is_from_a(strike, Skill::Sling)),
        Role::Rogue => i32::from(is_dagger && !is_quick),
        Role::Samurai => is_ya,
        Role::Madman if hero.race == Race::YukiOnna => is_ya,
        Role::Knight | Role::Wizard if is_dagger => -3,
        _ => 0,
    }
}

fn suits_the_race(strike: &Strike) -> bool {
    let is_pair = |arrow, bow| strike.has(arrow) && is_from(strike, bow);
    match strike.hero().race {
        Race::Elf => {
            is_pair(ItemTrait::ElvenArrow, ItemTrait::ElvenBow)
                || launcher_can(strike, Power::ElvesBow)
                || strike.can(Power::ElvesMissile)
        }
        Race::Drow | Race::Drider | Race::Myrkalfr => strike.can(Power::ElvesMissile),
        Race::Orc => is_pair(ItemTrait::OrcishArrow, ItemTrait::OrcishBow),
        _ => false,
    }
}

/// What the wielded weapon then does to the number. A gun is taken to be on full automatic.
fn by_the_weapon(shots: &mut Roll<'_>, strike: &Strike) {
    if strike.setup.weapon.as_ref().is_some_and(|it| it.item.can(Power::DoublesVolleys)) {
        shots.apply(Multishot.step("the Sansara Mirror"), "× 2", |n| n * 2);
    }
    let sprays = launcher_can(strike, Power::SpraysBolts);
    shots.add_if(sprays, Multishot.step("Wrathful Spider"), d(8).plus(-1));
    if launcher_can(strike, Power::FiresTwo) {
        shots.apply(Multishot.step("the Rogue Gear-spirits"), "= 2", |_| 2);
    }
    if let Some(rate) = strike.launcher().and_then(|gun| gun.base.rate_of_fire) {
        shots.adjust(Multishot.step("rate of fire"), rate - 1);
    }
}
