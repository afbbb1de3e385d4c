//! What a game offers a page. It is all plain data, and the page draws what it is given.

mod card;
mod choice;
mod form;
mod in_use;

use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, Params};

pub use card::{Card, Fact, Glyph, Part};
pub use choice::{Catalog, Choice, chosen, search};
pub use form::{Control, Form, Row, Section, SelectOption, Widget};
pub use in_use::in_use;

/// A game's form, pickers and cards.
pub trait Forms: Send + Sync {
    /// Builds the form for `params`, which may be incomplete or invalid. `scenario` holds their
    /// checked values if they pass the game's schema.
    fn form(&'static self, params: &Params, scenario: Option<&Group>) -> Form;

    /// Fills in what an edit of `path` calls for, such as a bow's arrows, or acts on a button.
    fn follow_up(&'static self, params: &mut Params, path: &str);

    /// What a picker offers: nothing, if the game has no such list.
    fn choices(&'static self, catalog: Catalog) -> Vec<Choice>;

    /// The facts about what the scenario names.
    fn cards(&'static self, scenario: &Group) -> Result<Vec<Card>, Refusal>;
}
