//! dNetHack and its forks, which differ by their tables and the named rules of an `Edition`.
//!
//! A scenario becomes a `DNetHackSetup` once. From there `rules` neither compare names nor fail.

#![warn(missing_docs)]

mod edition;
mod fields;
mod game;
mod games;
mod lexicon;
mod notes;
mod page;
mod panels;
mod paths;
mod roster;
mod rules;
mod setup;
mod tables;
mod vocabulary;
mod words;

use hitdice_game::{Forms, Roster, Rules, Screens, concrete};

use game::DNetHack;
pub use games::{notdnethack, notnotdnethack, v3_25};

/// The forms that go with `rules`, if those are this family's.
pub fn forms(rules: &'static dyn Rules) -> Option<&'static dyn Forms> {
    concrete::<DNetHack>(rules).map(|game| game as _)
}

/// The weapons and monsters that go with `rules`, if those are this family's.
pub fn roster(rules: &'static dyn Rules) -> Option<&'static dyn Roster> {
    concrete::<DNetHack>(rules).map(|game| game as _)
}

/// The names on screen that go with `rules`, if those are this family's.
pub fn screens(rules: &'static dyn Rules) -> Option<&'static dyn Screens> {
    concrete::<DNetHack>(rules).map(|game| game as _)
}
