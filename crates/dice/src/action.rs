//! What a game tells the engine: an action, blow by blow.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use crate::{Dice, Pmf, Roll, Step};

/// Something done to a defender, again and again: an attack, a volley, a round.
///
/// It is a short run of blows. After each one, the ways through the rule that ended in equal
/// states are merged, so the cost of an action is the sum of its blows' and not their product.
pub trait Action {
    /// The small discrete facts that one blow leaves for the next: asleep, level, shots left.
    type State: Clone + Eq + Hash;

    /// The states that a fight can start in, with chances that add up to 1.
    fn starts(&self) -> Vec<(Self::State, f64)>;

    /// Plays blow number `index`, from 0, or gives `None` if the action is over.
    fn blow(&self, dice: &Dice, index: usize, state: &mut Self::State) -> Option<Blow>;

    /// The state in which the next action starts.
    fn carry_over(&self, state: &Self::State) -> Self::State;

    /// What the rule must be told of the defender's health. Most rules need nothing.
    fn watches(&self) -> Watch {
        Watch::Nothing
    }

    /// Before each blow, puts in the state what the rule [`watches`](Self::watches).
    /// Keep only as much of `amount` as makes a difference: each state is worked out apart.
    fn observe(&self, _state: &mut Self::State, _amount: i32) {}

    /// With [`Watch::Maximum`]: a maximum above this makes no difference, in this state or in any
    /// that can follow it. Once its wounds are that deep, a defender's maximum can be forgotten.
    fn observes_up_to(&self, _state: &Self::State) -> i32 {
        i32::MAX
    }
}

/// What an [`Action`] can be told of the defender's health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    /// Nothing.
    Nothing,
    /// Its maximum hit points.
    Maximum,
    /// That its hit points are at most this many, when they are. `amount` is this figure.
    AtMost(i32),
}

/// How one blow ends.
#[derive(Clone, Debug)]
pub enum Blow {
    /// It was not made, though a later one may be.
    Skipped,
    /// It did not land.
    Miss,
    /// It landed, perhaps for 0.
    Hit(Hit),
    /// It killed, whatever the hit points.
    Kill,
}

/// The harm of a blow that landed.
#[derive(Clone, Debug)]
pub struct Hit {
    pub(crate) damage: Pmf,
    pub(crate) drain: Option<Drain>,
}

/// A loss of maximum hit points, beside a hit's damage. Hit points never stay above the maximum.
#[derive(Clone, Copy, Debug)]
pub struct Drain {
    /// How much the maximum falls.
    pub amount: i32,
    /// Explains the hit points that go with it, when the damage alone was less.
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

/// An [`Action`] with its states numbered, so that the engine is compiled once for all games.
pub(crate) trait Rule {
    fn starts(&self) -> Vec<(StateId, f64)>;
    fn blow(&self, dice: &Dice, index: usize, state: StateId) -> (Option<Blow>, StateId);
    fn carry_over(&self, state: StateId) -> StateId;
    fn watches(&self) -> Watch;
    fn observe(&self, state: StateId, amount: i32) -> StateId;
    fn observes_up_to(&self, state: StateId) -> i32;
}

pub(crate) struct Interned<A: Action> {
    action: A,
    states: RefCell<Vec<A::State>>,
    ids: RefCell<StateIndex>,
}

/// The hash of each state with its number, in order.
#[derive(Default)]
struct StateIndex(Vec<(u64, StateId)>);

impl StateIndex {
    /// The number of the state that has this `hash` and `is_match`, or else the next number.
    fn find_or_add(&mut self, hash: u64, is_match: &dyn Fn(StateId) -> bool) -> StateId {
        let place = self.0.partition_point(|&(known, _)| known < hash);
        let same_hash = self.0[place..].iter().take_while(|&&(known, _)| known == hash);
        same_hash.map(|&(_, id)| id).find(|&id| is_match(id)).unwrap_or_else(|| {
            self.0.insert(place, (hash, self.0.len()));
            self.0.len() - 1
        })
    }
}

impl<A: Action> Interned<A> {
    pub fn new(action: A) -> Self {
        Self { action, states: RefCell::default(), ids: RefCell::default() }
    }

    fn id(&self, state: A::State) -> StateId {
        let (mut states, hash) = (self.states.borrow_mut(), FxBuildHasher.hash_one(&state));
        let id = self.ids.borrow_mut().find_or_add(hash, &|id| states[id] == state);
        if id == states.len() {
            states.push(state);
        }
        id
    }

    fn state(&self, id: StateId) -> A::State {
        self.states.borrow()[id].clone()
    }
}

impl<A: Action> Rule for Interned<A> {
    fn starts(&self) -> Vec<(StateId, f64)> {
        self.action.starts().into_iter().map(|(state, chance)| (self.id(state), chance)).collect()
    }

    fn blow(&self, dice: &Dice, index: usize, state: StateId) -> (Option<Blow>, StateId) {
        let mut state = self.state(state);
        let blow = self.action.blow(dice, index, &mut state);
        (blow, self.id(state))
    }

    fn carry_over(&self, state: StateId) -> StateId {
        self.id(self.action.carry_over(&self.state(state)))
    }

    fn watches(&self) -> Watch {
        self.action.watches()
    }

    fn observe(&self, id: StateId, amount: i32) -> StateId {
        let mut state = self.state(id);
        self.action.observe(&mut state, amount);
        if state == self.states.borrow()[id] { id } else { self.id(state) }
    }

    fn observes_up_to(&self, state: StateId) -> i32 {
        self.action.observes_up_to(&self.states.borrow()[state])
    }
}
