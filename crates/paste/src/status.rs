//! The status lines.

use hitdice_roguelike::fields::*;

use super::hero::Hero;

/// Each label, with its field.
const FIGURES: [(&str, &str); 12] = [
    ("St", STRENGTH.field.key),
    ("Dx", DEXTERITY.field.key),
    ("Co", CONSTITUTION.field.key),
    ("In", INTELLIGENCE.field.key),
    ("Wi", WISDOM.field.key),
    ("Dlvl", DEPTH.field.key),
    ("Dl", DEPTH.field.key),
    ("HP", HERO_HP.field.key),
    ("Pw", POWER.field.key),
    ("AC", HERO_AC.field.key),
    ("Xp", LEVEL.field.key),
    ("Exp", LEVEL.field.key),
];

/// Each entry holds a field, a value, and the words on the status line that mean that value. The
/// game abbreviates them when the line is crowded.
const CONDITIONS: [(&str, &str, &[&str]); 10] = [
    (ALIGNMENT_KEY, "lawful", &["Lawful"]),
    (ALIGNMENT_KEY, "neutral", &["Neutral"]),
    (ALIGNMENT_KEY, "chaotic", &["Chaotic"]),
    (ALIGNMENT_KEY, "unaligned", &["Unaligned"]),
    (ENCUMBRANCE.field.key, "burdened", &["Burdened", "Burden", "Brd"]),
    (ENCUMBRANCE.field.key, "stressed", &["Stressed", "Stress", "Strs"]),
    (ENCUMBRANCE.field.key, "strained", &["Strained", "Strain", "Strn"]),
    (ENCUMBRANCE.field.key, "overtaxed", &["Overtaxed", "Overtax", "Ovtx"]),
    (ENCUMBRANCE.field.key, "overloaded", &["Overloaded", "Overload", "Ovld"]),
    (RIDING.field.key, "true", &["Ride", "Rid", "Rd"]),
];

/// Reads a status line, and returns whether every figure could be used. Returns `None` if it is not
/// a status line.
pub fn read(line: &str, hero: &mut Hero<'_>) -> Option<bool> {
    // Some interfaces put a space between the colon and the figure.
    let line = line.replace(": ", ":");
    let words: Vec<&str> = line.split(' ').collect();
    let first = words.iter().position(|word| figure(word).is_some())?;
    if words[first].starts_with("St:") {
        hero.set_title(words[..first].join(" ").trim_end_matches([']', ' ']));
    }
    let mut is_understood = true;
    // Skip the hero's name before `St:`, since it could be a word such as `Lawful`.
    let start = if words[first].starts_with("St:") { first } else { 0 };
    for word in &words[start..] {
        hero.is_polymorphed |= word.starts_with("HD:");
        let condition = CONDITIONS.iter().find(|(.., words)| words.contains(word));
        if let Some((key, text)) = figure(word).or(condition.map(|&(key, text, _)| (key, text))) {
            is_understood &= hero.set(key, text);
        }
    }
    Some(is_understood)
}

/// Reads the part of a status line that shows to the left of a menu. The last word is dropped,
/// because the menu may have cut it off.
pub fn read_cut_short(left: &str, hero: &mut Hero<'_>) {
    if let Some((whole_words, _)) = left.trim_end().rsplit_once(' ') {
        read(whole_words, hero);
    }
}

/// The field and the current figure of a word such as `HP:133(142)`.
fn figure(word: &str) -> Option<(&'static str, &str)> {
    let (label, text) = word.split_once(':')?;
    let &(_, key) = FIGURES.iter().find(|(known, _)| *known == label)?;
    let text = if key == STRENGTH.key { text } else { text.split(['(', '/']).next()? };
    text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit()).then_some((key, text))
}
