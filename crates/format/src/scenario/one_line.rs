//! Parses a name field that holds a whole item description, such as `blessed +7 Grayswandir`.

use super::path::locate;
use super::{Field, Kind, join};
use crate::item::make::{self, Choices, PROPERTIES};
use crate::item::{Description, LONGEST_LINE, clean, forged, singulars, usage};
use crate::names::fold;

/// The plurals of items that come in stacks. Only a name that ends in one of these is made
/// singular, because without the game's tables a plural cannot be told from a name such as `aklys`.
#[rustfmt::skip]
const STACKS: [&str; 17] = [
    "arrows", "bolts", "boomerangs", "bullets", "daggers", "darts", "gems", "javelins", "knives",
    "rocks", "shells", "slingstones", "spears", "spikes", "stars", "stones", "teeth",
];

/// How the names start whose first word would otherwise be read as a material or a property. A test
/// holds this against every name in the tables.
const WHOLE_NAMES: &str = "crystal helmet,crystal plate,faded pall,gold dragon,gold dsm,\
    iron hook,oilskin cloak,spider silk hat,spider silk pall,spider silk tunic,golden arrow,golden bolt,golden knight,\
    golden sword,holy moonlight,iron ball of,iron spoon of,leather armor,leather hat,leather helm,\
    metal tube,platinum dragon,platinum yendorian,psionic pulse,silver arrow,silver bullet,\
    silver dragon,silver dsm,silver key,silver pellet,silver sabre,silver sky,silver slingstone,\
    silver spike,silver starlight,stone dragon,stone mask,three headed flail,vorpal blade,\
    wrathful spider,wrathful wind";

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
    let mut found = Description::of(words, has("size"));
    let options = |key| match locate(fields, &join(item, key)) {
        Ok((_, Kind::Choice { options, .. } | Kind::List(&Kind::Choice { options, .. }))) => {
            options
        }
        _ => &[],
    };
    let choices = Choices {
        materials: options("material"),
        properties: options(PROPERTIES),
        scales: options("scales"),
        are_forged: has("quality"),
    };
    let mut made: Vec<make::Detail> = Vec::new();
    made.extend(make::is_drained(&line).then_some(("powered", "false")));
    while !choices.materials.is_empty()
        && let Some((detail, rest)) = make::word(choices, found.rest)
        && !starts_a_name(found.rest)
        // An item has one material and one coating, so a second stays in the name and is refused.
        && made.iter().all(|it| it.0 != detail.0 || it.0 == PROPERTIES || detail == forged::IDLE)
    {
        found.beatitude = found.beatitude.or(make::beatitude(detail));
        found.resume(rest, has("size"));
        made.extend((!made.contains(&detail)).then_some(detail));
    }
    let first_ending = made.len();
    while choices.are_forged
        && !forged::is_whole(found.rest)
        && let Some((rest, property)) = forged::ending(found.rest)
    {
        (found.is_described, found.rest) = (true, rest);
        made.insert(first_ending, (PROPERTIES, property));
    }
    let made = |key| {
        let values: Vec<_> = made.iter().filter(|it| it.0 == key).map(|it| it.1).collect();
        (key, (!values.is_empty()).then(|| values.join(",")))
    };
    let count = words.split(' ').next().and_then(|word| word.parse::<u64>().ok());
    let last = found.rest.rsplit([' ', '-']).next().unwrap_or_default();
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
        made("material"),
        made(PROPERTIES),
        made("coating"),
        made("powered"),
        made("heads"),
        made("quality"),
        made("tainted"),
        made("scales"),
    ];
    let given = given.into_iter().filter(|(key, _)| has(key));
    Some(OneLine {
        name: singular.unwrap_or_else(|| found.rest.to_owned()),
        fields: given.map(|(key, text)| (join(item, key), text)).collect(),
    })
}

/// Whether `text` starts as one of the [`WHOLE_NAMES`] does. It may stop in the middle of a word, as
/// it does while the name is being typed into a picker.
fn starts_a_name(text: &str) -> bool {
    let text = fold(text);
    WHOLE_NAMES.split(',').any(|name| {
        text.starts_with(name) || name.strip_prefix(&text).is_some_and(|end| !end.starts_with(' '))
    })
}
