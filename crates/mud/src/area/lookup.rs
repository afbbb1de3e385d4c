//! The words and letters of an area file, and what each means in a scenario.

use super::scanner::bits;
use crate::vocabulary::DamageType::{self, *};
use crate::vocabulary::{Class, Flag, Position, Status, Weapon, WeaponFlag};

/// The flags that a mob has from its own record, its race or its gear.
#[derive(Clone, Copy, Default)]
pub struct Traits {
    pub act: i32,
    pub affect: i32,
    pub offense: i32,
    pub immune: i32,
    pub resist: i32,
    pub vulnerable: i32,
}

impl Traits {
    /// Those that a race gives (const.c `race_table`). An unknown race gives none.
    pub fn of_race(word: &[u8]) -> Self {
        let sets = find(RACES, word).unwrap_or_default();
        let [offense, immune, resist, vulnerable] = sets.map(|letters| bits(letters.as_bytes()));
        Self { offense, immune, resist, vulnerable, ..Self::default() }
    }

    pub fn add(&mut self, other: Self) {
        self.act |= other.act;
        self.affect |= other.affect;
        self.offense |= other.offense;
        self.immune |= other.immune;
        self.resist |= other.resist;
        self.vulnerable |= other.vulnerable;
    }
}

/// Whether `word` is the start of `name`, in any case. The game looks every name up that way.
pub fn begins(word: &[u8], name: &str) -> bool {
    let start = name.as_bytes().get(..word.len());
    !word.is_empty() && start.is_some_and(|start| start.eq_ignore_ascii_case(word))
}

/// The first entry whose name `word` begins, so the order of a table matters.
pub fn find<T: Copy>(table: &[(&str, T)], word: &[u8]) -> Option<T> {
    table.iter().find(|(name, _)| begins(word, name)).map(|&(_, meaning)| meaning)
}

/// The entry with this number, counted from 0, as the old style gives it.
pub fn numbered<T: Copy>(table: &[(&str, T)], number: i32) -> Option<T> {
    table.get(usize::try_from(number).ok()?).map(|&(_, meaning)| meaning)
}

/// Whether `flags` have the bit of this letter.
pub fn has(flags: i32, letter: u8) -> bool {
    flags & bits(&[letter]) != 0
}

/// What those of the `letters` that are set in `flags` stand for.
pub fn meanings<T: Copy>(letters: &[(u8, T)], flags: i32) -> Vec<T> {
    letters.iter().filter(|(letter, _)| has(flags, *letter)).map(|&(_, meaning)| meaning).collect()
}

/// A mob with several of these has the first as its class.
pub const CLASSES: &[(u8, Class)] =
    &[(b'T', Class::Warrior), (b'S', Class::Thief), (b'Q', Class::Cleric), (b'R', Class::Mage)];

#[rustfmt::skip]
pub const AFFECTS: &[(u8, Status)] = &[
    (b'H', Status::Sanctuary), (b'N', Status::ProtectionEvil), (b'O', Status::ProtectionGood),
    (b'V', Status::Haste), (b'd', Status::Slow),
];

#[rustfmt::skip]
pub const OFFENSES: &[(u8, Flag)] = &[
    (b'C', Flag::Bash), (b'D', Flag::Berserk), (b'E', Flag::Disarm), (b'F', Flag::Dodge),
    (b'H', Flag::Fast), (b'I', Flag::Kick), (b'J', Flag::Dirt), (b'K', Flag::Parry),
    (b'N', Flag::Trip),
];

#[rustfmt::skip]
pub const RESISTED: &[(u8, DamageType)] = &[
    (b'C', Magic), (b'D', DamageType::Weapon), (b'E', Bash), (b'F', Pierce), (b'G', Slash),
    (b'H', Fire), (b'I', Cold), (b'J', Lightning), (b'K', Acid), (b'M', Negative), (b'N', Holy),
    (b'O', Energy),
];

#[rustfmt::skip]
pub const WEAPON_FLAGS: &[(u8, WeaponFlag)] = &[
    (b'A', WeaponFlag::Flaming), (b'B', WeaponFlag::Frost), (b'C', WeaponFlag::Vampiric),
    (b'D', WeaponFlag::Sharp), (b'G', WeaponFlag::Shocking), (b'H', WeaponFlag::Poison),
];

