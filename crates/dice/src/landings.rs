//! Following one fight to its end, by the cheapest method that is exact for it.

use crate::action::StateId;
use crate::fight::REPORTED;
use crate::outcomes::Outcomes;
use crate::planes::{Key, Planes};
use crate::turns::Turns;
use crate::{MOST_ACTIONS, Pmf, TooLarge, Watch, lanes, pace};

/// A fight is followed further than it is reported, for the sake of its mean.
const FOLLOWED: f64 = 1e-13;

/// Chances this small are moved to the tail. The first figure holds until something has died, so
/// that the quickest kill is found however unlikely it is.
const NEGLIGIBLE: [f64; 2] = [1e-150, 1e-20];

/// Multiplications that take about a second in a browser.
const MOST_WORK: u64 = 3_000_000_000;

const WORK_BETWEEN_PAUSES: u64 = MOST_WORK / 1_000;

/// A fight with the actions that change nothing taken out.
///
/// Those are as likely at one point of most fights as at another, so they can be put back
/// afterwards by counting. A hero who seldom hits then costs no more than one who always does.
#[derive(Default)]
pub(crate) struct Landings {
    /// The chance that an action changes nothing, and the chance that it does.
    idle: f64,
    pub busy: f64,
    /// The chance that each of the other actions is the one that kills.
    kills: Vec<f64>,
    left: f64,
    pub outright: f64,
    pub spent: f64,
}

/// The short cuts that are being taken. A fight starts again without one that does not hold.
pub(crate) struct Method<'o> {
    outcomes: &'o mut Outcomes,
    turns: Turns,
    skips_misses: bool,
    next_pause: u64,
}

impl<'o> Method<'o> {
    pub fn new(outcomes: &'o mut Outcomes) -> Self {
        let watch = outcomes.rule.watches();
        outcomes.work = 0;
        Self {
            // A defender at the brink is hit more or less often, and is not told so until the next blow.
            skips_misses: !matches!(watch, Watch::AtMost(_)),
            turns: Turns::default(),
            next_pause: WORK_BETWEEN_PAUSES,
            outcomes,
        }
    }

    pub async fn fight(&mut self, start: StateId, hit_points: &Pmf) -> Result<Landings, TooLarge> {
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
    ) -> Result<Option<Landings>, TooLarge> {
        let Some((idle, busy)) = self.idle_and_busy(start) else { return Ok(None) };
        let mut fight = Landings { idle, busy, ..Landings::default() };
        let (watch, matters) = (self.outcomes.rule.watches(), self.outcomes.maximum_matters);
        let mut planes = Planes::unhurt(start, hit_points, matters || watch == Watch::Maximum);
        let is_blind = !matters && watch == Watch::Nothing;
        let mut any_dead = false;

        while busy > 0.0 && fight.kills.len() < MOST_ACTIONS && planes.total() >= FOLLOWED {
            let after = match is_blind {
                true => self.turns.act(planes, self.outcomes, self.skips_misses),
                false => planes.act(self.outcomes, 0),
            };
            if self.outcomes.maximum_matters != matters {
                return Ok(None);
            }
            self.mind_the_time().await?;
            fight.kills.push(after.dead / busy);
            fight.spent += after.spent_at.total() / busy;
            fight.outright += after.killed_at.total() / busy;
            any_dead |= after.dead > 0.0;

            planes = Planes::default();
            for (key, mut left) in after.alive {
                if self.skips_misses && !key.struck {
                    continue;
                }
                fight.left += left.trim(NEGLIGIBLE[usize::from(any_dead)]) / busy;
                if left.is_empty() {
                    continue;
                }
                let state =
                    if is_blind { key.state } else { self.outcomes.rule.carry_over(key.state) };
                if state != start && !self.idles_as_often(state, idle) {
                    return Ok(None);
                }
                left.scale(busy.recip());
                planes.at(Key { state, struck: false, ..key }).absorb(left);
            }
            if !matters && watch == Watch::Maximum {
                planes = planes.forgetting_maxima(&*self.outcomes.rule);
            }
        }
        fight.left += planes.total();
        Ok(Some(fight))
    }

    async fn mind_the_time(&mut self) -> Result<(), TooLarge> {
        if self.outcomes.work > self.next_pause {
            self.next_pause = self.outcomes.work + WORK_BETWEEN_PAUSES;
            pace::pause().await;
        }
        if self.outcomes.work > MOST_WORK { Err(TooLarge) } else { Ok(()) }
    }

    fn idles_as_often(&mut self, state: StateId, idle: f64) -> bool {
        let holds = self.idle_and_busy(state).is_some_and(|(own, _)| (own - idle).abs() <= 1e-14);
        self.skips_misses &= holds;
        holds
    }

    /// The chances that an action from `state` is skipped and that it is not, unless it turns out
    /// that a miss changes the state.
    fn idle_and_busy(&mut self, state: StateId) -> Option<(f64, f64)> {
        if !self.skips_misses {
            return Some((0.0, 1.0));
        }
        let turn = self.turns.of(self.outcomes, state);
        self.skips_misses = turn.idle_and_busy.is_some();
        turn.idle_and_busy
    }
}

impl Landings {
    /// For each action in turn, the chance that it kills and the chance that more are needed.
    pub fn with_misses(&self) -> impl Iterator<Item = (f64, f64)> + '_ {
        // This is a fight too: its hit points are the landings still needed, from 1.
        let mut needed = self.kills.clone();
        std::iter::repeat_with(move || {
            let kills = needed.first().map_or(0.0, |one_more| one_more * self.busy);
            lanes::blend_down(&mut needed, self.idle, self.busy);
            while needed.pop_if(|chance| *chance < NEGLIGIBLE[0]).is_some() {}
            (kills, lanes::total(&needed) + self.left)
        })
    }

    /// The mean number of actions, and the mean of its square.
    pub fn moments(&self) -> Option<(f64, f64)> {
        (self.left < REPORTED).then(|| {
            let landings = Pmf::new(1, self.kills.clone());
            let mean = landings.mean() / self.busy;
            let variance = (landings.mean() * self.idle + landings.variance()) / self.busy.powi(2);
            (mean, variance + mean * mean)
        })
    }
}
