//! A scenario as typed values: the hero, what they hold, and the monster.

mod hero;
mod item;
mod monster;

pub(super) use hero::Hero;
pub(super) use item::{Outfit, Weapon};
pub(super) use monster::{Body, Monster};

use super::NetHack;
use super::edition::Edition;
use super::fields::{ACTION, AMMO, FORM, HERO, MONSTER, OFFHAND, RULES, WEAPON};
use super::vocabulary::{Action, Reading};
use crate::Problem;
use crate::scenario::Group;

pub(super) struct Setup {
    pub edition: &'static Edition,
    pub hero: Hero,
    pub weapon: Option<Weapon>,
    pub offhand: Option<Weapon>,
    pub monster: Monster,
}

impl Setup {
    pub fn read(game: &'static NetHack, scenario: &Group) -> Result<Self, Problem> {
        let tables = &game.tables;
        let hero = Hero::read(tables, scenario.group_or_defaults(&HERO))?;
        let weapon = Weapon::read(tables, scenario, &WEAPON)?;
        let offhand = Weapon::read(tables, scenario, &OFFHAND)?;
        Weapon::read(tables, scenario, &AMMO)?;
        let monster = scenario
            .group(&MONSTER)
            .ok_or_else(|| Problem::new("monster.name", "Choose a monster."))?;
        let monster = Monster::read(tables, monster, &hero)?;

        if offhand.is_some() && weapon.is_none() {
            return Err(Problem::new(
                "weapon.name",
                "Two-weapon combat needs a weapon in each hand.",
            ));
        }
        if scenario.choice::<Action>(&ACTION) != Action::Melee {
            return Err(Problem::new("action", "Only melee is worked out."));
        }
        if scenario.choice::<Reading>(&RULES) != Reading::Game {
            return Err(Problem::new("rules", "Only the game's own rules are worked out."));
        }
        if scenario.group_or_defaults(&HERO).has(&FORM) {
            return Err(Problem::new(
                "hero.form",
                "A polymorphed hero's attacks are not worked out.",
            ));
        }
        Ok(Self { edition: game.edition, hero, weapon, offhand, monster })
    }

    pub fn two_weapons(&self) -> bool {
        self.offhand.is_some()
    }

    /// The weapons in hand, the main one first.
    pub fn weapons(&self) -> impl Iterator<Item = &Weapon> {
        self.weapon.iter().chain(&self.offhand)
    }
}
