//! The distribution of the number of actions needed to kill.
//!
//! A fight is an absorbing Markov chain. One step is one action, and death is the absorbing state,
//! so the length of the fight is the time to absorption. [`Solver`] computes that length separately
//! for each state in which the fight can start. This module mixes those results, weighted by the
//! probability of each start, into one [`Kills`].

use crate::Pmf;
use crate::action::StateId;
use crate::outcomes::OutcomeCache;
use crate::self_loops::FightLength;
use crate::solver::{Aim, MAX_WORK, Solver};

/// The greatest number of actions for which a fight is followed and [`Kills::chances`] is listed.
pub const MOST_ACTIONS: usize = 1_000;

/// Most fights are listed for fewer actions than this.
const USUAL_ACTIONS: usize = 64;

/// A fight counts as finished once the probability that it is still going is below this. The list
/// of probabilities ends there, and only a fight that finishes has a mean.
pub(crate) const REPORT_CUTOFF: f64 = 1e-9;

/// Probabilities this small are trimmed from the ends of an array, to keep the array short.
pub(crate) const NEGLIGIBLE: f64 = 1e-20;

/// Until a kill has become possible, the lowest hit points are kept down to this probability. That finds
/// the quickest kill even if it is extremely unlikely.
pub(crate) const NEGLIGIBLE_BEFORE_A_KILL: f64 = 1e-150;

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
    /// The mean among the fights that end, which a rare start that cannot be won does not take away.
    pub length: Length,
    /// The standard deviation among the fights that end.
    pub deviation_if_ends: Option<f64>,
}

/// The length of the fights that end, and the chance that one does not. A fight ends if it does so
/// within the limit that [`Kills::mean`] describes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    /// The expected number of actions, given that the fight ends. It is `None` if the chance of
    /// that is below 1e-9.
    pub mean_if_ends: Option<f64>,
    /// The chance that the fight does not end. It is 0 exactly when [`Kills::mean`] is known.
    pub endless: f64,
}

impl Length {
    /// The same as [`Kills::mean`].
    pub fn mean(self) -> Option<f64> {
        self.mean_if_ends.filter(|_| self.endless == 0.0)
    }
}

/// Sums over some fights, each weighted by its probability. `N` is the number of actions.
#[derive(Clone, Copy, Default)]
pub(crate) struct Moments {
    /// The weight of the fights that end.
    pub ended: f64,
    /// The weight of those that do not.
    pub endless: f64,
    /// The sum of `N` over the fights that end.
    pub first: f64,
    /// The sum of `N²` over the fights that end.
    pub second: f64,
}

impl Moments {
    /// Adds the fights of a start that has probability `chance`.
    pub fn mix(&mut self, start: Self, chance: f64) {
        self.ended += start.ended * chance;
        self.endless += start.endless * chance;
        self.first += start.first * chance;
        self.second += start.second * chance;
    }

    pub fn length(self) -> Length {
        let mean_if_ends = (self.ended >= REPORT_CUTOFF).then(|| self.first / self.ended);
        let endless = mean_if_ends.map_or(1.0, |_| crate::share(self.endless, self.ended));
        Length { mean_if_ends, endless }
    }

    fn deviation(self) -> Option<f64> {
        let mean = self.length().mean_if_ends?;
        Some((self.second / self.ended - mean * mean).max(0.0).sqrt())
    }
}

/// The fight was abandoned because computing it would take too long. The limit is on estimated work,
/// not on the clock, so it is the same on every machine.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLarge;

/// Computes the length of a fight against a defender whose starting hit points are distributed as
/// `hit_points`.
pub(crate) async fn actions_to_kill(
    outcomes: &mut OutcomeCache,
    hit_points: &Pmf,
) -> Result<Kills, TooLarge> {
    let starts = outcomes.rule.starts();
    let aim = Aim { finds_the_quickest_kill: true, most_work: MAX_WORK };
    Ok(mixture(&from_each_start(outcomes, starts, hit_points, aim).await?))
}

/// Computes only the mean length, from each of `starts`, and mixes it with the `moments` of any other
/// starts. It gives up after `most_work`.
pub(crate) async fn length(
    outcomes: &mut OutcomeCache,
    (starts, mut moments): (Vec<(StateId, f64)>, Moments),
    hit_points: &Pmf,
    most_work: u64,
) -> Result<Length, TooLarge> {
    let aim = Aim { finds_the_quickest_kill: false, most_work };
    for (fight, chance) in from_each_start(outcomes, starts, hit_points, aim).await? {
        moments.mix(fight.moments(), chance);
    }
    Ok(moments.length())
}

/// Solves the fight from each starting state, and pairs each result with that state's probability.
async fn from_each_start(
    outcomes: &mut OutcomeCache,
    starts: Vec<(StateId, f64)>,
    hit_points: &Pmf,
    aim: Aim,
) -> Result<Vec<(FightLength, f64)>, TooLarge> {
    let (mut solver, mut fights) = (Solver::new(outcomes, aim), Vec::new());
    for (start, chance) in starts {
        fights.push((solver.fight(start, hit_points).await?, chance));
    }
    Ok(fights)
}

/// The mixture distribution of `fights`, each of which is weighted by the probability beside it.
fn mixture(fights: &[(FightLength, f64)]) -> Kills {
    let mut actions: Vec<_> =
        fights.iter().map(|(fight, p)| (fight.with_self_loops(), p)).collect();
    let (mut chances, mut tail) = (Vec::with_capacity(USUAL_ACTIONS), 1.0_f64);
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
    let mut moments = Moments::default();
    fights.iter().for_each(|(fight, chance)| moments.mix(fight.moments(), *chance));
    let (length, deviation_if_ends) = (moments.length(), moments.deviation());
    let mean = length.mean();
    Kills {
        tail: crate::share(tail, chances.total()),
        chances,
        outright: fights.iter().map(|(fight, chance)| fight.outright * chance).sum(),
        spent: mean.map(|_| fights.iter().map(|(fight, chance)| fight.spent * chance).sum()),
        mean,
        deviation: mean.and(deviation_if_ends),
        length,
        deviation_if_ends,
    }
}
