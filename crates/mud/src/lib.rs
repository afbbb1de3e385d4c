//! The MUDs that descend from ROM 2.4. They share these steps, and differ by the named rules of
//! an `Edition`.
//!
//! A scenario becomes a `MudSetup` once. From there `rules` neither compare names nor fail.

#![warn(missing_docs)]

pub mod described;
mod fields;
mod game;
mod notes;
mod page;
mod panels;
mod paths;
pub mod rom;
mod roster;
mod rules;
mod setup;
mod tables;
mod vocabulary;
mod words;

use hitdice_game::{Forms, Roster, Rules, Screens, concrete};

use game::Mud;

/// The forms that go with `rules`, if those are this family's.
pub fn forms(rules: &'static dyn Rules) -> Option<&'static dyn Forms> {
    concrete::<Mud>(rules).map(|game| game as _)
}

/// The weapons and monsters that go with `rules`, if those are this family's.
pub fn roster(rules: &'static dyn Rules) -> Option<&'static dyn Roster> {
    concrete::<Mud>(rules).map(|game| game as _)
}

/// Nothing, since text that is copied from a MUD cannot be read.
pub fn screens(_: &'static dyn Rules) -> Option<&'static dyn Screens> {
    None
}
