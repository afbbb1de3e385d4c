//! Reads the attributes screen (`^X`), and the same lines in a dumplog, where they are in the past
//! tense.

use hitdice_format::item::usage::Hand;
use hitdice_roguelike::fields::*;

use super::hero::Hero;

const ALIGNMENTS: [&str; 4] = ["lawful", "neutral", "chaotic", "unaligned"];
const LOADS: [&str; 6] =
    ["unencumbered", "burdened", "stressed", "strained", "overtaxed", "overloaded"];
const FIGURES: [(&str, &str); 6] = [
    ("strength", STRENGTH.field.key),
    ("dexterity", DEXTERITY.field.key),
    ("constitution", CONSTITUTION.field.key),
    ("intelligence", INTELLIGENCE.field.key),
    ("wisdom", WISDOM.field.key),
    ("armor class", HERO_AC.field.key),
];
/// Maps words on the screen to the names of races and roles in a scenario, where the two differ.
const SPELLINGS: [(&str, &str); 9] = [
    ("elven", "elf"),
    ("dwarven", "dwarf"),
    ("dwarvish", "dwarf"),
    ("gnomish", "gnome"),
    ("orcish", "orc"),
    ("droven", "drow"),
    ("vampiric", "vampire"),
    ("priestess", "priest"),
    ("cavewoman", "caveman"),
];
/// Phrases that mark a line as recognized even though it sets no field.
#[rustfmt::skip]
const ASIDES: [&str; 18] = [
    "opposed by", "entered the dungeon", "just started your adventure", "moon in effect",
    "experience point", " hit dice", " hit die", "your wallet", "autopickup", "your charisma",
    "hungry", "satiated", " wielding ", "empty handed", "transformed", "elapsed playing time",
    "your skill in", "no skill with",
];

/// Reads one line into `hero`. Returns whether its values could be used, or `None` if the line is
/// not from this screen.
pub fn read(line: &str, hero: &mut Hero<'_>) -> Option<bool> {
    let line = line.to_lowercase();
    if let Some(heading) = line.strip_suffix("'s attributes:") {
        return Some(hero.set(ROLE_KEY, spelled(heading.rsplit_once(" the ")?.1)));
    }
    let after = |leads: &[&str]| {
        leads.iter().find_map(|lead| Some(line.split_once(lead)?.1.trim_end_matches('.')))
    };
    (after(&["you are ", "you were "]).and_then(|rest| you_are(rest, hero)))
        .or_else(|| you_have(after(&["you have ", "you had "])?, hero))
        .or_else(|| your(after(&["your "])?, hero))
        .or_else(|| labelled(&line, hero))
        .or_else(|| signature(&line, hero))
        .or_else(|| ASIDES.iter().any(|aside| line.contains(aside)).then_some(true))
}

fn you_are(rest: &str, hero: &mut Hero<'_>) -> Option<bool> {
    let mut words = rest.split([' ', ',', ';']);
    if rest.contains("on a mission") {
        return Some(hero.set(ALIGNMENT_KEY, words.find(|word| ALIGNMENTS.contains(word))?));
    }
    if let Some(form) = rest.strip_suffix(" form") {
        let form = form.strip_prefix("currently ").unwrap_or(form).strip_prefix("in ")?;
        return Some(hero.set(FORM.key, without_gender(form)));
    }
    if let Some(place) = rest.strip_prefix("in ") {
        // The Quest numbers its levels from its own top, so that number is not the dungeon depth.
        let level = place.split_once(", on level ").filter(|_| !place.contains("quest"));
        return level.map(|(_, level)| hero.set(DEPTH.key, first_word(level)));
    }
    if let Some((rank, level)) = rest.split_once(", a level ").or(rest.split_once(", level ")) {
        let (level, who) = level.split_once(' ')?;
        let who = without_gender(who);
        let rank = rank.trim_start_matches("actually ").split_once(' ')?.1;
        let (race, role) = who.split_once(' ').unwrap_or((who, rank));
        let set = [(LEVEL.field.key, level), (RACE_KEY, spelled(race)), (ROLE_KEY, spelled(role))];
        return Some(!set.map(|(key, text)| hero.set(key, text)).contains(&false));
    }
    match words.next()? {
        "left-handed" => hero.main_hand = Some(Hand::Left),
        "right-handed" => hero.main_hand = Some(Hand::Right),
        "normally" if rest.ends_with("-handed") => return you_are(rest.split_once(' ')?.1, hero),
        "riding" => return Some(hero.set(RIDING.key, "true")),
        load if LOADS.contains(&load) => return Some(hero.set(ENCUMBRANCE.key, load)),
        rank @ ("skilled" | "unskilled") => return skill(rest.split_once(" in ")?.1, rank, hero),
        _ => return None,
    }
    Some(true)
}

