//! What a game offers a page, and what a result looks like as bars: plain data, with no browser.

mod bars;
mod card;
mod choice;
mod form;
mod in_use;
pub(crate) mod item;
mod paths;
mod understood;

pub use bars::{Bar, BarKind, Bars, Reading};
pub use card::{Card, Fact, Glyph, Part};
pub use choice::{Catalog, Choice, chosen, search};
pub use form::{Control, Form, Row, Section, SelectOption, Widget};
pub use in_use::in_use;
pub(crate) use paths::{skill_path, worn_paths};
pub use understood::understood;
