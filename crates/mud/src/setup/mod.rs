//! A scenario with its names looked up.

mod dice;
mod edition;
mod fighter;
mod resistances;
mod skills;

use hitdice_dice::Dice;
use hitdice_format::Refusal;
use hitdice_format::RefusalKind::{Incomplete, Invalid};
use hitdice_format::scenario::Group;

use super::fields::{ACTION, ATTACKER, DEFENDER, GOAL, SHOWDEFENSE};
use super::tables::Tables;
use super::vocabulary::{Action, DamageType, Side};
use crate::paths;
pub use edition::Edition;
pub use fighter::{Fighter, GOOD};
pub use resistances::Reaction;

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

    /// The defender's round of swings at the attacker.
    pub fn turned_round(&self) -> Self {
        Self { action: Action::Round, attacker: self.defender, defender: self.attacker, ..*self }
    }

    /// The types that the attacker's swings may have, each with its chance. Of random types that
    /// the defender takes alike, the first stands for all.
    pub fn damage_types(&self) -> Vec<(DamageType, f64)> {
        if self.attacker.damage_type != DamageType::Random {
            return vec![(self.attacker.damage_type, 1.0)];
        }
        let met_by = |it| (self.defender.armor(it) / 10, self.defender.resistances.against(it));
        let mut types: Vec<(DamageType, f64)> = Vec::new();
        for drawn in DamageType::PHYSICAL {
            match types.iter_mut().find(|(known, _)| met_by(*known) == met_by(drawn)) {
                Some((_, count)) => *count += 1.0,
                None => types.push((drawn, 1.0)),
            }
        }
        types.into_iter().map(|(drawn, count)| (drawn, count / 3.0)).collect()
    }

    /// The same set-up with swings of this type.
    pub fn dealing(mut self, damage_type: DamageType) -> Self {
        self.attacker.damage_type = damage_type;
        self
    }

    /// The same set-up with a random type of damage drawn.
    pub fn drawn(&self, dice: &Dice) -> Self {
        let (types, chances): (Vec<_>, Vec<_>) = self.damage_types().into_iter().unzip();
        self.dealing(types[dice.pick(&chances)])
    }

    pub fn fighter(&self, side: Side) -> &Fighter {
        if side == Side::Attacker { &self.attacker } else { &self.defender }
    }

    pub fn fighter_mut(&mut self, side: Side) -> &mut Fighter {
        if side == Side::Attacker { &mut self.attacker } else { &mut self.defender }
    }
}
