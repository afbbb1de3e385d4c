//! The distribution of the number of actions needed to kill.
//!
//! A fight is an absorbing Markov chain. One step is one action, and death is the absorbing state,
//! so the length of the fight is the time to absorption. [`Solver`] computes that length separately
//! for each state in which the fight can start. This module mixes those results, weighted by the
//! probability of each start, into one [`Kills`].

use crate::Pmf;
use crate::outcomes::OutcomeCache;
use crate::self_loops::FightLength;
use crate::solver::Solver;

/// The greatest number of actions for which a fight is followed and [`Kills::chances`] is listed.
pub const MOST_ACTIONS: usize = 1_000;

/// A fight counts as finished once the probability that it is still going is below this. The list
/// of probabilities ends there, and only a fight that finishes has a mean.
pub(crate) const REPORT_CUTOFF: f64 = 1e-9;

/// Probabilities this small are trimmed from the ends of an array, to keep the array short.
///
/// The solver uses the first threshold until a kill has become possible, so that it finds the
/// quickest kill even if that is extremely unlikely. After that it uses the second.
pub(crate) const NEGLIGIBLE: [f64; 2] = [1e-150, 1e-20];

/// The distribution of the number of actions to kill.
#[derive(Clone, Debug, PartialEq)]
pub struct Kills {
    /// `chances.at(n)` is the probability that action number `n`, counted from 1, is the one that
    /// kills.
    pub chances: Pmf,
    /// The probability of needing more actions than `chances` lists, or of never killing.
    pub tail: f64,
    /// The chance that the fight ends in an instant kill.
    pub outright: f64,
    /// The expected number of actions. It is `None` if the fight has a probability of 1e-9 or more
    /// of outlasting [`MOST_ACTIONS`] actions.
    ///
    /// Where misses can be accounted for by formula, as in most fights, only the actions that land
    /// a blow count towards that limit. The mean itself can then be above it.
    pub mean: Option<f64>,
    /// The standard deviation, when the mean is known.
    pub deviation: Option<f64>,
    /// The expected total that the fight [spends](crate::Dice::spend), when the mean is known.
    pub spent: Option<f64>,
}

/// The fight was abandoned because computing it would take more than about a second. The limit is
/// on estimated work, not on the clock, so it is the same on every machine.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLarge;

/// Computes the length of a fight against a defender whose starting hit points are distributed as
/// `hit_points`.
pub(crate) async fn actions_to_kill(
    outcomes: &mut OutcomeCache,
    hit_points: &Pmf,
) -> Result<Kills, TooLarge> {
    Ok(mixture(&from_each_start(outcomes, hit_points).await?))
}

/// Computes only [`Kills::mean`], which saves putting the self-loops back action by action.
pub(crate) async fn mean_actions(
    outcomes: &mut OutcomeCache,
    hit_points: &Pmf,
) -> Result<Option<f64>, TooLarge> {
    let fights = from_each_start(outcomes, hit_points).await?;
    Ok(fights.iter().map(|(fight, chance)| Some(fight.moments()?.0 * chance)).sum())
}

/// Solves the fight from each starting state, and pairs each result with that state's probability.
async fn from_each_start(
    outcomes: &mut OutcomeCache,
    hit_points: &Pmf,
) -> Result<Vec<(FightLength, f64)>, TooLarge> {
    let starts = outcomes.rule.starts();
    let (mut solver, mut fights) = (Solver::new(outcomes), Vec::new());
    for (start, chance) in starts {
        fights.push((solver.fight(start, hit_points).await?, chance));
    }
    Ok(fights)
}

/// The mixture distribution of `fights`, each of which is weighted by the probability beside it.
fn mixture(fights: &[(FightLength, f64)]) -> Kills {
    let mut actions: Vec<_> =
        fights.iter().map(|(fight, p)| (fight.with_self_loops(), p)).collect();
    let (mut chances, mut tail) = (Vec::new(), 1.0_f64);
    let can_jump = fights.iter().any(|(fight, _)| fight.jump_chance > 0.0);
    while can_jump && tail >= REPORT_CUTOFF && chances.len() < MOST_ACTIONS {
        let mut kills = 0.0;
        tail = 0.0;
        for (next, chance) in &mut actions {
            let (ends_now, unfinished) = next.next().unwrap_or_default();
            kills += ends_now * **chance;
            tail += unfinished * **chance;
        }
        chances.push(kills);
    }
    let chances = Pmf::new(1, chances);
    let moments = fights.iter().try_fold((0.0, 0.0), |sums, (fight, chance)| {
        let (mean, square) = fight.moments()?;
        Some((sums.0 + mean * chance, sums.1 + square * chance))
    });
    Kills {
        tail: crate::share(tail, chances.total()),
        chances,
        outright: fights.iter().map(|(fight, chance)| fight.outright * chance).sum(),
        spent: moments.map(|_| fights.iter().map(|(fight, chance)| fight.spent * chance).sum()),
        mean: moments.map(|(mean, _)| mean),
        deviation: moments.map(|(mean, square)| (square - mean * mean).max(0.0).sqrt()),
    }
}
