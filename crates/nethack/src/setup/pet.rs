//! The hero's pet, as it is when it strikes.

use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, NAME};

use super::{NetHackSetup, Weapon};
use crate::fields::{MONSTER_LEVEL, PET, WEAPON};
use crate::rules::Contact;
use crate::tables::{Species, Tables};
use crate::vocabulary::AttackKind;

#[derive(Clone)]
pub struct Pet {
    pub species: &'static Species,
    pub level: i32,
    pub weapon: Option<Weapon>,
}

impl Pet {
    pub fn read(tables: &'static Tables, scenario: &Group) -> Result<Option<Self>, Refusal> {
        let Some(pet) = scenario.group(&PET) else { return Ok(None) };
        let species = pet.require(&NAME, |name| tables.species.find(name))?;
        Ok(Some(Self {
            species,
            level: species.level_if_asked(pet.optional(&MONSTER_LEVEL)),
            weapon: Weapon::read(tables, pet, &WEAPON)?,
        }))
    }

    /// Its weapon on the monster, if it has one and an attack to use it in.
    pub fn contact<'a>(&'a self, setup: &'a NetHackSetup) -> Option<Contact<'a>> {
        let weapon =
            self.weapon.as_ref().filter(|_| self.species.has_attack(AttackKind::Weapon))?;
        Some(Contact { setup, weapon, target: &setup.monster.body })
    }
}
