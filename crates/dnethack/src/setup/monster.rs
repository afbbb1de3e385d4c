//! The monster.

use hitdice_format::RefusalKind::NotWorkedOut;
use hitdice_format::scenario::{Group, NAME};
use hitdice_format::{Refusal, Set};
use hitdice_roguelike::hit_points;

use super::{Outfit, Weapon};
use crate::fields::*;
use crate::paths;
use crate::tables::{Attack, Manner, Species, Tables, Test};
use crate::vocabulary::{Element, MonsterSpeed, Size, Status, Trait};

#[derive(Clone)]
pub struct Monster {
    pub species: &'static Species,
    /// These five are its species' own, except in a target that stands for a kind of monster.
    pub traits: Set<Trait>,
    pub resistances: Set<Element>,
    pub size: Size,
    pub alignment: i32,
    pub magic_resistance: i32,
    pub level: i32,
    /// The AC that the scenario gives, or `None` to derive it from the species and its armor.
    pub ac: Option<i32>,
    /// The hit points that the scenario gives, or `None` to roll them.
    pub hit_points: Option<i32>,
    /// Its maximum, which is known if its hit points are.
    pub most_hit_points: Option<i32>,
    pub speed: MonsterSpeed,
    pub morale: i32,
    pub status: Set<Status>,
    /// Whether it attacked the hero with its last move.
    pub has_just_attacked: bool,
    pub worn: Outfit,
}

impl Monster {
    pub fn read(tables: &'static Tables, monster: &Group) -> Result<Self, Refusal> {
        let species = monster.require(&NAME, |name| tables.species.find(name))?;
        if species.traits.has(Trait::RolledEachGame) {
            let why = "is made up afresh in each game, so nothing can be worked out for it.";
            return Err(NotWorkedOut.on(paths::MONSTER_NAME, format!("The {} {why}", species.name)));
        }
        monster.group(&WEAPON).map(|given| Weapon::read(tables.weapons(), given)).transpose()?;
        Ok(Self {
            species,
            traits: species.traits,
            resistances: species.resists,
            size: species.size,
            alignment: species.alignment,
            magic_resistance: species.magic_resistance,
            level: monster.optional(&MONSTER_LEVEL).unwrap_or(species.level),
            ac: monster.optional(&MONSTER_AC),
            hit_points: monster.optional(&MONSTER_HP),
            most_hit_points: hit_points::monsters_maximum(monster)?,
            speed: monster.choice(&MONSTER_SPEED),
            morale: monster.integer(&MORALE),
            status: monster.choices(&STATUS),
            has_just_attacked: monster.flag(&JUST_ATTACKED),
            worn: Outfit::read(tables, monster)?,
        })
    }

    pub fn is(&self, property: Trait) -> bool {
        self.traits.has(property)
    }

    pub fn resists(&self, element: Element) -> bool {
        self.resistances.has(element)
    }

    pub fn passes(&self, test: Test) -> bool {
        match test {
            Test::Is(property) => self.is(property),
            Test::Resists(element) => self.resists(element),
            Test::Large => self.is_large(),
            Test::Lawful => self.alignment > 0,
            Test::Chaotic => self.alignment < 0,
        }
    }

    /// The attacks that it makes in a round, at its level.
    pub fn attacks(&self) -> impl Iterator<Item = &'static Attack> {
        let is_made = |attack: &&Attack| {
            !matches!(attack.kind.manner(), Manner::Passive | Manner::OnDeath)
                && attack.least_level <= self.level
        };
        self.species.attacks.iter().filter(is_made)
    }

    /// Returns the attacks whose damage is calculated. One with a special damage type is treated as
    /// physical.
    pub fn blows(&self) -> impl Iterator<Item = &'static Attack> {
        self.attacks().filter(|attack| attack.is_counted())
    }

    /// The movement points that it gains in a turn (mon.c `mcalcmove`).
    pub fn movement(&self) -> i32 {
        let own = self.species.speed;
        match self.speed {
            MonsterSpeed::Slow => (2 * own + 1) / 3,
            MonsterSpeed::Normal => own,
            MonsterSpeed::Fast => (4 * own + 2) / 3,
        }
    }

    pub fn is_large(&self) -> bool {
        self.size >= Size::Large
    }
}
