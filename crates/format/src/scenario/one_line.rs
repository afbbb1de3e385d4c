//! Parses a name field that holds a whole item description, such as `blessed +7 Grayswandir`.

use super::path::locate;
use super::{Field, join};
use crate::item::{Description, LONGEST_LINE, clean, singulars, usage};

/// The plurals of items that come in stacks. Only a name that ends in one of these is made
/// singular, because without the game's tables a plural cannot be told from a name such as `aklys`.
#[rustfmt::skip]
const STACKS: [&str; 16] = [
    "arrows", "bolts", "boomerangs", "bullets", "daggers", "darts", "gems", "javelins", "knives",
    "rocks", "shells", "spears", "spikes", "stars", "stones", "teeth",
];

pub struct OneLine {
    pub name: String,
    /// The path of each other field of the item, with its text if the line gives it.
    pub fields: Vec<(String, Option<String>)>,
}

/// Splits an item description into its name and other fields. Returns `None` if `path` is not an
/// item's name field, or if `text` is a plain name.
pub fn split(fields: &'static [Field], path: &str, text: &str) -> Option<OneLine> {
    let item = path.strip_suffix(".name").filter(|_| text.len() <= LONGEST_LINE)?;
    let has = |key| locate(fields, &join(item, key)).is_ok();
    if !text.trim().contains(char::is_whitespace) || !has("enchantment") {
        return None;
    }
    let line = clean::line(text);
    let entry = crate::item::entry(&line).filter(|(beside, _)| beside.is_empty());
    let words = usage::split(entry.map_or(&line, |(_, entry)| entry.words)).0;
    let found = Description::of(words, has("size"));
    let count = words.split(' ').next().and_then(|word| word.parse::<u64>().ok());
    let last = found.rest.rsplit(' ').next().unwrap_or_default();
    let singular = singulars(found.rest).next().filter(|_| STACKS.contains(&last));
    // A URL turns `+` into a space, so a number after a leading space is an enchantment and not a
    // count.
    let bare = count.filter(|_| text.starts_with(' '));
    if !found.is_described && count.is_none() && words == line {
        return None;
    }
    let given = [
        ("enchantment", found.enchantment.map(|n| n.to_string()).or(bare.map(|n| n.to_string()))),
        ("beatitude", found.beatitude.map(str::to_owned)),
        ("erosion", (found.erosion > 0).then(|| found.erosion.to_string())),
        ("poisoned", found.poisoned.then(|| true.to_string())),
        ("size", found.size.map(str::to_owned)),
    ];
    let given = given.into_iter().filter(|(key, _)| has(key));
    Some(OneLine {
        name: singular.unwrap_or_else(|| found.rest.to_owned()),
        fields: given.map(|(key, text)| (join(item, key), text)).collect(),
    })
}
