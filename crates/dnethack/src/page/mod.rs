//! What dNetHack shows on a page: its form, its pickers' lists and its cards.

mod cards;
mod choices;
mod follow_up;
mod form;
mod style_form;

pub use follow_up::follow_up;

use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, Params};
use hitdice_game::page::{Card, Catalog, Choice, Form, Forms};

use crate::game::DNetHack;
use crate::setup::DNetHackSetup;

impl Forms for DNetHack {
    fn form(&'static self, params: &Params, scenario: Option<&Group>) -> Form {
        form::form(self, params, scenario)
    }

    fn follow_up(&'static self, params: &mut Params, path: &str) {
        follow_up::follow_up(self, params, path);
    }

    fn choices(&'static self, catalog: Catalog) -> Vec<Choice> {
        choices::choices(&self.tables, catalog)
    }

    fn cards(&'static self, scenario: &Group) -> Result<Vec<Card>, Refusal> {
        let setup = DNetHackSetup::read(self.edition, &self.tables, scenario)?;
        Ok(cards::cards(&setup))
    }
}
