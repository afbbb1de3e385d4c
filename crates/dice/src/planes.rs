//! Where a fight may stand: an array of hit points for each state.

use std::collections::BTreeMap;

use crate::action::{Rule, StateId};
use crate::outcomes::{Effect, Outcomes};
use crate::{Pmf, Watch};

/// More hit points than any one action takes.
pub(crate) const PLENTY: i32 = 1_000_000_000;

/// The cost of finding and growing a plane, in multiplications that would take as long.
const WORK_OF_A_MOVE: u64 = 250;

/// All that is known of a defender but its hit points.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    pub state: StateId,
    /// Maximum hit points, where they are followed.
    pub maximum: Option<i32>,
    /// Whether a blow of this action has landed.
    pub struck: bool,
}

#[derive(Default)]
pub(crate) struct Planes(pub BTreeMap<Key, Pmf>);

/// Where an action leaves a fight.
#[derive(Default)]
pub(crate) struct Aftermath {
    pub alive: Planes,
    pub dead: f64,
    /// The part of `dead` that was killed outright.
    pub outright: f64,
    /// What was spent on the way, times its chance.
    pub spent: f64,
}

impl Planes {
    /// An unhurt defender whose hit points are rolled as `hit_points`.
    pub fn unhurt(state: StateId, hit_points: &Pmf, follows_maximum: bool) -> Self {
        let key = |maximum| Key { state, maximum, struck: false };
        let mut planes = Self::default();
        if follows_maximum {
            for (full, chance) in hit_points.iter() {
                planes.at(key(Some(full))).mix(&Pmf::certain(full), chance);
            }
        } else {
            planes.at(key(None)).mix(hit_points, 1.0);
        }
        planes
    }

    /// A defender that damage cannot kill, in each of `states` with its chance.
    pub fn sturdy(states: &[(StateId, f64)]) -> Self {
        let mut planes = Self::default();
        for &(state, chance) in states {
            let key = Key { state, maximum: Some(PLENTY), struck: false };
            planes.at(key).mix(&Pmf::certain(PLENTY), chance);
        }
        planes
    }

    pub fn at(&mut self, key: Key) -> &mut Pmf {
        self.0.entry(key).or_default()
    }

    pub fn total(&self) -> f64 {
        self.0.values().fold(0.0, |sum, plane| sum + plane.total())
    }

    /// Plays the blows from number `first` to the end of the action.
    pub fn act(mut self, outcomes: &mut Outcomes<'_>, first: usize) -> Aftermath {
        let mut after = Aftermath::default();
        let mut index = first;
        while !self.0.is_empty() {
            self = self.noticed(outcomes.rule).strike(outcomes, index, &mut after);
            index += 1;
        }
        after
    }

    /// The same defenders, each in the state that knows what the rule watches.
    pub fn noticed(self, rule: &dyn Rule) -> Self {
        let watch = rule.watches();
        if watch == Watch::Nothing {
            return self;
        }
        let mut noticed = Self::default();
        for (key, hit_points) in self.0 {
            let (amount, told_up_to) = match watch {
                Watch::AtMost(brink) => (brink, brink),
                _ => (key.maximum.unwrap_or(PLENTY), PLENTY),
            };
            let (told, others) = hit_points.split_above(told_up_to);
            if !told.is_empty() {
                noticed.at(Key { state: rule.notice(key.state, amount), ..key }).mix(&told, 1.0);
            }
            if !others.is_empty() {
                noticed.at(key).mix(&others, 1.0);
            }
        }
        noticed
    }

    /// Plays one blow. What dies or ends goes to `after`; what goes on is returned.
    pub fn strike(self, outcomes: &mut Outcomes<'_>, index: usize, after: &mut Aftermath) -> Self {
        let mut next = Self::default();
        for (key, hit_points) in self.0 {
            for outcome in outcomes.of(index, key.state).iter() {
                if outcome.spent > 0.0 {
                    after.spent += hit_points.total() * outcome.spent;
                }
                let key = Key { state: outcome.state, ..key };
                let plane = match outcome.effect {
                    Effect::Over => after.alive.at(key),
                    Effect::Harmless => next.at(key),
                    Effect::Hit { drain } => {
                        let maximum = key.maximum.map(|maximum| maximum - drain);
                        next.at(Key { maximum, struck: true, ..key })
                    }
                    Effect::Kill => {
                        let killed = hit_points.total() * outcome.change.total();
                        after.dead += killed;
                        after.outright += killed;
                        continue;
                    }
                };
                plane.mix_sum(&hit_points, &outcome.change);
                let products = hit_points.weights().len() * outcome.change.iter().count();
                outcomes.work += WORK_OF_A_MOVE + products as u64;
            }
        }
        next.0.retain(|key, hit_points| {
            if let Some(maximum) = key.maximum.filter(|&maximum| hit_points.max() > maximum) {
                *hit_points = hit_points.map(|left| left.min(maximum));
            }
            after.dead += hit_points.take_below(1);
            !hit_points.is_empty()
        });
        next
    }
}
