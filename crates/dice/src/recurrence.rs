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
//! A fight that can start in several states, such as one for each armor class that a defender may
//! have, has a recurrence for each.
//!
//! Each value depends only on those for fewer hit points, so one pass upward from 1 gives them all.
//! For example, with a d2 that always hits, `E(1) = 1`, `E(2) = 1 + 1/2 = 1.5` and
//! `E(3) = 1 + 1.5/2 + 1/2 = 2.25`.

use crate::action::StateId;
use crate::fight::{Moments, REPORT_CUTOFF};
use crate::joint_pmf::{ActionResult, HUGE_HIT_POINTS, Key};
use crate::outcomes::OutcomeCache;
use crate::{Damage, MOST_ACTIONS, Pmf, Watch, simd};

/// Whether the recurrence is valid from `start`: the rule always returns to it, never drains, and
/// watches nothing. `after` is the result of one action from there, on a defender with
/// [`HUGE_HIT_POINTS`].
pub(crate) fn is_applicable(outcomes: &OutcomeCache, start: StateId, after: &ActionResult) -> bool {
    let is_as_before = |key: &Key| {
        key.maximum == Some(HUGE_HIT_POINTS) && outcomes.rule.carry_over(key.state) == start
    };
    outcomes.rule.watches() == Watch::Nothing
        && !outcomes.drain_can_exceed_damage
        && after.alive.iter().all(|(key, _)| is_as_before(key))
}

/// Computes the mean, but not the second moment, for a start that passes [`is_applicable`].
///
/// The answer must agree with the solver's, in which a fight that is too long does not end. So this
/// returns `None`, for the caller to run the solver, unless the fight surely ends in time or surely
/// does not.
pub(crate) fn mean(damage: &Damage, hit_points: &Pmf) -> Option<Moments> {
    let positive_damage = damage.landed.clone().split_above(0).1;
    // This is `1 - p(0)`, found without subtracting.
    let progress = positive_damage.total() + damage.instant_kill;
    if progress == 0.0 || !ends_in_time(damage, hit_points)? {
        return Some(Moments { endless: 1.0, ..Moments::default() });
    }
    let means = expected_actions(hit_points.max(), &positive_damage, progress);
    let each = hit_points.weights().iter().rev().zip(&means);
    let first = each.map(|(chance, mean)| chance * mean).sum();
    Some(Moments { ended: 1.0, first, ..Moments::default() })
}

/// Whether [`MOST_ACTIONS`] actions that land surely kill, or surely do not, where an exception has
/// a probability below [`REPORT_CUTOFF`]. Returns `None` if neither is shown. Each bound must clear
/// the cutoff by a factor of 2, to leave room for rounding.
fn ends_in_time(damage: &Damage, hit_points: &Pmf) -> Option<bool> {
    let (landed, count) = (&damage.landed, MOST_ACTIONS as i32);
    // Either every blow that lands kills outright, or even the least damage is enough.
    if landed.is_empty() || hit_points.max() <= landed.min().saturating_mul(count) {
        return Some(true);
    }
    let jump_chance = landed.total() + damage.instant_kill;
    let (mean, variance) = (landed.mean() * f64::from(count), landed.variance() * f64::from(count));

    // Chernoff's bound. For any `rate ≥ 0`, the total damage `S` is at most `full` with probability
    // at most `exp(rate × full) × E[exp(-rate × S)]`, and for `rate ≤ 0` the same bounds the
    // probability that it is at least `full`. The rate chosen here would be the best one if `S`
    // were normal. Its size is capped at 1.
    let is_negligible = |full: i32, least_rate: f64| {
        let full = f64::from(full);
        let rate = ((mean - full) / variance).clamp(least_rate, least_rate + 1.0);
        let each: f64 =
            landed.iter().map(|(lost, chance)| chance * (-rate * f64::from(lost)).exp()).sum();
        (rate * full + f64::from(count) * (each / jump_chance).ln()).exp() < REPORT_CUTOFF / 2.0
    };
    if is_negligible(hit_points.max(), 0.0) {
        return Some(true);
    }
    (damage.instant_kill == 0.0 && is_negligible(hit_points.min(), -1.0)).then_some(false)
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
