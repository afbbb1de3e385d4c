//! The MUDs that descend from ROM 2.4. They share these steps, and differ by the named rules of
//! an `Edition`.
//!
//! A scenario is checked and converted to a `MudSetup` once. After that, the code in `rules` works
//! on typed values only: it compares no names and cannot fail.

#![warn(missing_docs)]

mod answer;
mod area;
pub mod described;
mod fields;
mod fight;
mod game;
mod left_out;
mod notes;
mod opposition;
mod page;
mod panels;
mod paths;
pub mod rom;
mod roster;
mod rules;
mod screens;
mod setup;
mod tables;
mod vocabulary;
mod words;
mod worth;

use hitdice_game::{Forms, Opposition, Roster, Rules, Screens, concrete};

use game::Mud;

/// Returns the game's forms, or `None` if `rules` belong to another family of games.
pub fn forms(rules: &'static dyn Rules) -> Option<&'static dyn Forms> {
    concrete::<Mud>(rules).map(|game| game as _)
}

/// Returns the game's weapons for rankings, or `None` if `rules` belong to another family of games.
pub fn roster(rules: &'static dyn Rules) -> Option<&'static dyn Roster> {
    concrete::<Mud>(rules).map(|game| game as _)
}

/// Returns the reader of the game's screens, or `None` if `rules` belong to another family of games.
pub fn screens(rules: &'static dyn Rules) -> Option<&'static dyn Screens> {
    concrete::<Mud>(rules).map(|game| game as _)
}

/// What turns a set-up round, if `rules` are this family's.
pub fn opposition(rules: &'static dyn Rules) -> Option<&'static dyn Opposition> {
    concrete::<Mud>(rules).map(|game| game as _)
}
