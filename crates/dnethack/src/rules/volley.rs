//! The rules for fired and thrown missiles (projectile.c).

use hitdice_dice::{Dice, Roll, d};

use super::Source::{Multishot, ToHit};
use super::strike::Strike;
use crate::setup::WikiRule;
use crate::vocabulary::{ItemTrait, Power, Race, Role, Skill, Slot, Trait};

/// An upper bound on the number of shots in a volley.
pub const MOST_SHOTS: usize = 10;

fn is_from_an_elven_bow(strike: &Strike) -> bool {
    strike.launcher().is_some_and(|bow| bow.base.traits.has(ItemTrait::ElvenBow))
}

/// Rolls the number of shots in a volley, which is never more than the hero has left.
pub fn shots<'d>(dice: &'d Dice, strike: &Strike) -> Roll<'d> {
    let mut shots = unlimited_shots(dice, strike);
    if let Some(left) = strike.setup.ammo_left {
        shots.limit(Multishot.step("no more than you have left"), "≤ N", |n| n.min(left));
    }
    shots
}

/// The shots of a hero who never runs out (projectile.c `calc_multishot`). Skill, role, race and bow
/// add sides to a single die, and a Ranger may add to its result. For example, a level 14 human
/// Ranger who is Expert with a bow fires d4+1 arrows.
fn unlimited_shots<'d>(dice: &'d Dice, strike: &Strike) -> Roll<'d> {
    let (hero, mut total) = (strike.hero(), dice.total());
    let comes_in_volleys = match strike.skill() {
        Some(Skill::Bow | Skill::Sling) => strike.launcher().is_some(),
        Some(Skill::Dagger) => !hero.is(Role::Knight),
        skill => matches!(skill, Some(Skill::Dart | Skill::Shuriken | Skill::Boomerang)),
    };
    if !comes_in_volleys {
        total.add(Multishot.step("one at a time"), 1);
        return total;
    }
    let (ranger, elf) = (hero.is(Role::Ranger), hero.race == Race::Elf);
    let swift = strike.launcher().is_some_and(|bow| bow.item.can(Power::Swift));
    let elven_arrow =
        strike.weapon().is_some_and(|ammo| ammo.base.traits.has(ItemTrait::ElvenArrow));
    let elven = elf && (swift || elven_arrow && is_from_an_elven_bow(strike));
    let sides = strike.rank().map_or(1, |rank| rank.of([1, 1, 1, 2, 3]))
        + [ranger, ranger && hero.level >= 30, swift, elven].map(i32::from).iter().sum::<i32>();
    if swift && strike.setup.edition.swift_volley_is_fixed {
        total.add(Multishot.step("skill, role, race and bow, in full"), sides);
        return total;
    }
    total.add(Multishot.step("skill, role, race and bow"), d(sides));
    total.add_if(ranger && hero.level >= 14, Multishot.step("Ranger from level 14"), 1);
    total.add_if(ranger && elf && swift, Multishot.step("elven Ranger with Belthronding"), 1);
    total
}

/// Adds the to-hit modifiers for distance, target size and launcher. The launcher's enchantment
/// counts, but the game ignores the to-hit bonus in its table entry.
pub fn to_hit(total: &mut Roll<'_>, strike: &Strike) {
    let (hero, setup) = (strike.hero(), &strike.setup);
    total.adjust(ToHit.step("distance"), 3 - setup.distance);
    total.adjust(ToHit.step("monster's size"), strike.target().species.size.step());
    let Some(launcher) = strike.launcher() else { return };
    total.adjust(ToHit.step("launcher's enchantment"), launcher.item.enchantment);
    total.adjust(ToHit.step("launcher's erosion"), -launcher.item.erosion);
    if setup.fires_from(Skill::Bow) {
        let (gloves, is_elven) = (hero.worn.at(Slot::Gloves), is_from_an_elven_bow(strike));
        total.adjust(ToHit.step("gloves"), gloves.map_or(0, |gloves| gloves.base.bow_to_hit));
        total.add_if(hero.race == Race::Elf, ToHit.step("elf with a bow"), 1 + i32::from(is_elven));
        let is_passed_on = is_elven && setup.follows(WikiRule::ElvenBow);
        total.add_if(is_passed_on, ToHit.step("elven bow, by the wiki"), 2);
    }
}

/// Returns the multiplier of a crossbow bolt's base and skill damage: 2 at Skilled and 3 at Expert.
/// It is 1 for any other attack, and against a monster with no anatomy.
pub fn precision(strike: &Strike) -> i32 {
    let is_precise = strike.launcher().is_some()
        && strike.setup.fires_from(Skill::Crossbow)
        && !strike.target().is(Trait::NoAnatomy);
    strike.rank().filter(|_| is_precise).map_or(1, |rank| rank.of([1, 1, 1, 2, 3]))
}
