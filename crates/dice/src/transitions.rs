//! Computes the effect of a whole action from each state once, so that a fight can reuse it.
//!
//! The action is applied blow by blow to a defender with [`HUGE_HIT_POINTS`]. For each state in
//! which it can end, that gives the distribution of the total change in hit points. A step of the
//! fight is then one convolution for each pair of start and end, however many blows there are.
//! States that exist only between the blows of an action, such as an armour class that is rolled
//! once for all of them, add nothing to the cost of a step.
//!
//! This is valid if no blow depends on the defender's health: the rule watches nothing, and no hit
//! drains more than it deals. The same distribution of changes then applies to any hit points. Hits
//! never heal, so a defender dies of damage during the action exactly when the total damage is at
//! least its hit points. For example, two swings of d4 that always hit are one convolution with
//! 2d4.

use std::rc::Rc;

use crate::Pmf;
use crate::action::StateId;
use crate::joint_pmf::{ActionResult, HUGE_HIT_POINTS, JointPmf, Key};
use crate::outcomes::{ByState, OutcomeCache};

/// The effect of one whole action from one state.
pub(crate) struct Transition {
    /// The result of the action, indexed by the change in hit points (0 or less) instead of by hit
    /// points. Its states have already been carried over to the next action.
    after: ActionResult,
    /// The probability that the action lands no blow, and the probability that it lands one. This
    /// is `None` if landing no blow can change the state, as that is not a self-loop.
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

/// The [`Transition`] from each state that has been needed so far.
#[derive(Default)]
pub(crate) struct TransitionCache(ByState<Transition>);

impl TransitionCache {
    /// The transition from `state`, which is computed on first use.
    pub fn of(&mut self, outcomes: &mut OutcomeCache, state: StateId) -> Rc<Transition> {
        Rc::clone(self.0.at(state).get_or_insert_with(|| Transition::new(outcomes, state).into()))
    }

    /// Applies one action as [`JointPmf::apply_action`] does, and also carries the states over.
    /// With `removes_self_loops`, the result leaves out the actions that land no blow.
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
            // A later blow kills outright, or spends, only if the defender survived the earlier
            // ones. So both are convolved with the damage done before them, and only survivors
            // count. `dead` needs no such care: the defender is dead either way.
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
