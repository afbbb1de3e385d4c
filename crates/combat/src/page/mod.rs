//! What a game offers a page, and what a result looks like as bars: plain data, with no browser.

mod assumed;
mod bars;
mod dangers;
mod glossary;
mod matchup;
mod outcomes;
mod preview;
mod stages;
mod turn;
mod understood;

pub use assumed::assumed_of_the_hero;
pub use bars::{Bar, BarKind, Bars, Reading};
pub use dangers::{Dangers, dangers};
pub use glossary::meaning;
pub use hitdice_game::page::{
    Card, Catalog, Choice, Control, Fact, Form, Glyph, Part, Row, Section, SelectOption,
    UNLIKE_THE_GEAR, Widget, chosen, in_use, search, search_or_nothing,
};
pub use matchup::Matchup;
pub(crate) use matchup::{other_side, report};
pub use outcomes::{Fate, Outcome, side_effects};
pub use preview::preview;
pub use stages::{Challenger, challengers};
pub use turn::Turn;
pub use understood::{in_the_pack, understood, unlike_the_gear, with_what_gear_gives};
