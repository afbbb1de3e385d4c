//! What each blow can do from each state, worked out once and kept.

use std::rc::Rc;

use crate::action::{Rule, StateId};
use crate::dice::Path;
use crate::{Blow, Dice, Pmf};

/// The cost of one run through a rule, in multiplications that would take as long.
const WORK_OF_A_PATH: u64 = 6_000;

/// One way through a blow, and the state that it leaves.
pub(crate) type Way = Path<(Option<Blow>, StateId)>;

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

pub(crate) struct Outcomes {
    pub rule: Box<dyn Rule>,
    /// Whether a hit has been met that can drain more than it deals. Until then the maximum
    /// cannot catch up with the hit points, and need not be followed.
    pub maximum_matters: bool,
    /// Multiplications so far: a measure of time that is the same on every machine.
    pub work: u64,
    /// For each blow of the action.
    known: Vec<ByState<[Outcome]>>,
}

impl Outcomes {
    pub fn new(rule: Box<dyn Rule>) -> Self {
        Self { rule, maximum_matters: false, work: 0, known: Vec::new() }
    }

    pub fn of(&mut self, index: usize, state: StateId) -> Rc<[Outcome]> {
        match self.place(index, state) {
            Some(known) => Rc::clone(known),
            None => self.follow(index, state, false).0,
        }
    }

    /// Every way through a blow, with its log. What comes of them is kept, as by [`of`](Self::of).
    pub fn logged_ways(&mut self, index: usize, state: StateId) -> Vec<Way> {
        self.follow(index, state, true).1
    }

    fn place(&mut self, index: usize, state: StateId) -> &mut Option<Rc<[Outcome]>> {
        if self.known.len() <= index {
            self.known.resize_with(index + 1, ByState::default);
        }
        self.known[index].at(state)
    }

    fn follow(&mut self, index: usize, state: StateId, logged: bool) -> (Rc<[Outcome]>, Vec<Way>) {
        let ways = Dice::every_path(logged, |dice| self.rule.blow(dice, index, state));
        self.work += WORK_OF_A_PATH * ways.len() as u64;
        let mut merged: Vec<Outcome> = Vec::new();
        for way in &ways {
            let (effect, state) = (self.effect_of(way.value.0.as_ref()), way.value.1);
            let same = merged.iter().rposition(|old| (old.effect, old.state) == (effect, state));
            let place = same.unwrap_or_else(|| {
                let change = Pmf::default();
                merged.push(Outcome { effect, state, chance: 0.0, change, spent: 0.0 });
                merged.len() - 1
            });
            let outcome = &mut merged[place];
            outcome.chance += way.weight;
            outcome.spent += f64::from(way.spent) * way.weight;
            if let Some(Blow::Hit(hit)) = &way.value.0 {
                outcome.change.mix(&hit.damage, way.weight);
            }
        }
        for outcome in &mut merged {
            outcome.change = std::mem::take(&mut outcome.change).negated();
        }
        (Rc::clone(self.place(index, state).insert(merged.into())), ways)
    }

    fn effect_of(&mut self, blow: Option<&Blow>) -> Effect {
        match blow {
            None => Effect::Over,
            Some(Blow::Skipped | Blow::Miss) => Effect::Harmless,
            Some(Blow::Kill) => Effect::Kill,
            Some(Blow::Hit(hit)) => {
                self.maximum_matters |= hit.damage.min() < hit.drained();
                Effect::Hit { drain: hit.drained() }
            }
        }
    }
}
