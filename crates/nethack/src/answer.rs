//! From a scenario to its encounter: the action, with its notes and panels.

use hitdice_format::Refusal;
use hitdice_format::scenario::Group;
use hitdice_game::{Detail, Encounter, Rules};

use crate::fields::FIGHT;
use crate::game::NetHack;
use crate::setup::NetHackSetup;
use crate::{actions, notes, panels};

impl Rules for NetHack {
    fn encounter(&'static self, scenario: &Group, detail: Detail) -> Result<Encounter, Refusal> {
        let setup = NetHackSetup::read(self.edition, &self.tables, scenario)?;
        let mut encounter = actions::encounter(&setup);
        (encounter.notes, encounter.cautions) = notes::on(&setup, scenario, self.own_notes);
        encounter.asks_for_a_fight = scenario.has(&FIGHT);
        if detail == Detail::Full {
            encounter.panels.extend(panels::gear::panel(&setup));
            panels::technique::show(&setup, &mut encounter);
            notes::wiki::compare(&setup, &mut encounter);
        }
        Ok(encounter)
    }
}
