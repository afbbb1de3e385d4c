//! The expert weapon traits that add damage or get through DR: graze, long slash, penetrate armor,
//! bleed, puncture, braced and create opening. A trait works only if the hero is at least Skilled
//! with the weapon.

use hitdice_dice::{Dice, Roll, d};

use super::Source::{ExpertTraits, Swing};
use super::bout::Bout;
use super::strike::Strike;
use super::{skill, sneak};
use crate::vocabulary::{ExpertTrait, Power, Rank, Trait};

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
    let amount = strike.dice.for_traits().least() + strike.enchantment();
    let amount = if strike.setup.edition.graze_has_a_floor { amount.max(1) } else { amount };
    (amount != 0).then_some(amount)
}

/// Returns how many points of DR the penetrate armor trait ignores, or `None` if it does not fire.
pub fn penetration(dice: &Dice, strike: &Strike, skill_damage: i32) -> Option<i32> {
    match strike.mastery(ExpertTrait::PenetrateArmor)? {
        _ if skill_damage == 0 => None,
        Rank::Expert => Some(dice.roll(d(2)).reveal() * skill_damage),
        _ => dice.chance(1, 2).then_some(skill_damage),
    }
}

/// Whether a trait that always fires at Expert, and one time in ten at Skilled, fires now.
fn fires(dice: &Dice, strike: &Strike, wanted: ExpertTrait) -> bool {
    strike.mastery(wanted).is_some_and(|rank| rank == Rank::Expert || dice.chance(1, 10))
}

/// Adds the damage of the traits. This is part of step 1 in `hit`.
pub fn add(damage: &mut Roll<'_>, strike: &Strike, long_slashes: usize, bout: &mut Bout) {
    let (dice, target) = (damage.dice(), strike.target());
    for label in &LONG_SLASHES[..long_slashes] {
        add_again(damage, strike, label, false);
    }
    if let Some(rank) = strike.mastery(ExpertTrait::Bleed).filter(|_| target.is(Trait::HasBlood)) {
        let one_in = match (strike.can(Power::AlwaysBleeds), rank == Rank::Expert) {
            (true, true) => 1,
            (true, false) => 5,
            (false, true) => 2,
            (false, false) => 10,
        };
        if dice.chance(1, one_in) {
            damage.add(ExpertTraits.step("bleeding wound"), bleed(strike, rank == Rank::Expert));
        }
    }
    if let Some(rank) = strike.mastery(ExpertTrait::Puncture) {
        puncture(damage, strike, rank, bout);
    }
    if target.has_just_attacked && fires(dice, strike, ExpertTrait::Braced) {
        add_again(damage, strike, "braced against its attack", false);
    }
    // An opening matters only to a later swing of a hero who can make sneak attacks.
    if strike.is_followed && !bout.opened && sneak::is_within_reach(&strike.setup) {
        bout.opened = fires(dice, strike, ExpertTrait::CreateOpening);
    }
}

/// Adds the weapon's dice and skill damage again. Returns the amount if it is `wanted`.
fn add_again(
    damage: &mut Roll<'_>,
    strike: &Strike,
    label: &'static str,
    wanted: bool,
) -> Option<i32> {
    let (dice, skill) = (strike.dice.for_traits(), skill::of_a_trait(strike));
    let mut roll = dice.roll(damage.dice());
    roll.adjust(ExpertTraits.step("skill"), skill);
    let amount = wanted.then(|| roll.look());
    damage.add_roll(ExpertTraits.step(label), dice.shown(skill), roll);
    amount
}

fn puncture(damage: &mut Roll<'_>, strike: &Strike, rank: Rank, bout: &mut Bout) {
    bout.marks += if rank == Rank::Expert { 2 } else { 1 };
    if !damage.dice().chance(bout.marks, 10) {
        return;
    }
    bout.marks = 0;
    if let Some(amount) = add_again(damage, strike, "puncture", strike.is_followed) {
        bout.study = amount.min(bout.study + amount);
        bout.punctures += i32::from(bout.punctures < amount);
    }
}

fn bleed(strike: &Strike, is_expert: bool) -> i32 {
    let base = strike.dice.for_traits().base;
    if strike.setup.edition.bleed_goes_by_sides {
        let sides = base.main.0 * base.main.1 + base.bonus.0 * base.bonus.1;
        sides / 2 + base.flat + if is_expert { 2 } else { 1 }
    } else {
        strike.dice.for_traits().least() + strike.enchantment() + if is_expert { 5 } else { 2 }
    }
}
