//! `equipment` (act_info.c `do_equipment`).

use super::Character;
use crate::fields::SHIELD;

/// What the slots start with.
const SLOTS: [&str; 5] = ["<used as light>", "<worn ", "<wielded>", "<held>", "<floating nearby>"];

#[derive(Default)]
pub struct Equipment {
    /// Whether the heading was seen, so that a slot which is not listed is empty.
    is_whole: bool,
    /// Whether the lines are those of someone who was looked at.
    is_anothers: bool,
    has_shield: bool,
    has_weapon: bool,
}

impl Equipment {
    /// Takes in a line, if it is one of this screen's.
    pub fn read(&mut self, line: &str) -> bool {
        if line == "you are using:" {
            *self = Self { is_whole: true, ..Self::default() };
            return true;
        }
        if !SLOTS.iter().any(|slot| line.starts_with(slot)) {
            self.is_anothers = line.ends_with(" is using:");
            return self.is_whole && line == "nothing.";
        }
        if !self.is_anothers {
            self.has_shield |= line.starts_with("<worn as shield>");
            self.has_weapon |= line.starts_with("<wielded>");
        }
        !self.is_anothers
    }

    /// Whether the character wields a weapon, if the text says.
    pub fn wields(&self) -> Option<bool> {
        (self.is_whole || self.has_weapon).then_some(self.has_weapon)
    }

    pub fn describe(&self, character: &mut Character) {
        if self.has_shield {
            character.set(&SHIELD, true);
        }
        if self.is_whole {
            character.settle(&SHIELD);
        }
    }
}
