//! One edition with its tables. The modules above this one implement a game's traits on it.

use crate::controls::OwnControls;
use hitdice_format::Named;
use hitdice_format::scenario::Params;
use hitdice_game::Files;

use crate::edition::Edition;
use crate::notes::OwnNotes;
use crate::paths;
use crate::tables::{RoleFacts, Tables};
use crate::vocabulary::{Action, Race, Role};

pub struct NetHack {
    pub edition: &'static Edition,
    pub own_notes: OwnNotes,
    pub own_controls: OwnControls,
    pub tables: Tables,
}

impl NetHack {
    /// Reads the edition's tables, and checks them against it.
    pub fn load(
        edition: &'static Edition,
        own_notes: OwnNotes,
        files: &Files<'_>,
    ) -> Result<Self, String> {
        let tables = Tables::read(files, edition.coverage.actions.contains(&Action::Cast))?;
        edition.heroes.check(&tables)?;
        Ok(Self { edition, own_notes, own_controls: |_, _| Vec::new(), tables })
    }

    /// The race that half-typed parameters name, or human if the edition has no such race.
    pub fn race_in(&self, params: &Params) -> Race {
        let typed = params.filled(paths::HERO_RACE).and_then(Race::from_typed);
        typed.filter(|race| self.edition.heroes.races.contains(&race.name())).unwrap_or(Race::Human)
    }

    /// The role that half-typed parameters name, or the usual one if the edition has no such role.
    pub fn role_in(&self, params: &Params) -> &RoleFacts {
        let typed = params.filled(paths::HERO_ROLE).and_then(Role::from_typed);
        let role = typed.filter(|role| self.edition.heroes.roles.contains(&role.name()));
        self.tables.role(role.unwrap_or(Role::Valkyrie))
    }
}
