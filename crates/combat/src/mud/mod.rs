//! The MUDs that descend from ROM 2.4. They share these steps, and differ by the named rules of
//! an [`Edition`].
//!
//! A scenario becomes a [`Setup`] once. From there `rules` neither compare names nor fail.

pub(crate) mod described;
mod edition;
mod fields;
mod notes;
mod page;
mod panels;
pub(crate) mod rom;
mod roster;
mod rules;
mod setup;
mod tables;
mod vocabulary;
mod words;

use hitdice_dice::{Engine, Pmf};

use crate::games::{Detail, Files, Rules};
use crate::page::{Card, Catalog, Choice, Form};
use crate::scenario::Group;
use crate::study::{Candidate, Slot};
use crate::{Encounter, Params, Problem};
use edition::Edition;
use rules::round::Round;
use setup::Setup;
use tables::Tables;
use vocabulary::Action;

/// One edition, with its tables.
struct Mud {
    edition: &'static Edition,
    tables: Tables,
}

impl Mud {
    fn load(edition: &'static Edition, files: &Files<'_>) -> Result<Box<dyn Rules>, String> {
        Ok(Box::new(Self { edition, tables: Tables::read(files, edition.tables_folder)? }))
    }
}

impl Rules for Mud {
    fn encounter(&'static self, scenario: &Group, detail: Detail) -> Result<Encounter, Problem> {
        let setup = Setup::read(self, scenario)?;
        let to_lose = Pmf::certain(setup.defender.hit_points - setup.defender.dies_at());
        let (engine, words) = (Engine::new(Round(setup)), words::of(&setup));
        let mut encounter = Encounter {
            notes: notes::on(&setup, scenario),
            ..Encounter::new(engine, to_lose, words, &self.tables.sources)
        };
        if detail == Detail::Full {
            (encounter.figures, encounter.panels) = (panels::figures(&setup), panels::all(&setup));
        }
        if setup.action == Action::Backstab {
            // The game refuses a second one, once the two are fighting.
            encounter.hit_points = None;
        }
        Ok(encounter)
    }

    fn cards(&'static self, scenario: &Group) -> Result<Vec<Card>, Problem> {
        Ok(page::cards(&Setup::read(self, scenario)?))
    }

    fn form(&'static self, params: &Params) -> Form {
        page::form(self, params)
    }

    fn follow_up(&'static self, params: &mut Params, path: &str) {
        page::follow_up(self, params, path);
    }

    fn counterpart(&self) -> Option<&'static str> {
        Some(self.edition.counterpart)
    }

    /// The forms have no picker.
    fn choices(&'static self, _: Catalog) -> Vec<Choice> {
        Vec::new()
    }

    fn candidates(&'static self, slot: Slot, _: &Params) -> Vec<Candidate> {
        roster::candidates(slot)
    }
}
