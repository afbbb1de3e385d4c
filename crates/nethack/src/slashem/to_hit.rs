//! The total of a melee swing (uhitm.c `find_roll_to_hit`, `hmonas`).

use hitdice_dice::{Dice, Roll, explained};
use hitdice_format::scenario::Strength;

use super::fists;
use crate::rules::Source::{MeleeToHit, OffHand, TwoWeapons};
use crate::rules::{Delivery, Foe, Strike, to_hit};
use crate::vocabulary::Technique;

pub const STRENGTH: &[(Strength, i32)] = &[
    (Strength::of(6), -1),
    (Strength::of(8), 0),
    (Strength::of(17), 1),
    (Strength::eighteen(100), 2),
    (Strength::of(20), 3),
    (Strength::of(22), 4),
    (Strength::of(24), 5),
];

/// The total of a melee swing. This game counts skill as part of a weapon's own bonus, so bare
/// hands get nothing for it.
pub fn melee<'d>(dice: &'d Dice, strike: &Strike<'_>, foe: &mut Foe) -> Roll<'d> {
    let mut total = before_the_weapon(dice, strike, foe);
    total.apply(MeleeToHit.step("kept in one byte, which overflows"), "± 256", in_one_byte);
    if let Some(weapon) = strike.weapon {
        to_hit::weapon_bonuses(&mut total, &strike.with(weapon));
    }
    if strike.is_one_of_two() {
        let rank = strike.hero().rank(strike.rules().two_weapons.skill);
        total.add(TwoWeapons.step("skill with two weapons"), rank.of([-9, -5, -3, -1, 1, 3]));
        total.add_if(strike.delivery == Delivery::OffHand, OffHand.step("off hand"), -2);
    }
    total
}

fn before_the_weapon<'d>(dice: &'d Dice, strike: &Strike<'_>, foe: &Foe) -> Roll<'d> {
    // The game works this out once for both hands, so the second swing sees the monster as it was
    // before the first.
    let mut foe = Foe { status: strike.monster().status, ..*foe };
    let mut total = to_hit::unarmed(dice, strike, &mut foe);
    total.add_if(strike.scene().uses(Technique::Kiii), MeleeToHit.step("kiii"), 4);
    total
}

/// The game keeps this total in a signed byte, so that 128 wraps round to -128.
fn in_one_byte(total: i32) -> i32 {
    (total as i8).into()
}

/// If the total before the weapon is too great for the game's byte, returns that total and what it
/// wraps round to.
pub fn overflow(strike: &Strike<'_>) -> Option<(i32, i32)> {
    let foe = Foe { ac: strike.monster().ac, ..Foe::default() };
    let total = explained(|dice| before_the_weapon(dice, strike, &foe)).0.min();
    Some((total, in_one_byte(total))).filter(|(total, kept)| total != kept)
}

pub fn dexterity(dexterity: i32) -> i32 {
    match dexterity {
        ..5 => -2,
        5..7 => -1,
        7..15 => 0,
        15..25 => (dexterity - 12) / 3,
        25.. => 5,
    }
}

/// Armor only lessens a Monk's bonus.
pub fn monk(total: &mut Roll<'_>, strike: &Strike<'_>) {
    let hero = strike.hero();
    let (label, bonus) = match fists::is_unhampered(hero) {
        true => ("Monk with empty hands", hero.level / 3 + 2),
        false => ("Monk with empty hands, in armor", hero.level / 9 + 1),
    };
    total.add_if(strike.weapon.is_none(), MeleeToHit.step(label), bonus);
}
