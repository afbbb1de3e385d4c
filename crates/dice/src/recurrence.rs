//! The mean number of actions to kill, where an action changes nothing but hit points.
//!
//! The mean from any hit points is then one action, and the mean from wherever that action leaves
//! them. One pass upward from 1 hit point gives them all.

use crate::action::Rule;
use crate::outcomes::Outcomes;
use crate::planes::{Key, PLENTY, Planes};
use crate::{Damage, MOST_ACTIONS, Pmf, Watch};

/// A fight of this many landings on average has no chance worth reporting of [`MOST_ACTIONS`].
const SURELY_SHORT: f64 = 40.0;

/// The damage and the mean, or `None` if the fight has to be followed.
pub(crate) fn outlook(rule: &dyn Rule, hit_points: &Pmf) -> Option<(Damage, Option<f64>)> {
    let starts = rule.starts();
    let (&[(start, _)], Watch::Nothing) = (&starts[..], rule.watches()) else { return None };
    let mut outcomes = Outcomes::new(rule, true);
    let after = Planes::sturdy(&starts).act(&mut outcomes, 0);
    let is_as_before =
        |key: &Key| key.maximum == Some(PLENTY) && rule.carry_over(key.state) == start;
    if outcomes.maximum_matters || !after.alive.0.keys().all(is_as_before) {
        return None;
    }

    let damage = Damage::of(after);
    let (idle, wounds) = damage.landed.clone().split_above(0);
    let progress = wounds.total() + damage.instant_kill;
    if progress == 0.0 {
        return Some((damage, None));
    }
    let means = means_up_to(hit_points.max(), &wounds, progress);
    let longest = means[means.len() - 1];
    let always_wounds = idle.is_empty() && !wounds.is_empty();
    let ends_in_time = longest * (progress + idle.total()) <= SURELY_SHORT
        || always_wounds && hit_points.max() <= wounds.min().saturating_mul(MOST_ACTIONS as i32);
    let mean = hit_points.iter().map(|(full, chance)| chance * means[full as usize]).sum();
    ends_in_time.then_some((damage, Some(mean)))
}

/// The mean for each number of hit points from 0 to `most`.
fn means_up_to(most: i32, wounds: &Pmf, progress: f64) -> Vec<f64> {
    let least = if wounds.is_empty() { 1 } else { wounds.min() as usize };
    let mut means = vec![0.0; most as usize + 1];
    for full in 1..means.len() {
        let left = means[..(full + 1).saturating_sub(least)].iter().rev();
        let later: f64 = left.zip(wounds.weights()).map(|(mean, chance)| mean * chance).sum();
        means[full] = (1.0 + later) / progress;
    }
    means
}
