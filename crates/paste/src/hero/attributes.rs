//! Reads the attributes screen (`^X`), and the same lines in a dumplog, where they are in the past
//! tense.

use hitdice_format::item::usage::Hand;
use hitdice_roguelike::fields::*;

use super::Hero;
use super::introduction::{ALIGNMENTS, without_gender};

const TWO_WEAPONS: &str = "two weapon combat";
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
/// The end of the words for each bonus that rings give.
const BONUSES: [(&str, &str); 4] = [
    ("bonus to hit", INCREASE_ACCURACY.field.key),
    ("penalty to hit", INCREASE_ACCURACY.field.key),
    ("damage bonus", INCREASE_DAMAGE.field.key),
    ("damage penalty", INCREASE_DAMAGE.field.key),
];
/// What the game says of a hero without a weapon: in gloves, without them, and without hands.
const UNARMED: [&str; 3] = ["empty handed", "bare handed", "not wielding anything"];
/// Phrases that mark a line as recognized even though it sets no field.
#[rustfmt::skip]
const ASIDES: [&str; 19] = [
    "opposed by", "entered the dungeon", "just started your adventure", "moon in effect",
    "experience point", " hit dice", " hit die", "your wallet", "autopickup", "your charisma",
    "hungry", "satiated", " wielding ", "transformed", "elapsed playing time",
    "no skill with", "can enhance skill", "could have enhanced skill", "describe how you feel",
];

/// Reads one line into `hero`. Returns whether its values could be used, or `None` if the line is
/// not from this screen.
pub fn read(line: &str, hero: &mut Hero<'_>) -> Option<bool> {
    let line = line.to_ascii_lowercase().replace("you also ", "you ");
    let after = |leads: &[&str]| {
        leads.iter().find_map(|lead| Some(line.split_once(lead)?.1.trim_end_matches('.')))
    };
    (after(&["you are ", "you were "]).and_then(|rest| you_are(rest, hero)))
        .or_else(|| you_have(after(&["you have ", "you had "])?, hero))
        .or_else(|| your(after(&["your "])?, hero))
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
    if UNARMED.contains(&&*rest.replace('-', " ")) {
        hero.is_unarmed = true;
        return Some(true);
    }
    if let Some(element) = resistance(rest) {
        hero.resist(element);
        return Some(true);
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

/// The element that words such as `temporarily acid resistant` are about.
fn resistance(words: &str) -> Option<&str> {
    if words.starts_with("magic-protected") {
        return Some("magic");
    }
    let element = words.split_once("resistant")?.0.strip_suffix([' ', '-'])?;
    Some(match element.trim_start_matches("temporarily ") {
        "level-drain" => "drain life",
        element => element,
    })
}

fn you_have(rest: &str, hero: &mut Hero<'_>) -> Option<bool> {
    if let Some((_, key)) = BONUSES.iter().find(|(words, _)| rest.contains(words)) {
        return Some(bonus(rest, key, hero));
    }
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
    let maximum = rest.split_once(" out of ").map(|(_, rest)| first_word(rest));
    Some(if *key == HERO_HP.key {
        hero.set_hit_points(figure, maximum)
    } else {
        hero.set(key, figure)
    })
}

/// Reads `a large damage bonus (+9)`, or `a +9 damage bonus` as older games have it. Until the game
/// is over, it gives only the adjective.
fn bonus(words: &str, key: &'static str, hero: &mut Hero<'_>) -> bool {
    // A Monk's penalty for a suit, and a bonus to spells, are in like words.
    if words.contains(" due to ") || words.contains("spell damage") {
        return true;
    }
    let figure = words.split([' ', '(', ')']).find(|word| word.starts_with(['+', '-']));
    let is_known = figure.is_some_and(|figure| hero.set(key, figure));
    if !is_known {
        hero.doubt(key);
    }
    is_known
}

fn your(rest: &str, hero: &mut Hero<'_>) -> Option<bool> {
    let (what, figure) = rest.split_once(" is ").or(rest.split_once(" was "))?;
    if let Some((_, limit)) = figure.split_once("limited by ") {
        return limited(what, limit, hero);
    }
    let (_, key) = FIGURES.iter().find(|(known, _)| *known == what)?;
    Some(hero.set(key, first_word(figure)))
}

/// Reads the end of a line about a skill, such as `long sword`, `broadsword and two weapons` or
/// `dagger and can enhance that`.
fn skill(words: &str, rank: &str, hero: &mut Hero<'_>) -> Option<bool> {
    let mut parts = words.split(" and ");
    hero.set_skill(parts.next()?, rank).then_some(())?;
    Some(parts.next() != Some("two weapons") || hero.set_skill(TWO_WEAPONS, rank))
}

/// Reads `skill in saber` limited by `being basic with two weapons`, or `two weapon skill` limited by
/// `having no skill with saber`. The limit's rank is given, and the other skill is above it.
fn limited(what: &str, limit: &str, hero: &mut Hero<'_>) -> Option<bool> {
    let (rank, lower) = limit.split_once(" with ")?;
    let rank =
        rank.strip_prefix("being ").filter(|&rank| rank != "restricted").unwrap_or("unskilled");
    let (higher, lower) = match what.strip_prefix("skill in ") {
        Some(weapon) => (weapon, TWO_WEAPONS),
        None => (TWO_WEAPONS, lower),
    };
    Some(hero.set_skill(lower, rank) && hero.set_skill_above(higher, rank))
}

fn first_word(text: &str) -> &str {
    text.split([' ', ',']).next().unwrap_or(text)
}
