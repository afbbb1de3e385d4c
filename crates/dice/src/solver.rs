//! Computes the length of a fight from one starting state, by stepping its Markov chain.
//!
//! A state of the chain is the rule's state together with the defender's hit points and, where it
//! matters, the defender's maximum hit points. The solver holds the probability of every such state
//! in a [`JointPmf`], applies one action at a time, and records how much probability each action
//! moves to death.
//!
//! It takes these short cuts where they are valid:
//!
//! 1. **It applies a whole action at once**, instead of blow by blow. This is valid if the rule
//!    watches nothing and no hit drains more than it deals, because the change in hit points is
//!    then independent of the defender's health. See [`crate::transitions`].
//! 2. **It removes self-loops**, the actions that land no blow and leave the state as it was. This
//!    is valid if they are equally likely in every state that the fight reaches. See
//!    [`crate::self_loops`].
//! 3. **It does not track the maximum.** If no hit drains more than it deals, the maximum never
//!    falls below the hit points, so it has no effect unless the rule watches it. If the rule does
//!    watch it, it is tracked only until the rule can no longer tell one maximum from another. See
//!    [`JointPmf::merge_irrelevant_maxima`].
//!
//! A rule is ordinary code, so the only way to learn whether these conditions hold is to run it.
//! The solver assumes that they hold and checks each new state as it reaches it. If a check fails,
//! it turns that short cut off and starts the fight again.
//!
//! One assumption is not checked. The probability of a self-loop is measured on a defender with
//! huge hit points, so under [`Watch::Maximum`] it must not depend on the observed maximum.

use crate::action::StateId;
use crate::fight::{NEGLIGIBLE, NEGLIGIBLE_BEFORE_A_KILL};
use crate::joint_pmf::{ActionResult, JointPmf, Key};
use crate::outcomes::OutcomeCache;
use crate::self_loops::FightLength;
use crate::transitions::TransitionCache;
use crate::{MOST_ACTIONS, Pmf, TooLarge, Watch, pace};

/// The solver stops once the probability that the defender is alive is below this. It is far below
/// [`REPORT_CUTOFF`](crate::fight::REPORT_CUTOFF) because the longest fights, though rare, weigh
/// heavily in the mean.
const SOLVER_CUTOFF: f64 = 1e-13;

/// The work after which a fight is abandoned, in multiplications. It takes about half a second.
pub(crate) const MAX_WORK: u64 = 3_000_000_000;

/// About a millisecond of work.
const WORK_BETWEEN_PAUSES: u64 = MAX_WORK / 1_000;

/// What a fight is followed for.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    /// The mean needs no kill of a negligible chance, and takes about half the work without those.
    pub finds_the_quickest_kill: bool,
    /// The work after which the fight is abandoned.
    pub most_work: u64,
}

/// Solves fights for one rule, and remembers which short cuts have turned out to be invalid.
pub(crate) struct Solver<'o> {
    outcomes: &'o mut OutcomeCache,
    aim: Aim,
    transitions: TransitionCache,
    /// Whether self-loops are being removed. Once this is false it stays false.
    removes_self_loops: bool,
    /// The value of [`OutcomeCache::work`] beyond which the next pause is due.
    next_pause: u64,
}

impl<'o> Solver<'o> {
    /// Makes a solver, and resets the count of work to 0.
    pub fn new(outcomes: &'o mut OutcomeCache, aim: Aim) -> Self {
        let watch = outcomes.rule.watches();
        outcomes.work = 0;
        Self {
            // A defender at or below the threshold may be easier or harder to hit. The check on
            // self-loops would not detect that, as it uses a defender with huge hit points.
            removes_self_loops: !matches!(watch, Watch::AtMost(_)),
            transitions: TransitionCache::default(),
            next_pause: WORK_BETWEEN_PAUSES,
            outcomes,
            aim,
        }
    }

    /// Computes the length of the fight from `start`, trying again whenever a short cut fails. Each
    /// failure turns a short cut off for good, so the loop ends.
    pub async fn fight(
        &mut self,
        start: StateId,
        hit_points: &Pmf,
    ) -> Result<FightLength, TooLarge> {
        loop {
            if let Some(fight) = self.try_fight(start, hit_points).await? {
                return Ok(fight);
            }
        }
    }

