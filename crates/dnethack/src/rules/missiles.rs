//! The accuracy and damage of what is fired or thrown (xhity.c `tohitval`, `hmoncore`).

use hitdice_dice::{Dice, Roll};

use super::Source::{Multishot, ToHit};
use super::strike::{Delivery, Strike};
use crate::setup::WikiRule;
use crate::vocabulary::*;

/// Whether the missile is fired from a launcher with this trait.
pub fn is_from(strike: &Strike, kind: ItemTrait) -> bool {
    strike.launcher().is_some_and(|launcher| launcher.item.has(kind))
}

/// Whether the missile is fired from an artifact with this power.
pub fn launcher_can(strike: &Strike, power: Power) -> bool {
    strike.launcher().is_some_and(|launcher| launcher.item.can(power))
}

/// Whether the missile is fired from a launcher that uses this skill.
pub fn is_from_a(strike: &Strike, skill: Skill) -> bool {
    strike.launcher().is_some_and(|launcher| launcher.base.skill == Some(skill))
}

/// Whether a shot flies off in another direction. A flintlock misfires one time in seven, and then
/// picks one of nine directions, of which one is the right one.
pub fn goes_astray(dice: &Dice, strike: &Strike) -> bool {
    let strays = is_from(strike, ItemTrait::Misfires) && dice.chance(8, 63);
    if strays {
        dice.tell(Multishot.step("the shot goes astray"));
    }
    strays
}

/// Adds the to-hit modifiers for distance, target size and launcher. The launcher's enchantment
/// counts, but the game ignores the to-hit bonus in its table entry.
pub fn to_hit(total: &mut Roll<'_>, strike: &Strike) {
    let (hero, setup) = (strike.hero(), &strike.setup);
    let toward = if is_from(strike, ItemTrait::SniperRifle) { -1 } else { 1 };
    total.adjust(ToHit.step("distance"), toward * (3 - setup.distance));
    total.adjust(ToHit.step("monster's size"), strike.target().species.size.step());
    total.add_if(strike.has(ItemTrait::Ball), ToHit.step("a thrown ball"), 2);
    let is_by_hand = strike.delivery == Delivery::Misthrown && strike.is_of_kind(WeaponKind::Ammo);
    total.add_if(is_by_hand, ToHit.step("thrown without its launcher"), -4);
    let Some(launcher) = strike.launcher() else { return };
    total.adjust(ToHit.step("launcher's enchantment"), launcher.item.enchantment);
    total.adjust(ToHit.step("launcher's erosion"), -launcher.item.erosion);
    if !is_from_a(strike, Skill::Bow) {
        return;
    }
    let gloves = hero.worn.at(Slot::Gloves);
    total.adjust(ToHit.step("gloves"), gloves.map_or(0, |gloves| gloves.base.bow_to_hit));
    let (is_elf, is_elven) = (hero.race == Race::Elf, is_from(strike, ItemTrait::ElvenBow));
    let is_samurai = hero.is(Role::Samurai);
    let is_their_own = is_elf && is_elven || is_samurai && is_from(strike, ItemTrait::Yumi);
    let label = if is_elf { "elf with a bow" } else { "Samurai with a bow" };
    total.add_if(is_elf || is_samurai, ToHit.step(label), 1 + i32::from(is_their_own));
    let is_passed_on = is_elven && setup.follows(WikiRule::ElvenBow);
    total.add_if(is_passed_on, ToHit.step("elven bow, by the wiki"), 2);
}

/// Returns the multiplier of a precise shot's base and skill damage, or `None` if the launcher is
/// not precise or the monster has no anatomy.
pub fn precision(strike: &Strike) -> Option<i32> {
    let hero = strike.hero();
    let is_precise = is_from_a(strike, Skill::Crossbow)
        || is_from(strike, ItemTrait::SniperRifle)
        || is_from(strike, ItemTrait::DuelingPistol) && hero.dexterity > 18;
    if !is_precise || strike.target().is(Trait::NoAnatomy) {
        return None;
    }
    let is_drows = matches!(hero.race, Race::Drow | Race::Drider)
        && is_from(strike, ItemTrait::DrovenCrossbow);
    let times =
        strike.rank()?.of([1, 1, 1, 2, 3]) + i32::from(hero.race == Race::Gnome || is_drows);
    Some(if launcher_can(strike, Power::SpraysBolts) { times.min(2) } else { times })
}

/// What the hero's figure for skill damage comes to in a shot. Most guns get none.
pub fn skill_damage(strike: &Strike, figure: i32) -> i32 {
    let usual = i32::from(!is_from_a(strike, Skill::Firearms));
    let amount = figure * precision(strike).unwrap_or(usual);
    if launcher_can(strike, Power::SpraysBolts) { amount / 2 } else { amount }
}

/// How many squares the missile carries (projectile.c `calc_range`). For anything but a gun or a
/// boomerang, this is an estimate.
pub fn range(strike: &Strike) -> i32 {
    if let Some(range) = strike.launcher().and_then(|gun| gun.base.range) {
        return range;
    }
    let weight = strike.item.map_or(0, |item| item.weight());
    let by_strength = (strike.hero().strength.whole() / 2 - weight / 40).max(1);
    match strike.delivery {
        Delivery::Fired => by_strength + 1,
        _ if strike.is_a(Skill::Boomerang) && !strike.has(ItemTrait::SwungFreely) => 2,
        _ if strike.is_of_kind(WeaponKind::Ammo) || strike.can(Power::TooHeavyToThrow) => {
            by_strength / 2
        }
        _ => by_strength,
    }
}
