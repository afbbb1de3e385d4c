//! The rules of the games: a scenario in, an exact result out. This crate knows no browser.
//!
//! ```
//! use hitdice_combat::{Scenario, calculate};
//!
//! let scenario = Scenario::from_json(
//!     r#"{"game": "nethack-3.6.7", "weapon": {"name": "katana"}, "monster": {"name": "newt"}}"#,
//! )?;
//! println!("{}", calculate(&scenario)?.summary);
//! # Ok::<(), hitdice_combat::Problem>(())
//! ```

mod arrange;
mod dnethack;
mod encounter;
pub mod games;
pub mod heroes;
mod mud;
mod named;
mod names;
mod nethack;
pub mod page;
pub mod paste;
mod problem;
pub mod report;
mod roguelike;
mod scenario;
pub mod script;
pub mod study;

pub use encounter::Encounter;
pub use paste::Pasted;
pub use problem::{Note, NoteKind, Problem};
pub use report::{Answer, Report};
pub use scenario::{MOST_BYTES, Params, Scenario};

/// Works out a scenario, with the tables that are built into the program.
pub fn calculate(scenario: &Scenario) -> Result<Report, Problem> {
    Ok(encounter(scenario)?.report())
}

/// Checks a scenario, with the tables that are built into the program.
pub fn encounter(scenario: &Scenario) -> Result<Encounter, Problem> {
    games::bundled(scenario.game()?).encounter(scenario)
}

/// The manual's Rust example, run as a test.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/scripts.md")]
struct Manual;
