//! Whole actions, for fights in which no blow depends on the defender's health.
//!
//! An action is then played once from each state, on a defender that outlasts it, and that serves
//! for any hit points. What its blows tell each other, such as a rolled AC, costs the fight nothing.

use std::rc::Rc;

use crate::Pmf;
use crate::action::StateId;
use crate::joint_pmf::{ActionResult, HUGE_HIT_POINTS, JointPmf, Key};
use crate::outcomes::{ByState, OutcomeCache};

/// One action from one state.
pub(crate) struct Transition {
    /// It has changes in place of hit points, and its states are carried over.
    after: ActionResult,
    /// The chances that it lands nothing and that it lands something, unless the former can change
    /// the state.
    pub loop_and_jump_chances: Option<(f64, f64)>,
}

impl Transition {
    fn new(outcomes: &mut OutcomeCache, start: StateId) -> Self {
        let mut after = JointPmf::with_huge_hit_points(&[(start, 1.0)]).apply_action(outcomes, 0);
        let (mut loop_chance, mut jump_chance, mut misses_keep_state) = (0.0, after.dead, true);
        for (key, mut change) in std::mem::take(&mut after.alive) {
            let state = outcomes.rule.carry_over(key.state);
            *(if key.any_hit { &mut jump_chance } else { &mut loop_chance }) += change.total();
            misses_keep_state &= key.any_hit || state == start;
            change.shift(-HUGE_HIT_POINTS);
            after.alive.at(Key { state, maximum: None, ..key }).merge(change);
        }
        after.killed_at.shift(-HUGE_HIT_POINTS);
        after.spent_at.shift(-HUGE_HIT_POINTS);
        Self {
            after,
            loop_and_jump_chances: misses_keep_state.then_some((loop_chance, jump_chance)),
        }
    }
}

#[derive(Default)]
pub(crate) struct TransitionCache(ByState<Transition>);

impl TransitionCache {
    pub fn of(&mut self, outcomes: &mut OutcomeCache, state: StateId) -> Rc<Transition> {
        Rc::clone(self.0.at(state).get_or_insert_with(|| Transition::new(outcomes, state).into()))
    }

    /// Plays one action as [`JointPmf::apply_action`] does, and carries the states over.
    pub fn apply_action(
        &mut self,
        joint: JointPmf,
        outcomes: &mut OutcomeCache,
        removes_self_loops: bool,
    ) -> ActionResult {
        let mut after = ActionResult::default();
        for (key, hit_points) in joint {
            let transition = &self.of(outcomes, key.state).after;
            let mut survivors = |change: &Pmf| {
                outcomes.work += JointPmf::convolution_work(&hit_points, change);
                hit_points.survivors_and_deaths(change)
            };
            for (end, change) in
                transition.alive.iter().filter(|(end, _)| end.any_hit || !removes_self_loops)
            {
                let (alive, dead) = survivors(change);
                after.alive.at(*end).merge(alive);
                after.dead += dead;
            }
            // A late blow kills outright, or spends, only if the earlier ones left a defender.
            if !transition.killed_at.is_empty() {
                after.dead += hit_points.total() * transition.dead;
                after.killed_at.merge(survivors(&transition.killed_at).0);
            }
            if !transition.spent_at.is_empty() {
                after.spent_at.merge(survivors(&transition.spent_at).0);
            }
        }
        after
    }
}
