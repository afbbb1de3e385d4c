//! Calculates the exact result of a scenario for any game in [the list](games). The rules
//! themselves are in a separate crate for each family of games. Nothing here depends on a browser.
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

#![warn(missing_docs)]

pub mod area;
mod examples;
pub mod games;
pub mod heroes;
pub mod kits;
pub mod pack;
pub mod page;
pub mod paste;
mod scenario;
pub mod script;
pub mod study;
pub mod update;
pub mod wiki;

pub use hitdice_dice::pace;
pub use hitdice_format::report::{self, Answer, Figures, Report};
pub use hitdice_format::scenario::{MOST_BYTES, Params};
pub use hitdice_format::{Note, NoteKind, Problem, Refusal, RefusalKind};
pub use hitdice_game::{Duel, Encounter, PendingFight};
pub use hitdice_paste::Pasted;
pub use scenario::{InGame, Scenario};

/// Works out a scenario, with the tables that are built into the program.
pub fn calculate(scenario: &Scenario) -> Result<Report, Problem> {
    Ok(encounter(scenario)?.report())
}

/// Like [`calculate`], but gives only the numbers, which takes less time.
pub fn figures(scenario: &Scenario) -> Result<Figures, Problem> {
    let listing = scenario.game()?;
    let (detail, rules) = (hitdice_game::Detail::Effects, games::bundled_rules(listing));
    Ok(listing.encounter_in(detail, rules, scenario)?.numbers())
}

/// Checks a scenario, with the tables that are built into the program.
pub fn encounter(scenario: &Scenario) -> Result<Encounter, Problem> {
    let listing = scenario.game()?;
    listing.encounter(games::bundled_rules(listing), scenario)
}

/// The manual's Rust example, run as a test.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/scripts.md")]
struct Manual;
