//! Which is better? Comparisons, sweeps, rankings and the next step, over any game's scenario.
//!
//! A [`Study`] holds the set-ups, and each [`Question`] asked of it gives a [`Finding`]. The work
//! is a [`Job`], done a scenario at a time, so that a page can show progress and drop it.

mod carried;
mod compare;
mod controls;
mod crossings;
mod examples;
mod finding;
mod job;
mod next;
mod options;
mod outlook;
mod rank;
mod roster;
mod setups;
mod sweep;
mod table;
mod targets;

pub use examples::EXAMPLES;
pub use finding::{Entry, Finding, Line, Load, Plot, Race};
pub use job::Job;
pub(crate) use options::CARRIED;
pub use outlook::Outlook;
pub(crate) use roster::{Beast, Candidate, Slot};
pub use setups::{LETTERS, Setup, Study};
pub use table::{Cell, Table, TableRow};

use crate::named::{Named, named};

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

impl Study {
    /// Starts on a question. The tables of its [`games`](Self::games) must have been read.
    pub fn ask(&self, question: Question) -> Job {
        let study = self.clone();
        Job::new(async move |pace| match question {
            Question::Compare => compare::run(&study, &pace).await,
            Question::Sweep => sweep::run(&study, &pace).await,
            Question::Rank => rank::run(&study, &pace).await,
            Question::Next => next::run(&study, &pace).await,
        })
    }
}
