//! Parses the words that say how an item is made, such as `flaming acid-coated golden`. These are the
//! words of dNetHack and its forks, and [`forged`] has EvilHack's.

use super::forged;
use crate::names::fold;

/// The key of an item's list of properties.
pub const PROPERTIES: &str = "properties";

/// The words that are not spelled like their field's value. Each has the field's key and the value.
#[rustfmt::skip]
const WORDS: [(&str, &str, &str); 36] = [
    ("golden", "material", "gold"), ("wooden", "material", "wood"),
    ("bronze", "material", "copper"), ("dragontooth", "material", "dragonhide"),
    ("metallic", "material", "metal"), ("fossilized", "material", "stone"),
    ("heavy iron", "material", "iron"),
    ("filth-crusted", "coating", "filth"), ("acid-coated", "coating", "acid"),
    ("silvered", "coating", "silver"), ("drug-coated", "coating", "drug"),
    ("lit", "powered", "true"), ("unlit", "powered", "false"), ("unpowered", "powered", "false"),
    ("lesser flaming", PROPERTIES, "red-hot"), ("lesser freezing", PROPERTIES, "frosted"),
    ("lesser shocking", PROPERTIES, "sparking"), ("lesser sizzling", PROPERTIES, "acrid"),
    ("lesser sparkling", PROPERTIES, "glittering"), ("lesser misty", PROPERTIES, "damp"),
    ("lesser psionic", PROPERTIES, "rustling"), ("lesser holy", PROPERTIES, "consecrated"),
    ("lesser unholy", PROPERTIES, "desecrated"), ("lesser axiomatic", PROPERTIES, "apodictic"),
    ("lesser anarchic", PROPERTIES, "unruly"), ("lesser concordant", PROPERTIES, "accordant"),
    ("lesser flaying", PROPERTIES, "excoriating"), ("uncharged", "powered", "false"),
    ("one-headed", "heads", "1"), ("two-headed", "heads", "2"), ("three-headed", "heads", "3"),
    ("four-headed", "heads", "4"), ("five-headed", "heads", "5"), ("six-headed", "heads", "6"),
    ("seven-headed", "heads", "7"), ("eight-headed", "heads", "8"),
];

/// The names in NetHack and SLASH'EM that start with such a word, or with a size.
const NETHACKS_NAMES: &str = "bronze plate mail,gold dragon scale mail,gold dragon scales,\
    holy spear of light,iron shoes,large round shield,large shield,leather cloak,leather gloves,\
    leather jacket,silver dagger,silver long sword,silver mace,silver saber,silver short sword,\
    silver spear,small shield,wooden stake";

/// Whether `name` is one item's whole name in NetHack or SLASH'EM, as `silver dagger` is. A link
/// leaves such a name as it is, so that a hero can come from those games and go back.
pub fn is_nethacks(name: &str) -> bool {
    let name = fold(name);
    NETHACKS_NAMES.split(',').any(|known| known == name)
}

/// The key of a field and a value for it.
pub type Detail = (&'static str, &'static str);

/// The values that a game's items may have, each of which is also a word for itself.
#[derive(Clone, Copy, Default)]
pub struct Choices {
    /// The materials.
    pub materials: &'static [&'static str],
    /// The properties.
    pub properties: &'static [&'static str],
    /// The dragon scales that can be fused to a suit.
    pub scales: &'static [&'static str],
    /// Whether the game uses the words of [`forged`].
    pub are_forged: bool,
}

/// If `text` starts with a word for how an item is made, returns what the word says and the text
/// after it.
pub fn word(choices: Choices, text: &str) -> Option<(Detail, &str)> {
    if choices.are_forged {
        return forged::word(choices, text);
    }
    let materials = choices.materials.iter().map(|&name| (name, "material", name));
    let properties = choices.properties.iter().map(|&name| (name, PROPERTIES, name));
    let mut words = WORDS.iter().copied().chain(materials).chain(properties);
    words.find_map(|(word, key, value)| Some(((key, value), after(word, text)?)))
}

/// The text that follows `words` and a space. Case is ignored, and a hyphen stands for a space.
pub fn after<'a>(words: &str, text: &'a str) -> Option<&'a str> {
    let plain = |c: u8| if c == b'-' { b' ' } else { c.to_ascii_lowercase() };
    let (start, rest) = text.split_at_checked(words.len())?;
    rest.strip_prefix(' ').filter(|_| start.bytes().map(plain).eq(words.bytes().map(plain)))
}

/// The beatitude that a property stands for. The game prints `holy` in the place of `blessed`.
pub fn beatitude((_, value): Detail) -> Option<&'static str> {
    match value {
        "holy" | "consecrated" => Some("blessed"),
        "unholy" | "desecrated" => Some("cursed"),
        _ => None,
    }
}

/// Whether a line shows that no charge is left, as `(1:0)` does.
pub fn is_drained(line: &str) -> bool {
    line.contains(":0)")
}

/// The first word that [`word`] reads as this value of a coating or a number of heads.
pub(super) fn said<'a>(key: &str, value: &'a str) -> &'a str {
    WORDS.iter().find(|it| (it.1, it.2) == (key, value)).map_or(value, |it| it.0)
}
