//! What the MUDs offer the page.

mod cards;
mod edits;
mod form;
mod sheet;

use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, Params};
use hitdice_game::page::{Card, Catalog, Choice, Form, Forms};

use crate::game::Mud;
use crate::setup::MudSetup;
pub use edits::{across, swapped};
pub use form::your_side;

impl Forms for Mud {
    fn form(&'static self, params: &Params, _: Option<&Group>) -> Form {
        form::form(self, params)
    }

    fn suggestions(&'static self, params: &Params) -> Params {
        edits::suggestions(self, params)
    }

    fn follow_up(&'static self, _: &Params, params: &mut Params, path: &str) {
        edits::follow_up(self, params, path);
    }

    /// The forms have no picker.
    fn choices(&'static self, _: Catalog) -> Vec<Choice> {
        Vec::new()
    }

    fn cards(&'static self, scenario: &Group) -> Result<Vec<Card>, Refusal> {
        let setup = MudSetup::read(self.edition, &self.tables, scenario)?;
        Ok(cards::cards(&setup))
    }
}
