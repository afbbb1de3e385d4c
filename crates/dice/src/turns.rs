//! Whole actions, for fights in which no blow depends on the defender's health.
//!
//! An action is then played once from each state, on a defender that outlasts it, and that serves
//! for any hit points. What its blows tell each other, such as a rolled AC, costs the fight nothing.

use std::rc::Rc;

use crate::Pmf;
use crate::action::StateId;
use crate::outcomes::{ByState, Outcomes};
use crate::planes::{Aftermath, Key, PLENTY, Planes};

/// One action from one state.
pub(crate) struct Turn {
    /// It has changes in place of hit points, and its states are carried over.
    after: Aftermath,
    /// The chances that it lands nothing and that it lands something, unless the former can change
    /// the state.
    pub idle_and_busy: Option<(f64, f64)>,
}

impl Turn {
    fn new(outcomes: &mut Outcomes, start: StateId) -> Self {
        let mut after = Planes::sturdy(&[(start, 1.0)]).act(outcomes, 0);
        let (mut idle, mut busy, mut stays) = (0.0, after.dead, true);
        for (key, mut change) in std::mem::take(&mut after.alive) {
            let state = outcomes.rule.carry_over(key.state);
            *(if key.struck { &mut busy } else { &mut idle }) += change.total();
            stays &= key.struck || state == start;
            change.shift(-PLENTY);
            after.alive.at(Key { state, maximum: None, ..key }).absorb(change);
        }
        after.killed_at.shift(-PLENTY);
        after.spent_at.shift(-PLENTY);
        Self { after, idle_and_busy: stays.then_some((idle, busy)) }
    }
}

#[derive(Default)]
pub(crate) struct Turns(ByState<Turn>);

impl Turns {
    pub fn of(&mut self, outcomes: &mut Outcomes, state: StateId) -> Rc<Turn> {
        Rc::clone(self.0.at(state).get_or_insert_with(|| Turn::new(outcomes, state).into()))
    }

    /// Plays one action as [`Planes::act`] does, and carries the states over.
    pub fn act(
        &mut self,
        planes: Planes,
        outcomes: &mut Outcomes,
        skips_misses: bool,
    ) -> Aftermath {
        let mut after = Aftermath::default();
        for (key, hit_points) in planes {
            let turn = &self.of(outcomes, key.state).after;
            let mut survivors = |change: &Pmf| {
                outcomes.work += Planes::work_of(&hit_points, change);
                hit_points.survivors_of(change)
            };
            for (end, change) in turn.alive.iter().filter(|(end, _)| end.struck || !skips_misses) {
                let (alive, dead) = survivors(change);
                after.alive.at(*end).absorb(alive);
                after.dead += dead;
            }
            // A late blow kills outright, or spends, only if the earlier ones left a defender.
            if !turn.killed_at.is_empty() {
                after.dead += hit_points.total() * turn.dead;
                after.killed_at.absorb(survivors(&turn.killed_at).0);
            }
            if !turn.spent_at.is_empty() {
                after.spent_at.absorb(survivors(&turn.spent_at).0);
            }
        }
        after
    }
}
