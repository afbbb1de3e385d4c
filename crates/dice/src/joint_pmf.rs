//! The probability distribution over the living states of a fight, and how a blow changes it.
//!
//! A state of the Markov chain has two parts: the defender's hit points, which take many
//! consecutive values, and everything else, the [`Key`], which takes few. So the joint distribution
//! is stored as one dense array of hit points for each key. A hit is then a convolution of an array
//! with the change in hit points, and the probability that lands on 0 or below is absorbed as
//! death.
//!
//! For example, take a defender with 3 hit points and a blow that hits half the time for d4.
//! Afterwards one array holds 1/2 at 3 hit points, for the miss. Another holds 1/8 at 2 and 1/8 at
//! 1, for the hits. The remaining 1/4 is dead.
//!
//! Applying an action blow by blow in this way is valid for every rule. [`crate::transitions`] is a
//! faster way for rules that ignore the defender's health.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::action::{Rule, StateId};
use crate::numbered::entry;
use crate::outcomes::{Effect, OutcomeCache};
use crate::{Pmf, Watch};

/// More hit points than any one action can take. A defender with this many cannot die of damage, so
/// the hit points that it loses show the action's full damage.
pub(crate) const HUGE_HIT_POINTS: i32 = 1_000_000_000;

/// The fixed cost of finding and growing one array, as a number of multiplications that would take
/// as long.
const WORK_PER_UPDATE: u64 = 500;

/// Every part of a state of the chain except the hit points.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    /// The rule's own state.
    pub state: StateId,
    /// The defender's maximum hit points, or `None` if they are not being tracked.
    pub maximum: Option<i32>,
    /// Whether any blow of the current action has landed.
    pub any_hit: bool,
}

impl Key {
    /// A number that no other key has.
    fn packed(self) -> u64 {
        let maximum = self.maximum.unwrap_or(i32::MIN) as u32;
        (self.state as u64) << 33 | u64::from(self.any_hit) << 32 | u64::from(maximum)
    }
}

/// The joint distribution of key and hit points. It covers only living defenders, so its total may be
/// less than 1.
#[derive(Default)]
pub(crate) struct JointPmf {
    /// They are sorted by key, unless there are `places`.
    arrays: Vec<(Key, Pmf)>,
    /// A fight that tracks the maximum can have many thousands of keys, which would be slow to keep sorted.
    /// Its arrays stay in the order in which they came, and this finds them. It may lack the last ones.
    places: Option<FxHashMap<u64, usize>>,
}

/// The distribution after one action.
#[derive(Default)]
pub(crate) struct ActionResult {
    /// The defenders who survived.
    pub alive: JointPmf,
    /// The probability of dying during the action, of damage or outright.
    pub dead: f64,
    /// The probability of being killed outright, by the hit points that the defender had just
    /// before. Its total is part of `dead`.
    pub killed_at: Pmf,
    /// Each amount spent times its probability, by the hit points that the defender had just before
    /// that blow. Its total is the expected amount spent.
    pub spent_at: Pmf,
    /// The most blows that the action came to.
    pub blows: usize,
}

impl IntoIterator for JointPmf {
    type Item = (Key, Pmf);
    type IntoIter = std::vec::IntoIter<(Key, Pmf)>;

    fn into_iter(self) -> Self::IntoIter {
        self.arrays.into_iter()
    }
}

impl JointPmf {
    /// A defender at full health, whose hit points are distributed as `hit_points`. Tracking the
    /// maximum takes a separate array for each possible starting value.
    pub fn at_full_health(state: StateId, hit_points: &Pmf, tracks_maximum: bool) -> Self {
        let key = |maximum| Key { state, maximum, any_hit: false };
        let mut joint =
            Self { arrays: Vec::new(), places: tracks_maximum.then(FxHashMap::default) };
        if tracks_maximum {
            for (full, chance) in hit_points.iter() {
                *joint.at(key(Some(full))) = Pmf::new(full, vec![chance]);
            }
        } else {
            joint.at(key(None)).mix(hit_points, 1.0);
        }
        joint
    }

    /// A defender with [`HUGE_HIT_POINTS`], in each of `states` with the probability beside it.
    /// Only an instant kill can kill it.
    pub fn with_huge_hit_points(states: &[(StateId, f64)]) -> Self {
        let mut joint = Self::default();
        for &(state, chance) in states {
            let key = Key { state, maximum: Some(HUGE_HIT_POINTS), any_hit: false };
            joint.at(key).merge(Pmf::new(HUGE_HIT_POINTS, vec![chance]));
        }
        joint
    }

    /// The array for `key`. An empty one is inserted if there is none.
    pub fn at(&mut self, key: Key) -> &mut Pmf {
        let Self { arrays, places } = self;
        let Some(places) = places else { return entry(arrays, key) };
        while let Some((known, _)) = arrays.get(places.len()) {
            places.insert(known.packed(), places.len());
        }
        let place = *places.entry(key.packed()).or_insert(arrays.len());
        if place == arrays.len() {
            arrays.push((key, Pmf::default()));
        }
        &mut arrays[place].1
    }

