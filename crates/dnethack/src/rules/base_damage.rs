//! The base damage of a hit: the dice and the enchantment, less erosion (weapon.c `dmgval`). Many
//! artifacts and properties add this amount again.

use hitdice_dice::{Roll, d};

use super::Source::{self, Hit, WeaponDamage};
use super::strike::{Delivery, Strike};
use super::to_hit::Landing;
use super::{expert, missiles};
use crate::setup::Item;
use crate::vocabulary::*;

pub fn add(damage: &mut Roll<'_>, strike: &Strike, landing: Landing) {
    let dice = damage.dice();
    if let Some(amount) = landing.grazes.then(|| expert::graze_damage(dice, strike)).flatten() {
        return damage.add(Source::Swing.step("graze instead"), amount);
    }
    if !strike.is_proper() {
        return of_a_misused_item(damage, strike);
    }
    let step = match strike.delivery {
        Delivery::Punch => Hit.step("punch"),
        Delivery::Bite => Hit.step("bite"),
        Delivery::Bash => Source::WeaponDice.step("shield's die"),
        _ if strike.is_in(Style::GreatWeapon) => Source::GreatWeapon.step("great-weapon dice"),
        _ => Source::WeaponDice.step("weapon's dice"),
    };
    damage.add_roll(step, strike.dice.shown(0), strike.dice.roll(dice));
    match strike.held() {
        Some(item) => of_a_weapon(damage, strike, item),
        None => damage.adjust(Hit.step("gloves' enchantment"), strike.enchantment()),
    }
    let is_heavy = missiles::launcher_can(strike, Power::HeavyBolts);
    damage.add_if(is_heavy, Hit.step("Liecleaver's bolt"), d(10));
    if let Some(times) = missiles::precision(strike) {
        let is_crossbow = missiles::is_from_a(strike, Skill::Crossbow);
        let step = Hit.step(if is_crossbow { "crossbow's precision" } else { "gun's precision" });
        damage.apply(step, ["", "× 2", "× 3", "× 4"][times as usize - 1], |n| n * times);
    }
}

/// Such an item counts as any blunt object: 1, or a die with a side for each 100 that it weighs.
fn of_a_misused_item(damage: &mut Roll<'_>, strike: &Strike) {
    let label = if strike.is_ranged() { "not made for throwing" } else { "not made for melee" };
    match strike.item.map_or(0, |item| item.weight() / 100) {
        ..2 => damage.add(Hit.step(label), 1),
        sides => damage.add(Hit.step(label), d(sides)),
    }
    damage.limit(Hit.step("weight does at most 6"), "≤ 6", |n| n.min(6));
}

fn of_a_weapon(damage: &mut Roll<'_>, strike: &Strike, item: Item) {
    let (hero, target) = (strike.hero(), strike.target());
    if item.has(ItemTrait::Mirrored) {
        // The blade copies the damage of the foe's weapon if that is higher. A foe without one has a
        // fist's d2.
        let fist = damage.dice().roll(d(2));
        damage.apply_with(WeaponDamage.step("mirrored blow"), "or d2", fist, i32::max);
    }
    damage.add_if(item.has(ItemTrait::Crystal), WeaponDamage.step("crystal"), item.enchantment / 3);
    damage.at_least(WeaponDamage.step("the dice do at least 0"), 0);

    let is_double = item.has(ItemTrait::DaggerInTheHilt) || item.has(ItemTrait::TwoBlades);
    let times = item.particular(|it| it.enchantment_factor).unwrap_or(1)
        * if is_double && strike.is_alone_in_hand() { 2 } else { 1 };
    damage.adjust(WeaponDamage.step("enchantment"), times * strike.enchantment());
    let is_orcs =
        hero.race == Race::Orc && !strike.is_ranged() && !item.has(ItemTrait::NotEnchantable);
    let shortfall = ((hero.level + 1) / 3 - item.enchantment).max(0);
    damage.add_if(is_orcs, WeaponDamage.step("an orc's least enchantment"), times * shortfall);
    damage.at_least(WeaponDamage.step("the weapon does at least 0"), 0);

    let chops = strike.is_a(Skill::Axe) && target.is(Trait::Wooden);
    damage.add_if(chops, WeaponDamage.step("axe against wood"), d(4));
    if strike.is_a(Skill::FarmImplements) && target.is(Trait::Harvested) {
        damage.apply(WeaponDamage.step("farm implement against a plant"), "× 2", |n| n * 2);
        damage.add(WeaponDamage.step("harvest"), d(20));
    }
    if !strike.edge().has(DamageType::Blunt) {
        let eroded = |n: i32| if n > 0 { (n - item.erosion).max(1) } else { 0 };
        let shown = ["", "-1", "-2", "-3"][item.erosion as usize];
        damage.apply(WeaponDamage.step("erosion, leaving at least 1"), shown, eroded);
    }
}
