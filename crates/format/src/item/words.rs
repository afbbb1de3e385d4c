//! An item in a player's words.

use super::forged;
use super::make::{self, PROPERTIES};
use crate::names::{flag, split};

/// An item's fields besides its name, in the order in which they are said.
#[rustfmt::skip]
pub const DETAILS: [&str; 13] = [
    "beatitude", "scales", "enchantment", "erosion", "quality", "powered", PROPERTIES, "poisoned",
    "tainted", "coating", "material", "size", "heads",
];

/// Describes an item as a player would, such as `blessed +6 Excalibur`. `detail` returns the text
/// of each field, or empty text if it is not set.
pub fn in_words<'a>(name: &str, detail: impl Fn(&str) -> &'a str) -> String {
    let (after, before): (Vec<_>, Vec<_>) =
        split(detail(PROPERTIES)).partition(|it| forged::is_an_ending(it));
    let word = |key| match (key, detail(key)) {
        (_, "") | ("quality", "ordinary") | ("scales", "none") => None,
        ("scales", color) => Some(format!("{color}-scaled")),
        ("enchantment", text) if !text.starts_with(['-', '+']) => Some(format!("+{text}")),
        ("erosion", _) => Some("eroded".to_owned()),
        ("poisoned" | "tainted", text) => (flag(text) != Some(false)).then(|| key.to_owned()),
        ("powered", text) => (flag(text) == Some(false)).then(|| "unpowered".to_owned()),
        (PROPERTIES, _) => (!before.is_empty()).then(|| before.join(" ")),
        ("coating" | "heads", text) => Some(make::said(key, text).to_owned()),
        (_, text) => Some(text.to_owned()),
    };
    let mut words: Vec<_> = DETAILS.into_iter().filter_map(word).collect();
    // The game prints "the blessed +1 Tsurugi of Muramasa".
    words.push(name.strip_prefix("The ").filter(|_| !words.is_empty()).unwrap_or(name).to_owned());
    for (place, property) in after.iter().enumerate() {
        let link = if place == 0 && !name.contains(" of ") { "of" } else { "and" };
        words.push(format!("{link} {property}"));
    }
    words.join(" ")
}

/// The name of several of an item, such as `knives` or `rings of protection`.
pub fn plural(name: &str) -> String {
    const ENDINGS: [(&str, &str); 10] = [
        ("knife", "knives"),
        ("staff", "staves"),
        ("tooth", "teeth"),
        ("shuriken", "shuriken"),
        ("ya", "ya"),
        ("ss", "sses"),
        ("s", "s"),
        ("z", "zes"),
        ("by", "bies"),
        ("", "s"),
    ];
    let (head, tail) = name.split_at(name.find(" of ").unwrap_or(name.len()));
    let ending = |(one, many): &(&str, &str)| Some([head.strip_suffix(one)?, many, tail].concat());
    ENDINGS.iter().find_map(ending).unwrap_or_default()
}
