//! What NetHack shows on a page: its form, its pickers' lists and its cards.

mod cards;
mod choices;
mod conveyed;
mod edits;
mod form;
mod gear_figures;
mod monster_card;
mod pet;
mod technique;
mod weapon_card;

use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, Params};
use hitdice_game::page::{Belonging, Card, Catalog, Choice, Form, Forms};

use crate::game::NetHack;
use crate::setup::{NetHackSetup, read_hero};
pub use cards::link_cards;

impl Forms for NetHack {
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
        let rules = &self.edition.rules;
        Some(gear_figures::of(rules, &read_hero(rules, &self.tables, scenario).ok()?).params())
    }

    fn belongings(&'static self, before: &Params, after: &Params) -> Vec<Belonging> {
        edits::belongings(self, before, after)
    }

    fn choices(&'static self, catalog: Catalog) -> Vec<Choice> {
        choices::choices(&self.tables, catalog)
    }

    fn cards(&'static self, scenario: &Group) -> Result<Vec<Card>, Refusal> {
        let setup = NetHackSetup::read(self.edition, &self.tables, scenario)?;
        Ok(cards::of(&setup))
    }
}
