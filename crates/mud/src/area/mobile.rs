//! One mob's record, before it has any gear.

use super::lookup::{ATTACKS, POSITIONS, SIZES, Traits, begins, find, numbered};
use super::scanner::{Dice, Scanned, Scanner, bits, decoded};
use crate::vocabulary::{DamageType, Position};

pub struct Mobile {
    pub keywords: String,
    pub name: String,
    pub traits: Traits,
    pub alignment: i32,
    pub level: i32,
    pub hitroll: i32,
    pub hit_dice: Dice,
    pub damage: Dice,
    pub damage_type: DamageType,
    /// Against pierce, bash, slash and all else.
    pub armor: [i64; 4],
    pub position: Position,
    /// What its size adds to its Strength, or `None` if the game does not know the word.
    pub size: Option<i32>,
}

/// What both styles of record begin with.
struct Names {
    keywords: String,
    name: String,
}

impl Names {
    fn read(scanner: &mut Scanner<'_>) -> Scanned<Self> {
        let keywords = shown(scanner.text("its keywords")?);
        let name = shown(scanner.text("its short description")?);
        scanner.text("its long description")?;
        scanner.text("its description")?;
        Ok(Self { keywords, name })
    }
}

impl Mobile {
    /// Reads a record of `#MOBILES` (db2.c `load_mobiles`).
    pub fn read(scanner: &mut Scanner<'_>) -> Scanned<Self> {
        let Names { keywords, name } = Names::read(scanner)?;
        let mut traits = Traits::of_race(scanner.text("its race")?);
        traits.act |= scanner.flags("its act flags")?;
        traits.affect |= scanner.flags("its affects")?;
        let alignment = scanner.number("its alignment")?;
        scanner.number("its group")?;
        let level = scanner.number("its level")?;
        let hitroll = scanner.number("its hitroll")?;
        let hit_dice = scanner.dice("its hit dice")?;
        scanner.dice("its mana dice")?;
        let damage = scanner.dice("its damage dice")?;
        let damage_type = find(ATTACKS, scanner.word("its attack")?).unwrap_or(DamageType::Random);
        let mut armor = [0; 4];
        for ac in &mut armor {
            *ac = 10 * i64::from(scanner.number("each of its four ACs")?);
        }
        traits.offense |= scanner.flags("its offense flags")?;
        traits.immune |= scanner.flags("its immunities")?;
        traits.resist |= scanner.flags("its resistances")?;
        traits.vulnerable |= scanner.flags("its vulnerabilities")?;
        let position = find(POSITIONS, scanner.word("its start position")?);
        scanner.word("its default position")?;
        scanner.word("its sex")?;
        scanner.number("its wealth")?;
        scanner.flags("its form")?;
        scanner.flags("its parts")?;
        let size = find(SIZES, scanner.word("its size")?);
        scanner.word("its material")?;
        while let Some(letter) = scanner.one_of(b"FM") {
            if letter == b'F' {
                remove_flags(scanner, &mut traits)?
            } else {
                skip_program(scanner)?
            }
        }
        Ok(Self {
            keywords,
            name,
            traits,
            alignment,
            level,
            hitroll,
            hit_dice,
            damage,
            damage_type,
            armor,
            position: position.unwrap_or(Position::Standing),
            size,
        })
    }

    /// Reads a record of `#MOBOLD`. The game ignores its figures, and makes a warrior from the level
    /// alone (db.c `load_old_mob`, db2.c `convert_mobile`).
    pub fn read_old(scanner: &mut Scanner<'_>) -> Scanned<Self> {
        let Names { keywords, name } = Names::read(scanner)?;
        let mut traits = Traits::of_race(first_keyword(&keywords).as_bytes());
        traits.act = scanner.flags("its act flags")? | bits(b"T");
        traits.affect = scanner.flags("its affects")?;
        traits.offense |= bits(b"EFN");
        let alignment = scanner.number("its alignment")?;
        scanner.one_of(b"S").ok_or_else(|| scanner.expected("the letter S"))?;
        let level = scanner.number("its level")?;
        scanner.skip_numbers(&["its hitroll", "its AC"])?;
        scanner.dice("its hit dice")?;
        scanner.dice("its damage dice")?;
        scanner.skip_numbers(&["its gold", "its experience"])?;
        let position = numbered(POSITIONS, scanner.number("its start position")?);
        scanner.skip_numbers(&["its default position", "its sex"])?;

        // A level outside these bounds is refused when the mob is chosen, whatever its dice are.
        let held = level.clamp(0, 1_000);
        let [physical, exotic] = [200, 100].map(|drop| i64::from(100 - held * drop / 32));
        Ok(Self {
            keywords,
            name,
            traits,
            alignment,
            level,
            hitroll: 0,
            hit_dice: old_dice(held * held * 27 / 40, 40, 10, held * (8 + held) * 9 / 10),
            damage: old_dice(held * 7 / 4, 8, 5, held * 9 / 4),
            damage_type: DamageType::Random,
            armor: [physical, physical, physical, exotic],
            position: position.unwrap_or(Position::Standing),
            size: Some(0),
        })
    }
}

/// Splits `pips` into dice, with one more die for every `step`. The bonus raises their greatest
/// roll to `top`.
fn old_dice(pips: i32, step: i32, most_dice: i32, top: i32) -> Dice {
    let count = (pips / step + 1).min(most_dice);
    let sides = (pips / count).max(2);
    Dice { count, sides, bonus: (top - count * sides).max(0) }
}

/// Quotes make one keyword of several words, as in `'song bird'`.
fn first_keyword(keywords: &str) -> &str {
    let quote = keywords.chars().next().filter(|first| matches!(first, '\'' | '"'));
    let inside = &keywords[usize::from(quote.is_some())..];
    inside.split(quote.unwrap_or(' ')).next().unwrap_or_default()
}

/// An `F` line takes away flags that the mob's race gave it.
fn remove_flags(scanner: &mut Scanner<'_>, traits: &mut Traits) -> Scanned<()> {
    const WHAT: &str = "act, aff, off, imm, res, vul, for or par after F";
    let start = scanner.clone();
    let word = scanner.word(WHAT)?;
    let sets = [
        ("act", &mut traits.act),
        ("aff", &mut traits.affect),
        ("off", &mut traits.offense),
        ("imm", &mut traits.immune),
        ("res", &mut traits.resist),
        ("vul", &mut traits.vulnerable),
        ("for", &mut 0),
        ("par", &mut 0),
    ];
    let set = sets.into_iter().find(|(name, _)| begins(word, name));
    *set.ok_or_else(|| start.expected(WHAT))?.1 &= !scanner.flags("the flags to remove")?;
    Ok(())
}

fn skip_program(scanner: &mut Scanner<'_>) -> Scanned<()> {
    scanner.word("a program's trigger")?;
    scanner.number("a program's vnum")?;
    scanner.text("a program's phrase").map(drop)
}

/// Text on one line, without its colour codes, each of which is a `{` and the next character.
fn shown(text: &[u8]) -> String {
    let (text, mut plain) = (decoded(text), String::new());
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            '{' => _ = characters.next(),
            _ if !character.is_control() => plain.push(character),
            _ if !plain.ends_with(' ') => plain.push(' '),
            _ => {}
        }
    }
    plain.trim().to_owned()
}
