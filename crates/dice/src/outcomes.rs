//! What each blow can do from each state, worked out once and kept.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::action::{Rule, StateId};
use crate::{Blow, Dice, Pmf};

/// The cost of one run through a rule, in multiplications that would take as long.
const WORK_OF_A_PATH: u64 = 4_000;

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
    /// The change in hit points. Its weights add up to the chance of this outcome.
    pub change: Pmf,
    /// What it spends, times its chance.
    pub spent: f64,
}

pub(crate) struct Outcomes<'r> {
    pub rule: &'r dyn Rule,
    /// Whether hits are told apart by how much they lower the maximum.
    pub follows_maximum: bool,
    /// Whether a hit has been met that can drain more than it deals. Until then the maximum
    /// cannot catch up with the hit points, and need not be followed.
    pub maximum_matters: bool,
    /// Multiplications so far: a measure of time that is the same on every machine.
    pub work: u64,
    known: BTreeMap<(usize, StateId), Rc<[Outcome]>>,
}

impl<'r> Outcomes<'r> {
    pub fn new(rule: &'r dyn Rule, follows_maximum: bool) -> Self {
        Self { rule, follows_maximum, maximum_matters: false, work: 0, known: BTreeMap::new() }
    }

    pub fn of(&mut self, index: usize, state: StateId) -> Rc<[Outcome]> {
        if let Some(known) = self.known.get(&(index, state)) {
            return Rc::clone(known);
        }
        let mut merged: Vec<Outcome> = Vec::new();
        for path in Dice::every_path(false, |dice| self.rule.blow(dice, index, state)) {
            self.work += WORK_OF_A_PATH;
            let (blow, state) = path.value;
            let (effect, change) = self.effect_of(blow);
            let same = merged.iter().position(|old| (old.effect, old.state) == (effect, state));
            let place = same.unwrap_or_else(|| {
                merged.push(Outcome { effect, state, change: Pmf::default(), spent: 0.0 });
                merged.len() - 1
            });
            merged[place].change.mix(&change, path.weight);
            merged[place].spent += f64::from(path.spent) * path.weight;
        }
        Rc::clone(self.known.entry((index, state)).or_insert(merged.into()))
    }

    fn effect_of(&mut self, blow: Option<Blow>) -> (Effect, Pmf) {
        let effect = match blow {
            None => Effect::Over,
            Some(Blow::Skipped | Blow::Miss) => Effect::Harmless,
            Some(Blow::Kill) => Effect::Kill,
            Some(Blow::Hit(hit)) => {
                self.maximum_matters |= hit.damage.min() < hit.drained();
                let drain = if self.follows_maximum { hit.drained() } else { 0 };
                return (Effect::Hit { drain }, hit.damage.negated());
            }
        };
        (effect, Pmf::certain(0))
    }
}
