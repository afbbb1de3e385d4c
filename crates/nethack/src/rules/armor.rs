//! What lessens a blow that has landed: negative AC, half physical damage and magic cancellation.

use hitdice_dice::{Dice, Roll, d};

use super::Source::{self, MonsterDamage};
use crate::combatants::Body;

/// In NetHack, a negative AC takes off a die of that size: AC -5 takes off a d5.
pub fn absorb(damage: &mut Roll<'_>, ac: i32) {
    damage.subtract(MonsterDamage.step("your negative AC"), d(-ac));
}

pub fn halve(damage: &mut Roll<'_>, source: Source) {
    damage.apply(source.step("half physical damage, rounding up"), "÷ 2", |n| (n + 1) / 2);
}

/// Whether magic cancellation stops an attack of a kind that it can stop.
pub fn is_cancelled(dice: &Dice, target: &Body) -> bool {
    dice.chance(3 * target.magic_cancellation, 10)
}
