//! NetHack and SLASH'EM. The editions share these steps, and differ by the named rules of an
//! `Edition`.
//!
//! A scenario becomes a `NetHackSetup` once. `actions` say which blows it makes, and `rules` what each
//! one does. Neither compares names or fails.

#![warn(missing_docs)]

mod actions;
mod edition;
mod fields;
mod game;
mod lexicon;
mod notes;
mod page;
mod paths;
mod roster;
mod rules;
mod setup;
pub mod slashem;
mod tables;
pub mod v3_6_7;
pub mod v5_0_0;
mod vocabulary;
mod wiki;

use hitdice_game::{Forms, Roster, Rules, Screens, concrete};

use game::NetHack;

/// The forms that go with `rules`, if those are this family's.
pub fn forms(rules: &'static dyn Rules) -> Option<&'static dyn Forms> {
    concrete::<NetHack>(rules).map(|game| game as _)
}

/// The weapons and monsters that go with `rules`, if those are this family's.
pub fn roster(rules: &'static dyn Rules) -> Option<&'static dyn Roster> {
    concrete::<NetHack>(rules).map(|game| game as _)
}

/// The names on screen that go with `rules`, if those are this family's.
pub fn screens(rules: &'static dyn Rules) -> Option<&'static dyn Screens> {
    concrete::<NetHack>(rules).map(|game| game as _)
}
