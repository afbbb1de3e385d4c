//! How many actions it takes to kill.

use std::collections::BTreeSet;

use crate::action::{Rule, StateId};
use crate::outcomes::Outcomes;
use crate::planes::{Key, Planes};
use crate::{Pmf, Watch};

/// A fight is followed for this many actions at most.
pub const MOST_ACTIONS: usize = 1_000;

/// The result goes on until less than this is left.
const REPORTED: f64 = 1e-9;

/// A fight is followed further than it is reported, for the sake of its mean.
const FOLLOWED: f64 = 1e-13;

/// Chances this small are moved to the tail. The first figure holds until something has died, so
/// that the quickest kill is found however unlikely it is.
const NEGLIGIBLE: [f64; 2] = [1e-150, 1e-20];

/// Multiplications that take about a second in a browser.
const MOST_WORK: u64 = 2_000_000_000;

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

/// A short cut that turned out not to hold, or too much work.
enum Setback {
    MaximumMatters,
    MissesVary,
    TooLarge,
}

pub(crate) fn actions_to_kill(rule: &dyn Rule, hit_points: &Pmf) -> Result<Kills, TooLarge> {
    Ok(mixture(&from_each_start(rule, hit_points)?))
}

/// [`Kills::mean`] alone.
pub(crate) fn mean_actions(rule: &dyn Rule, hit_points: &Pmf) -> Result<Option<f64>, TooLarge> {
    let fights = from_each_start(rule, hit_points)?;
    Ok(fights.iter().map(|(fight, chance)| Some(fight.moments()?.0 * chance)).sum())
}

fn from_each_start(rule: &dyn Rule, hit_points: &Pmf) -> Result<Vec<(Landings, f64)>, TooLarge> {
    let mut outcomes = Outcomes::new(rule, rule.watches() == Watch::Maximum);
    let mut fights = Vec::new();
    for (start, chance) in rule.starts() {
        // A defender at the brink is hit more or less often, and is not told so until the next blow.
        let mut skips_misses = !matches!(rule.watches(), Watch::AtMost(_));
        let fight = loop {
            match Landings::follow(&mut outcomes, start, hit_points, skips_misses) {
                Ok(fight) => break fight,
                Err(Setback::MaximumMatters) => outcomes = Outcomes::new(rule, true),
                Err(Setback::MissesVary) => skips_misses = false,
                Err(Setback::TooLarge) => return Err(TooLarge),
            }
        };
        fights.push((fight, chance));
    }
    Ok(fights)
}

/// A fight with the actions that change nothing taken out.
///
/// Those are as likely at one point of most fights as at another, so they can be put back
/// afterwards by counting. A hero who seldom hits then costs no more than one who always does.
struct Landings {
    /// The chance that an action changes nothing, and the chance that it does.
    idle: f64,
    busy: f64,
    /// The chance that each of the other actions is the one that kills.
    kills: Vec<f64>,
    left: f64,
    outright: f64,
    spent: f64,
}

impl Landings {
    fn follow(
        outcomes: &mut Outcomes<'_>,
        start: StateId,
        hit_points: &Pmf,
        skips_misses: bool,
    ) -> Result<Self, Setback> {
        let (idle, busy) = if skips_misses { idle_and_busy(outcomes, start)? } else { (0.0, 1.0) };
        let mut checked = BTreeSet::from([start]);
        let mut planes = Planes::unhurt(start, hit_points, outcomes.follows_maximum);
        let (mut kills, mut dropped, mut spent, mut any_dead) = (Vec::new(), 0.0, 0.0, false);

        let mut outright = 0.0;

        while busy > 0.0 && kills.len() < MOST_ACTIONS && planes.total() >= FOLLOWED {
            let after = std::mem::take(&mut planes).act(outcomes, 0);
            if outcomes.maximum_matters && !outcomes.follows_maximum {
                return Err(Setback::MaximumMatters);
            }
            if outcomes.work > MOST_WORK {
                return Err(Setback::TooLarge);
            }
            kills.push(after.dead / busy);
            spent += after.spent / busy;
            outright += after.outright / busy;
            any_dead |= after.dead > 0.0;
            for (key, mut left) in after.alive.0 {
                if skips_misses && !key.struck {
                    continue;
                }
                dropped += left.trim(NEGLIGIBLE[usize::from(any_dead)]) / busy;
                if left.is_empty() {
                    continue;
                }
                let state = outcomes.rule.carry_over(key.state);
                if skips_misses
                    && checked.insert(state)
                    && (idle_and_busy(outcomes, state)?.0 - idle).abs() > 1e-14
                {
                    return Err(Setback::MissesVary);
                }
                planes.at(Key { state, struck: false, ..key }).mix(&left, 1.0 / busy);
            }
        }
        Ok(Self { idle, busy, kills, left: planes.total() + dropped, outright, spent })
    }

    /// For each action in turn, the chance that it kills and the chance that more are needed.
    fn with_misses(&self) -> impl Iterator<Item = (f64, f64)> + '_ {
        let mut alive = vec![self.left; self.kills.len() + 1];
        for landed in (0..self.kills.len()).rev() {
            alive[landed] = alive[landed + 1] + self.kills[landed];
        }
        let lands = Pmf::new(0, vec![self.idle, self.busy]);
        let mut landed = Pmf::certain(0);
        std::iter::repeat_with(move || {
            let fatal = |count: i32| self.kills.get(count as usize).copied().unwrap_or(0.0);
            let kills = landed.iter().fold(0.0, |sum, (count, p)| sum + p * fatal(count));
            landed = landed.plus(&lands);
            landed.trim(NEGLIGIBLE[0]);
            let lives = |count: i32| alive[(count as usize).min(self.kills.len())];
            (kills * self.busy, landed.iter().map(|(count, p)| p * lives(count)).sum())
        })
    }

    /// The mean number of actions, and the mean of its square.
    fn moments(&self) -> Option<(f64, f64)> {
        (self.left < REPORTED).then(|| {
            let landings = Pmf::new(1, self.kills.clone());
            let mean = landings.mean() / self.busy;
            let variance = (landings.mean() * self.idle + landings.variance()) / self.busy.powi(2);
            (mean, variance + mean * mean)
        })
    }
}

/// The chances that an action from `state` lands nothing, and that it lands something.
fn idle_and_busy(outcomes: &mut Outcomes<'_>, state: StateId) -> Result<(f64, f64), Setback> {
    let after = Planes::sturdy(&[(state, 1.0)]).act(outcomes, 0);
    let (mut idle, mut busy) = (0.0, after.dead);
    for (key, plane) in &after.alive.0 {
        if key.struck {
            busy += plane.total();
        } else if outcomes.rule.carry_over(key.state) == state {
            idle += plane.total();
        } else {
            return Err(Setback::MissesVary);
        }
    }
    Ok((idle, busy))
}

/// One fight out of `fights`, each with its chance.
fn mixture(fights: &[(Landings, f64)]) -> Kills {
    let mut actions: Vec<_> = fights.iter().map(|(fight, p)| (fight.with_misses(), p)).collect();
    let (mut chances, mut tail) = (Vec::new(), 1.0_f64);
    let can_land = fights.iter().any(|(fight, _)| fight.busy > 0.0);
    while can_land && tail >= REPORTED && chances.len() < MOST_ACTIONS {
        let mut kills = 0.0;
        tail = 0.0;
        for (next, chance) in &mut actions {
            let (fatal, left) = next.next().unwrap_or_default();
            kills += fatal * **chance;
            tail += left * **chance;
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
