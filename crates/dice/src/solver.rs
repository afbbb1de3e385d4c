//! Following one fight to its end, by the cheapest method that is exact for it.

use crate::action::StateId;
use crate::fight::NEGLIGIBLE;
use crate::joint_pmf::{JointPmf, Key};
use crate::outcomes::OutcomeCache;
use crate::self_loops::FightLength;
use crate::transitions::TransitionCache;
use crate::{MOST_ACTIONS, Pmf, TooLarge, Watch, pace};

/// A fight is followed further than it is reported, for the sake of its mean.
const SOLVER_CUTOFF: f64 = 1e-13;

/// Multiplications that take about a second in a browser.
const MAX_WORK: u64 = 3_000_000_000;

const WORK_BETWEEN_PAUSES: u64 = MAX_WORK / 1_000;

/// The short cuts that are being taken. A fight starts again without one that does not hold.
pub(crate) struct Solver<'o> {
    outcomes: &'o mut OutcomeCache,
    transitions: TransitionCache,
    removes_self_loops: bool,
    next_pause: u64,
}

impl<'o> Solver<'o> {
    pub fn new(outcomes: &'o mut OutcomeCache) -> Self {
        let watch = outcomes.rule.watches();
        outcomes.work = 0;
        Self {
            // A defender at the brink is hit more or less often, and is not told so until the next blow.
            removes_self_loops: !matches!(watch, Watch::AtMost(_)),
            transitions: TransitionCache::default(),
            next_pause: WORK_BETWEEN_PAUSES,
            outcomes,
        }
    }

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

    /// `None` if a short cut had to be given up.
    async fn try_fight(
        &mut self,
        start: StateId,
        hit_points: &Pmf,
    ) -> Result<Option<FightLength>, TooLarge> {
        let Some((loop_chance, jump_chance)) = self.loop_and_jump_chances(start) else {
            return Ok(None);
        };
        let mut fight = FightLength { loop_chance, jump_chance, ..FightLength::default() };
        let (watch, drain_caps) =
            (self.outcomes.rule.watches(), self.outcomes.drain_can_exceed_damage);
        let mut joint =
            JointPmf::at_full_health(start, hit_points, drain_caps || watch == Watch::Maximum);
        let ignores_health = !drain_caps && watch == Watch::Nothing;
        let mut any_dead = false;

        while jump_chance > 0.0
            && fight.kills.len() < MOST_ACTIONS
            && joint.total() >= SOLVER_CUTOFF
        {
            let after = match ignores_health {
                true => {
                    self.transitions.apply_action(joint, self.outcomes, self.removes_self_loops)
                }
                false => joint.apply_action(self.outcomes, 0),
            };
            if self.outcomes.drain_can_exceed_damage != drain_caps {
                return Ok(None);
            }
            self.check_work().await?;
            fight.kills.push(after.dead / jump_chance);
            fight.spent += after.spent_at.total() / jump_chance;
            fight.outright += after.killed_at.total() / jump_chance;
            any_dead |= after.dead > 0.0;

            joint = JointPmf::default();
            for (key, mut alive) in after.alive {
                if self.removes_self_loops && !key.any_hit {
                    continue;
                }
                fight.unfinished += alive.trim(NEGLIGIBLE[usize::from(any_dead)]) / jump_chance;
                if alive.is_empty() {
                    continue;
                }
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

    async fn check_work(&mut self) -> Result<(), TooLarge> {
        if self.outcomes.work > self.next_pause {
            self.next_pause = self.outcomes.work + WORK_BETWEEN_PAUSES;
            pace::pause().await;
        }
        if self.outcomes.work > MAX_WORK { Err(TooLarge) } else { Ok(()) }
    }

    fn has_loop_chance(&mut self, state: StateId, loop_chance: f64) -> bool {
        let holds = self
            .loop_and_jump_chances(state)
            .is_some_and(|(own, _)| (own - loop_chance).abs() <= 1e-14);
        self.removes_self_loops &= holds;
        holds
    }

    /// The chances that an action from `state` is skipped and that it is not, unless it turns out
    /// that a miss changes the state.
    fn loop_and_jump_chances(&mut self, state: StateId) -> Option<(f64, f64)> {
        if !self.removes_self_loops {
            return Some((0.0, 1.0));
        }
        let transition = self.transitions.of(self.outcomes, state);
        self.removes_self_loops = transition.loop_and_jump_chances.is_some();
        transition.loop_and_jump_chances
    }
}
