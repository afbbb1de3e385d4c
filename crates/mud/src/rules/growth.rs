//! How a player's skills rise: by use (skills.c `check_improve`) and by practice (act_info.c
//! `do_practice`).

use hitdice_dice::{Dice, Pmf, chances, d, share};

use super::roll_under;
use super::round::{Slot, Turn, tally};
use super::swing::Swing;
use crate::setup::MudSetup;
use crate::tables::Training;
use crate::vocabulary::{Position, Side, Skill};

/// Practice takes a skill this far and no further.
pub const PRACTICE_CAP: i32 = 75;

/// The points that one practice gives.
pub fn per_practice(learn: i32, training: Training) -> i32 {
    learn / training.rating
}

/// Returns how many practices raise a skill from `percent` to `goal`, or `None` if a practice
/// gives no points.
pub fn practices(learn: i32, training: Training, percent: i32, goal: i32) -> Option<i32> {
    let each = per_practice(learn, training);
    if percent >= goal { Some(0) } else { (goal - percent + each - 1).checked_div(each) }
}

/// Models the improvement of one of a player's skills, with the rest of the set-up held fixed.
#[derive(Clone, Copy)]
pub struct Pupil {
    setup: MudSetup,
    side: Side,
    pub skill: Skill,
    rating: i32,
}

impl Pupil {
    /// Returns `None` unless the fighter is a player who has at least 1% in the skill and whose
    /// class has it at that level.
    pub fn new(setup: &MudSetup, side: Side, skill: Skill) -> Option<Self> {
        let fighter = setup.fighter(side);
        let rating = setup.tables.training_at(fighter.class.name, fighter.level, skill)?.rating;
        let is_pupil = !fighter.is_npc && fighter.skill(skill) > 0;
        is_pupil.then_some(Self { setup: *setup, side, skill, rating })
    }

    pub fn percent(&self) -> i32 {
        self.setup.fighter(self.side).skill(self.skill)
    }

    /// The chance that the skill rises at least once in one action.
    pub fn chance_to_improve(&self) -> f64 {
        let gains = self.gains();
        share(gains.total_where(|gain| gain > 0), gains.at(0))
    }

    /// Returns the mean number of actions until the skill reaches `goal`, or `None` if it may never
    /// get there.
    ///
    /// The chance to improve depends on the current percentage, and the mean at each percentage
    /// depends on the means above it. They are therefore computed from the goal downward.
    pub fn actions_to_reach(&self, goal: i32) -> Option<f64> {
        let mut means = [0.0; 101];
        for percent in (self.percent()..goal).rev() {
            let mut risen = *self;
            risen.setup.fighter_mut(self.side).set_skill(self.skill, percent);
            let gains = risen.gains().weighted(|gain| f64::from(gain > 0));
            let after = |(gain, chance)| chance * means[i32::min(percent + gain, goal) as usize];
            means[percent as usize] = (1.0 + gains.iter().map(after).sum::<f64>()) / gains.total();
        }
        Some(means[self.percent() as usize]).filter(|mean| mean.is_finite())
    }

    /// Returns the distribution of the points gained in one action. Every improvement check uses
    /// the skill as it was at the start of the action.
    fn gains(&self) -> Pmf {
        let mut gains = Pmf::default();
        for (damage_type, chance) in self.setup.damage_types() {
            let pupil = Self { setup: self.setup.dealing(damage_type), ..*self };
            gains.mix(&pupil.gains_with_one_type(), chance);
        }
        gains
    }

    fn gains_with_one_type(&self) -> Pmf {
        let check = |succeeded| Pmf::from_iter(chances(|dice| self.check(dice, succeeded)));
        let on_success = check(true);
        // Every swing after the first finds the defender standing, so cache the last result and
        // reuse it while the position is the same.
        let mut last_swing: Option<(Position, Pmf)> = None;
        tally(&self.setup, |slot, turn| match (self.skill, slot, turn) {
            (Skill::Backstab, _, Turn::FailedBackstab) => check(false),
            (Skill::Backstab, Slot::Backstab, _) => on_success.clone(),
            (_, Slot::Extra(extra), Turn::Swing(_)) if extra.skill() == self.skill => {
                on_success.clone()
            }
            (Skill::Backstab | Skill::SecondAttack | Skill::ThirdAttack, ..) => Pmf::certain(0),
            (.., Turn::Swing(position)) => {
                last_swing.take_if(|(known, _)| *known != position);
                let work_out = || (position, self.gains_in_a_swing(position, &on_success));
                last_swing.get_or_insert_with(work_out).1.clone()
            }
            _ => Pmf::certain(0),
        })
    }

    fn gains_in_a_swing(&self, position: Position, on_success: &Pmf) -> Pmf {
        let makes_a_check = |swing: Swing| match self.skill {
            Skill::EnhancedDamage => swing.is_enhanced,
            skill if skill.is_for_a_weapon() => swing.is_on_target,
            skill => swing.stopped_by.is_some_and(|defence| defence.skill() == skill),
        };
        let (mut gains, nothing) = (Pmf::default(), Pmf::certain(0));
        let ways = chances(|dice| makes_a_check(Swing::roll(dice, &self.setup, position)));
        for (is_checked, chance) in ways {
            gains.mix(if is_checked { on_success } else { &nothing }, chance);
        }
        gains
    }

    /// Rolls one improvement check and returns the points gained. `succeeded` says whether the use
    /// of the skill that prompted the check was a success.
    fn check(&self, dice: &Dice, succeeded: bool) -> i32 {
        let multiplier = match self.skill {
            Skill::Backstab => 1,
            Skill::SecondAttack => 5,
            skill if skill.is_for_a_weapon() => 5,
            _ => 6,
        };
        let (player, percent) = (self.setup.fighter(self.side), self.percent());
        let learn = self.setup.tables.learn(player.intelligence);
        let per_thousand = 10 * learn / (multiplier * self.rating * 4) + player.level;
        if percent == 100 || !dice.chance(per_thousand, 1_000) {
            0
        } else if succeeded {
            roll_under(dice, (100 - percent).clamp(5, 95)).into()
        } else if roll_under(dice, (percent / 2).clamp(5, 30)) {
            dice.roll(d(3)).reveal()
        } else {
            0
        }
    }
}
