//! The hero's AC, and what lessens a blow that has landed: negative AC, half physical damage and magic cancellation.

use hitdice_dice::{Dice, Roll, d};
use hitdice_format::Set;

use super::RuleSet;
use super::Source::{self, MonsterDamage};
use crate::combatants::{Body, Hero};
use crate::vocabulary::Property;

/// The AC that the hero's body, gear and protection give (do_wear.c `find_ac`). A fight goes by the
/// AC that the scenario gives, so only the form asks for this.
pub fn class_from_gear(rules: &RuleSet, hero: &Hero) -> i32 {
    let of_gear = hero.worn.protection() + hero.jewelry.protection() + hero.protection;
    (rules.defenses.shown_ac)(hero, hero.form.map_or(10, |form| form.ac) - of_gear)
}

/// In NetHack, a negative AC takes off a die of that size: AC -5 takes off a d5.
pub fn absorb(damage: &mut Roll<'_>, ac: i32) {
    damage.subtract(MonsterDamage.step("your negative AC"), d(-ac));
}

pub fn halve(damage: &mut Roll<'_>, source: Source) {
    damage.apply(source.step("half physical damage, rounding up"), "÷ 2", |n| (n + 1) / 2);
}

/// Halves poison, spit, a gulp or an explosion, if the hero has half physical damage and the edition
/// counts it against those.
pub fn halve_beyond_blows(damage: &mut Roll<'_>, rules: &RuleSet, hero: &Hero, source: Source) {
    if rules.defenses.halving_goes_beyond_blows && hero.has(Property::HalfPhysicalDamage) {
        halve(damage, source);
    }
}

/// Whether magic cancellation stops an attack of a kind that it can stop.
pub fn is_cancelled(dice: &Dice, rules: &RuleSet, target: &Body) -> bool {
    let (times, out_of) = rules.defenses.cancellation_odds;
    dice.chance(times * target.magic_cancellation, out_of)
}

/// The hero's magic cancellation, given the best of their armor's (mhitu.c `magic_negation`).
pub fn magic_cancellation(rules: &RuleSet, of_armor: i32, properties: Set<Property>) -> i32 {
    if !rules.defenses.protection_cancels {
        return of_armor;
    }
    let of_protection = match properties.has(Property::Guarding) {
        true => rules.defenses.guarding_cancellation,
        false => 0,
    };
    let of_protection = of_protection.max(properties.has(Property::Protection).into());
    (of_armor + of_protection).clamp(properties.has(Property::DivineProtection).into(), 3)
}

/// The hero's magic cancellation as it is if the scenario does not give it outright.
pub fn cancellation_from_gear(rules: &RuleSet, hero: &Hero) -> i32 {
    let of_body = hero.form.map_or(0, |form| form.magic_cancellation);
    let of_materials = (rules.defenses.cancellation_of_materials)(&hero.worn, &hero.body);
    magic_cancellation(
        rules,
        hero.worn.magic_cancellation().max(of_body).max(of_materials),
        hero.properties,
    )
}