    /// An empty distribution, which keeps its arrays in the same way and expects about as many.
    pub fn emptied(&self) -> Self {
        let room = || FxHashMap::with_capacity_and_hasher(self.arrays.len(), FxBuildHasher);
        Self { arrays: Vec::new(), places: self.places.is_some().then(room) }
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Key, Pmf)> {
        self.arrays.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.arrays.is_empty()
    }

    pub fn total(&self) -> f64 {
        self.iter().fold(0.0, |sum, (_, entry)| sum + entry.total())
    }

    /// Estimates the cost, in multiplications, of convolving `hit_points` with `change`.
    pub fn convolution_work(hit_points: &Pmf, change: &Pmf) -> u64 {
        let survived = change.weights().len().min(hit_points.max() as usize);
        WORK_PER_UPDATE + hit_points.weights().len() as u64 * (survived as u64 + 4)
    }

    /// Applies the blows from number `first` to the end of the action. It does not carry the states
    /// over.
    pub fn apply_action(mut self, outcomes: &mut OutcomeCache, first: usize) -> ActionResult {
        let mut after = ActionResult::default();
        let mut index = first;
        while !self.is_empty() {
            self = self.observed(&*outcomes.rule).apply_blow(outcomes, index, &mut after);
            index += 1;
        }
        after
    }

    /// Lets the rule [observe](crate::Action::observe) what it watches, and moves each defender to
    /// the resulting state.
    ///
    /// Under [`Watch::AtMost`], an array is split at the threshold and only the lower part is
    /// observed. Under [`Watch::Maximum`], a maximum that is no longer tracked is observed as
    /// [`HUGE_HIT_POINTS`].
    pub fn observed(self, rule: &dyn Rule) -> Self {
        let watch = rule.watches();
        if watch == Watch::Nothing {
            return self;
        }
        let mut observed = self.emptied();
        for (key, hit_points) in self.arrays {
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

    /// Stops tracking the maximum wherever it can no longer affect the rule, so that arrays that
    /// differed only in their maximum merge into one.
    ///
    /// This is valid only if no hit drains more than it deals. The gap between the maximum and the
    /// hit points then never shrinks. Once that gap reaches the rule's
    /// [limit](crate::Action::observes_up_to), the maximum stays above the limit for as long as the
    /// defender lives. For example, with a limit of 8, a defender at 12 of 20 hit points still has
    /// a maximum of at least 9 when it is down to its last point.
    pub fn merge_irrelevant_maxima(self, rule: &dyn Rule) -> Self {
        let mut kept = self.emptied();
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

    /// Applies blow number `index`. Deaths, spending, and defenders for whom the action is over are
    /// added to `after`. Returns the defenders who go on to the next blow.
    pub fn apply_blow(
        self,
        outcomes: &mut OutcomeCache,
        index: usize,
        after: &mut ActionResult,
    ) -> Self {
        let mut next = Self::default();
        for (key, hit_points) in self {
            next.add_struck(key, hit_points, outcomes, index, after);
        }
        next.without_empty_arrays()
    }

    #[inline(never)]
    pub fn without_empty_arrays(mut self) -> Self {
        self.arrays.retain(|(_, hit_points)| !hit_points.is_empty());
        self.places.iter_mut().for_each(FxHashMap::clear);
        self
    }

    /// The part of [`apply_blow`](Self::apply_blow) for one array. Those who go on to the next blow are
    /// added to `self`.
    #[inline(never)]
    pub fn add_struck(
        &mut self,
        key: Key,
        mut hit_points: Pmf,
        outcomes: &mut OutcomeCache,
        index: usize,
        after: &mut ActionResult,
    ) {
        let all = outcomes.of(index, key.state);
        for (place, outcome) in all.iter().enumerate() {
            outcomes.work += Self::convolution_work(&hit_points, &outcome.change);
            if outcome.spent > 0.0 {
                after.spent_at.mix(&hit_points, outcome.spent);
            }
            if !matches!(outcome.effect, Effect::Over) {
                after.blows = index + 1;
            }
            let key = Key { state: outcome.state, ..key };
            let destination = match outcome.effect {
                Effect::Over => after.alive.at(key),
                Effect::Harmless => self.at(key),
                Effect::Kill => {
                    after.dead += hit_points.total() * outcome.chance;
                    &mut after.killed_at
                }
                Effect::Hit { drain } => {
                    let maximum = key.maximum.map(|maximum| maximum - drain);
                    let (mut alive, dead) = hit_points.survivors_and_deaths(&outcome.change);
                    alive.cap(maximum.unwrap_or(i32::MAX));
                    after.dead += dead + alive.take_below(1);
                    self.at(Key { maximum, any_hit: true, ..key }).merge(alive);
                    continue;
                }
            };
            if place + 1 < all.len() {
                destination.mix(&hit_points, outcome.chance);
            } else {
                // No other outcome needs this array, so it is moved instead of copied.
                hit_points.scale(outcome.chance);
                destination.merge(std::mem::take(&mut hit_points));
            }
        }
    }
}
