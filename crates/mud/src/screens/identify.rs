//! The `identify` spell (magic.c `spell_identify`).

use hitdice_format::{Named, Set};

use super::Character;
use super::text::{list, numbers, within};
use crate::fields::{WEAPON, WEAPON_DICE, WEAPON_FLAGS, WEAPON_LEVEL, WEAPON_TYPE};
use crate::vocabulary::{Weapon, WeaponFlag};

/// The starts of the lines that a score has counted already.
const COUNTED: [&str; 3] = ["affects ", "armor class is ", "adds "];

#[derive(Default)]
pub struct Identify {
    /// The level of the object whose lines are being read.
    level: Option<i32>,
    last: Option<Identified>,
    /// Whether that object is the last weapon.
    is_at_a_weapon: bool,
}

pub struct Identified {
    weapon: Weapon,
    level: Option<i32>,
    dice: Option<[i32; 2]>,
    flags: Set<WeaponFlag>,
}

impl Identify {
    /// Takes in a line, if it is one of this screen's.
    pub fn read(&mut self, line: &str) -> bool {
        if line.starts_with("object '") && line.contains("' is type ") {
            (self.level, self.is_at_a_weapon) = (None, false);
        } else if let Some([_, _, level]) = numbers(line, "weight is #, value is #, level is #") {
            self.level = within([level], 0..=100).map(|[level]| level);
        } else if let Some(name) = line.strip_prefix("weapon type is ") {
            // The game prints `spear/staff` and `mace/club`.
            let name = name.split(['/', '.']).next().unwrap_or(name);
            let weapon = Weapon::from_name(name).unwrap_or(Weapon::Exotic);
            self.last =
                Some(Identified { weapon, level: self.level, dice: None, flags: Set::default() });
            self.is_at_a_weapon = true;
        } else {
            return self.read_of_a_weapon(line).is_some()
                || COUNTED.iter().any(|it| line.starts_with(it));
        }
        true
    }

    fn read_of_a_weapon(&mut self, line: &str) -> Option<()> {
        let weapon = self.last.as_mut().filter(|_| self.is_at_a_weapon)?;
        if let Some([count, sides, _]) = numbers(line, "damage is #d# (average #)") {
            weapon.dice = Some(within([count, sides], 1..=100)?);
        } else {
            let flags = line.strip_prefix("weapons flags:")?.split_whitespace();
            weapon.flags = flags.filter_map(WeaponFlag::from_name).collect();
        }
        Some(())
    }

    /// The last weapon that was identified.
    pub fn weapon(&self) -> Option<&Identified> {
        self.last.as_ref()
    }
}

impl Identified {
    pub fn describe(&self, character: &mut Character) {
        character.settle(&WEAPON);
        character.set_in(&WEAPON, WEAPON_TYPE.key, self.weapon);
        match self.dice {
            Some([count, sides]) => {
                character.set_in(&WEAPON, WEAPON_DICE.key, format!("{count}d{sides}"))
            }
            None => {
                character.note("The text does not give your weapon's dice. Enter them in the form.")
            }
        }
        self.level.iter().for_each(|level| character.set_in(&WEAPON, WEAPON_LEVEL.key, level));
        if self.flags != Set::default() {
            character.set_in(&WEAPON, WEAPON_FLAGS.key, list(self.flags.iter()));
        }
    }
}
