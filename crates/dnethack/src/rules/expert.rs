//! The expert weapon traits that add damage or get through DR: graze, long slash, penetrate armor,
//! bleed and puncture. A trait works only if the hero is at least Skilled with the weapon.

use hitdice_dice::{Dice, Roll, d};

use super::Source::{ExpertTraits, Swing};
use super::attack::Fight;
use super::hit;
use super::strike::Strike;
use crate::vocabulary::{ExpertTrait, Rank, Style, Trait};

const LONG_SLASHES: [&str; 4] =
    ["long slash", "second long slash", "third long slash", "fourth long slash"];

/// Tests `margin`, which is accuracy minus the attack roll, against a trait's threshold. At Expert
/// the margin must exceed `expert`. At Skilled it must exceed `skilled` minus a fresh d20.
fn clears(margin: &mut Roll<'_>, rank: Rank, expert: i32, skilled: i32) -> bool {
    match rank {
        Rank::Expert => margin.is(|margin| margin > expert),
        _ => margin.against(margin.dice().roll(d(20)), |margin, d20| margin > skilled - d20),
    }
}

/// Whether a miss still lands as a graze.
pub fn grazes(strike: &Strike, margin: &mut Roll<'_>) -> bool {
    strike.mastery(ExpertTrait::Graze).is_some_and(|rank| clears(margin, rank, -20, 10))
}

/// Counts the long slashes of a hit, each of which adds the weapon's dice and skill damage again.
/// Each needs a margin 20 higher than the one before: at Expert, above 20, then above 40, and so
/// on, up to the edition's limit.
pub fn long_slashes(strike: &Strike, margin: &mut Roll<'_>) -> usize {
    let Some(rank) = strike.mastery(ExpertTrait::LongSlash) else { return 0 };
    let (most, skilled) = strike.setup.edition.long_slash;
    let used = (0..).step_by(20).take(most);
    used.take_while(|used| clears(margin, rank, used + 20, used + skilled)).count()
}

/// Returns the base damage of a graze: the minimum of the weapon's dice plus its enchantment. If
/// that comes to exactly 0, returns `None`, and the caller rolls the damage as for a normal hit.
pub fn graze_damage(dice: &Dice, strike: &Strike) -> Option<i32> {
    dice.tell(Swing.step("a miss that grazes"));
    let amount = strike.dice.least() + strike.enchantment();
    let amount = if strike.setup.edition.graze_has_a_floor { amount.max(1) } else { amount };
    (amount != 0).then_some(amount)
}

/// Returns how many points of DR the penetrate armor trait ignores.
pub fn penetration(dice: &Dice, strike: &Strike, skill_damage: i32) -> i32 {
    match strike.mastery(ExpertTrait::PenetrateArmor) {
        Some(Rank::Expert) => dice.roll(d(2)).reveal() * skill_damage,
        Some(_) if dice.chance(1, 2) => skill_damage,
        _ => 0,
    }
}

/// Adds the damage from long slashes, bleeding and punctures. This is part of step 1 in `hit`.
pub fn add(damage: &mut Roll<'_>, strike: &Strike, long_slashes: usize, fight: &mut Fight) {
    let (dice, skill) = (damage.dice(), hit::skill(strike));
    let again = || {
        let mut roll = strike.dice.roll(dice);
        roll.adjust(ExpertTraits.step("skill"), skill);
        roll
    };
    for label in &LONG_SLASHES[..long_slashes] {
        damage.add_roll(ExpertTraits.step(label), strike.dice.shown(skill), again());
    }
    if let Some(rank) = strike.mastery(ExpertTrait::Bleed)
        && strike.target().is(Trait::HasBlood)
        && dice.chance(1, if rank == Rank::Expert { 2 } else { 10 })
    {
        damage.add(ExpertTraits.step("bleeding wound"), bleed(strike, rank == Rank::Expert));
    }
    if let Some(rank) = strike.mastery(ExpertTrait::Puncture)
        && dice.chance(if rank == Rank::Expert { 2 } else { 1 }, 10)
    {
        let (mut amount, setup) = (again(), &strike.setup);
        fight.opening = (setup.bites() || setup.uses(Style::ShieldBash)).then(|| amount.look());
        damage.add_roll(ExpertTraits.step("puncture"), strike.dice.shown(skill), amount);
    }
}

fn bleed(strike: &Strike, is_expert: bool) -> i32 {
    let base = strike.dice.base;
    if strike.setup.edition.bleed_goes_by_sides {
        let sides = base.main.0 * base.main.1 + base.bonus.0 * base.bonus.1;
        sides / 2 + base.flat + if is_expert { 2 } else { 1 }
    } else {
        strike.dice.least() + strike.enchantment() + if is_expert { 5 } else { 2 }
    }
}
