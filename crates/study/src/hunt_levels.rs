//! Finds the mobs of an area that are out of line for their level.

use std::ops::RangeInclusive;

use super::hunt::{OutOfLine, Quarry};

/// A mob is held against those that are this many levels above or below it.
pub const LEVELS_APART: RangeInclusive<i32> = 3..=10;

/// It takes at least this many of those to show that it is out of line.
const FEWEST: usize = 2;

/// A difference in the chance to win that is clear. A chance this near to 0 or 1 counts as sure.
const CLEAR_CHANCE: f64 = 0.05;

/// A ratio of lost hit points, or of rounds, that is clear.
const CLEAR_FACTOR: f64 = 1.5;

/// The share of the player's hit points that is too small to count.
const SCRATCH: f64 = 0.03;

pub fn mark(rows: &mut [Quarry]) {
    let unhurt = rows.iter().filter_map(|row| row.hp_left).fold(0.0, f64::max);
    let verdicts: Vec<_> = rows.iter().map(|row| judged(row, rows, unhurt)).collect();
    rows.iter_mut().zip(verdicts).for_each(|(row, verdict)| row.for_its_level = verdict);
}

fn judged(mob: &Quarry, all: &[Quarry], unhurt: f64) -> Option<OutOfLine> {
    mob.chance_won?;
    let holds_for_most = |direction: i32, test: &dyn Fn(&Quarry) -> bool| {
        let fought = all.iter().filter(|other| other.chance_won.is_some());
        let peers =
            fought.filter(|it| LEVELS_APART.contains(&((it.level - mob.level) * direction)));
        let passing = peers.clone().filter(|other| test(other)).count();
        passing >= FEWEST && 2 * passing > peers.count()
    };
    let is_hard = holds_for_most(1, &|higher| is_harder(mob, higher, unhurt));
    let is_easy = holds_for_most(-1, &|lower| is_harder(lower, mob, unhurt));
    match (is_hard, is_easy) {
        (true, false) => Some(OutOfLine::Hard),
        (false, true) => Some(OutOfLine::Easy),
        _ => None,
    }
}

/// Two sure wins are told apart by the hit points that they cost, and two sure deaths by how soon they
/// come. `unhurt` is the most hit points that any fight leaves.
fn is_harder(one: &Quarry, other: &Quarry, unhurt: f64) -> bool {
    let is_sure = |chance: Option<f64>| chance.is_some_and(|it| it > 1.0 - CLEAR_CHANCE);
    if is_sure(one.chance_won) && is_sure(other.chance_won) {
        let [ours, theirs] = [one, other].map(|it| unhurt - it.hp_left.unwrap_or(unhurt));
        ours > CLEAR_FACTOR * theirs + SCRATCH * unhurt
    } else if is_sure(one.chance_dead) && is_sure(other.chance_dead) {
        one.rounds.zip(other.rounds).is_some_and(|(ours, theirs)| CLEAR_FACTOR * ours < theirs)
    } else {
        one.chance_won.zip(other.chance_won).is_some_and(|(a, b)| a < b - CLEAR_CHANCE)
    }
}
