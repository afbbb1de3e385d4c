//! What a game provides. This crate does not know which games there are.
//!
//! | trait | gives | needed for |
//! |---|---|---|
//! | [`Rules`] | the [`Encounter`] that a scenario describes | every answer |
//! | [`Forms`] | controls, pickers and cards, as plain data | a page, and sweeps |
//! | [`Roster`] | the weapons, styles and monsters that there are to try | rankings |
//! | [`Spellbook`] | every spell's chance to fail | the table of spells |
//! | [`Atlas`] | the places, and who is met in each | the dangers of a place |
//! | [`Areas`] | the mobs of an area file | the picker of mobs, and their ranking |
//! | [`Outfitter`] | what can be put on, taken off and wished for | the best outfit, and wishes |
//! | [`Opposition`] | the same set-up with the other side striking | showing both sides |
//! | [`Tactics`] | what one move leads to, and how the two sides take turns | advice on this turn |
//! | [`Handbook`] | plain hits, volleys, styles and a monster's attacks | the tables for wikis |
//! | [`Screens`] | the names that the game prints | reading pasted text |
//!
//! The traits are separate so that a program links in only those that it calls. A family of games
//! implements them all on one type. That type is loaded once and stored as `dyn Rules`, and
//! [`concrete`] downcasts it when one of the other traits is needed.

#![warn(missing_docs)]

mod areas;
mod atlas;
mod dialect;
mod encounter;
mod files;
mod game;
mod handbook;
mod item_kind;
mod lexicon;
mod listing;
mod obstacle;
mod opposition;
mod outfitter;
pub mod page;
mod roster;
mod rules;
mod spellbook;
mod tactics;
mod tree;

pub use areas::Areas;
pub use atlas::{Atlas, Census, Inhabitant, Place, Remedy, StandIn};
pub use dialect::{Dialect, RoleNames};
pub use encounter::{
    Afflicts, BlowWords, Casting, Cause, Caution, Duel, Effects, Encounter, Filler, Narrator,
    PendingFight, Words, fight_in, fight_of, transcript_of,
};
pub use files::{Files, parse_table};
pub use game::Game;
pub use handbook::{
    Archer, AttackFacts, Handbook, Hitting, MonsterFacts, PlainHit, StyleRow, StyleTrial,
    TargetKind, Volleys, WeaponTrial,
};
pub use item_kind::{ItemKind, Wearable};
pub use lexicon::{Adjectives, Fuel, Lexicon, Meaning, Reading, Screens, Thing};
pub use listing::{Definition, FormsOf, Games, Listing, Loading, Reader, Signs, loaded};
pub use obstacle::{Hindrance, Obstacle};
pub use opposition::{Opposition, OtherSide, Pace, Threat};
pub use outfitter::{Appraisal, Outfitter, Stuck, Wish, Wishes, Worth};
pub use page::Forms;
pub use roster::{Beast, BeastSet, Candidate, Deed, Roster, Slot};
pub use rules::{Detail, Rules, concrete};
pub use spellbook::{Caster, CastersControls, Failures, Spell, Spellbook};
pub use tactics::{Aftermath, Backlash, Fate, Handling, Sequel, Standoff, Tactics};
