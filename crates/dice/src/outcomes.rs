//! What each blow can do from each state, worked out once and kept.

use std::rc::Rc;

use crate::action::{Rule, StateId};
use crate::dice::Path;
use crate::{Blow, Dice, Pmf};

/// The cost of one run through a rule, in multiplications that would take as long.
const WORK_PER_PATH: u64 = 6_000;

/// One way through a blow, and the state that it leaves.
pub(crate) type BlowPath = Path<(Option<Blow>, StateId)>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effect {
    /// The action was already over.
    Over,
    Harmless,
    Hit {
        drain: i32,
    },
    Kill,
}

/// All the ways through a blow that have one effect and leave one state.
pub(crate) struct Outcome {
    pub effect: Effect,
    pub state: StateId,
    pub chance: f64,
    /// A hit's change in hit points. Its weights add up to `chance`.
    pub change: Pmf,
    /// What it spends, times its chance.
    pub spent: f64,
}

/// Something worked out for each state, where it has been needed.
pub(crate) struct ByState<T: ?Sized>(Vec<Option<Rc<T>>>);

impl<T: ?Sized> Default for ByState<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: ?Sized> ByState<T> {
    pub fn at(&mut self, state: StateId) -> &mut Option<Rc<T>> {
        if self.0.len() <= state {
            self.0.resize(state + 1, None);
        }
        &mut self.0[state]
    }
}

pub(crate) struct OutcomeCache {
    pub rule: Box<dyn Rule>,
    /// Whether a hit has been met that can drain more than it deals. Until then the maximum
    /// cannot catch up with the hit points, and need not be followed.
    pub drain_can_exceed_damage: bool,
    /// Multiplications so far: a measure of time that is the same on every machine.
    pub work: u64,
    /// For each blow of the action.
    by_blow: Vec<ByState<[Outcome]>>,
}

impl OutcomeCache {
    pub fn new(rule: Box<dyn Rule>) -> Self {
        Self { rule, drain_can_exceed_damage: false, work: 0, by_blow: Vec::new() }
    }

    pub fn of(&mut self, index: usize, state: StateId) -> Rc<[Outcome]> {
        match self.slot(index, state) {
            Some(known) => Rc::clone(known),
            None => self.compute(index, state, false).0,
        }
    }

    /// Every way through a blow, with its log. What comes of them is kept, as by [`of`](Self::of).
    pub fn logged_paths(&mut self, index: usize, state: StateId) -> Vec<BlowPath> {
        self.compute(index, state, true).1
    }

    fn slot(&mut self, index: usize, state: StateId) -> &mut Option<Rc<[Outcome]>> {
        if self.by_blow.len() <= index {
            self.by_blow.resize_with(index + 1, ByState::default);
        }
        self.by_blow[index].at(state)
    }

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
                merged.push(Outcome { effect, state, chance: 0.0, change, spent: 0.0 });
                merged.len() - 1
            });
            let outcome = &mut merged[place];
            outcome.chance += path.weight;
            outcome.spent += f64::from(path.spent) * path.weight;
            if let Some(Blow::Hit(hit)) = &path.value.0 {
                outcome.change.mix(&hit.damage, path.weight);
            }
        }
        for outcome in &mut merged {
            outcome.change = std::mem::take(&mut outcome.change).negated();
        }
        (Rc::clone(self.slot(index, state).insert(merged.into())), paths)
    }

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
