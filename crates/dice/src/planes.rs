//! Where a fight may stand: an array of hit points for each state.

use crate::action::{Rule, StateId};
use crate::outcomes::{Effect, Outcomes};
use crate::{Pmf, Watch};

/// More hit points than any one action takes.
pub(crate) const PLENTY: i32 = 1_000_000_000;

/// The cost of finding and growing a plane, in multiplications that would take as long.
const WORK_OF_A_MOVE: u64 = 500;

/// All that is known of a defender but its hit points.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    pub state: StateId,
    /// Maximum hit points, where they are followed.
    pub maximum: Option<i32>,
    /// Whether a blow of this action has landed.
    pub struck: bool,
}

/// In the order of their keys.
#[derive(Default)]
pub(crate) struct Planes(Vec<(Key, Pmf)>);

/// Where an action leaves a fight.
#[derive(Default)]
pub(crate) struct Aftermath {
    pub alive: Planes,
    pub dead: f64,
    /// The part of `dead` that was killed outright, by the hit points that it had.
    pub killed_at: Pmf,
    /// What was spent on the way, times its chance, by the hit points that were left.
    pub spent_at: Pmf,
}

impl IntoIterator for Planes {
    type Item = (Key, Pmf);
    type IntoIter = std::vec::IntoIter<(Key, Pmf)>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl Planes {
    /// An unhurt defender whose hit points are rolled as `hit_points`.
    pub fn unhurt(state: StateId, hit_points: &Pmf, follows_maximum: bool) -> Self {
        let key = |maximum| Key { state, maximum, struck: false };
        let mut planes = Self::default();
        if follows_maximum {
            for (full, chance) in hit_points.iter() {
                *planes.at(key(Some(full))) = Pmf::new(full, vec![chance]);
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
            planes.at(key).absorb(Pmf::new(PLENTY, vec![chance]));
        }
        planes
    }

    pub fn at(&mut self, key: Key) -> &mut Pmf {
        let place = self.0.binary_search_by_key(&key, |plane| plane.0).unwrap_or_else(|place| {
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
        self.iter().fold(0.0, |sum, (_, plane)| sum + plane.total())
    }

    /// What it costs to put `hit_points` through a `change`.
    pub fn work_of(hit_points: &Pmf, change: &Pmf) -> u64 {
        let survived = change.weights().len().min(hit_points.max() as usize);
        WORK_OF_A_MOVE + hit_points.weights().len() as u64 * (survived as u64 + 4)
    }

    /// Plays the blows from number `first` to the end of the action.
    pub fn act(mut self, outcomes: &mut Outcomes, first: usize) -> Aftermath {
        let mut after = Aftermath::default();
        let mut index = first;
        while !self.is_empty() {
            self = self.noticed(&*outcomes.rule).strike(outcomes, index, &mut after);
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
                noticed.at(Key { state: rule.notice(key.state, amount), ..key }).absorb(told);
            }
            if !others.is_empty() {
                noticed.at(key).absorb(others);
            }
        }
        noticed
    }

    /// Puts together the defenders so hurt that, while they live, the rule cannot heed their maximum.
    pub fn forgetting_maxima(self, rule: &dyn Rule) -> Self {
        let mut kept = Self::default();
        for (key, hit_points) in self {
            let deep = key.maximum.map_or(0, |maximum| maximum - rule.heeds_up_to(key.state));
            let (hurt, others) = hit_points.split_above(deep);
            for (maximum, part) in [(None, hurt), (key.maximum, others)] {
                if !part.is_empty() {
                    kept.at(Key { maximum, ..key }).absorb(part);
                }
            }
        }
        kept
    }

    /// Plays one blow. What dies or ends goes to `after`; what goes on is returned.
    pub fn strike(self, outcomes: &mut Outcomes, index: usize, after: &mut Aftermath) -> Self {
        let mut next = Self::default();
        for (key, mut hit_points) in self {
            let all = outcomes.of(index, key.state);
            for (place, outcome) in all.iter().enumerate() {
                outcomes.work += Self::work_of(&hit_points, &outcome.change);
                if outcome.spent > 0.0 {
                    after.spent_at.mix(&hit_points, outcome.spent);
                }
                let key = Key { state: outcome.state, ..key };
                let unhurt = match outcome.effect {
                    Effect::Over => after.alive.at(key),
                    Effect::Harmless => next.at(key),
                    Effect::Kill => {
                        after.dead += hit_points.total() * outcome.chance;
                        &mut after.killed_at
                    }
                    Effect::Hit { drain } => {
                        let maximum = key.maximum.map(|maximum| maximum - drain);
                        let (mut alive, dead) = hit_points.survivors_of(&outcome.change);
                        alive.cap(maximum.unwrap_or(i32::MAX));
                        after.dead += dead + alive.take_below(1);
                        next.at(Key { maximum, struck: true, ..key }).absorb(alive);
                        continue;
                    }
                };
                if place + 1 < all.len() {
                    unhurt.mix(&hit_points, outcome.chance);
                } else {
                    // The last outcome can have the array itself.
                    hit_points.scale(outcome.chance);
                    unhurt.absorb(std::mem::take(&mut hit_points));
                }
            }
        }
        next.0.retain(|(_, hit_points)| !hit_points.is_empty());
        next
    }
}
