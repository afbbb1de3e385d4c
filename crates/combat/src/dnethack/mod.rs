//! dNetHack and its forks, which differ by their tables and the named rules of an [`Edition`].
//!
//! A scenario becomes a [`Setup`] once. From there `rules` neither compare names nor fail.

mod edition;
mod fields;
mod lexicon;
mod notes;
mod page;
mod panels;
mod roster;
mod rules;
mod setup;
mod tables;
mod vocabulary;
mod wiki;
mod words;

use crate::games::{Detail, Files, Rules};
use crate::page::{Card, Catalog, Choice, Form};
use crate::paste::Lexicon;
use crate::scenario::Group;
use crate::study::{Beast, Candidate, Slot};
use crate::{Encounter, Params, Problem};
use edition::Edition;
pub(crate) use edition::{notdnethack, notnotdnethack, v3_25};
use rules::hit_points;
use setup::Setup;
use tables::Tables;
use vocabulary::Action;

pub(crate) const EXAMPLE: &[(&str, &str)] = &[
    ("hero.role", "knight"),
    ("hero.alignment", "lawful"),
    ("hero.level", "14"),
    ("hero.strength", "18/50"),
    ("hero.dexterity", "12"),
    ("hero.wisdom", "16"),
    ("hero.skills.long sword", "expert"),
    ("hero.skills.sacred weapon techniques", "skilled"),
    ("weapon.name", "long sword"),
    ("weapon.enchantment", "3"),
    ("weapon.beatitude", "blessed"),
    ("style.name", "sacred"),
    ("monster.name", "vampire lord"),
];

/// One edition, with its tables.
struct DNetHack {
    edition: &'static Edition,
    tables: Tables,
}

impl DNetHack {
    fn load(edition: &'static Edition, files: &Files<'_>) -> Result<Box<dyn Rules>, String> {
        Ok(Box::new(Self { edition, tables: Tables::read(edition, files)? }))
    }
}

impl Rules for DNetHack {
    fn encounter(&'static self, scenario: &Group, detail: Detail) -> Result<Encounter, Problem> {
        let setup = Setup::read(self, scenario)?;
        let (engine, words) = (rules::engine(&setup), words::of(&setup));
        let mut encounter =
            Encounter::new(engine, hit_points::of_defender(&setup), words, &self.tables.sources);
        encounter.notes = notes::on(&setup, scenario);
        if detail == Detail::Figures {
            return Ok(encounter);
        }
        panels::add(&mut encounter, &setup);
        if setup.action == Action::MonsterMelee && setup.monster.morale != 0 {
            encounter.beside.push(("at morale 0".into(), rules::engine(&setup.with_morale(0))));
        } else if setup.action != Action::MonsterMelee && setup.has_a_style() {
            encounter.beside.push(("with no style".into(), rules::engine(&setup.with_styles(&[]))));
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
