//! A blow with the corpse of a cockatrice (uhitm.c `hmon_hitmon`; trap.c `minstapetrify`).

use hitdice_dice::Dice;

use super::Source::{Corpse, Stoning};
use super::mishap::afflict;
use super::{Landed, Strike, bonuses};
use crate::combatants::{Body, Hero};
use crate::vocabulary::{Element, MonsterEffect, Slot, Trait};

/// A blow that has hit. Whatever survives the touch takes 1, with no bonus for skill.
pub fn hit<'d>(dice: &'d Dice, strike: &Strike<'_>) -> Landed<'d> {
    let (target, mut damage) = (strike.target(), dice.damage());
    if target.is(Trait::Shade) {
        damage.add(Corpse.step("passes through a shade"), 0);
        return Landed::Hurts(damage, None);
    }
    if hardens(target) {
        afflict(dice, MonsterEffect::Polymorphed, Stoning);
    } else if !target.resists(Element::Petrification) {
        dice.tell(Stoning.step("it turns to stone"));
        return Landed::Kills;
    }
    damage.add(Corpse.step("a corpse that does not petrify it"), 1);
    bonuses::rings(&mut damage, strike);
    bonuses::strength(&mut damage, strike);
    bonuses::floor(&mut damage, strike);
    Landed::Hurts(damage, None)
}

/// Whether the touch makes a stone golem of the target, and not a statue.
pub fn hardens(target: &Body) -> bool {
    target.is(Trait::Golem) && !target.resists(Element::Petrification)
}

/// Whether the hero wields a corpse with nothing to keep it from petrifying them (wield.c
/// `cant_wield_corpse`).
pub fn petrifies_its_wielder(hero: &Hero) -> bool {
    hero.weapon.is_some_and(|weapon| weapon.is_a_corpse())
        && !hero.worn.covers(Slot::Gloves)
        && !hero.body.resists(Element::Petrification)
}
