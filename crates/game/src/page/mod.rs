//! What a game offers a page. It is all plain data, and the page draws what it is given.

mod belonging;
mod card;
mod choice;
mod form;
mod in_use;

use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, Params};

pub use belonging::Belonging;
pub use card::{Card, Fact, Glyph, Part};
pub use choice::{Catalog, Choice, chosen, search, search_or_nothing};
pub use form::{Control, Form, Row, Section, SelectOption, Widget, owned_by};
pub use in_use::in_use;

/// The path of the button that asks for [what the gear gives](Forms::given_by_gear) to be used. It
/// is no field of a scenario.
pub const FROM_GEAR: &str = "from_gear";

/// The path of the remark that names each figure in use which is not what the gear gives.
pub const UNLIKE_THE_GEAR: &str = "#unlike the gear";

/// A game's form, pickers and cards.
pub trait Forms: Send + Sync {
    /// Builds the form for `params`, which may be incomplete or invalid. `scenario` holds their
    /// checked values if they pass the game's schema.
    fn form(&'static self, params: &Params, scenario: Option<&Group>) -> Form;

    /// Does what an edit of `path` means besides setting that field. Picking a bow also chooses to
    /// fire it, and a button does its work here. `before` is the state before the edit.
    fn follow_up(&'static self, before: &Params, params: &mut Params, path: &str);

    /// What the action needs and the player has not given, such as arrows for a bow. It is worked
    /// out afresh each time, and never stored.
    fn suggestions(&'static self, params: &Params) -> Params;

    /// The hero's figures that follow from what they wear, such as AC, whatever the scenario gives
    /// for them. It is `None` if the gear cannot be read.
    fn given_by_gear(&'static self, _scenario: &Group) -> Option<Params> {
        Some(Params::default())
    }

    /// The fields whose owner is another in `after` than in `before`.
    fn belongings(&'static self, _before: &Params, _after: &Params) -> Vec<Belonging> {
        Vec::new()
    }

    /// What a picker offers: nothing, if the game has no such list.
    fn choices(&'static self, catalog: Catalog) -> Vec<Choice>;

    /// The facts about what the scenario names.
    fn cards(&'static self, scenario: &Group) -> Result<Vec<Card>, Refusal>;
}