fn you_have(rest: &str, hero: &mut Hero<'_>) -> Option<bool> {
    if let Some((rank, name)) = rest.split_once(" skill with ") {
        return skill(name, rank, hero);
    }
    let points = [(" hit point", HERO_HP.field.key), (" energy point", POWER.field.key)];
    let (_, key) = points.iter().find(|(words, _)| rest.contains(words))?;
    let figure = match first_word(rest.trim_start_matches("all ").trim_start_matches("only ")) {
        "no" => "0",
        "both" => "2",
        figure => figure,
    };
    Some(hero.set(key, figure))
}

fn your(rest: &str, hero: &mut Hero<'_>) -> Option<bool> {
    let (what, figure) = rest.split_once(" is ").or(rest.split_once(" was "))?;
    let (_, key) = FIGURES.iter().find(|(known, _)| *known == what)?;
    Some(hero.set(key, first_word(figure)))
}

/// Reads the end of a line about a skill, such as `long sword`, `broadsword and two weapons` or
/// `dagger and can enhance that`.
fn skill(words: &str, rank: &str, hero: &mut Hero<'_>) -> Option<bool> {
    let mut parts = words.split(" and ");
    hero.set_skill(parts.next()?, rank).then_some(())?;
    Some(parts.next() != Some("two weapons") || hero.set_skill("two weapon combat", rank))
}

/// Reads a line such as `race : elf`, which some variants print. They list the starting values
/// before the current ones, so the current ones overwrite them.
fn labelled(line: &str, hero: &mut Hero<'_>) -> Option<bool> {
    let (left, text) = line.split_once(" : ")?;
    match left.rsplit(' ').next()? {
        key @ (ROLE_KEY | RACE_KEY | ALIGNMENT_KEY) => Some(hero.set(key, spelled(text))),
        "name" | "gender" => Some(true),
        _ => None,
    }
}

/// Reads the line of a dumplog that identifies the hero, such as
/// `Brunna, lawful female dwarven Valkyrie`.
fn signature(line: &str, hero: &mut Hero<'_>) -> Option<bool> {
    let (alignment, who) = line.rsplit_once(", ")?.1.split_once(' ')?;
    let has_gender = without_gender(who) != who;
    let (race, role) = without_gender(who).split_once(' ')?;
    let set = [(ALIGNMENT_KEY, alignment), (RACE_KEY, spelled(race)), (ROLE_KEY, spelled(role))];
    (has_gender && ALIGNMENTS.contains(&alignment))
        .then(|| !set.map(|(key, text)| hero.set(key, text)).contains(&false))
}

fn without_gender(words: &str) -> &str {
    ["male ", "female ", "neuter "]
        .iter()
        .find_map(|word| words.strip_prefix(word))
        .unwrap_or(words)
}

fn spelled(word: &str) -> &str {
    SPELLINGS.iter().find(|(shown, _)| *shown == word).map_or(word, |(_, name)| name)
}

fn first_word(text: &str) -> &str {
    text.split([' ', ',']).next().unwrap_or(text)
}