    /// Makes one attempt at the fight. Returns `None` if a short cut turned out to be invalid.
    async fn try_fight(
        &mut self,
        start: StateId,
        hit_points: &Pmf,
    ) -> Result<Option<FightLength>, TooLarge> {
        let Some((loop_chance, jump_chance)) = self.loop_and_jump_chances(start) else {
            return Ok(None);
        };
        let mut fight = FightLength { loop_chance, jump_chance, ..FightLength::default() };
        // `drain_caps` says whether a falling maximum can pull the hit points down with it.
        let (watch, drain_caps) =
            (self.outcomes.rule.watches(), self.outcomes.drain_can_exceed_damage);
        let mut joint =
            JointPmf::at_full_health(start, hit_points, drain_caps || watch == Watch::Maximum);
        let ignores_health = !drain_caps && watch == Watch::Nothing;
        let mut seeks_a_kill = self.aim.finds_the_quickest_kill;

        while jump_chance > 0.0
            && fight.kills.len() < MOST_ACTIONS
            && joint.total() >= SOLVER_CUTOFF
        {
            let after = match ignores_health {
                true => {
                    self.transitions.apply_action(joint, self.outcomes, self.removes_self_loops)
                }
                false => self.blow_by_blow(joint).await?,
            };
            if self.outcomes.drain_can_exceed_damage != drain_caps {
                return Ok(None);
            }
            self.check_work().await?;
            // Dividing by `jump_chance` conditions on this action not being a self-loop. For what
            // is spent, it multiplies by the expected number of actions up to and including the
            // jump.
            fight.kills.push(after.dead / jump_chance);
            fight.spent += after.spent_at.total() / jump_chance;
            fight.outright += after.killed_at.total() / jump_chance;
            seeks_a_kill &= after.dead == 0.0;
            let lowest_kept = if seeks_a_kill { NEGLIGIBLE_BEFORE_A_KILL } else { NEGLIGIBLE };

            // The survivors, without the self-loops, are the distribution before the next action.
            joint = after.alive.emptied();
            for (key, mut alive) in after.alive {
                if self.removes_self_loops && !key.any_hit {
                    continue;
                }
                // An array that is negligible as a whole may still hold the quickest kill.
                let highest_kept = lowest_kept.max(NEGLIGIBLE * alive.total());
                fight.unfinished += alive.trim_ends(lowest_kept, highest_kept) / jump_chance;
                if alive.is_empty() {
                    continue;
                }
                // A cached transition has already carried its states over.
                let state = if ignores_health {
                    key.state
                } else {
                    self.outcomes.rule.carry_over(key.state)
                };
                if state != start && !self.has_loop_chance(state, loop_chance) {
                    return Ok(None);
                }
                alive.scale(jump_chance.recip());
                joint.at(Key { state, any_hit: false, ..key }).merge(alive);
            }
            if !drain_caps && watch == Watch::Maximum {
                joint = joint.merge_irrelevant_maxima(&*self.outcomes.rule);
            }
        }
        fight.unfinished += joint.total();
        Ok(Some(fight))
    }

    /// Like [`JointPmf::apply_action`], but checks the work after each array. With a maximum that falls,
    /// one action can have many thousands of those.
    async fn blow_by_blow(&mut self, mut joint: JointPmf) -> Result<ActionResult, TooLarge> {
        let (mut after, mut index) =
            (ActionResult { alive: joint.emptied(), ..ActionResult::default() }, 0);
        while !joint.is_empty() {
            let mut next = joint.emptied();
            for (key, hit_points) in joint.observed(&*self.outcomes.rule) {
                next.add_struck(key, hit_points, self.outcomes, index, &mut after);
                self.check_work().await?;
            }
            (joint, index) = (next.without_empty_arrays(), index + 1);
        }
        Ok(after)
    }

    /// Pauses if a pause is due, and fails if the work has exceeded its limit.
    async fn check_work(&mut self) -> Result<(), TooLarge> {
        if self.outcomes.work > self.next_pause {
            self.next_pause = self.outcomes.work + WORK_BETWEEN_PAUSES;
            pace::pause().await;
        }
        if self.outcomes.work > self.aim.most_work { Err(TooLarge) } else { Ok(()) }
    }

    /// Checks that a self-loop from `state` has probability `loop_chance`, to within rounding. If
    /// it does not, this turns off the removal of self-loops.
    fn has_loop_chance(&mut self, state: StateId, loop_chance: f64) -> bool {
        let holds = self
            .loop_and_jump_chances(state)
            .is_some_and(|(own, _)| (own - loop_chance).abs() <= 1e-14);
        self.removes_self_loops &= holds;
        holds
    }

    /// The probabilities that an action from `state` is a self-loop and that it is a jump. When
    /// self-loops are not being removed, every action counts as a jump.
    ///
    /// If an action that lands nothing can change the state, this turns off the removal of
    /// self-loops and returns `None`.
    fn loop_and_jump_chances(&mut self, state: StateId) -> Option<(f64, f64)> {
        if !self.removes_self_loops {
            return Some((0.0, 1.0));
        }
        let transition = self.transitions.of(self.outcomes, state);
        self.removes_self_loops = transition.loop_and_jump_chances.is_some();
        transition.loop_and_jump_chances
    }
}
