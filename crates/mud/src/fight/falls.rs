//! The chance that the defender falls in each round, and the move that stands in for the attacker's
//! set with those chances.
//!
//! The defender of such a duel has few hit points. A player has one more than they can lose while
//! helpless. A mob's wounds only count the sets that the attacker has made blind.

use hitdice_dice::duel::{self, Act};
use hitdice_dice::{Blow, Dice, Pmf};

use super::blindness::BlindFalls;

/// What one set does to a defender who stands, as weights. Place 0 is its death, and the last is
/// that it still stands. Between them, a player is helpless with that much left to lose.
pub type Odds = Vec<f64>;

pub struct Falls {
    /// For each type that the attacker's swings may have, the odds of each round from the first to
    /// the last in which the defender can fall.
    pub by_round: Vec<Vec<Odds>>,
    /// Those for an attacker who has been blinded, if that can happen.
    pub blind: Option<BlindFalls>,
}

/// Whether the defender is all but sure to fall within these rounds.
pub fn falls_within(rounds: &[Odds]) -> bool {
    rounds.last().and_then(|odds| odds.last()).is_some_and(|&stands| stands < 1e-3)
}

/// Turns the chance of each way to fall in each round into the odds for a defender who has lasted
/// until then. `fallen[left]` has the rounds for that place of [`Odds`].
pub fn odds_by_round(fallen: &[Pmf], never: f64) -> Vec<Odds> {
    let last = fallen.iter().filter(|it| !it.is_empty()).map(Pmf::max).max().unwrap_or(1);
    let mut stands = never;
    let mut rounds: Vec<Odds> = Vec::new();
    for round in (1..=last).rev() {
        let odds: Odds = fallen.iter().map(|it| it.at(round)).chain([stands]).collect();
        stands = odds.iter().sum();
        rounds.push(odds);
    }
    rounds.reverse();
    rounds
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fall {
    round: i32,
    damage_type: usize,
    /// For a blind attacker, how many sets they have made blind before this one.
    blind_sets: Option<i32>,
    /// Whether either side is helpless.
    is_called_off: bool,
}

impl Fall {
    pub fn new(round: i32, damage_type: usize, is_blind: bool) -> Self {
        Self { round, damage_type, blind_sets: is_blind.then_some(0), is_called_off: false }
    }

    pub fn observe(&mut self, pool: duel::Side, is_down: bool, wounds: i32) {
        self.is_called_off = is_down;
        if pool == duel::Side::Enemy {
            self.blind_sets = self.blind_sets.map(|_| wounds);
        }
    }

    /// Blow 0 only lets the move look at both sides.
    pub fn blow(&mut self, dice: &Dice, falls: &Falls, index: usize) -> Option<Act> {
        if self.is_called_off || index > 1 {
            return None;
        } else if index == 0 {
            return Some(Act::SKIPPED);
        }
        // All that is left of the move is the same from here, so its planes can merge.
        let made = std::mem::replace(self, Self::new(0, 0, false));
        let wounds = |wounds: usize| Blow::hit(dice.roll(wounds as i32));
        let blow = match falls.blind.as_ref().zip(made.blind_sets) {
            Some((blind, sets)) => match dice.pick(&blind.odds(made.round, sets)) {
                0 => Blow::Kill,
                _ => wounds(blind.is_counted.into()),
            },
            None => match falls.by_round[made.damage_type].get(made.round as usize - 1) {
                Some(odds) => match dice.pick(odds) {
                    0 => Blow::Kill,
                    left => wounds(odds.len() - 1 - left),
                },
                None => Blow::Miss,
            },
        };
        Some(Act::Strike(duel::Side::Enemy, blow))
    }
}
