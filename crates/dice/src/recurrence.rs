//! The mean number of actions to kill, where an action changes nothing but hit points.
//!
//! The mean from any hit points is then one action, and the mean from wherever that action leaves
//! them. One pass upward from 1 hit point gives them all.

use crate::action::StateId;
use crate::outcomes::Outcomes;
use crate::planes::{Aftermath, Key, PLENTY};
use crate::{Damage, MOST_ACTIONS, Pmf, Watch, lanes};

/// A fight of this many landings on average has no chance worth reporting of [`MOST_ACTIONS`].
const SURELY_SHORT: f64 = 40.0;

/// Whether every action is as the first, which came to `after` on a sturdy defender.
pub(crate) fn repeats(outcomes: &Outcomes, starts: &[(StateId, f64)], after: &Aftermath) -> bool {
    let (&[(start, _)], Watch::Nothing) = (starts, outcomes.rule.watches()) else { return false };
    let is_as_before =
        |key: &Key| key.maximum == Some(PLENTY) && outcomes.rule.carry_over(key.state) == start;
    !outcomes.maximum_matters && after.alive.iter().all(|(key, _)| is_as_before(key))
}

/// [`Kills::mean`](crate::Kills::mean) for an action that [`repeats`], unless the fight may be so
/// long that it has to be followed.
pub(crate) fn mean(damage: &Damage, hit_points: &Pmf) -> Option<Option<f64>> {
    let (idle, wounds) = damage.landed.clone().split_above(0);
    let progress = wounds.total() + damage.instant_kill;
    if progress == 0.0 {
        return Some(None);
    }
    let means = means_down_from(hit_points.max(), &wounds, progress);
    let longest = means[0];
    let always_wounds = idle.is_empty() && !wounds.is_empty();
    let ends_in_time = longest * (progress + idle.total()) <= SURELY_SHORT
        || always_wounds && hit_points.max() <= wounds.min().saturating_mul(MOST_ACTIONS as i32);
    let mean = hit_points.weights().iter().rev().zip(&means).map(|(chance, mean)| chance * mean);
    ends_in_time.then(|| Some(mean.sum()))
}

/// The mean for each number of hit points from `most` down to 1.
fn means_down_from(most: i32, wounds: &Pmf, progress: f64) -> Vec<f64> {
    let least = if wounds.is_empty() { 1 } else { wounds.min() as usize };
    let (mut means, tries) = (vec![0.0; most as usize], progress.recip());
    for place in (0..means.len()).rev() {
        let left = means.get(place + least..).unwrap_or_default();
        let count = left.len().min(wounds.weights().len());
        means[place] = (1.0 + lanes::dot(&left[..count], &wounds.weights()[..count])) * tries;
    }
    means
}
