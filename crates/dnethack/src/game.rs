//! Holds one game of the dNetHack family with its tables, and turns scenarios into encounters.

use std::rc::Rc;

use hitdice_dice::Engine;
use hitdice_format::scenario::{Group, Params};
use hitdice_format::{Named, Refusal};
use hitdice_game::{Casting, Detail, Encounter, Files, Loading, Rules};

use crate::edition::Edition;
use crate::fields::FIGHT;
use crate::fight::WholeFight;
use crate::rules::attack::Attack;
use crate::rules::{self, hit_points, spell_chance};
use crate::setup::DNetHackSetup;
use crate::tables::{RoleFacts, Tables};
use crate::vocabulary::{Action, Alignment, Gender, Race, Role};
use crate::{late_duel, notes, panels, paths, words};

/// One edition, with its tables.
pub struct DNetHack {
    pub edition: &'static Edition,
    pub tables: Tables,
}

impl DNetHack {
    pub fn load<'a>(edition: &'static Edition, files: &'a Files<'a>) -> Loading<'a> {
        Box::pin(async move {
            Ok(Box::new(Self { edition, tables: Tables::read(edition, files).await? }) as _)
        })
    }

    /// The hero's row in the table of roles, from parameters that need not be valid as a whole.
    pub fn role_in(&self, params: &Params) -> &RoleFacts {
        self.tables.role(
            typed(params, paths::HERO_ROLE).unwrap_or(Role::Knight),
            typed(params, paths::HERO_RACE).unwrap_or(Race::Human),
            typed(params, paths::HERO_GENDER).unwrap_or(Gender::Male),
            typed(params, paths::HERO_ALIGNMENT).unwrap_or(Alignment::Neutral),
        )
    }
}

/// The choice that a parameter names, if it names one.
pub fn typed<T: Named>(params: &Params, path: &str) -> Option<T> {
    T::from_typed(params.filled(path)?)
}

impl Rules for DNetHack {
    fn encounter(&'static self, scenario: &Group, detail: Detail) -> Result<Encounter, Refusal> {
        let setup = DNetHackSetup::read(self.edition, &self.tables, scenario)?;
        // Working out the hero's strikes is much of the cost of a ranking, so it is done only once.
        let attack = (setup.action != Action::MonsterMelee).then(|| Attack::of(&setup));
        let strikes = attack.as_ref().map_or(&[][..], Attack::strikes);
        let (words, notes) = (words::of(&setup, strikes), notes::on(&setup, strikes, scenario));
        let engine = attack.map_or_else(|| rules::engine(&setup), Engine::new);
        let mut encounter =
            Encounter::new(engine, hit_points::of_defender(&setup), words, &self.tables.sources);
        encounter.notes = notes;
        encounter.casting = setup.spell().map(|spell| Casting {
            failure: f64::from(100 - spell_chance::percent(&setup, spell)) / 100.0,
            is_an_attack: true,
        });
        encounter.duel = Some(Rc::new(late_duel::of(WholeFight::new(&setup, scenario))));
        encounter.asks_for_a_fight = scenario.has(&FIGHT);
        if detail != Detail::Full {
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
}
