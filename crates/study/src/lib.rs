//! Which is better? Comparisons, sweeps, rankings, the next step and the table of spells, over any
//! game's scenario.
//!
//! A [`Study`] holds up to six set-ups, which are variations on one scenario. The selected set-up
//! is said to be "in hand". An [`Inquiry`] asks a [`Question`] of the study and produces a
//! [`Finding`]. The work runs as a [`Job`], one scenario at a time, so that a page can show
//! progress and cancel it.
//!
//! This crate contains no game names or field paths. It finds fields by their
//! [role](hitdice_format::scenario::FieldRole), and asks each game's [roster](hitdice_game::Roster)
//! for the weapons and monsters to try.

#![warn(missing_docs)]

mod aside;
mod assailant;
mod branches;
mod carried;
mod compare;
mod controls;
mod crossings;
mod crowd;
mod danger;
mod danger_arena;
mod danger_relief;
mod danger_table;
mod danger_verdict;
mod dangers;
mod deaths;
mod dresser;
mod edits;
mod equipment;
mod failures;
mod finding;
mod goal;
mod hero;
mod hunt;
mod hunt_levels;
mod hunt_words;
mod inquiry;
mod job;
mod lineup;
pub mod markup;
mod melee;
mod moving;
mod names;
mod next;
mod next_gear;
mod odds;
mod options;
mod others;
mod outfit;
mod outfit_bench;
mod outfit_best;
mod outfit_rows;
mod outfit_search;
mod outfit_wishes;
mod outlook;
pub mod pack;
mod place_sets;
mod prospect;
mod prospect_words;
mod rank;
mod refusals;
mod setups;
mod spell_gear;
mod spell_verdict;
mod spells;
mod spoken;
mod sweep;
mod table;
mod tactics;
mod tactics_verdict;
pub mod tags;
mod targets;
mod turn;
mod ways;
pub mod wiki;
mod wins;

use hitdice_format::scenario::FieldRole;
use hitdice_format::{Named, named};
use hitdice_game::Listing;

pub use aside::{Aside, Kept};
pub use carried::carried_among;
pub use danger::{Danger, Relief};
pub use finding::{Badge, Change, Entry, Finding, Line, Load, Plot, Race, SpellEntry, Without};
pub use hero::{as_an_example, check_hero, example, hero_in};
pub use hunt::{OutOfLine, Quarry};
pub use inquiry::{Inquiry, Rosters};
pub use job::Job;
pub use moving::shares_heroes;
pub use odds::Odds;
pub use options::keys;
pub use others::{MOST_OTHERS, Other};
pub use outlook::Outlook;
pub use prospect::{Attacker, Crowd, Peril, Prospect, Tactic};
pub use setups::{LETTERS, Setup, Study};
pub use table::{Cell, Table, TableRow};

named! {
    /// What can be asked of a study.
    pub enum Question {
        /// Weighs everything that the hero could do to the target this turn.
        Options = "options",
        /// Adds up the next turn of the target and the other attackers, and says whom to strike first.
        Crowd = "crowd",
        /// Compares the set-ups side by side.
        Compare = "compare",
        /// Follows each set-up as one input runs through a range of values.
        Sweep = "sweep",
        /// Tries every weapon, style or monster in the selected set-up, and ranks them.
        Rank = "rank",
        /// Finds the single changes that improve the selected set-up most.
        Next = "next",
        /// Lists every spell's failure in each set-up, and what the selected one's gear does to it.
        Spells = "spells",
        /// Ranks the species that the selected set-up's hero meets in a place, by the fights that
        /// are lost to each.
        Dangers = "dangers",
        /// Finds the best weapons and armor in the selected set-up's pack, or the best wish.
        Outfit = "outfit",
    }
}

impl Question {
    /// All of them.
    pub const ALL: &[Self] = <Self as Named>::ALL;

    /// Its name in a link.
    pub fn id(self) -> &'static str {
        self.name()
    }

    /// Whether it can be asked in `game`.
    pub fn is_asked_in(self, game: &Listing) -> bool {
        match self {
            Self::Spells => game.has_spells,
            Self::Dangers => moving::has_fights(&game.schema) && moving::has_depths(&game.schema),
            Self::Options | Self::Crowd => turn::is_asked_in(&game.schema),
            Self::Outfit => game.schema.path_of(&[FieldRole::Hero, FieldRole::Worn]).is_some(),
            _ => true,
        }
    }
}
