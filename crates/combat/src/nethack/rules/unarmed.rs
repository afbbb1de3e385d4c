//! Blows that get nothing from a weapon's dice: fists, and weapons used the wrong way.

use hitdice_dice::{Roll, d};

use super::Source::{BareHands, Bashing, Gloves};
use super::weapon_damage::passes_through;
use super::{Delivery, Strike, luck};
use crate::nethack::setup::Weapon;
use crate::nethack::vocabulary::{Beatitude, Skill, Slot, Trait};

/// The die of a bare-handed blow.
pub fn fist(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    match strike.skill() {
        _ if passes_through(None, strike.target()) => {
            damage.add(BareHands.step("passes through a shade"), 0)
        }
        Skill::MartialArts => damage.add(BareHands.step("trained fist"), d(4)),
        _ => damage.add(BareHands.step("fist"), d(2)),
    }
}

/// Blessed gloves count, and their enchantment does not (weapon.c `special_dmgval`).
pub fn gloves(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    damage.add_if(has_holy_gloves(strike), Gloves.step("blessed gloves"), d(4));
}

pub fn has_holy_gloves(strike: &Strike<'_>) -> bool {
    let gloves = strike.hero().worn.on(Slot::Gloves);
    gloves.is_some_and(|gloves| gloves.beatitude == Beatitude::Blessed)
        && strike.target().is(Trait::HatesBlessings)
}

/// A blow with a launcher, a missile or a polearm that is too close. Only silver still counts.
pub fn bash(damage: &mut Roll<'_>, strike: &Strike<'_>, weapon: &Weapon) {
    if passes_through(Some(weapon), strike.target()) {
        return damage.add(Bashing.step("passes through a shade"), 0);
    }
    damage.add(Bashing.step("bashing"), d(2));
    damage.add_if(sears(weapon, strike), Bashing.step("silver"), d(20));
    if weapon.base.skill == Skill::Boomerang && strike.delivery == Delivery::MainHand {
        let breaks = luck::worst_face(damage.dice(), 4, strike.hero().luck);
        damage.add_if(breaks, Bashing.step("the boomerang breaks"), 1);
    }
}

pub fn sears(weapon: &Weapon, strike: &Strike<'_>) -> bool {
    weapon.is_silver() && strike.target().is(Trait::HatesSilver)
}
