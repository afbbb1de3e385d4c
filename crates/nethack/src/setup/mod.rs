//! A scenario as typed values: the hero, what they hold, and the monster.

mod body;
mod hero;
mod item;
mod lack;
mod monster;
mod pet;

use hitdice_format::RefusalKind::{Incomplete, NotWorkedOut};
use hitdice_format::scenario::{Group, NAME};
use hitdice_format::{Named, Refusal, names};

use super::edition::Edition;
use super::fields::{
    ACTION, AMMO, DISTANCE, HERO, MONSTER, OFFHAND, RULES, SPELL, TECHNIQUE, WEAPON,
};
use super::tables::{Spell, Tables};
use super::vocabulary::{Action, Reading, Technique};
use crate::paths;
pub use body::Body;
pub use hero::Hero;
pub use item::{Armor, Outfit, Weapon};
pub use monster::Monster;
pub use pet::Pet;

#[derive(Clone)]
pub struct NetHackSetup {
    pub edition: &'static Edition,
    pub tables: &'static Tables,
    pub reading: Reading,
    pub action: Action,
    pub hero: Hero,
    pub weapon: Option<Weapon>,
    /// Only in melee.
    pub offhand: Option<Weapon>,
    pub ammo: Option<Weapon>,
    pub spell: Option<&'static Spell>,
    /// Whether that is the spell that the hero's role casts best.
    pub is_special_spell: bool,
    pub technique: Option<Technique>,
    pub pet: Option<Pet>,
    pub monster: Monster,
    /// In squares, in a straight line.
    pub distance: i32,
}

impl NetHackSetup {
    /// For a missile or a spell, where the scenario gives none.
    pub const USUAL_DISTANCE: i32 = 3;

    pub fn read(
        edition: &'static Edition,
        tables: &'static Tables,
        scenario: &Group,
    ) -> Result<Self, Refusal> {
        let action = scenario.choice(&ACTION);
        if !edition.actions.contains(&action) {
            let others = names::list(edition.actions, "or");
            return Err(NotWorkedOut.on(
                paths::ACTION,
                format!("The action {action} is not worked out for this game. Choose {others}."),
            ));
        }
        let weapon = Weapon::read(tables, scenario, &WEAPON)?;
        let hero = Hero::read(edition, tables, scenario.group_or_defaults(&HERO), weapon.as_ref())?;
        let monster = scenario
            .group(&MONSTER)
            .ok_or_else(|| Incomplete.on(paths::MONSTER_NAME, "Choose a monster."))?;
        let spell = scenario.look_up(&SPELL, |name| tables.find_spell(name))?;
        let setup = Self {
            edition,
            tables,
            reading: scenario.choice(&RULES),
            action,
            weapon,
            offhand: Weapon::read(tables, scenario, &OFFHAND)?.filter(|_| action == Action::Melee),
            ammo: Weapon::read(tables, scenario, &AMMO)?,
            spell,
            is_special_spell: spell
                .is_some_and(|spell| spell.name == hero.role.casting.special_spell),
            technique: scenario
                .group(&TECHNIQUE)
                .map(|technique| technique.require(&NAME, find_technique))
                .transpose()?,
            pet: Pet::read(tables, scenario)?,
            monster: Monster::read(tables, monster, &hero)?,
            hero,
            distance: match action {
                Action::Melee | Action::MonsterMelee | Action::PetMelee => 1,
                Action::Apply => 2,
                Action::Fire | Action::Cast | Action::MonsterFire => {
                    monster.optional(&DISTANCE).unwrap_or(Self::USUAL_DISTANCE)
                }
            },
        };
        setup.lack().map_or(Ok(setup), Err)
    }

    pub fn uses(&self, technique: Technique) -> bool {
        self.technique == Some(technique)
    }

    pub fn two_weapons(&self) -> bool {
        self.offhand.is_some()
    }

    /// The weapons in hand, the main one first.
    pub fn weapons(&self) -> impl Iterator<Item = &Weapon> {
        self.weapon.iter().chain(&self.offhand)
    }

    /// The weapon, if it is what the ammunition is shot from.
    pub fn launcher(&self) -> Option<&Weapon> {
        self.weapon.as_ref().filter(|weapon| self.ammo.is_some_and(|ammo| weapon.launches(&ammo)))
    }
}

fn find_technique(name: &str) -> Result<Technique, Refusal> {
    Technique::from_typed(name).ok_or_else(|| {
        NotWorkedOut.because(format!(
            "Expected {}, not {}. No other technique is worked out.",
            names::list(Technique::ALL, "or"),
            names::quoted(name)
        ))
    })
}
