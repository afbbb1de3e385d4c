//! Turns a scenario into an encounter.

use std::rc::Rc;

use hitdice_dice::Engine;
use hitdice_format::Refusal;
use hitdice_format::scenario::Group;
use hitdice_game::{Detail, Encounter, Rules};

use crate::fields::FIGHT;
use crate::fight::WholeFight;
use crate::game::Mud;
use crate::rules::round::Round;
use crate::setup::MudSetup;
use crate::vocabulary::Action;
use crate::{notes, panels, words, worth};

impl Rules for Mud {
    fn encounter(&'static self, scenario: &Group, detail: Detail) -> Result<Encounter, Refusal> {
        let setup = MudSetup::read(self.edition, &self.tables, scenario)?;
        let (engine, words) = (Engine::new(Round(setup)), words::of(&setup));
        let mut encounter = Encounter {
            notes: notes::on(&setup, scenario),
            duel: Some(Rc::new(WholeFight::new(&setup, scenario))),
            asks_for_a_fight: scenario.has(&FIGHT),
            ..Encounter::new(engine, setup.defender.lethal_damage(), words, &self.tables.sources)
        };
        if detail == Detail::Full {
            (encounter.figures, encounter.worth) = (panels::figures(&setup), worth::of(&setup));
            encounter.panels = panels::empty();
            encounter.fill_panel = Some(Box::new(move |id| panels::blocks(&setup, id)));
        }
        if setup.action == Action::Backstab {
            // The game refuses a backstab once the two are fighting, so it cannot be repeated and
            // there is no number of actions to kill.
            encounter.hit_points = None;
        }
        Ok(encounter)
    }
}
