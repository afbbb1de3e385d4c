//! Exact probability distributions of dice, and of fights made of them. This crate knows no game.
//!
//! A game describes an [`Action`], such as an attack, as a short sequence of blows. The code for a
//! blow is called a *rule*. It is ordinary code that takes all its randomness from a [`Dice`].
//!
//! A sum of dice is held as a whole distribution, in a [`Roll`]. When the rule asks a question
//! about a roll, it gets a plain value such as a `bool`, and the [`Engine`] runs the rule again for
//! every other possible answer. One such run is called a *path*. From the same rule, the engine
//! derives the distribution of damage, a step-by-step explanation, and a random example.
//!
//! A fight repeats the action until the defender dies. The engine treats it as an absorbing Markov
//! chain, and computes the distribution of the number of actions until absorption.
//!
//! In a [`duel`], both sides strike and heal, turn by turn.
//!
//! Throughout the crate, a *chance* is a probability from 0 to 1.
//!
//! ```
//! use hitdice_dice::{Action, Blow, Dice, Engine, Pmf, Step, d};
//!
//! /// Hits on 1 to 10, and beheads on the 1.
//! struct Sword;
//!
//! impl Action for Sword {
//!     type State = ();
//!
//!     fn starts(&self) -> Vec<((), f64)> {
//!         vec![((), 1.0)]
//!     }
//!
//!     fn blow(&self, dice: &Dice, index: usize, _: &mut ()) -> Option<Blow> {
//!         if index > 0 {
//!             return None;
//!         }
//!         let mut d20 = dice.attack_die(20);
//!         if d20.is(|face| face > 10) {
//!             return Some(Blow::Miss);
//!         }
//!         if d20.is(|face| face == 1) {
//!             return Some(Blow::Kill);
//!         }
//!         let mut damage = dice.damage();
//!         damage.add(Step::new("blade", "example"), d(8));
//!         Some(Blow::hit(damage))
//!     }
//!
//!     fn carry_over(&self, _: &()) {}
//! }
//!
//! let engine = Engine::new(Sword);
//! assert!((engine.damage().instant_kill - 0.05).abs() < 1e-12);
//! let fight = engine.actions_to_kill(&Pmf::certain(1)).unwrap();
//! assert!((fight.mean.unwrap() - 2.0).abs() < 1e-9);
//! ```

#![warn(missing_docs)]

mod action;
mod dice;
pub mod duel;
mod engine;
mod explain;
mod fight;
mod formula;
mod joint_pmf;
mod log;
mod marks;
mod numbered;
mod outcomes;
pub mod pace;
mod play;
mod pmf;
mod recurrence;
mod roll;
mod runs;
mod self_loops;
mod simd;
mod solver;
mod states;
mod sums;
mod transitions;

pub use action::{Action, Blow, Drain, Hit, Watch};
pub use dice::Dice;
pub use engine::{Damage, Engine, SpareWork};
pub use explain::{Account, Line, explained};
pub use fight::{Kills, Length, MOST_ACTIONS, TooLarge};
pub use formula::{BadFormula, Formula, d};
pub use log::{Operation, Spread, Step};
pub use marks::Mark;
pub use play::{Fate, Played, PlayedBlow, PlayedStep};
pub use pmf::{Pmf, share};
pub use roll::Roll;
pub use runs::Toll;
pub use states::{chances, states_after};
