//! How a player's skills rise: by use (skills.c `check_improve`) and by practice (act_info.c
//! `do_practice`).

use hitdice_dice::{Dice, Pmf, chances, d, share};
use hitdice_format::Named;

use super::round::{self, Extra, Slot, backstab_goes_ahead};
use super::swing::Aim;
use super::{chance_that, roll_under, to_hit};
use crate::setup::MudSetup;
use crate::tables::Training;
use crate::vocabulary::{Defence, Position, Side, Skill};

/// Practice takes a skill this far and no further.
pub const PRACTICE_CAP: i32 = 75;

/// The first swing, one from speed, and a second and a third attack.
const MOST_SWINGS: usize = 4;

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
pub struct Pupil {
    setup: MudSetup,
    side: Side,
    skill: Skill,
    rating: i32,
    learn: i32,
}

/// How the swings of an action come, where the skill that is learned does not decide that.
struct Swings {
    /// How many there are.
    count: Pmf,
    /// For each type of damage, its chance, and the chance that the first and that a later swing
    /// reaches the roll of this skill.
    reach: Vec<(MudSetup, f64, [f64; 2])>,
}

impl Pupil {
    /// Returns `None` unless the fighter is a player who has at least 1% in the skill and whose
    /// class has it at that level.
    pub fn new(setup: &MudSetup, side: Side, skill: Skill) -> Option<Self> {
        let fighter = setup.fighter(side);
        let rating = setup.tables.training_at(fighter.class.name, fighter.level, skill)?.rating;
        let learn = setup.tables.learn(fighter.intelligence);
        let is_pupil = !fighter.is_npc && fighter.skill(skill) > 0;
        is_pupil.then_some(Self { setup: *setup, side, skill, rating, learn })
    }

    /// Returns the chance that the skill rises at least once in one action, and the mean number of
    /// actions until it reaches `goal`. That is `None` if it may never get there.
    ///
    /// The chance to improve depends on the current percentage, and the mean at each percentage
    /// depends on the means above it. They are therefore computed from the goal downward.
    pub fn outlook(&self, goal: i32) -> (f64, Option<f64>) {
        let (now, swings) = (self.setup.fighter(self.side).skill(self.skill), self.swings());
        let mut means = [0.0; 101];
        for percent in (now..goal).rev() {
            let gains = self.gains(percent, &swings);
            let rises = || gains.iter().filter(|&(gain, _)| gain > 0);
            let after = |(gain, chance)| chance * means[i32::min(percent + gain, goal) as usize];
            let rises_at_all: f64 = rises().map(|(_, chance)| chance).sum();
            means[percent as usize] = (1.0 + rises().map(after).sum::<f64>()) / rises_at_all;
        }
        let gains = self.gains(now, &swings);
        let chance = share(gains.total_where(|gain| gain > 0), gains.at(0));
        (chance, Some(means[now as usize]).filter(|mean| mean.is_finite()))
    }

    fn defence(&self) -> Option<Defence> {
        Defence::ALL.iter().copied().find(|defence| defence.skill() == self.skill)
    }

    fn swings(&self) -> Swings {
        let reach = |(damage_type, chance)| {
            let setup = self.setup.dealing(damage_type);
            let positions = [setup.defender.position, Position::Standing];
            (setup, chance, positions.map(|position| self.reach(&setup, position)))
        };
        Swings {
            count: round::swings(&self.setup),
            reach: self.setup.damage_types().into_iter().map(reach).collect(),
        }
    }

    /// The chance that a swing gets as far as the roll that this skill decides.
    fn reach(&self, setup: &MudSetup, position: Position) -> f64 {
        let Some(own) = self.defence() else {
            return match self.skill {
                Skill::EnhancedDamage => chance_that(|dice| to_hit::passes(dice, setup, position)),
                _ => 1.0,
            };
        };
        chance_that(|dice| {
            let aim = Aim::roll(dice, setup, position);
            let mut earlier = setup.edition.defences.into_iter().take_while(|&it| it != own);
            own.is_tried(setup, position, aim)
                && !earlier.any(|it| it.is_tried(setup, position, aim) && it.stops(dice, setup))
        })
    }

