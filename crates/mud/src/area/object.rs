//! One object's record, cut down to what it does for a mob that wears it.

use super::lookup::{ATTACKS, OLD_WEAPONS, Traits, WEAPONS, begins, find, numbered};
use super::scanner::{Scanned, Scanner};
use crate::vocabulary::{DamageType, Weapon};

pub struct Object {
    kind: Kind,
    /// `None` in the old style, where the level comes from the mobs that are given the object.
    level: Option<i32>,
    pub extra_flags: i32,
    pub bonuses: Bonuses,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Weapon(Arm),
    /// What it takes off the AC against pierce, bash, slash and all else.
    Armor([i32; 4]),
    Other,
}

/// A weapon's own figures.
#[derive(Clone, Copy)]
pub struct Arm {
    pub class: Weapon,
    pub dice: [i32; 2],
    pub damage_type: DamageType,
    pub flags: i32,
    pub level: i32,
}

/// What objects add to their wearer.
#[derive(Clone, Copy, Default)]
pub struct Bonuses {
    pub strength: i32,
    pub dexterity: i32,
    pub ac: i32,
    pub hitroll: i32,
    pub damroll: i32,
    pub traits: Traits,
}

impl Bonuses {
    pub fn add(&mut self, other: &Self) {
        self.strength = self.strength.saturating_add(other.strength);
        self.dexterity = self.dexterity.saturating_add(other.dexterity);
        self.ac = self.ac.saturating_add(other.ac);
        self.hitroll = self.hitroll.saturating_add(other.hitroll);
        self.damroll = self.damroll.saturating_add(other.damroll);
        self.traits.add(other.traits);
    }

    /// Reads the `A`, `E` and `F` lines at the end of a record. `letters` are those that may come.
    fn read(scanner: &mut Scanner<'_>, letters: &[u8]) -> Scanned<Self> {
        let mut sum = Self::default();
        while let Some(letter) = scanner.one_of(letters) {
            match letter {
                b'A' => sum.add(&Self::read_one(scanner)?),
                b'F' => sum.add(&Self::read_with_flags(scanner)?),
                _ => {
                    scanner.text("the keywords of an extra description")?;
                    scanner.text("an extra description")?;
                }
            }
        }
        Ok(sum)
    }

    fn read_one(scanner: &mut Scanner<'_>) -> Scanned<Self> {
        let location = scanner.number("what an affect applies to")?;
        let (amount, mut one) = (scanner.number("an affect's amount")?, Self::default());
        match location {
            1 => one.strength = amount,
            2 => one.dexterity = amount,
            17 => one.ac = amount,
            18 => one.hitroll = amount,
            19 => one.damroll = amount,
            _ => {}
        }
        Ok(one)
    }

    fn read_with_flags(scanner: &mut Scanner<'_>) -> Scanned<Self> {
        let set =
            scanner.one_of(b"AIRV").ok_or_else(|| scanner.expected("A, I, R or V after F"))?;
        let mut one = Self::read_one(scanner)?;
        let flags = scanner.flags("the flags that it gives")?;
        match set {
            b'A' => one.traits.affect = flags,
            b'I' => one.traits.immune = flags,
            b'R' => one.traits.resist = flags,
            _ => one.traits.vulnerable = flags,
        }
        Ok(one)
    }
}

impl Object {
    /// Reads a record of `#OBJECTS` (db2.c `load_objects`).
    pub fn read(scanner: &mut Scanner<'_>) -> Scanned<Self> {
        skip_texts(scanner, "its material")?;
        let type_word = scanner.word("its type")?;
        let extra_flags = scanner.flags("its extra flags")?;
        scanner.flags("its wear flags")?;
        // A wand comes before a weapon in the game's list, so `w` alone is a wand.
        let kind = if begins(type_word, "weapon") && !begins(type_word, "wand") {
            read_weapon(scanner)?
        } else if begins(type_word, "armor") {
            let mut value = || scanner.flags(VALUES);
            let [pierce, bash, slash, exotic, _] =
                [value()?, value()?, value()?, value()?, value()?];
            Kind::Armor([pierce, bash, slash, exotic])
        } else {
            (0..5).try_for_each(|_| scanner.word(VALUES).map(drop))?;
            Kind::Other
        };
        let level = Some(scanner.number("its level")?);
        scanner.skip_numbers(&["its weight", "its cost"])?;
        scanner.letter("a letter for its condition")?;
        Ok(Self { kind, level, extra_flags, bonuses: Bonuses::read(scanner, b"AEF")? })
    }

    /// Reads a record of `#OBJOLD` (db.c `load_old_obj`).
    pub fn read_old(scanner: &mut Scanner<'_>) -> Scanned<Self> {
        const WEAPON: i32 = 5;
        const ARMOR: i32 = 9;
        skip_texts(scanner, "its action")?;
        let type_number = scanner.number("its type")?;
        let extra_flags = scanner.flags("its extra flags")?;
        scanner.flags("its wear flags")?;
        let mut value = || scanner.number("each of its four values");
        let [first, _, _, fourth] = [value()?, value()?, value()?, value()?];
        scanner.skip_numbers(&["its weight", "its cost", "its rent"])?;
        let kind = match type_number {
            WEAPON => {
                let class = usize::try_from(first).ok().and_then(|it| OLD_WEAPONS.get(it).copied());
                weapon(class, [0, 0], numbered(ATTACKS, fourth), 0)
            }
            ARMOR => Kind::Armor([0, 0, 0, fourth]),
            _ => Kind::Other,
        };
        Ok(Self { kind, level: None, extra_flags, bonuses: Bonuses::read(scanner, b"AE")? })
    }

    /// What it is in the game. An old-style object's figures go by `lowest_owner`, which is the level
    /// of the lowest mob that is given it (db2.c `convert_object`).
    pub fn kind(&self, lowest_owner: i32) -> Kind {
        let old_level = lowest_owner.clamp(0, i16::MAX.into());
        match (self.kind, self.level) {
            (Kind::Weapon(arm), Some(level)) => Kind::Weapon(Arm { level, ..arm }),
            (Kind::Weapon(arm), None) => {
                let count = (old_level / 4 + 1).min(5);
                Kind::Weapon(Arm {
                    dice: [count, (old_level + 7) / count],
                    level: old_level,
                    ..arm
                })
            }
            (Kind::Armor([.., exotic]), None) => {
                let value = old_level / 5 + 3;
                Kind::Armor([value, value, value, exotic])
            }
            (kind, _) => kind,
        }
    }
}

const VALUES: &str = "each of its five values";

fn skip_texts(scanner: &mut Scanner<'_>, last: &str) -> Scanned<()> {
    let texts = ["its keywords", "its short description", "its description", last];
    texts.into_iter().try_for_each(|what| scanner.text(what).map(drop))
}

fn read_weapon(scanner: &mut Scanner<'_>) -> Scanned<Kind> {
    let class = find(WEAPONS, scanner.word("its class of weapon")?);
    let dice = [scanner.number("its number of dice")?, scanner.number("the sides of its dice")?];
    let attack = find(ATTACKS, scanner.word("its attack")?);
    Ok(weapon(class, dice, attack, scanner.flags("its weapon flags")?))
}

/// A weapon with no attack word that the game knows does bash damage.
fn weapon(class: Option<Weapon>, dice: [i32; 2], attack: Option<DamageType>, flags: i32) -> Kind {
    let damage_type = attack.filter(|&it| it != DamageType::Random).unwrap_or(DamageType::Bash);
    Kind::Weapon(Arm { class: class.unwrap_or(Weapon::Exotic), dice, damage_type, flags, level: 0 })
}
