//! Comparisons, sweeps and rankings, over the games in the list.

use hitdice_format::Problem;
use hitdice_format::scenario::Params;
pub use hitdice_study::{Attacker, Crowd, MOST_OTHERS, Other, Peril, Prospect, Tactic};
pub use hitdice_study::{
    Badge, Cell, Change, Danger, Entry, Finding, Inquiry, Job, Kept, LETTERS, Line, Load, Outlook,
    Plot, Question, Race, Relief, Setup, Study, Table, TableRow, as_an_example, check_hero,
    example, hero_in, keys, shares_heroes, tags,
};

pub use hitdice_study::{OutOfLine, Quarry};

pub use crate::examples::{EXAMPLES, examples_for};
use crate::games::{self, GAMES};

/// A study of one set-up.
pub fn of(shared: Params) -> Study {
    Study::of(GAMES, shared)
}

/// Builds a study from the parameters that it [owns](Study::owns). Parameters that are not
/// recognized are returned as problems, and the rest are still used.
pub fn read(shared: Params, pairs: &[(String, String)]) -> (Study, Vec<Problem>) {
    Study::read(GAMES, shared, pairs)
}

/// Makes a study ready for questions.
pub fn inquiry(study: &Study) -> Inquiry {
    games::link_fights();
    games::link_panels();
    Inquiry::new(study, games::roster)
}
