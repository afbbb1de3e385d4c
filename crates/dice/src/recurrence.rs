//! The mean number of actions to kill, where an action changes nothing but hit points.
//!
//! The mean from any hit points is then one action, and the mean from wherever that action leaves
//! them. One pass upward from 1 hit point gives them all.

use crate::action::StateId;
use crate::fight::REPORT_CUTOFF;
use crate::joint_pmf::{ActionResult, HUGE_HIT_POINTS, Key};
use crate::outcomes::OutcomeCache;
use crate::{Damage, MOST_ACTIONS, Pmf, Watch, simd};

/// Whether every action is as the first, which came to `after` on a sturdy defender.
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

/// [`Kills::mean`](crate::Kills::mean) for an action that [`is_applicable`], unless only following the
/// fight can tell whether it ends in time to have one.
pub(crate) fn mean(damage: &Damage, hit_points: &Pmf) -> Option<Option<f64>> {
    let positive_damage = damage.landed.clone().split_above(0).1;
    let progress = positive_damage.total() + damage.instant_kill;
    if progress == 0.0 || !ends_in_time(damage, hit_points)? {
        return Some(None);
    }
    let means = expected_actions(hit_points.max(), &positive_damage, progress);
    let each = hit_points.weights().iter().rev().zip(&means);
    Some(Some(each.map(|(chance, mean)| chance * mean).sum()))
}

/// Whether less than [`REPORT_CUTOFF`] outlasts [`MOST_ACTIONS`] landings, if a bound can tell.
fn ends_in_time(damage: &Damage, hit_points: &Pmf) -> Option<bool> {
    let (landed, count) = (&damage.landed, MOST_ACTIONS as i32);
    if landed.is_empty() || hit_points.max() <= landed.min().saturating_mul(count) {
        return Some(true);
    }
    let jump_chance = landed.total() + damage.instant_kill;
    let no_instant_kill = (landed.total() / jump_chance).powi(count);
    let (mean, variance) = (landed.mean() * f64::from(count), landed.variance() * f64::from(count));

    // Cantelli: the sum of the landings is seldom far above its mean.
    let outlasts = |(full, chance): (i32, f64)| {
        let margin = f64::from(full) - mean;
        if margin > 0.0 { chance * margin * margin / (variance + margin * margin) } else { 0.0 }
    };
    if no_instant_kill * hit_points.iter().map(outlasts).sum::<f64>() >= 2.0 * REPORT_CUTOFF {
        return Some(false);
    }

    // Chernoff: nor is it often far below. Any rate gives a bound, and this one is near the best.
    let full = f64::from(hit_points.max());
    let rate = ((mean - full) / variance).clamp(0.0, 1.0);
    let each: f64 =
        landed.iter().map(|(lost, chance)| chance * (-rate * f64::from(lost)).exp()).sum();
    let bound = (rate * full + f64::from(count) * (each / jump_chance).ln()).exp();
    (bound < REPORT_CUTOFF / 2.0).then_some(true)
}

/// The mean for each number of hit points from `most` down to 1.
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
