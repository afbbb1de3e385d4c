//! Holds one MUD with its tables, and turns scenarios into encounters.

use hitdice_dice::{Engine, Pmf};
use hitdice_format::Refusal;
use hitdice_format::scenario::Group;
use hitdice_game::{Detail, Encounter, Files, Rules};

use crate::rules::round::Round;
use crate::setup::{Edition, MudSetup};
use crate::tables::Tables;
use crate::vocabulary::Action;
use crate::{notes, panels, words};

pub struct Mud {
    pub edition: &'static Edition,
    pub tables: Tables,
}

impl Mud {
    pub fn load(edition: &'static Edition, files: &Files<'_>) -> Result<Box<dyn Rules>, String> {
        Ok(Box::new(Self { edition, tables: Tables::read(files, edition.tables_folder)? }))
    }
}

impl Rules for Mud {
    fn encounter(&'static self, scenario: &Group, detail: Detail) -> Result<Encounter, Refusal> {
        let setup = MudSetup::read(self.edition, &self.tables, scenario)?;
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
            // The game refuses a backstab once the two are fighting, so it cannot be repeated and
            // there is no number of actions to kill.
            encounter.hit_points = None;
        }
        Ok(encounter)
    }
}
