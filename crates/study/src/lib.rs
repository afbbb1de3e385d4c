//! Which is better? Comparisons, sweeps, rankings and the next step, over any game's scenario.
//!
//! A [`Study`] holds the set-ups, and each [`Question`] that an [`Inquiry`] asks of it gives a [`Finding`]. The work
//! is a [`Job`], done a scenario at a time, so that a page can show progress and drop it.
//!
//! Nothing here knows a game by its name or a field by its path. A field says what it is by its
//! [role](hitdice_format::scenario::FieldRole), and a game what it has to try by its
//! [roster](hitdice_game::Roster).

#![warn(missing_docs)]

mod carried;
mod compare;
mod controls;
mod crossings;
mod finding;
mod inquiry;
mod job;
mod labels;
mod next;
mod options;
mod outlook;
mod rank;
mod setups;
mod sweep;
mod table;
mod targets;

use hitdice_format::{Named, named};

pub use carried::carried_among;
pub use finding::{Entry, Finding, Line, Load, Plot, Race};
pub use inquiry::{Inquiry, Rosters};
pub use job::Job;
pub use options::keys;
pub use outlook::Outlook;
pub use setups::{LETTERS, Setup, Study};
pub use table::{Cell, Table, TableRow};

named! {
    /// What can be asked of a study.
    pub enum Question {
        /// Its set-ups side by side.
        Compare = "compare",
        /// Each set-up as one input changes.
        Sweep = "sweep",
        /// Every weapon, style or monster in the set-up in hand.
        Rank = "rank",
        /// The single changes to that set-up which gain most.
        Next = "next",
    }
}

impl Question {
    /// All four.
    pub const ALL: &[Self] = <Self as Named>::ALL;

    /// Its name in a link.
    pub fn id(self) -> &'static str {
        self.name()
    }
}
