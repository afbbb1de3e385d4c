//! The status, which is two or three lines of `St:18`, or a column of `Strength : 18`.

use hitdice_roguelike::fields::*;

use super::introduction::alignment;
use super::{CHARISMA, GENDER, Hero};

/// Stands among the fields for the hit dice, which a polymorphed hero has in place of a level.
pub const HIT_DICE: &str = "hd";

/// Each field, with its labels in a line and in a column.
const FIGURES: [(&str, &[&str], &[&str]); 12] = [
    (STRENGTH.field.key, &["st"], &["strength"]),
    (DEXTERITY.field.key, &["dx"], &["dexterity"]),
    (CONSTITUTION.field.key, &["co"], &["constitution"]),
    (INTELLIGENCE.field.key, &["in"], &["intelligence"]),
    (WISDOM.field.key, &["wi"], &["wisdom"]),
    (CHARISMA, &["ch"], &["charisma"]),
    (DEPTH.field.key, &["dlvl", "dl"], &["dungeon level"]),
    (HERO_HP.field.key, &["hp"], &["hitpoints", "hit points"]),
    (POWER.field.key, &["pw"], &["power", "magic power"]),
    (HERO_AC.field.key, &["ac"], &["armor class"]),
    (LEVEL.field.key, &["xp", "exp"], &["experience", "experience level", "level"]),
    (HIT_DICE, &["hd"], &["hit dice", "hit die"]),
];

/// The labels in a column whose values are of no use. The alignments label the gods.
#[rustfmt::skip]
const OTHER_LABELS: [&str; 17] = [
    "gold", "time", "realtime", "score", "breath", "damage resist", "location", "dungeon level",
    "version", "hunger", "inheritance", "lawful", "neutral", "chaotic", "mundane", "gnostic",
    "xaotic",
];

/// Each entry holds a field, a value, and the words on the status line that mean that value. The
/// games abbreviate them when the line is crowded.
const CONDITIONS: [(&str, &str, &[&str]); 10] = [
    (ALIGNMENT_KEY, "lawful", &["lawful"]),
    (ALIGNMENT_KEY, "neutral", &["neutral"]),
    (ALIGNMENT_KEY, "chaotic", &["chaotic"]),
    (ALIGNMENT_KEY, "unaligned", &["unaligned", "gnostic"]),
    (ENCUMBRANCE.field.key, "burdened", &["burdened", "burden", "brd"]),
    (ENCUMBRANCE.field.key, "stressed", &["stressed", "stress", "strs", "ssd"]),
    (ENCUMBRANCE.field.key, "strained", &["strained", "strain", "strn", "snd"]),
    (ENCUMBRANCE.field.key, "overtaxed", &["overtaxed", "overtax", "ovtx", "otd"]),
    (ENCUMBRANCE.field.key, "overloaded", &["overloaded", "overload", "ovld", "old"]),
    (RIDING.field.key, "true", &["ride", "rid", "rd"]),
];

/// The conditions that no field holds.
#[rustfmt::skip]
const OTHER_CONDITIONS: [&str; 18] = [
    "satiated", "hungry", "weak", "fainting", "fainted", "blind", "deaf", "stun", "conf", "hallu",
    "lev", "fly", "ill", "foodpois", "termill", "slime", "stone", "strngl",
];

/// Reads a whole line of the status, and returns whether every figure could be used. Returns `None`
/// if it is no such line.
pub fn read(line: &str, hero: &mut Hero<'_>) -> Option<bool> {
    let lower = line.to_ascii_lowercase();
    // A page of `^X` may cover the end of the line.
    let covered = lower.find(" you ").or(lower.find(" your "));
    if let Some(place) = covered {
        read_cut_short(&line[..place], hero);
        return None;
    }
    let mut shown = Vec::new();
    let is_understood = (in_a_line(line, hero, &mut shown))
        .or_else(|| in_a_column(line, hero, &mut shown))
        .or_else(|| conditions_alone(&lower, hero))?;
    shown.into_iter().for_each(|key| hero.note_shown(key));
    Some(is_understood)
}

/// Reads the part of a status line that shows to the left of a menu. The last word is dropped,
/// because the menu may have cut it off.
pub fn read_cut_short(left: &str, hero: &mut Hero<'_>) {
    if let Some((whole_words, _)) = left.trim_end().rsplit_once(' ') {
        in_a_line(whole_words, hero, &mut Vec::new());
    }
}

/// The `Name the Title` that stands before the attributes, if this is the first status line.
pub fn heading(line: &str) -> Option<&str> {
    let place = line.to_ascii_lowercase().find(" st:")?;
    Some(line[..place].trim_end_matches([']', ' '])).filter(|left| !left.contains(':'))
}

