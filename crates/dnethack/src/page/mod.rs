//! What dNetHack shows on a page: its form, its pickers' lists and its cards.

mod attack_form;
mod cards;
mod choices;
mod edits;
mod equipment;
mod fight_form;
mod form;
mod hero_form;
mod item_form;
mod style_form;

use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, Params};
use hitdice_game::page::{Belonging, Card, Catalog, Choice, Form, Forms};

use crate::game::DNetHack;
use crate::setup::DNetHackSetup;
pub use cards::link_cards;
pub use equipment::ARTIFACT_SLOTS;
pub use form::Builder;

impl Forms for DNetHack {
    fn form(&'static self, params: &Params, scenario: Option<&Group>) -> Form {
        form::form(self, params, scenario)
    }

    fn follow_up(&'static self, before: &Params, params: &mut Params, path: &str) {
        edits::follow_up(self, before, params, path);
    }

    fn suggestions(&'static self, params: &Params) -> Params {
        edits::suggestions(self, params)
    }

    fn given_by_gear(&'static self, scenario: &Group) -> Option<Params> {
        Some(equipment::Wearer::read(self, scenario)?.figures().params())
    }

    fn belongings(&'static self, before: &Params, after: &Params) -> Vec<Belonging> {
        edits::belongings(self, before, after)
    }

    fn choices(&'static self, catalog: Catalog) -> Vec<Choice> {
        choices::choices(&self.tables, catalog)
    }

    fn cards(&'static self, scenario: &Group) -> Result<Vec<Card>, Refusal> {
        let setup = DNetHackSetup::read(self.edition, &self.tables, scenario)?;
        Ok(cards::of(&setup))
    }
}
