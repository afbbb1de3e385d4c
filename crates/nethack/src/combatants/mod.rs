//! Those who fight: the hero and monsters, with their bodies and what they hold and wear.
//!
//! These are plain values. `setup` makes them from a scenario, and the rules only read them.

mod body;
mod hero;
mod item;
mod monster;

pub use body::Body;
pub use hero::{Hero, Skills};
pub use item::{Armor, Outfit, Wand, Weapon};
pub use monster::Monster;

use crate::tables::Attack;

/// One side of a blow, for a rule that is the same whoever that is. A pet is a monster.
#[derive(Clone, Copy)]
pub enum Combatant<'a> {
    Hero(&'a Hero),
    Monster(&'a Monster),
}

impl<'a> Combatant<'a> {
    pub fn body(self) -> &'a Body {
        match self {
            Self::Hero(hero) => &hero.body,
            Self::Monster(monster) => &monster.body,
        }
    }

    pub fn worn(self) -> &'a Outfit {
        match self {
            Self::Hero(hero) => &hero.worn,
            Self::Monster(monster) => &monster.worn,
        }
    }

    /// The weapon in the main hand.
    pub fn weapon(self) -> Option<&'a Weapon> {
        match self {
            Self::Hero(hero) => hero.weapon.as_ref(),
            Self::Monster(monster) => monster.weapon.as_ref(),
        }
    }

    /// The attacks of its species. A hero has them only when polymorphed.
    pub fn attacks(self) -> &'static [Attack] {
        match self {
            Self::Hero(hero) => hero.form.map_or(&[], |form| &form.attacks),
            Self::Monster(monster) => &monster.species.attacks,
        }
    }
}
