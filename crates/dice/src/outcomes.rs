//! Computes and caches the possible outcomes of each blow from each state.
//!
//! Running a rule is the slow way to learn what a blow does, as it takes one run for each path
//! through the rule's questions. A blow depends only on its number and on the state, never directly
//! on hit points. So its paths are enumerated once, and the result serves every array of hit points
//! and every action of the fight.
//!
//! Paths that have the same effect and end in the same state are merged into one [`Outcome`]. For
//! example, an ordinary hit and a critical hit become one outcome, whose damage is the mixture of
//! the two, and so cost the fight one convolution.

use std::rc::Rc;

use crate::action::{Rule, StateId};
use crate::dice::Path;
use crate::{Blow, Dice, Pmf};

/// The cost of one run through a rule, as a number of multiplications that would take as long.
pub(crate) const WORK_PER_PATH: u64 = 6_000;

/// What a run costs besides that, for each amount of damage that it can end in.
const WORK_PER_AMOUNT: u64 = 100;

/// One path through a blow. Its value is the blow, or `None` if the action was over, and the state
/// after it.
pub(crate) type BlowPath = Path<(Option<Blow>, StateId)>;

/// What a blow does to the defender, apart from the amount of damage.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effect {
    /// The action was already over.
    Over,
    /// The blow missed or was skipped.
    Harmless,
    /// The blow landed, and lowered the maximum hit points by `drain`.
    Hit { drain: i32 },
    /// The blow killed outright.
    Kill,
}

/// All the paths through a blow that have the same effect and end in the same state.
pub(crate) struct Outcome {
    pub effect: Effect,
    pub state: StateId,
    pub chance: f64,
    /// For a hit, the distribution of the change in hit points, which is minus the damage. Its
    /// weights add up to `chance`. For any other effect it is empty.
    pub change: Pmf,
    /// The sum, over these paths, of the amount spent times the path's probability.
    pub spent: f64,
    /// The part of `chance` in which each mark is made, indexed by the mark.
    pub marked: Pmf,
}

/// A cache with one slot for each state.
pub(crate) struct ByState<T: ?Sized>(Vec<Option<Rc<T>>>);

impl<T: ?Sized> Default for ByState<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: ?Sized> ByState<T> {
    /// The slot for `state`, which is `None` until the caller fills it.
    pub fn at(&mut self, state: StateId) -> &mut Option<Rc<T>> {
        if self.0.len() <= state {
            self.0.resize(state + 1, None);
        }
        &mut self.0[state]
    }
}

/// A rule, with the outcomes that have been computed for it so far.
pub(crate) struct OutcomeCache {
    pub rule: Box<dyn Rule>,
    /// Whether any hit seen so far can drain more than it deals. Only such a hit can bring the
    /// maximum below the hit points, and so cost more hit points than its damage.
    pub drain_can_exceed_damage: bool,
    /// The estimated number of multiplications so far. It is a measure of time that is the same on
    /// every machine.
    pub work: u64,
    /// The cached outcomes, indexed by the blow's number and then by state.
    by_blow: Vec<ByState<[Outcome]>>,
}

impl OutcomeCache {
    pub fn new(rule: Box<dyn Rule>) -> Self {
        Self { rule, drain_can_exceed_damage: false, work: 0, by_blow: Vec::new() }
    }

    /// The outcomes of blow number `index` from `state`, which are computed on first use.
    pub fn of(&mut self, index: usize, state: StateId) -> Rc<[Outcome]> {
        match self.slot(index, state) {
            Some(known) => Rc::clone(known),
            None => self.compute(index, state, false).0,
        }
    }

    /// Every path through a blow, with its log. This always runs the rule, and it caches the
    /// outcomes for later calls to [`of`](Self::of).
    pub fn logged_paths(&mut self, index: usize, state: StateId) -> Vec<BlowPath> {
        self.compute(index, state, true).1
    }

    fn slot(&mut self, index: usize, state: StateId) -> &mut Option<Rc<[Outcome]>> {
        if self.by_blow.len() <= index {
            self.by_blow.resize_with(index + 1, ByState::default);
        }
        self.by_blow[index].at(state)
    }

    /// Enumerates the paths through a blow, merges them into outcomes, and caches those.
    fn compute(
        &mut self,
        index: usize,
        state: StateId,
        logged: bool,
    ) -> (Rc<[Outcome]>, Vec<BlowPath>) {
        let paths = Dice::every_path(logged, |dice| self.rule.blow(dice, index, state));
        self.work += WORK_PER_PATH * paths.len() as u64;
        let mut merged: Vec<Outcome> = Vec::new();
        for path in &paths {
            let (effect, state) = (self.effect_of(path.value.0.as_ref()), path.value.1);
            let same = merged.iter().rposition(|old| (old.effect, old.state) == (effect, state));
            let place = same.unwrap_or_else(|| {
                let change = Pmf::default();
                merged.push(Outcome {
                    effect,
                    state,
                    chance: 0.0,
                    change,
                    spent: 0.0,
                    marked: Pmf::default(),
                });
                merged.len() - 1
            });
            let outcome = &mut merged[place];
            outcome.chance += path.weight;
            outcome.spent += f64::from(path.spent) * path.weight;
            path.marks.iter().for_each(|mark| outcome.marked.add_at(mark.into(), path.weight));
            if let Some(Blow::Hit(hit)) = &path.value.0 {
                outcome.change.mix(&hit.damage, path.weight);
                self.work += WORK_PER_AMOUNT * hit.damage.weights().len() as u64;
            }
        }
        for outcome in &mut merged {
            outcome.change = std::mem::take(&mut outcome.change).negated();
        }
        (Rc::clone(self.slot(index, state).insert(merged.into())), paths)
    }

    /// Classifies a blow, and records whether it can drain more than it deals.
    fn effect_of(&mut self, blow: Option<&Blow>) -> Effect {
        match blow {
            None => Effect::Over,
            Some(Blow::Skipped | Blow::Miss) => Effect::Harmless,
            Some(Blow::Kill) => Effect::Kill,
            Some(Blow::Hit(hit)) => {
                self.drain_can_exceed_damage |= hit.damage.min() < hit.drained();
                Effect::Hit { drain: hit.drained() }
            }
        }
    }
}
