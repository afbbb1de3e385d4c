//! [`Engine`], the entry point: it computes an action's damage, explanation and fights.

use std::cell::{OnceCell, RefCell};

use crate::action::Interned;
use crate::fight::Moments;
use crate::joint_pmf::{ActionResult, HUGE_HIT_POINTS, JointPmf};
use crate::outcomes::OutcomeCache;
use crate::pace::finish;
use crate::solver::MAX_WORK;
use crate::{
    Account, Action, Kills, Length, Played, Pmf, TooLarge, explain, fight, play, recurrence, share,
};

/// Computes results for one [`Action`].
///
/// The results share a cache of the rule's outcomes. If you need [`explain`](Self::explain), call
/// it first: it always runs the rule, to collect logs, and it fills the cache as it does so.
pub struct Engine {
    pub(crate) outcomes: RefCell<OutcomeCache>,
    /// The damage, if [`explain`](Self::explain) has already computed it along the way.
    damage: OnceCell<Damage>,
}

/// The work that is left for the variations of an action, whose fights are shown beside its own.
pub struct SpareWork(u64);

/// What one action does to a defender with too many hit points to die of damage. `missed`,
/// `instant_kill` and the total weight of `landed` add up to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    /// The chance that no blow lands.
    pub missed: f64,
    /// The hit points lost when some blow lands and none kills outright. The weights add up to the
    /// chance of that case, not to 1.
    pub landed: Pmf,
    /// The chance that a blow kills outright.
    pub instant_kill: f64,
    /// The expected amount that the action [spends](crate::Dice::spend).
    pub spent: f64,
    /// The most blows that it can come to, counting any that are skipped.
    pub blows: usize,
}

impl Damage {
    /// Reads the damage from the result of an action on a defender with [`HUGE_HIT_POINTS`].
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
            blows: after.blows,
        }
    }

    /// The hit points lost, with misses counted as 0. Instant kills are still left out.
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

    /// Computes [`damage`](Self::damage) and [`Kills::mean`]. If the action changes nothing but hit
    /// points, this usually takes far less work than [`actions_to_kill`](Self::actions_to_kill).
    pub fn outlook(&self, hit_points: &Pmf) -> (Damage, Result<Option<f64>, TooLarge>) {
        let (damage, length) = finish(outlook(&mut self.outcomes.borrow_mut(), hit_points));
        (damage, length.map(Length::mean))
    }

    /// Like [`outlook`](Self::outlook), but [pauses](crate::pace) about every millisecond of a long
    /// fight.
    pub async fn paced_outlook(
        &mut self,
        hit_points: &Pmf,
    ) -> (Damage, Result<Option<f64>, TooLarge>) {
        let (damage, length) = self.paced_length(hit_points).await;
        (damage, length.map(Length::mean))
    }

    /// Like [`paced_outlook`](Self::paced_outlook), but gives all of [`Kills::length`].
    pub async fn paced_length(&mut self, hit_points: &Pmf) -> (Damage, Result<Length, TooLarge>) {
        outlook(self.outcomes.get_mut(), hit_points).await
    }

    /// Explains [`damage`](Self::damage) step by step, with one account for each blow that can be
    /// made.
    pub fn explain(&self) -> Vec<Account> {
        finish(explain_in(&mut self.outcomes.borrow_mut(), &self.damage))
    }

    /// Like [`explain`](Self::explain), but [pauses](crate::pace) about every millisecond.
    pub async fn paced_explanation(&mut self) -> Vec<Account> {
        explain_in(self.outcomes.get_mut(), &self.damage).await
    }

    /// The distribution of the number of actions needed to kill. `hit_points` is the distribution
    /// of the defender's starting hit points, all of which must be above 0.
    pub fn actions_to_kill(&self, hit_points: &Pmf) -> Result<Kills, TooLarge> {
        finish(fight::actions_to_kill(&mut self.outcomes.borrow_mut(), hit_points))
    }

    /// Like [`actions_to_kill`](Self::actions_to_kill), but [pauses](crate::pace) about every
    /// millisecond of a long fight.
    pub async fn paced_actions_to_kill(&mut self, hit_points: &Pmf) -> Result<Kills, TooLarge> {
        fight::actions_to_kill(self.outcomes.get_mut(), hit_points).await
    }

    /// What is left for variations, after [`actions_to_kill`](Self::actions_to_kill). All of them together
    /// may bring the work to a third more than one fight's limit.
    pub fn spare_work(&self) -> SpareWork {
        SpareWork((MAX_WORK * 4 / 3).saturating_sub(self.outcomes.borrow().work))
    }

    /// The [`Kills::length`] of a variation, if the `spare` work is enough for it.
    pub fn length_within(&self, hit_points: &Pmf, spare: &mut SpareWork) -> Option<Length> {
        finish(length_within(&mut self.outcomes.borrow_mut(), hit_points, spare))
    }

    /// Like [`length_within`](Self::length_within), but [pauses](crate::pace) about every millisecond.
    pub async fn paced_length_within(
        &mut self,
        hit_points: &Pmf,
        spare: &mut SpareWork,
    ) -> Option<Length> {
        length_within(self.outcomes.get_mut(), hit_points, spare).await
    }

    /// Plays one random fight, until the defender dies or `most_actions` have been made. The same
    /// `seed` always gives the same fight.
    pub fn play(&self, hit_points: &Pmf, seed: u64, most_actions: usize) -> Played {
        play::fight(&*self.outcomes.borrow().rule, hit_points, seed, most_actions)
    }
}

async fn length_within(
    outcomes: &mut OutcomeCache,
    hit_points: &Pmf,
    spare: &mut SpareWork,
) -> Option<Length> {
    let all_starts = (outcomes.rule.starts(), Moments::default());
    let length = fight::length(outcomes, all_starts, hit_points, spare.0.min(MAX_WORK)).await;
    spare.0 = spare.0.saturating_sub(outcomes.work);
    length.ok()
}

/// Explains an action, and keeps the `damage` that this computes along the way.
async fn explain_in(outcomes: &mut OutcomeCache, damage: &OnceCell<Damage>) -> Vec<Account> {
    let (accounts, after) = explain::accounts(outcomes).await;
    damage.get_or_init(|| Damage::of(after));
    accounts
}

/// Computes the damage, and then the length from each start: by the recurrence if it can, or else by
/// the solver, which need not put the self-loops back action by action.
async fn outlook(
    outcomes: &mut OutcomeCache,
    hit_points: &Pmf,
) -> (Damage, Result<Length, TooLarge>) {
    let starts = outcomes.rule.starts();
    let (mut moments, mut unsolved, mut whole) = (Moments::default(), Vec::new(), None);
    for &(start, chance) in &starts {
        let after = JointPmf::with_huge_hit_points(&[(start, 1.0)]).apply_action(outcomes, 0);
        let is_applicable = recurrence::is_applicable(outcomes, start, &after);
        let damage = Damage::of(after);
        match is_applicable.then(|| recurrence::mean(&damage, hit_points)).flatten() {
            Some(mean) => moments.mix(mean, chance),
            None => unsolved.push((start, chance)),
        }
        whole = (starts.len() == 1).then_some(damage);
    }
    let damage = whole.unwrap_or_else(|| {
        Damage::of(JointPmf::with_huge_hit_points(&starts).apply_action(outcomes, 0))
    });
    (damage, fight::length(outcomes, (unsolved, moments), hit_points, MAX_WORK).await)
}