/// The game's word for a spear is `staff`, so a weapon that is written as `spear` is exotic.
#[rustfmt::skip]
pub const WEAPONS: &[(&str, Weapon)] = &[
    ("sword", Weapon::Sword), ("mace", Weapon::Mace), ("dagger", Weapon::Dagger),
    ("axe", Weapon::Axe), ("staff", Weapon::Spear), ("flail", Weapon::Flail),
    ("whip", Weapon::Whip), ("polearm", Weapon::Polearm),
];

/// The classes of weapon by their numbers in the old style.
#[rustfmt::skip]
pub const OLD_WEAPONS: [Weapon; 9] = [
    Weapon::Exotic, Weapon::Sword, Weapon::Dagger, Weapon::Spear, Weapon::Mace, Weapon::Axe,
    Weapon::Flail, Weapon::Whip, Weapon::Polearm,
];

/// What each size adds to Strength.
pub const SIZES: &[(&str, i32)] =
    &[("tiny", -2), ("small", -1), ("medium", 0), ("large", 1), ("huge", 2), ("giant", 3)];

/// Every position that a fight cannot start in counts as standing.
#[rustfmt::skip]
pub const POSITIONS: &[(&str, Position)] = &[
    ("dead", Position::Standing), ("mortally wounded", Position::Standing),
    ("incapacitated", Position::Standing), ("stunned", Position::Standing),
    ("sleeping", Position::Sleeping), ("resting", Position::Resting),
    ("sitting", Position::Sitting), ("fighting", Position::Standing),
    ("standing", Position::Standing),
];

/// The type of damage of each attack word (const.c `attack_table`).
#[rustfmt::skip]
pub const ATTACKS: &[(&str, DamageType)] = &[
    ("none", Random), ("slice", Slash), ("stab", Pierce), ("slash", Slash), ("whip", Slash),
    ("claw", Slash), ("blast", Bash), ("pound", Bash), ("crush", Bash), ("grep", Slash),
    ("bite", Pierce), ("pierce", Pierce), ("suction", Bash), ("beating", Bash),
    ("digestion", Acid), ("charge", Bash), ("slap", Bash), ("punch", Bash), ("wrath", Energy),
    ("magic", Energy), ("divine", Holy), ("cleave", Slash), ("scratch", Pierce), ("peck", Pierce),
    ("peckb", Bash), ("chop", Slash), ("sting", Pierce), ("smash", Bash), ("shbite", Lightning),
    ("flbite", Fire), ("frbite", Cold), ("acbite", Acid), ("chomp", Pierce), ("drain", Negative),
    ("thrust", Pierce), ("slime", Acid), ("shock", Lightning), ("thwack", Bash), ("flame", Fire),
    ("chill", Cold),
];

const PLAIN: [&str; 4] = [""; 4];

/// Each race's letters of offense, immunity, resistance and vulnerability that matter in a fight.
const RACES: &[(&str, [&str; 4])] = &[
    ("unique", PLAIN),
    ("human", PLAIN),
    ("elf", PLAIN),
    ("dwarf", PLAIN),
    ("giant", ["", "", "HI", "J"]),
    ("bat", ["FH", "", "", ""]),
    ("bear", ["DE", "", "EI", ""]),
    ("cat", ["FH", "", "", ""]),
    ("centipede", ["", "", "FI", "E"]),
    ("dog", ["H", "", "", ""]),
    ("doll", ["", "IMN", "E", "GHJKO"]),
    ("dragon", ["", "", "EH", "FI"]),
    ("fido", ["F", "", "", "C"]),
    ("fox", ["FH", "", "", ""]),
    ("goblin", ["", "", "", "C"]),
    ("hobgoblin", PLAIN),
    ("kobold", ["", "", "", "C"]),
    ("lizard", ["", "", "", "I"]),
    ("modron", ["", "MN", "HIK", ""]),
    ("orc", PLAIN),
    ("pig", PLAIN),
    ("rabbit", ["FH", "", "", ""]),
    ("school monster", ["", "", "", "C"]),
    ("snake", ["", "", "", "I"]),
    ("song bird", ["FH", "", "", ""]),
    ("troll", ["D", "", "E", "HK"]),
    ("water fowl", PLAIN),
    ("wolf", ["FH", "", "", ""]),
    ("wyvern", ["CFH", "", "", ""]),
];
