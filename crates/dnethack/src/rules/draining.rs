//! Draining levels, by a weapon (artifact.c `special_weapon_hit`) or by a vampire's bite (xhity.c
//! `xmeleehurty`). A monster that is drained at level 0 dies.

use hitdice_dice::{Blow, Dice, Drain, Formula, Roll};

use super::Source::{self, MonsterDamage};
use super::bout::Bout;
use super::effects::Effect;
use super::strike::Strike;
use crate::setup::Item;
use crate::vocabulary::{Element, Power, Property};

/// Stormbringer drinks deep on this face of the d20 or less.
const DEEP_FACE: i32 = 2;

pub fn highest_face(item: &Item) -> i32 {
    if item.can(Power::DrinksDeep) { DEEP_FACE } else { 0 }
}

/// Each level takes a hit die with it. The maximum falls by as much, but never below the hit points
/// that are left, so only the damage matters here.
pub fn by_a_weapon(effect: &mut Effect<'_, '_>) {
    let (item, target) = (effect.item, effect.target());
    let (drains, hit_die) = (item.can(Power::DrainsLife) && effect.applies, target.species.hit_die);
    let drinks =
        item.all_properties().has(Property::LifeDrinking) && !target.resists(Element::Drain);
    let mut levels = i32::from(drains) + i32::from(drinks);
    if drains && item.can(Power::DrinksDeep) && effect.landing.face <= DEEP_FACE {
        levels += effect.base() / hit_die / 2;
        effect.add_share(Source::Drain.step("it drinks deep instead"), "= 0", |base| -base);
    }
    if !effect.bout.drain(target, levels) {
        effect.end(Source::Drain.step("its last level is drained"), Blow::Kill);
    } else if levels > 0 {
        effect.add_late(Source::Drain.step("drained life"), Formula::dice(levels, hit_die));
    }
}

/// In notdNetHack, Stormbringer's whole damage grows with the size of the target's hit dice.
pub fn feed(damage: &mut Roll<'_>, strike: &Strike) {
    let hit_die = strike.target().species.hit_die;
    if strike.can(Power::FeedsOnHitDice) && hit_die > 8 {
        let step = Source::Hit.step("Stormbringer feeds");
        damage.apply(step, "× hit die ÷ 8", |n| n * hit_die / 8);
    }
}

pub fn bite_drains(strike: &Strike) -> bool {
    strike.is_a_vampires && !strike.target().resists(Element::Drain)
}

/// One in three of a vampire's bites that land first drains a level, and lowers the maximum hit
/// points. Returns that as a blow of its own, which the bite's damage must follow.
pub fn by_a_bite(dice: &Dice, strike: &Strike, bout: &mut Bout) -> Option<Blow> {
    if !bite_drains(strike) || !dice.chance(1, 3) {
        return None;
    }
    dice.tell(MonsterDamage.step("your bite drains a level"));
    if !bout.drain(strike.target(), 1) {
        return Some(Blow::Kill);
    }
    let amount = dice.roll(Formula::dice(2, 6)).reveal();
    let step = MonsterDamage.step("down to the lowered maximum");
    Some(Blow::draining_hit(dice.damage(), Some(Drain { amount, step })))
}
