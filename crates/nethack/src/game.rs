//! One edition with its tables, and the encounter that it makes of a scenario.

use hitdice_format::scenario::{Group, Params};
use hitdice_format::{Named, Refusal};
use hitdice_game::{Detail, Encounter, Files, Rules};

use crate::edition::Edition;
use crate::setup::NetHackSetup;
use crate::tables::{RoleFacts, Tables};
use crate::vocabulary::Role;
use crate::{actions, notes, page, paths, wiki};

/// One edition, with its tables.
pub struct NetHack {
    pub edition: &'static Edition,
    pub tables: Tables,
}

impl NetHack {
    pub fn load(edition: &'static Edition, files: &Files<'_>) -> Result<Box<dyn Rules>, String> {
        Ok(Box::new(Self { edition, tables: Tables::read(edition, files)? }))
    }

    /// The role that half-typed parameters name, or the usual one if the edition has no such role.
    pub fn role_in(&self, params: &Params) -> &RoleFacts {
        let typed = params.filled(paths::HERO_ROLE).and_then(Role::from_typed);
        let role = typed.filter(|role| self.edition.roles.contains(&role.name()));
        self.tables.role(role.unwrap_or(Role::Valkyrie))
    }
}

impl Rules for NetHack {
    fn encounter(&'static self, scenario: &Group, detail: Detail) -> Result<Encounter, Refusal> {
        let setup = NetHackSetup::read(self.edition, &self.tables, scenario)?;
        let mut encounter = actions::encounter(&setup);
        (encounter.notes, encounter.cautions) = notes::on(&setup, scenario);
        if detail == Detail::Full {
            encounter.panels.extend(page::gear_panel(&setup));
            page::show_technique(&setup, &mut encounter);
            wiki::compare(&setup, &mut encounter);
        }
        Ok(encounter)
    }
}
