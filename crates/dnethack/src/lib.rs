//! dNetHack and its forks, which differ by their tables and the named rules of an `Edition`.
//!
//! A scenario is checked and converted to a `DNetHackSetup` once. After that, the code in `rules`
//! works on typed values only: it compares no names and cannot fail.

#![warn(missing_docs)]

mod dialects;
mod edition;
mod fields;
mod fight;
mod game;
mod games;
mod handbook;
mod late_duel;
mod lexicon;
mod notes;
mod opposition;
mod outfitter;
mod page;
mod panels;
mod paths;
mod roster;
mod rules;
mod setup;
mod spellbook;
mod tables;
mod tactics;
mod vocabulary;
mod words;

use hitdice_game::{Forms, Opposition, Roster, Rules, Screens, concrete};

use game::DNetHack;
pub use games::{notdnethack, notnotdnethack, v3_25};
pub use late_duel::link_fights;
pub use page::link_cards;
pub use panels::link_panels;

/// Returns the game's forms, or `None` if `rules` belong to another family of games.
pub fn forms(rules: &'static dyn Rules) -> Option<&'static dyn Forms> {
    concrete::<DNetHack>(rules).map(|game| game as _)
}

/// Returns the game's weapons and monsters for rankings, or `None` if `rules` belong to another
/// family of games.
pub fn roster(rules: &'static dyn Rules) -> Option<&'static dyn Roster> {
    concrete::<DNetHack>(rules).map(|game| game as _)
}

/// Returns the names needed to read the game's screens, or `None` if `rules` belong to another
/// family of games.
pub fn screens(rules: &'static dyn Rules) -> Option<&'static dyn Screens> {
    concrete::<DNetHack>(rules).map(|game| game as _)
}

/// What turns a set-up round, if `rules` are this family's.
pub fn opposition(rules: &'static dyn Rules) -> Option<&'static dyn Opposition> {
    concrete::<DNetHack>(rules).map(|game| game as _)
}
