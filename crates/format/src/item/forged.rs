//! Parses the words that say how an item is made in EvilHack, as in `superior mithril long sword of fire`.

use super::make::{Choices, Detail, PROPERTIES, after};
use crate::names::fold;

/// The detail of a word that changes nothing, such as `magical`.
pub const IDLE: Detail = ("", "");

/// The words that are not spelled like a material. Each has the field's key and the value.
#[rustfmt::skip]
const WORDS: [(&str, Detail); 12] = [
    ("inferior", ("quality", "inferior")), ("superior", ("quality", "superior")),
    ("exceptional", ("quality", "exceptional")), ("tainted", ("tainted", "true")),
    ("oilskin", (PROPERTIES, "oilskin")), ("wooden", ("material", "wood")),
    ("dragonhide", ("material", "dragon hide")), ("crystal", ("material", "gemstone")),
    ("stone", ("material", "mineral")), ("magical", IDLE), ("pair of", IDLE), ("set of", IDLE),
];

/// The properties that follow a name, each with what it is called on armor if that is different.
#[rustfmt::skip]
const ENDINGS: [(&str, &str); 11] = [
    ("fire", "fire resistance"), ("frost", "cold resistance"), ("lightning", "shock resistance"),
    ("venom", "poison resistance"), ("decay", "drain resistance"), ("telepathy", ""),
    ("searching", ""), ("warning", ""), ("excellence", ""), ("fumbling", ""), ("hunger", ""),
];

/// If `text` starts with a word for how an item is made, returns what the word says and the text
/// after it.
pub(super) fn word(choices: Choices, text: &str) -> Option<(Detail, &str)> {
    let materials = choices.materials.iter().map(|&name| (name, ("material", name)));
    let listed = WORDS
        .into_iter()
        .chain(materials)
        .find_map(|(word, detail)| Some((detail, after(word, text)?)));
    listed.or_else(|| {
        let (word, rest) = text.split_once(' ')?;
        let (color, kind) = word.rsplit_once('-')?;
        let scales = choices
            .scales
            .iter()
            .find(|it| it.eq_ignore_ascii_case(color) && kind.eq_ignore_ascii_case("scaled"));
        Some((
            scales
                .map(|&it| ("scales", it))
                .or(kind.eq_ignore_ascii_case("studded").then_some(IDLE))?,
            rest,
        ))
    })
}

/// If `text` ends with `of` or `and` and a property, returns the text before that and the property.
pub fn ending(text: &str) -> Option<(&str, &'static str)> {
    let lower = text.to_ascii_lowercase();
    let place = [" of ", " and "].iter().filter_map(|word| lower.rfind(word)).max()?;
    let last = lower[place + 1..].split_once(' ')?.1;
    let (property, _) = ENDINGS
        .iter()
        .find(|(word, on_armor)| *word == last || (*on_armor == last && !last.is_empty()))?;
    Some((&text[..place], property))
}

/// Whether `name` is a whole name whose last words only look like a property, as `ring of warning` is.
pub(crate) fn is_whole(name: &str) -> bool {
    let name = fold(name);
    let head =
        name.split_once(" of ").filter(|(_, tail)| !tail.contains(" and ")).map(|(head, _)| head);
    matches!(head, Some("ring" | "wand"))
        || ["helm of telepathy", "gauntlets of fumbling"].contains(&&*name)
}

/// Whether this property is said after an item's name.
pub(super) fn is_an_ending(property: &str) -> bool {
    ENDINGS.iter().any(|(word, _)| word.eq_ignore_ascii_case(property))
}
