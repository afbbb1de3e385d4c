//! Computes the expected number of actions to kill from a recurrence, without stepping through the
//! fight. Rankings use it, as they need only the mean.
//!
//! It is valid if an action changes nothing but hit points, because the hit points are then the
//! whole state of the Markov chain. Let `E(h)` be the expected number of actions from `h` hit
//! points, which is 0 for `h ≤ 0`. Let `p(d)` be the probability that an action deals `d` damage
//! and does not kill outright. Conditioning on the first action gives:
//!
//! ```text
//! E(h) = 1 + p(0) E(h) + p(1) E(h - 1) + p(2) E(h - 2) + ...
//! E(h) = (1 + p(1) E(h - 1) + p(2) E(h - 2) + ...) / (1 - p(0))
//! ```
//!
//! Each value depends only on those for fewer hit points, so one pass upward from 1 gives them all.
//! For example, with a d2 that always hits, `E(1) = 1`, `E(2) = 1 + 1/2 = 1.5` and
//! `E(3) = 1 + 1.5/2 + 1/2 = 2.25`.

use crate::action::StateId;
use crate::fight::REPORT_CUTOFF;
use crate::joint_pmf::{ActionResult, HUGE_HIT_POINTS, Key};
use crate::outcomes::OutcomeCache;
use crate::{Damage, MOST_ACTIONS, Pmf, Watch, simd};

/// Whether the recurrence is valid: the rule has one starting state, always returns to it, never
/// drains, and watches nothing. `after` is the result of one action on a defender with
/// [`HUGE_HIT_POINTS`].
pub(crate) fn is_applicable(
    outcomes: &OutcomeCache,
    starts: &[(StateId, f64)],
    after: &ActionResult,
) -> bool {
    let (&[(start, _)], Watch::Nothing) = (starts, outcomes.rule.watches()) else { return false };
    let is_as_before = |key: &Key| {
        key.maximum == Some(HUGE_HIT_POINTS) && outcomes.rule.carry_over(key.state) == start
    };
    !outcomes.drain_can_exceed_damage && after.alive.iter().all(|(key, _)| is_as_before(key))
}

/// Computes [`Kills::mean`](crate::Kills::mean) for an action that passes [`is_applicable`].
///
/// The answer must agree with the solver's, which has no mean for a fight that is too long. So this
/// returns `Some(Some(mean))` if the fight surely ends in time, `Some(None)` if it surely does not,
/// and `None` if the caller must run the solver to find out.
pub(crate) fn mean(damage: &Damage, hit_points: &Pmf) -> Option<Option<f64>> {
    let positive_damage = damage.landed.clone().split_above(0).1;
    // This is `1 - p(0)`, found without subtracting.
    let progress = positive_damage.total() + damage.instant_kill;
    if progress == 0.0 || !ends_in_time(damage, hit_points)? {
        return Some(None);
    }
    let means = expected_actions(hit_points.max(), &positive_damage, progress);
    let each = hit_points.weights().iter().rev().zip(&means);
    Some(Some(each.map(|(chance, mean)| chance * mean).sum()))
}

/// Whether the probability of surviving [`MOST_ACTIONS`] actions that land is below
/// [`REPORT_CUTOFF`]. Returns `None` if neither a lower nor an upper bound on it settles the
/// question. Each bound must clear the cutoff by a factor of 2, to leave room for rounding.
fn ends_in_time(damage: &Damage, hit_points: &Pmf) -> Option<bool> {
    let (landed, count) = (&damage.landed, MOST_ACTIONS as i32);
    // Either every blow that lands kills outright, or even the least damage is enough.
    if landed.is_empty() || hit_points.max() <= landed.min().saturating_mul(count) {
        return Some(true);
    }
    let jump_chance = landed.total() + damage.instant_kill;
    let no_instant_kill = (landed.total() / jump_chance).powi(count);
    let (mean, variance) = (landed.mean() * f64::from(count), landed.variance() * f64::from(count));

    // A lower bound, from Cantelli's inequality: the total damage is less than `margin` above its
    // mean with probability at least `margin² / (variance + margin²)`.
    let outlasts = |(full, chance): (i32, f64)| {
        let margin = f64::from(full) - mean;
        if margin > 0.0 { chance * margin * margin / (variance + margin * margin) } else { 0.0 }
    };
    if no_instant_kill * hit_points.iter().map(outlasts).sum::<f64>() >= 2.0 * REPORT_CUTOFF {
        return Some(false);
    }

    // An upper bound, from Chernoff's: for any `rate ≥ 0`, the total damage `S` is at most `full`
    // with probability at most `exp(rate × full) × E[exp(-rate × S)]`. The rate chosen here would
    // be the best one if `S` were normal. It is capped at 1.
    let full = f64::from(hit_points.max());
    let rate = ((mean - full) / variance).clamp(0.0, 1.0);
    let each: f64 =
        landed.iter().map(|(lost, chance)| chance * (-rate * f64::from(lost)).exp()).sum();
    let bound = (rate * full + f64::from(count) * (each / jump_chance).ln()).exp();
    (bound < REPORT_CUTOFF / 2.0).then_some(true)
}

/// Evaluates the recurrence. Element `i` of the result is `E(most - i)`. In that descending order
/// the earlier values line up with the damage weights, so each sum is one dot product.
fn expected_actions(most: i32, positive_damage: &Pmf, progress: f64) -> Vec<f64> {
    let least = if positive_damage.is_empty() { 1 } else { positive_damage.min() as usize };
    let (mut means, expected_tries) = (vec![0.0; most as usize], progress.recip());
    for place in (0..means.len()).rev() {
        let left = means.get(place + least..).unwrap_or_default();
        let count = left.len().min(positive_damage.weights().len());
        means[place] =
            (1.0 + simd::dot(&left[..count], &positive_damage.weights()[..count])) * expected_tries;
    }
    means
}
