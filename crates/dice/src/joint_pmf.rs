//! Where a fight may stand: an array of hit points for each state.

use crate::action::{Rule, StateId};
use crate::outcomes::{Effect, OutcomeCache};
use crate::{Pmf, Watch};

/// More hit points than any one action takes.
pub(crate) const HUGE_HIT_POINTS: i32 = 1_000_000_000;

/// The cost of finding and growing a plane, in multiplications that would take as long.
const WORK_PER_UPDATE: u64 = 500;

/// All that is known of a defender but its hit points.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    pub state: StateId,
    /// Maximum hit points, where they are followed.
    pub maximum: Option<i32>,
    /// Whether a blow of this action has landed.
    pub any_hit: bool,
}

/// In the order of their keys.
#[derive(Default)]
pub(crate) struct JointPmf(Vec<(Key, Pmf)>);

/// Where an action leaves a fight.
#[derive(Default)]
pub(crate) struct ActionResult {
    pub alive: JointPmf,
    pub dead: f64,
    /// The part of `dead` that was killed outright, by the hit points that it had.
    pub killed_at: Pmf,
    /// What was spent on the way, times its chance, by the hit points that were left.
    pub spent_at: Pmf,
}

impl IntoIterator for JointPmf {
    type Item = (Key, Pmf);
    type IntoIter = std::vec::IntoIter<(Key, Pmf)>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl JointPmf {
    /// An unhurt defender whose hit points are rolled as `hit_points`.
    pub fn at_full_health(state: StateId, hit_points: &Pmf, tracks_maximum: bool) -> Self {
        let key = |maximum| Key { state, maximum, any_hit: false };
        let mut joint = Self::default();
        if tracks_maximum {
            for (full, chance) in hit_points.iter() {
                *joint.at(key(Some(full))) = Pmf::new(full, vec![chance]);
            }
        } else {
            joint.at(key(None)).mix(hit_points, 1.0);
        }
        joint
    }

    /// A defender that damage cannot kill, in each of `states` with its chance.
    pub fn with_huge_hit_points(states: &[(StateId, f64)]) -> Self {
        let mut joint = Self::default();
        for &(state, chance) in states {
            let key = Key { state, maximum: Some(HUGE_HIT_POINTS), any_hit: false };
            joint.at(key).merge(Pmf::new(HUGE_HIT_POINTS, vec![chance]));
        }
        joint
    }

    pub fn at(&mut self, key: Key) -> &mut Pmf {
        let place = self.0.binary_search_by_key(&key, |entry| entry.0).unwrap_or_else(|place| {
            self.0.insert(place, (key, Pmf::default()));
            place
        });
        &mut self.0[place].1
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Key, Pmf)> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn total(&self) -> f64 {
        self.iter().fold(0.0, |sum, (_, entry)| sum + entry.total())
    }

    /// What it costs to put `hit_points` through a `change`.
    pub fn convolution_work(hit_points: &Pmf, change: &Pmf) -> u64 {
        let survived = change.weights().len().min(hit_points.max() as usize);
        WORK_PER_UPDATE + hit_points.weights().len() as u64 * (survived as u64 + 4)
    }

    /// Plays the blows from number `first` to the end of the action.
    pub fn apply_action(mut self, outcomes: &mut OutcomeCache, first: usize) -> ActionResult {
        let mut after = ActionResult::default();
        let mut index = first;
        while !self.is_empty() {
            self = self.observed(&*outcomes.rule).apply_blow(outcomes, index, &mut after);
            index += 1;
        }
        after
    }

    /// The same defenders, each in the state that knows what the rule watches.
    pub fn observed(self, rule: &dyn Rule) -> Self {
        let watch = rule.watches();
        if watch == Watch::Nothing {
            return self;
        }
        let mut observed = Self::default();
        for (key, hit_points) in self.0 {
            let (amount, observed_up_to) = match watch {
                Watch::AtMost(threshold) => (threshold, threshold),
                _ => (key.maximum.unwrap_or(HUGE_HIT_POINTS), HUGE_HIT_POINTS),
            };
            let (seen, others) = hit_points.split_above(observed_up_to);
            if !seen.is_empty() {
                observed.at(Key { state: rule.observe(key.state, amount), ..key }).merge(seen);
            }
            if !others.is_empty() {
                observed.at(key).merge(others);
            }
        }
        observed
    }

    /// Puts together the defenders so hurt that, while they live, the rule cannot heed their maximum.
    pub fn merge_irrelevant_maxima(self, rule: &dyn Rule) -> Self {
        let mut kept = Self::default();
        for (key, hit_points) in self {
            let irrelevant_up_to =
                key.maximum.map_or(0, |maximum| maximum - rule.observes_up_to(key.state));
            let (hurt, others) = hit_points.split_above(irrelevant_up_to);
            for (maximum, part) in [(None, hurt), (key.maximum, others)] {
                if !part.is_empty() {
                    kept.at(Key { maximum, ..key }).merge(part);
                }
            }
        }
        kept
    }

    /// Plays one blow. What dies or ends goes to `after`; what goes on is returned.
    pub fn apply_blow(
        self,
        outcomes: &mut OutcomeCache,
        index: usize,
        after: &mut ActionResult,
    ) -> Self {
        let mut next = Self::default();
        for (key, mut hit_points) in self {
            let all = outcomes.of(index, key.state);
            for (place, outcome) in all.iter().enumerate() {
                outcomes.work += Self::convolution_work(&hit_points, &outcome.change);
                if outcome.spent > 0.0 {
                    after.spent_at.mix(&hit_points, outcome.spent);
                }
                let key = Key { state: outcome.state, ..key };
                let destination = match outcome.effect {
                    Effect::Over => after.alive.at(key),
                    Effect::Harmless => next.at(key),
                    Effect::Kill => {
                        after.dead += hit_points.total() * outcome.chance;
                        &mut after.killed_at
                    }
                    Effect::Hit { drain } => {
                        let maximum = key.maximum.map(|maximum| maximum - drain);
                        let (mut alive, dead) = hit_points.survivors_and_deaths(&outcome.change);
                        alive.cap(maximum.unwrap_or(i32::MAX));
                        after.dead += dead + alive.take_below(1);
                        next.at(Key { maximum, any_hit: true, ..key }).merge(alive);
                        continue;
                    }
                };
                if place + 1 < all.len() {
                    destination.mix(&hit_points, outcome.chance);
                } else {
                    // The last outcome can have the array itself.
                    hit_points.scale(outcome.chance);
                    destination.merge(std::mem::take(&mut hit_points));
                }
            }
        }
        next.0.retain(|(_, hit_points)| !hit_points.is_empty());
        next
    }
}
