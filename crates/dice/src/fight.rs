//! How many actions it takes to kill.

use crate::Pmf;
use crate::outcomes::OutcomeCache;
use crate::self_loops::FightLength;
use crate::solver::Solver;

/// A fight is followed for this many actions at most.
pub const MOST_ACTIONS: usize = 1_000;

/// The result goes on until less than this is left.
pub(crate) const REPORT_CUTOFF: f64 = 1e-9;

/// Chances this small are moved to the tail. The first figure holds until something has died, so
/// that the quickest kill is found however unlikely it is.
pub(crate) const NEGLIGIBLE: [f64; 2] = [1e-150, 1e-20];

/// The distribution of the number of actions to kill.
#[derive(Clone, Debug, PartialEq)]
pub struct Kills {
    /// The chance that each action is the one that kills.
    pub chances: Pmf,
    /// The chance of needing more actions than those, or of never killing.
    pub tail: f64,
    /// The chance that the fight ends in an instant kill.
    pub outright: f64,
    /// `None` if the fight may outlast [`MOST_ACTIONS`] actions that land.
    pub mean: Option<f64>,
    /// The standard deviation, when the mean is known.
    pub deviation: Option<f64>,
    /// The mean of what the whole fight [spends](crate::Dice::spend), when the mean is known.
    pub spent: Option<f64>,
}

/// The fight has too many ways to go to follow in about a second.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLarge;

pub(crate) async fn actions_to_kill(
    outcomes: &mut OutcomeCache,
    hit_points: &Pmf,
) -> Result<Kills, TooLarge> {
    Ok(mixture(&from_each_start(outcomes, hit_points).await?))
}

/// [`Kills::mean`] alone.
pub(crate) async fn mean_actions(
    outcomes: &mut OutcomeCache,
    hit_points: &Pmf,
) -> Result<Option<f64>, TooLarge> {
    let fights = from_each_start(outcomes, hit_points).await?;
    Ok(fights.iter().map(|(fight, chance)| Some(fight.moments()?.0 * chance)).sum())
}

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

/// One fight out of `fights`, each with its chance.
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
