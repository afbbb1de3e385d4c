//! The questions that can be asked of an action.

use std::cell::{OnceCell, RefCell};

use crate::action::Interned;
use crate::joint_pmf::{ActionResult, HUGE_HIT_POINTS, JointPmf};
use crate::outcomes::OutcomeCache;
use crate::pace::finish;
use crate::{
    Account, Action, Kills, Played, Pmf, TooLarge, explain, fight, play, recurrence, share,
};

/// Works out an [`Action`]. Its answers share their runs through the rule, so ask it to
/// [`explain`](Self::explain) first: that has to make them with a log.
pub struct Engine {
    outcomes: RefCell<OutcomeCache>,
    /// What the explanation came to, once there is one.
    damage: OnceCell<Damage>,
}

/// What one action does to a defender that damage cannot kill. The three chances add up to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    /// The chance that no blow lands.
    pub missed: f64,
    /// Hit points lost when some blow lands and none kills outright.
    pub landed: Pmf,
    /// The chance that a blow kills outright.
    pub instant_kill: f64,
    /// The mean of what the action [spends](crate::Dice::spend).
    pub spent: f64,
}

impl Damage {
    /// Reads an action on a [sturdy](JointPmf::with_huge_hit_points) defender.
    pub(crate) fn of(after: ActionResult) -> Self {
        let (mut missed, mut landed) = (0.0, Pmf::default());
        for (key, hit_points) in after.alive {
            if key.any_hit {
                landed.merge(hit_points.negated());
            } else {
                missed += hit_points.total();
            }
        }
        landed.shift(HUGE_HIT_POINTS);
        let hurt = landed.total();
        Self {
            missed: share(missed, hurt + after.dead),
            instant_kill: share(after.dead, hurt + missed),
            landed,
            spent: after.spent_at.total(),
        }
    }

    /// Hit points lost, with misses counted as 0.
    pub fn with_misses(&self) -> Pmf {
        let mut all = self.landed.clone();
        all.mix(&Pmf::certain(0), self.missed);
        all
    }
}

impl Engine {
    /// An engine for `action`.
    pub fn new(action: impl Action + 'static) -> Self {
        let outcomes = OutcomeCache::new(Box::new(Interned::new(action))).into();
        Self { outcomes, damage: OnceCell::new() }
    }

    /// The damage of one action.
    pub fn damage(&self) -> Damage {
        self.damage.get().cloned().unwrap_or_else(|| {
            let outcomes = &mut self.outcomes.borrow_mut();
            Damage::of(
                JointPmf::with_huge_hit_points(&outcomes.rule.starts()).apply_action(outcomes, 0),
            )
        })
    }

    /// [`damage`](Self::damage) and [`Kills::mean`], for far less work than the whole fight.
    pub fn outlook(&self, hit_points: &Pmf) -> (Damage, Result<Option<f64>, TooLarge>) {
        finish(outlook(&mut self.outcomes.borrow_mut(), hit_points))
    }

    /// The same, with a [pause](crate::pace) every millisecond or so of a long fight.
    pub async fn paced_outlook(
        &mut self,
        hit_points: &Pmf,
    ) -> (Damage, Result<Option<f64>, TooLarge>) {
        outlook(self.outcomes.get_mut(), hit_points).await
    }

    /// Why [`damage`](Self::damage) is what it is: an account of each blow that can be made.
    pub fn explain(&self) -> Vec<Account> {
        let (accounts, after) = explain::accounts(&mut self.outcomes.borrow_mut());
        self.damage.get_or_init(|| Damage::of(after));
        accounts
    }

    /// How many actions kill a defender whose hit points, all above 0, are rolled as given.
    pub fn actions_to_kill(&self, hit_points: &Pmf) -> Result<Kills, TooLarge> {
        finish(fight::actions_to_kill(&mut self.outcomes.borrow_mut(), hit_points))
    }

    /// The same, with a [pause](crate::pace) every millisecond or so of a long fight.
    pub async fn paced_actions_to_kill(&mut self, hit_points: &Pmf) -> Result<Kills, TooLarge> {
        fight::actions_to_kill(self.outcomes.get_mut(), hit_points).await
    }

    /// One fight, the same for the same `seed`, to the death or for `most_actions`.
    pub fn play(&self, hit_points: &Pmf, seed: u64, most_actions: usize) -> Played {
        play::fight(&*self.outcomes.borrow().rule, hit_points, seed, most_actions)
    }
}

async fn outlook(
    outcomes: &mut OutcomeCache,
    hit_points: &Pmf,
) -> (Damage, Result<Option<f64>, TooLarge>) {
    let starts = outcomes.rule.starts();
    let after = JointPmf::with_huge_hit_points(&starts).apply_action(outcomes, 0);
    let is_applicable = recurrence::is_applicable(outcomes, &starts, &after);
    let damage = Damage::of(after);
    match is_applicable.then(|| recurrence::mean(&damage, hit_points)).flatten() {
        Some(mean) => (damage, Ok(mean)),
        None => (damage, fight::mean_actions(outcomes, hit_points).await),
    }
}
