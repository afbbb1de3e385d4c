//! Exact distributions of dice, and of fights made of them. This crate knows no game.
//!
//! A rule is ordinary straight-line code that takes all its chance from a [`Dice`]. Sums of dice
//! stay whole distributions inside a [`Roll`]. A question with a yes or no answer returns a plain
//! `bool`, and the [`Engine`] runs the rule again for each answer that it could have had. The same
//! rule so gives the distribution, the explanation and an example.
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
mod engine;
mod explain;
mod fight;
mod formula;
mod joint_pmf;
mod log;
mod outcomes;
pub mod pace;
mod play;
mod pmf;
mod recurrence;
mod roll;
mod self_loops;
mod simd;
mod solver;
mod states;
mod transitions;

pub use action::{Action, Blow, Drain, Hit, Watch};
pub use dice::Dice;
pub use engine::{Damage, Engine};
pub use explain::{Account, Line, explained};
pub use fight::{Kills, MOST_ACTIONS, TooLarge};
pub use formula::{BadFormula, Formula, d};
pub use log::{Operation, Spread, Step};
pub use play::{Fate, Played, PlayedBlow, PlayedStep};
pub use pmf::{Pmf, share};
pub use roll::Roll;
pub use states::{chances, states_after};
