//! A scenario as typed values: the hero, what they hold, and the monster.

mod body;
mod hero;
mod item;
mod monster;
mod pet;

pub(super) use body::Body;
pub(super) use hero::Hero;
pub(super) use item::{Armor, Outfit, Weapon};
pub(super) use monster::Monster;
pub(super) use pet::Pet;

use super::NetHack;
use super::edition::Edition;
use super::fields::{
    ACTION, AMMO, DISTANCE, HERO, MONSTER, OFFHAND, RULES, SPELL, TECHNIQUE, WEAPON,
};
use super::rules::monster_blow::{Coverage, coverage};
use super::tables::{Attack, Species, Spell, Tables};
use super::vocabulary::{Action, Power, Reading, Technique, WeaponKind};
use crate::named::Named;
use crate::report::wording::capitalized;
use crate::scenario::Group;
use crate::scenario::field::NAME;
use crate::{Problem, names};

#[derive(Clone)]
pub(super) struct Setup {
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

impl Setup {
    /// For a missile or a spell, where the scenario gives none.
    pub const USUAL_DISTANCE: i32 = 3;

    pub fn read(game: &'static NetHack, scenario: &Group) -> Result<Self, Problem> {
        let (edition, tables) = (game.edition, &game.tables);
        let action = scenario.choice(&ACTION);
        if !edition.actions.contains(&action) {
            let others = names::list(edition.actions, "or");
            return Err(Problem::new(
                "action",
                format!("The action {action} is not worked out for this game. Choose {others}."),
            ));
        }
        let weapon = Weapon::read(tables, scenario, &WEAPON)?;
        let hero = Hero::read(game, scenario.group_or_defaults(&HERO), weapon.as_ref())?;
        let monster = scenario
            .group(&MONSTER)
            .ok_or_else(|| Problem::new("monster.name", "Choose a monster."))?;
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

    /// What the action needs and does not have.
    fn lack(&self) -> Option<Problem> {
        let reaches =
            |weapon: Weapon| weapon.base.kind == WeaponKind::Polearm || weapon.can(Power::Reaches);
        let (field, message) = match self.action {
            _ if self.hero.is_polymorphed() && !self.edition.covers_forms => {
                ("hero.form", "A polymorphed hero is not worked out for this game.")
            }
            Action::Melee if self.offhand.is_some() && self.weapon.is_none() => {
                ("weapon.name", "Two-weapon combat needs a weapon in each hand.")
            }
            Action::Melee
                if self.hero.form.is_some() && super::actions::form_blows(self).is_empty() =>
            {
                ("hero.form", "This form has no attack in melee that is worked out.")
            }
            Action::Fire if self.ammo.is_none() => {
                ("ammo.name", "Choose something to fire or throw.")
            }
            Action::Apply if !self.weapon.is_some_and(reaches) => {
                ("weapon.name", "Only a polearm or a lance can be applied at a distance.")
            }
            Action::Cast if self.spell.is_none() => ("spell", "Choose a spell to cast."),
            Action::MonsterFire if self.monster.ammo.is_none() => {
                ("monster.ammo.name", "Choose something for the monster to fire or throw.")
            }
            Action::MonsterMelee => {
                return self.lack_of_blows(self.monster.species, "monster.name");
            }
            Action::PetMelee => match &self.pet {
                Some(pet) => return self.lack_of_blows(pet.species, "pet.name"),
                None => ("pet.name", "Choose a pet."),
            },
            _ => return None,
        };
        Some(Problem::new(field, message))
    }

    /// A figure of 0 for a monster that kills by gaze or by engulfing would read as safety.
    fn lack_of_blows(&self, species: &Species, field: &str) -> Option<Problem> {
        let (counts, blow): (&dyn Fn(&Attack) -> bool, _) = match self.edition.covers_special_blows
        {
            true => (&|attack| attack.kind.is_a_blow(), "blow"),
            false => (&|attack| coverage(self, attack) == Coverage::Whole, "plain physical blow"),
        };
        let others = species.attacks.iter().map(|attack| attack.describe());
        let message = match !species.attacks.iter().any(counts) {
            false => return None,
            true if species.attacks.is_empty() => "has no attack.".to_owned(),
            true => format!(
                "strikes no {blow}, and what it does instead is not worked out: {}.",
                names::list(others, "and")
            ),
        };
        Some(Problem::new(field, format!("{} {message}", capitalized(&species.the()))))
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

fn find_technique(name: &str) -> Result<Technique, String> {
    let known = Technique::NAMES.iter().copied();
    names::position(known.clone(), name).map(|place| Technique::ALL[place]).ok_or_else(|| {
        format!(
            "Expected {}, not {}. No other technique is worked out.",
            names::list(known, "or"),
            names::quoted(name)
        )
    })
}
