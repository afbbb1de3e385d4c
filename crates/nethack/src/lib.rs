//! NetHack, SLASH'EM and EvilHack. The editions share their steps, and differ by the named rules of a
//! `RuleSet`.
//!
//! Each layer uses only those before it:
//!
//! 1. `vocabulary`, `dialects`, `fields`, `paths` and `tables` hold the game's words and facts.
//! 2. `combatants` are the hero and the monsters, with their gear.
//! 3. `rules` are the steps of a blow, and `round` plays a species' attacks one after another. They
//!    are given an attacker and a defender, and they never compare names or fail.
//! 4. `edition` and `setup` turn a scenario into combatants, or refuse it.
//! 5. `actions` say which blows are made, and `notes` and `panels` what is said of them. `fight`
//!    puts the same blows together into a whole fight, which `late_duel` keeps out of a first download.
//! 6. `game`, `answer`, `page`, `roster`, `spellbook`, `atlas`, `tactics`, `handbook` and `lexicon`
//!    implement the traits of a game. `obstacles` tells the roster what a hero cannot use, and
//!    `aftermath` what an action leads to. `controls` has the pieces that the forms are made of.
//! 7. Each edition's module says how it differs.

#![warn(missing_docs)]

mod actions;
mod aftermath;
mod answer;
mod atlas;
mod combatants;
mod controls;
mod details;
mod dialects;
mod edition;
pub mod evilhack;
mod fields;
mod fight;
mod game;
mod handbook;
mod late_duel;
mod lexicon;
mod notes;
mod obstacles;
mod opposition;
mod outfitter;
mod page;
mod panels;
mod paths;
mod roster;
mod round;
mod rules;
mod setup;
pub mod slashem;
mod spellbook;
mod tables;
mod tactics;
pub mod v3_6_7;
pub mod v5_0_0;
mod vocabulary;

use hitdice_game::{Forms, Opposition, Roster, Rules, Screens, concrete};

use game::NetHack;
pub use late_duel::link_fights;
pub use page::link_cards;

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

/// What turns a set-up round, if `rules` are this family's.
pub fn opposition(rules: &'static dyn Rules) -> Option<&'static dyn Opposition> {
    concrete::<NetHack>(rules).map(|game| game as _)
}
