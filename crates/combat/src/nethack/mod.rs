//! NetHack. Its editions share these steps, and differ by the named rules of an [`Edition`].
//!
//! A scenario becomes a [`Setup`] once. From there `rules` neither compare names nor fail.

mod edition;
mod fields;
mod notes;
mod page;
mod rules;
mod setup;
mod tables;
pub(crate) mod v3_6_7;
mod vocabulary;
mod words;

use hitdice_dice::Engine;

use crate::games::{Files, Rules};
use crate::page::{Card, Catalog, Choice, Form};
use crate::scenario::Group;
use crate::{Encounter, Params, Problem};
use edition::Edition;
use rules::melee::Melee;
use setup::Setup;
use tables::Tables;

/// One edition, with its tables.
struct NetHack {
    edition: &'static Edition,
    tables: Tables,
}

impl NetHack {
    fn load(edition: &'static Edition, files: &Files<'_>) -> Result<Box<dyn Rules>, String> {
        Ok(Box::new(Self { edition, tables: Tables::read(files)? }))
    }
}

impl Rules for NetHack {
    fn encounter(&'static self, scenario: &Group) -> Result<Encounter, Problem> {
        let setup = Setup::read(self, scenario)?;
        let (hit_points, words) = (rules::hit_points::rolled(&setup.monster), words::of(&setup));
        let notes = notes::on(&setup, scenario);
        Ok(Encounter {
            notes,
            ..Encounter::new(Engine::new(Melee(setup)), hit_points, words, &self.tables.sources)
        })
    }

    fn cards(&'static self, scenario: &Group) -> Result<Vec<Card>, Problem> {
        Ok(page::cards(&Setup::read(self, scenario)?))
    }

    fn form(&'static self, params: &Params) -> Form {
        page::form(self, params)
    }

    fn choices(&'static self, catalog: Catalog) -> Vec<Choice> {
        page::choices(&self.tables, catalog)
    }
}
