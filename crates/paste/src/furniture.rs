//! Recognizes the lines of a screen that say nothing about the hero: headings, page marks and the
//! map.

/// The kind of item listed under an inventory heading. `Gear` is weapons and armor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Gear,
    Other,
    /// The list has ended, or this is another screen's heading.
    None,
}

#[rustfmt::skip]
const HEADINGS: [(Heading, &[&str]); 3] = [
    (Heading::Gear, &["Weapons", "Armor"]),
    (Heading::Other, &[
        "Coins", "Amulets", "Comestibles", "Scrolls", "Spellbooks", "Potions", "Rings", "Wands",
        "Tools", "Gems/Stones", "Gems", "Boulders/Statues", "Iron balls", "Chains", "Venoms",
    ]),
    (Heading::None, &[
        "(end)", "--More--", "Inventory:", "Current skills:", "Pick a skill to advance:",
        "Fighting Skills", "Weapon Skills", "Spellcasting Skills", "Background:", "Basics:",
        "Current Characteristics:", "Final Characteristics:", "Characteristics:", "Current Status:",
        "Final Status:", "Status:", "Final Attributes:", "Attributes:", "Miscellaneous:",
    ]),
];

/// If the line ends in a heading or page mark, returns the text to its left and the kind of
/// heading. That text must be empty, or part of the map or status line showing beside a menu.
pub fn heading(line: &str) -> Option<(&str, Heading)> {
    let is_margin = |left: &&str| {
        let is_status = left.contains("St:") || left.contains("HP:") || left.contains("Dlvl:");
        left.is_empty() || (left.ends_with(' ') && (is_status || is_map(left)))
    };
    if let Some(left) = before_page_mark(line).filter(is_margin) {
        return Some((left, Heading::None));
    }
    HEADINGS.iter().find_map(|&(heading, titles)| {
        let mut lefts = titles.iter().filter_map(|title| line.strip_suffix(title));
        Some((lefts.find(is_margin)?, heading))
    })
}

fn before_page_mark(line: &str) -> Option<&str> {
    let (left, mark) = line.strip_suffix(')')?.rsplit_once('(')?;
    let (page, pages) = mark.split_once(" of ")?;
    (page.parse::<u8>().is_ok() && pages.parse::<u8>().is_ok()).then_some(left)
}

/// Whether a line is a row of the map, or the legend of `#enhance`.
pub fn is_scenery(line: &str) -> bool {
    is_map(line) || line.contains(" flagged by \"")
}

/// Guesses whether text is part of the map. Monsters are drawn as letters, so a map row may have
/// some. Text counts as map if at most half of it is letters and digits, or if it never has three
/// of them in a row.
fn is_map(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphanumeric()).count();
    let mut runs = text.split(|c: char| !c.is_alphanumeric());
    2 * letters <= text.chars().count() || runs.all(|run| run.chars().count() < 3)
}
