//! A scenario with its names looked up.

mod fighter;

pub use fighter::Fighter;

use super::Mud;
use super::edition::Edition;
use super::fields::{ACTION, ATTACKER, DEFENDER, GOAL, SHOWDEFENSE};
use super::tables::Tables;
use super::vocabulary::{Action, Side};
use crate::Problem;
use crate::scenario::Group;

#[derive(Clone, Copy)]
pub struct Setup {
    pub edition: &'static Edition,
    pub tables: &'static Tables,
    pub action: Action,
    pub attacker: Fighter,
    pub defender: Fighter,
    /// The percentage that skills are to grow to.
    pub goal: i32,
    pub shows_defences: bool,
}

impl Setup {
    pub(super) fn read(game: &'static Mud, scenario: &Group) -> Result<Self, Problem> {
        let fighter = |side| Fighter::read(&game.tables, scenario.group_or_defaults(side));
        let setup = Self {
            edition: game.edition,
            tables: &game.tables,
            action: scenario.choice(&ACTION),
            attacker: fighter(&ATTACKER)?,
            defender: fighter(&DEFENDER)?,
            goal: scenario.integer(&GOAL),
            shows_defences: scenario.flag(&SHOWDEFENSE),
        };
        match setup.action {
            Action::Backstab if !game.tables.can_backstab(setup.attacker.class.name) => {
                Err(Problem::new("attacker.class", "Only a thief can backstab."))
            }
            Action::Backstab if !setup.attacker.is_armed() => {
                Err(Problem::new("attacker.weapon.type", "A backstab needs a weapon."))
            }
            _ => Ok(setup),
        }
    }

    pub fn fighter(&self, side: Side) -> &Fighter {
        if side == Side::Attacker { &self.attacker } else { &self.defender }
    }

    pub fn fighter_mut(&mut self, side: Side) -> &mut Fighter {
        if side == Side::Attacker { &mut self.attacker } else { &mut self.defender }
    }
}
