//! Reads the dice that a scenario gives as text.

use std::ops::RangeInclusive;

use hitdice_dice::Formula;
use hitdice_format::RefusalKind::Invalid;
use hitdice_format::scenario::Group;
use hitdice_format::scenario::typed::{Name, Typed};
use hitdice_format::{Refusal, names};

use crate::fields::HIT_DICE;

/// The upper limit on the number of dice, and on the sides of those for damage.
const MOST_DICE: i32 = 100;
const MOST_HIT_DIE_SIDES: i32 = 1_000;

/// The game keeps hit points in 16 bits.
const MOST_HIT_POINTS: i32 = i16::MAX as i32;

/// Reads damage dice such as `3d6`.
pub fn damage(group: &Group, field: &Typed<Name>, usual: &str) -> Result<Formula, Refusal> {
    let text = group.name(field).unwrap_or(usual);
    plain(text, 1..=MOST_DICE, 1..=MOST_DICE).ok_or_else(|| {
        let advice = if text.contains('+') { " A flat bonus belongs in damroll." } else { "" };
        let message = format!(
            "Expected dice such as 3d6, up to {MOST_DICE}d{MOST_DICE}, not {}.{advice}",
            names::quoted(text)
        );
        Invalid.on(group.path_of(field), message)
    })
}

/// Reads hit dice such as `3d9+333`, if they are given.
pub fn hit_dice(group: &Group) -> Result<Option<Formula>, Refusal> {
    let Some(text) = group.name(&HIT_DICE) else { return Ok(None) };
    let formula = with_a_bonus(text).filter(|dice| dice.most() <= MOST_HIT_POINTS);
    formula.map(Some).ok_or_else(|| {
        let message = format!(
            "Expected hit dice such as 3d9+333, up to {MOST_DICE}d{MOST_HIT_DIE_SIDES} and 32,767 \
             hit points in all, not {}.",
            names::quoted(text)
        );
        Invalid.on(group.path_of(&HIT_DICE), message)
    })
}

/// An area file subtracts with `1d8+-2`, and gives fixed hit points as `0d0+50`.
fn with_a_bonus(text: &str) -> Option<Formula> {
    let (dice, bonus) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
    let bonus = match bonus {
        "" => 0,
        _ => number(bonus.strip_prefix('+').unwrap_or(bonus), -MOST_HIT_POINTS..=MOST_HIT_POINTS)?,
    };
    Some(plain(dice, 0..=MOST_DICE, 0..=MOST_HIT_DIE_SIDES)?.plus(bonus))
}

fn plain(text: &str, counts: RangeInclusive<i32>, sides: RangeInclusive<i32>) -> Option<Formula> {
    let (count, die) = text.trim().split_once(['d', 'D'])?;
    let count = if count.is_empty() { 1 } else { number(count, counts)? };
    Some(Formula::dice(count, number(die, sides)?))
}

fn number(digits: &str, limits: RangeInclusive<i32>) -> Option<i32> {
    digits.trim().parse().ok().filter(|number| limits.contains(number))
}
