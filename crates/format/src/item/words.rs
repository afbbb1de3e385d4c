//! An item in a player's words.

/// An item's fields besides its name, in the order in which they are said.
pub const DETAILS: [&str; 6] =
    ["beatitude", "enchantment", "erosion", "poisoned", "material", "size"];

/// Describes an item as a player would, such as `blessed +6 Excalibur`. `detail` returns the text
/// of each field, or empty text if it is not set.
pub fn in_words<'a>(name: &str, detail: impl Fn(&str) -> &'a str) -> String {
    let word = |key| match (key, detail(key)) {
        (_, "") => None,
        ("enchantment", text) if !text.starts_with(['-', '+']) => Some(format!("+{text}")),
        ("erosion", _) => Some("eroded".to_owned()),
        ("poisoned", _) => Some(key.to_owned()),
        (_, text) => Some(text.to_owned()),
    };
    DETAILS.into_iter().filter_map(word).chain([name.to_owned()]).collect::<Vec<_>>().join(" ")
}
