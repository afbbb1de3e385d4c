//! NetHack and SLASH'EM. The editions share these steps, and differ by the named rules of an
//! [`Edition`].
//!
//! A scenario becomes a [`Setup`] once. `actions` say which blows it makes, and `rules` what each
//! one does. Neither compares names or fails.

mod actions;
mod edition;
mod fields;
mod lexicon;
mod notes;
mod page;
mod roster;
mod rules;
mod setup;
pub(crate) mod slashem;
mod tables;
pub(crate) mod v3_6_7;
pub(crate) mod v5_0_0;
mod vocabulary;
mod wiki;

use crate::games::{Detail, Files, Rules};
use crate::page::{Card, Catalog, Choice, Form};
use crate::paste::Lexicon;
use crate::scenario::Group;
use crate::study::{Beast, Candidate, Slot};
use crate::{Encounter, Params, Problem};
use edition::Edition;
use setup::Setup;
use tables::Tables;

/// One edition, with its tables.
struct NetHack {
    edition: &'static Edition,
    tables: Tables,
}

impl NetHack {
    fn load(edition: &'static Edition, files: &Files<'_>) -> Result<Box<dyn Rules>, String> {
        Ok(Box::new(Self { edition, tables: Tables::read(edition, files)? }))
    }
}

impl Rules for NetHack {
    fn encounter(&'static self, scenario: &Group, detail: Detail) -> Result<Encounter, Problem> {
        let setup = Setup::read(self, scenario)?;
        let mut encounter = actions::encounter(&setup);
        encounter.notes = notes::on(&setup, scenario);
        if detail == Detail::Full {
            encounter.panels.extend(page::gear_panel(&setup));
            page::show_technique(&setup, &mut encounter);
            wiki::compare(&setup, &mut encounter);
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

    fn lexicon(&'static self) -> Option<Lexicon> {
        Some(lexicon::of(&self.tables))
    }

    fn choices(&'static self, catalog: Catalog) -> Vec<Choice> {
        page::choices(&self.tables, catalog)
    }

    fn candidates(&'static self, slot: Slot, params: &Params) -> Vec<Candidate> {
        roster::candidates(self, slot, params)
    }

    fn bestiary(&'static self) -> Vec<Beast> {
        roster::bestiary(&self.tables)
    }
}