/// The ways in which a heading parts into a name and a title. Both may have `the` in them.
pub fn names_and_titles(heading: &str) -> impl Iterator<Item = (&str, &str)> {
    const THE: &str = " the ";
    const MOST_WAYS: usize = 3;
    let lower = heading.to_ascii_lowercase();
    let places: Vec<usize> = lower.rmatch_indices(THE).take(MOST_WAYS).map(|(at, _)| at).collect();
    places.into_iter().map(|place| (&heading[..place], &heading[place + THE.len()..]))
}

fn in_a_line(line: &str, hero: &mut Hero<'_>, shown: &mut Vec<&'static str>) -> Option<bool> {
    let heading = heading(line);
    // The hero's name is skipped, since it could be a word such as `Lawful`. Some interfaces put a
    // space or the start of a bar between the colon and the figure.
    let rest = line[heading.map_or(0, str::len)..].to_ascii_lowercase();
    let rest = rest.replace(":[", ":").replace(": ", ":").replace(" / ", "/");
    rest.split(' ').find_map(figure)?;
    if let Some(heading) = heading {
        hero.set_heading(heading);
    }
    let mut is_understood = true;
    for word in rest.split(' ') {
        if let Some((key, text)) = figure(word).or_else(|| condition(word)) {
            is_understood &= set(key, text, hero, shown);
        }
    }
    Some(is_understood)
}

/// Reads a line such as `Hitpoints : 64 (70)`. Some variants' `^X` has this form too. It lists the
/// starting values before the current ones, so the current ones overwrite them.
fn in_a_column(line: &str, hero: &mut Hero<'_>, shown: &mut Vec<&'static str>) -> Option<bool> {
    let (left, value) = line.split_once(':')?;
    let (left, value) = (left.to_ascii_lowercase().replace('-', " "), value.trim_start());
    let label = super::introduction::name_ending(left.trim())?;
    let text = value.to_ascii_lowercase().replace(" (", "(");
    let first = text.split(' ').next()?;
    let field = FIGURES.iter().find(|(.., labels)| labels.contains(&label));
    if let Some((key, text)) = field.and_then(|&(key, ..)| Some((key, number(key, first)?))) {
        return Some(set(key, text, hero, shown));
    }
    match label {
        "name" => hero.set_name(value),
        ROLE_KEY => return Some(hero.set_race_and_role(&text)),
        RACE_KEY => return Some(hero.set_race(&text)),
        GENDER => return Some(hero.set(GENDER, first)),
        ALIGNMENT_KEY => return Some(hero.set(ALIGNMENT_KEY, alignment(first).unwrap_or(first))),
        "carrying capacity" | "encumbrance" => return Some(hero.set(ENCUMBRANCE.key, first)),
        _ if OTHER_LABELS.contains(&label) => {}
        _ => return None,
    }
    Some(true)
}

/// Reads a line such as `Hungry Burdened`, which ends a column or a wrapped status line.
fn conditions_alone(line: &str, hero: &mut Hero<'_>) -> Option<bool> {
    let is_known = |word| condition(word).is_some() || OTHER_CONDITIONS.contains(&word);
    let is_turn = |word: &str| word.starts_with("t:") || word.starts_with("s:");
    // A few monsters in a row on the map can spell an abbreviation.
    (line.len() > 3 && line.split(' ').all(|word| is_known(word) || is_turn(word))).then(|| {
        let set: Vec<bool> =
            line.split(' ').filter_map(condition).map(|(key, text)| hero.set(key, text)).collect();
        !set.contains(&false)
    })
}

fn set(key: &'static str, text: &str, hero: &mut Hero<'_>, shown: &mut Vec<&'static str>) -> bool {
    shown.push(key);
    hero.is_polymorphed |= key == HIT_DICE;
    if key == HERO_HP.key {
        let mut figures = text.split(['(', '/']);
        return hero.set_hit_points(figures.next().unwrap_or(text), figures.next());
    }
    hero.set(key, text)
}

fn condition(word: &str) -> Option<(&'static str, &'static str)> {
    CONDITIONS.iter().find(|(.., words)| words.contains(&word)).map(|&(key, text, _)| (key, text))
}

/// The field and the figure of a word such as `hp:133(142)`.
fn figure(word: &str) -> Option<(&'static str, &str)> {
    let (label, text) = word.split_once(':')?;
    // A column has `Location : Dlvl:8`.
    let (label, text) = text.split_once(':').unwrap_or((label, text));
    let &(key, ..) = FIGURES.iter().find(|(_, labels, _)| labels.contains(&label))?;
    Some((key, number(key, text)?))
}

/// The number that `text` starts with. Strength and hit points keep the second figure that they may
/// have, while the maximum of power and the experience points after a level are dropped.
fn number<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    let has_two_figures = key == STRENGTH.key || key == HERO_HP.key;
    let text = if has_two_figures { text } else { text.split(['(', '/']).next()? };
    let text = text.trim_end_matches([',', '.', ']', ')']);
    text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit()).then_some(text)
}
