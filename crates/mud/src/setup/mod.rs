//! A scenario with its names looked up.

mod edition;
mod fighter;
mod skills;

use hitdice_format::Refusal;
use hitdice_format::RefusalKind::{Incomplete, Invalid};
use hitdice_format::scenario::Group;

use super::fields::{ACTION, ATTACKER, DEFENDER, GOAL, SHOWDEFENSE};
use super::tables::Tables;
use super::vocabulary::{Action, Side};
use crate::paths;
pub use edition::Edition;
pub use fighter::Fighter;

#[derive(Clone, Copy)]
pub struct MudSetup {
    pub edition: &'static Edition,
    pub tables: &'static Tables,
    pub action: Action,
    pub attacker: Fighter,
    pub defender: Fighter,
    /// The skill percentage that the Growth panel estimates the time to reach.
    pub goal: i32,
    pub shows_defences: bool,
}

impl MudSetup {
    pub fn read(
        edition: &'static Edition,
        tables: &'static Tables,
        scenario: &Group,
    ) -> Result<Self, Refusal> {
        let fighter = |side| Fighter::read(tables, scenario.group_or_defaults(side));
        let setup = Self {
            edition,
            tables,
            action: scenario.choice(&ACTION),
            attacker: fighter(&ATTACKER)?,
            defender: fighter(&DEFENDER)?,
            goal: scenario.integer(&GOAL),
            shows_defences: scenario.flag(&SHOWDEFENSE),
        };
        match setup.action {
            Action::Backstab if !tables.can_backstab(setup.attacker.class.name) => {
                Err(Invalid.on(paths::ATTACKER_CLASS, "Only a thief can backstab."))
            }
            Action::Backstab if !setup.attacker.is_armed() => {
                Err(Incomplete.on(paths::ATTACKER_WEAPON_TYPE, "A backstab needs a weapon."))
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
