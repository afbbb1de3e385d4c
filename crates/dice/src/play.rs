//! Simulates one example fight from a seed.
//!
//! It runs the same rule as the exact calculation does, but with a [`Dice`] that draws random
//! numbers. Every roll is then a distribution with a single value, which is read with `min`.

use crate::action::Rule;
use crate::explain::add_loss_from_drain;
use crate::log::Log;
use crate::{Blow, Dice, Operation, Pmf, Step, Watch};

/// The record of one simulated fight.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    /// The hit points that the defender started with.
    pub hit_points: i32,
    /// The blows of each action.
    pub actions: Vec<Vec<PlayedBlow>>,
    /// Whether the last action killed.
    pub killed: bool,
}

/// One blow of an example.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedBlow {
    /// The blow's number within its action, counted from 0.
    pub index: usize,
    /// The face of the attack die, if one was thrown.
    pub die: Option<i32>,
    /// The to-hit total, if there was one.
    pub to_hit: Option<i32>,
    /// How it ended.
    pub fate: Fate,
    /// The steps of a hit's damage.
    pub steps: Vec<PlayedStep>,
    /// The events that the rule reported with [`Dice::tell`].
    pub events: Vec<Step>,
    /// The hit points left after it, 0 if dead.
    pub left: i32,
}

/// How a blow of an example ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It did not land.
    Miss,
    /// It took this many hit points.
    Hit(i32),
    /// It killed outright.
    Kill,
}

/// One step of an example's damage.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedStep {
    /// Its name.
    pub step: Step,
    /// What it does.
    pub operation: Operation,
    /// The damage after it.
    pub total: i32,
}

struct Defender {
    left: i32,
    maximum: i32,
}

impl Defender {
    /// Applies `blow` to the defender and returns its record, or `None` if the blow was skipped.
    fn take_blow(&mut self, index: usize, blow: Blow, mut log: Log) -> Option<PlayedBlow> {
        let fate = match blow {
            Blow::Skipped => return None,
            Blow::Miss => Fate::Miss,
            Blow::Kill => {
                self.left = 0;
                log.damage.clear();
                Fate::Kill
            }
            Blow::Hit(mut hit) => {
                let missing = Pmf::certain(self.maximum - self.left);
                log.damage.extend(add_loss_from_drain(&mut hit, &missing));
                self.maximum -= hit.drained();
                self.left = (self.left - hit.damage.min()).max(0);
                Fate::Hit(hit.damage.min())
            }
        };
        Some(PlayedBlow::of(index, fate, log, self.left))
    }
}

impl PlayedBlow {
    pub(crate) fn of(index: usize, fate: Fate, log: Log, left: i32) -> Self {
        let steps = log.damage.into_iter().map(|entry| PlayedStep {
            step: entry.step,
            operation: entry.operation,
            total: entry.after.min,
        });
        Self {
            index,
            die: log.die,
            to_hit: log.to_hit.last().map(|entry| entry.after.min),
            fate,
            steps: steps.collect(),
            events: log.events,
            left,
        }
    }
}

/// Draws a starting state and hit points, then plays until the defender dies or `most_actions` have
/// been made.
pub(crate) fn fight(rule: &dyn Rule, hit_points: &Pmf, seed: u64, most_actions: usize) -> Played {
    let dice = Dice::seeded(seed);
    let (starts, chances): (Vec<_>, Vec<_>) = rule.starts().into_iter().unzip();
    let mut state = starts[dice.pick(&chances)];
    let hit_points = hit_points.min() + dice.pick(hit_points.weights()) as i32;
    let mut defender = Defender { left: hit_points, maximum: hit_points };

    let mut actions = Vec::new();
    while defender.left > 0 && actions.len() < most_actions {
        let mut blows = Vec::new();
        for index in 0.. {
            state = match rule.watches() {
                Watch::Maximum => rule.observe(state, defender.maximum),
                Watch::AtMost(threshold) if defender.left <= threshold => {
                    rule.observe(state, threshold)
                }
                Watch::AtMost(_) | Watch::Nothing => state,
            };
            let (blow, next) = rule.blow(&dice, index, state);
            let log = dice.take_log();
            state = next;
            let Some(blow) = blow else { break };
            blows.extend(defender.take_blow(index, blow, log));
            if defender.left == 0 {
                break;
            }
        }
        actions.push(blows);
        state = rule.carry_over(state);
    }
    Played { hit_points, actions, killed: defender.left == 0 }
}
