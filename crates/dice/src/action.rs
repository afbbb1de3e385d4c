//! The [`Action`] trait, through which a game describes an attack to the engine, blow by blow.
//!
//! The engine never looks inside a game's states. [`Interned`] replaces each distinct state with a
//! small integer, and the rest of the engine works with those through [`Rule`].

use std::hash::Hash;

use crate::numbered::Numbered;
use crate::{Dice, Pmf, Roll, Step};

/// Something that is done to a defender repeatedly, such as an attack, a volley or a round.
///
/// It is a short sequence of blows. After each blow, the paths that ended in equal states are
/// merged, so the cost of an action is the sum of the costs of its blows and not their product.
pub trait Action {
    /// Everything that a later blow needs to know about earlier ones, such as whether the defender
    /// is asleep or how many shots are left. The engine keeps track of hit points itself. It runs
    /// the rule separately for each distinct state, so keep their number small.
    type State: Clone + Eq + Hash;

    /// The states that a fight can start in, with chances that add up to 1.
    fn starts(&self) -> Vec<(Self::State, f64)>;

    /// Plays blow number `index`, counted from 0, or returns `None` if the action is over.
    ///
    /// The result must depend only on the arguments, and `state` is the only thing that the blow
    /// may change, because the engine calls this many times and caches the results.
    fn blow(&self, dice: &Dice, index: usize, state: &mut Self::State) -> Option<Blow>;

    /// The state in which the next action starts, given the one in which this action ended.
    fn carry_over(&self, state: &Self::State) -> Self::State;

    /// What the rule needs to know about the defender's health. Most rules need nothing, which
    /// allows the fastest methods.
    fn watches(&self) -> Watch {
        Watch::Nothing
    }

    /// Records in the state what the rule [`watches`](Self::watches). The engine calls this before
    /// a blow, and [`Watch`] says when it does so and what `amount` is.
    ///
    /// Store only as much detail as affects the rule, since each distinct state is computed
    /// separately. For example, store `amount < 8` instead of `amount`.
    fn observe(&self, _state: &mut Self::State, _amount: i32) {}

    /// Under [`Watch::Maximum`], the greatest maximum that the rule needs to know exactly. It must
    /// treat all greater maxima alike, in this state and in every state that can follow.
    ///
    /// Once a defender is this many hit points below its maximum, the engine may stop tracking that
    /// maximum and pass a huge number to [`observe`](Self::observe) in its place.
    fn observes_up_to(&self, _state: &Self::State) -> i32 {
        i32::MAX
    }
}

/// What an [`Action`] needs to know about the defender's health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    /// Nothing. [`Action::observe`] is never called.
    Nothing,
    /// Its maximum hit points, which [`Action::observe`] receives before every blow. The chance
    /// that an action lands a blow must not depend on them.
    Maximum,
    /// Whether its hit points are at or below this threshold. [`Action::observe`] is called before
    /// a blow only if they are, and it receives the threshold, not the hit points.
    AtMost(i32),
}

/// How one blow ends.
#[derive(Clone, Debug)]
pub enum Blow {
    /// The blow was not attempted, but the action goes on and a later blow may be.
    Skipped,
    /// It did not land.
    Miss,
    /// It landed, perhaps for 0.
    Hit(Hit),
    /// It killed, whatever the hit points.
    Kill,
}

/// The damage and drain of a blow that landed.
#[derive(Clone, Debug)]
pub struct Hit {
    pub(crate) damage: Pmf,
    pub(crate) drain: Option<Drain>,
}

/// A loss of maximum hit points that comes with a hit.
///
/// After the damage, hit points above the new maximum are lost too. For example, 2 damage with a
/// drain of 5 takes a defender from 10 of 10 hit points to 5 of 5.
#[derive(Clone, Copy, Debug)]
pub struct Drain {
    /// How much the maximum falls.
    pub amount: i32,
    /// The step under which the explanation shows any hit points lost beyond the damage.
    pub step: Step,
}

impl Blow {
    /// A hit for `damage`, which must not be below 0.
    pub fn hit(damage: Roll<'_>) -> Self {
        Self::draining_hit(damage, None)
    }

    /// A hit that may lower maximum hit points too.
    pub fn draining_hit(damage: Roll<'_>, drain: Option<Drain>) -> Self {
        let damage = damage.into_pmf();
        debug_assert!(damage.min() >= 0, "a hit must not heal");
        Self::Hit(Hit { damage, drain })
    }
}

impl Hit {
    pub(crate) fn drained(&self) -> i32 {
        self.drain.map_or(0, |drain| drain.amount)
    }
}

/// A number that stands for one state of an [`Action`].
pub(crate) type StateId = usize;

/// An [`Action`] with each state replaced by its [`StateId`]. The engine uses it as a trait object,
/// so that it is compiled once and not once for each game.
pub(crate) trait Rule {
    fn starts(&self) -> Vec<(StateId, f64)>;
    fn blow(&self, dice: &Dice, index: usize, state: StateId) -> (Option<Blow>, StateId);
    fn carry_over(&self, state: StateId) -> StateId;
    fn watches(&self) -> Watch;
    fn observe(&self, state: StateId, amount: i32) -> StateId;
    fn observes_up_to(&self, state: StateId) -> i32;
}

/// Implements [`Rule`] for an [`Action`], by numbering its states in the order they are first seen.
pub(crate) struct Interned<A: Action> {
    action: A,
    states: Numbered<A::State>,
}

impl<A: Action> Interned<A> {
    pub fn new(action: A) -> Self {
        Self { action, states: Numbered::default() }
    }
}

impl<A: Action> Rule for Interned<A> {
    fn starts(&self) -> Vec<(StateId, f64)> {
        self.action
            .starts()
            .into_iter()
            .map(|(state, chance)| (self.states.id(state), chance))
            .collect()
    }

    fn blow(&self, dice: &Dice, index: usize, state: StateId) -> (Option<Blow>, StateId) {
        let mut state = self.states.get(state);
        let blow = self.action.blow(dice, index, &mut state);
        (blow, self.states.id(state))
    }

    fn carry_over(&self, state: StateId) -> StateId {
        self.states.id(self.action.carry_over(&self.states.get(state)))
    }

    fn watches(&self) -> Watch {
        self.action.watches()
    }

    fn observe(&self, id: StateId, amount: i32) -> StateId {
        let mut state = self.states.get(id);
        self.action.observe(&mut state, amount);
        if state == self.states.get(id) { id } else { self.states.id(state) }
    }

    fn observes_up_to(&self, state: StateId) -> i32 {
        self.action.observes_up_to(&self.states.get(state))
    }
}