    /// Returns the distribution of the points gained in one action that starts at `percent`. Every
    /// improvement check uses the skill as it was then.
    fn gains(&self, percent: i32, swings: &Swings) -> Pmf {
        let at_percent = |mut setup: MudSetup| {
            setup.fighter_mut(self.side).set_skill(self.skill, percent);
            setup
        };
        let once = |rule: &dyn Fn(&Dice, &MudSetup) -> i32| {
            let setup = at_percent(self.setup);
            chances(|dice| rule(dice, &setup)).into_iter().collect()
        };
        let extra = |extra: Extra| {
            once(&|dice, setup| {
                let has_slot = round::slots(setup).any(|slot| slot == Slot::Extra(extra));
                let is_made = has_slot && extra.is_granted(dice, setup);
                if is_made { self.check(dice, percent, true) } else { 0 }
            })
        };
        match self.skill {
            Skill::Backstab => {
                once(&|dice, setup| self.check(dice, percent, backstab_goes_ahead(dice, setup)))
            }
            Skill::SecondAttack => extra(Extra::Second),
            Skill::ThirdAttack => extra(Extra::Third),
            _ => {
                let teaches = chance_that(|dice| self.check(dice, percent, true) > 0);
                let mut gains = Pmf::default();
                for &(setup, chance, reach) in &swings.reach {
                    let succeeds = self.successes(&at_percent(setup), percent);
                    let each = [0, 1].map(|it| reach[it] * succeeds[it] * teaches);
                    gains.mix(&points(&swings.count, each), chance);
                }
                gains
            }
        }
    }

    /// The chance that the roll which this skill decides succeeds, in the first and in a later swing.
    fn successes(&self, setup: &MudSetup, percent: i32) -> [f64; 2] {
        let on_target = |position| chance_that(|dice| to_hit::passes(dice, setup, position));
        match (self.defence(), setup.defender.position) {
            (Some(defence), _) => [chance_that(|dice| defence.stops(dice, setup)); 2],
            _ if self.skill == Skill::EnhancedDamage => [f64::from(percent) / 100.0; 2],
            (None, Position::Standing) => [on_target(Position::Standing); 2],
            (None, first) => [first, Position::Standing].map(on_target),
        }
    }

    /// Rolls one improvement check and returns the points gained. `succeeded` says whether the use
    /// of the skill that prompted the check was a success.
    fn check(&self, dice: &Dice, percent: i32, succeeded: bool) -> i32 {
        let multiplier = match self.skill {
            Skill::Backstab => 1,
            Skill::SecondAttack => 5,
            skill if skill.is_for_a_weapon() => 5,
            _ => 6,
        };
        let level = self.setup.fighter(self.side).level;
        let per_thousand = 10 * self.learn / (multiplier * self.rating * 4) + level;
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

/// The distribution of the points that `count` swings teach, where the first teaches one with the
/// first chance and each later one with the second.
fn points(count: &Pmf, [first, later]: [f64; 2]) -> Pmf {
    let (mut taught, mut all) = ([0.0; MOST_SWINGS + 1], vec![0.0; MOST_SWINGS + 1]);
    taught[0] = 1.0;
    for swings in 0..=count.max() {
        let weight = count.at(swings);
        all.iter_mut().zip(taught).for_each(|(sum, chance)| *sum += weight * chance);
        let next = if swings == 0 { first } else { later };
        for points in (0..=MOST_SWINGS).rev() {
            let one_less = points.checked_sub(1).map_or(0.0, |less| taught[less]);
            taught[points] = taught[points] * (1.0 - next) + one_less * next;
        }
    }
    Pmf::new(0, all)
}
