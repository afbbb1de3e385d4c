//! Recognizes the lines of a screen that say nothing about the hero: headings, page marks and the
//! map. Every function here takes text in lower case.

/// A line that gives a screen its shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// The heading of the weapons or of the armor in a list of items.
    Gear,
    /// The heading of any other class of items.
    OtherItems,
    /// The title of a dumplog's inventory.
    Inventory,
    /// What stands in the place of an empty inventory.
    NoItems,
    /// The title of a menu that offers only some of the items, or items that are not carried.
    Selection,
    /// The title of what a bag holds.
    Contents,
    /// The title of a dumplog's skills.
    Skills,
    /// The heading of the first group of skills.
    FirstSkills,
    /// The title of `#enhance`, or the heading of its middle group.
    OtherSkills,
    /// The heading of the last group of skills.
    LastSkills,
    /// The title of `^X`, or the heading of one of its parts.
    Attributes,
    /// The heading of the attributes that only enlightenment and a dumplog show.
    Enlightenment,
    /// The title of a dumplog's last messages.
    Messages,
    /// The title of a record that has no bearing on a fight, such as the list of kills.
    Ledger,
    /// The foot of one page among several.
    Page { number: u8, of: u8 },
    /// The foot of a menu that has one page.
    End,
    /// Any other title, which ends the part before it.
    Title,
    /// A line that changes nothing.
    Filler,
}

/// Titles are matched with or without a colon, since the games differ in that.
#[rustfmt::skip]
const MARKS: [(Mark, &[&str]); 15] = [
    (Mark::Gear, &["weapons", "armor"]),
    (Mark::OtherItems, &[
        "coins", "amulets", "comestibles", "scrolls", "spellbooks", "potions", "rings", "wands",
        "tools", "gems/stones", "gems", "boulders/statues", "iron balls", "chains", "venoms",
        "belts", "scrap", "tiles", "furnature", "strange coins",
    ]),
    (Mark::Inventory, &["inventory", "your inventory"]),
    (Mark::NoItems, &[
        "not carrying anything", "not carrying anything.", "not carrying anything except gold.",
    ]),
    (Mark::Selection, &[
        "pick up what?", "take out what?", "put in what?", "what would you like to drop?",
        "things that are here",
    ]),
    (Mark::Skills, &["skills", "your skills at the end"]),
    (Mark::FirstSkills, &["fighting skills", "miscellaneous skills"]),
    (Mark::LastSkills, &["spellcasting skills"]),
    (Mark::Attributes, &[
        "background", "basics", "characteristics", "current characteristics",
        "final characteristics", "status", "current status", "final status", "miscellaneous",
        "base attributes", "starting", "current", "deities",
    ]),
    (Mark::Enlightenment, &["attributes", "current attributes", "final attributes"]),
    (Mark::Messages, &["latest messages", "message history"]),
    (Mark::Ledger, &[
        "vanquished creatures", "no creatures were vanquished.", "genocided species",
        "extinct species", "genocided or extinct species", "no species were genocided.",
        "no species were genocided or became extinct.", "voluntary challenges", "achievement",
        "achievements", "major events", "logged events", "spells", "spells known in the end",
        "currently known spells", "choose which spell to cast", "choose which spell to reorder",
        "techniques known in the end", "the dungeons of doom",
    ]),
    (Mark::End, &["(end)"]),
    (Mark::OtherSkills, &["current skills", "pick a skill to advance", "weapon skills"]),
    (Mark::Filler, &["--more--", "(none)"]),
];

/// How each role takes leave at the end of a game.
const FAREWELLS: [&str; 5] = ["goodbye ", "fare thee well ", "sayonara ", "aloha ", "farvel "];

/// If the line ends in a mark, returns the text to its left and the mark. That text must be empty,
/// or part of the map, the status line or a message that shows beside a menu.
pub fn mark(line: &str) -> Option<(&str, Mark)> {
    let is_margin = |left: &&str| {
        let is_status = ["st:", "hp:", "dlvl:"].iter().any(|label| left.contains(label));
        let is_message = left.ends_with(". ") || left.ends_with("! ");
        left.is_empty() || (left.ends_with(' ') && (is_status || is_message || is_map(left)))
    };
    if let Some(found) = page(line).filter(|(left, _)| is_margin(left)) {
        return Some(found);
    }
    // An option puts the symbol of a class after its heading: `Weapons (')')`.
    let title = line.split_once(" ('").map_or(line, |(title, _)| title);
    let title = title.strip_suffix(':').unwrap_or(title);
    let listed = MARKS.iter().find_map(|&(mark, titles)| {
        let mut lefts = titles.iter().filter_map(|known| title.strip_suffix(known));
        Some((lefts.find(is_margin)?, mark))
    });
    listed.or_else(|| Some(("", with_free_words(line)?)))
}

/// Reads `(1 of 2)`, or `<= (Page 1 of 2) =>` as the curses interface has it.
fn page(line: &str) -> Option<(&str, Mark)> {
    let (left, mark) = line.trim_end_matches(" =>").strip_suffix(')')?.rsplit_once('(')?;
    let (number, of) = mark.trim_start_matches("page ").split_once(" of ")?;
    Some((left, Mark::Page { number: number.parse().ok()?, of: of.parse().ok()? }))
}

/// Recognizes the marks that have a name, a date or a figure in them.
fn with_free_words(line: &str) -> Option<Mark> {
    let is_overview = line.contains(": levels ");
    let is_farewell = line.ends_with("...") && FAREWELLS.iter().any(|word| line.starts_with(word));
    let is_version = line.contains(" last build ") || line.contains(" last revision ");
    if is_overview || is_farewell {
        Some(Mark::Ledger)
    } else if line.starts_with("contents of ") {
        Some(Mark::Contents)
    } else if is_version
        || line.starts_with("game began ")
        || (line.contains("inventory: ") && line.ends_with(" slots)"))
        || line.ends_with(" available)")
    {
        Some(Mark::Title)
    } else {
        line.contains(" flagged by \"").then_some(Mark::Filler)
    }
}

/// Guesses whether text is part of the map. Monsters are drawn as letters, so a map row may have
/// some. Text counts as map if at most half of it is letters and digits, if it never has three of
/// them in a row, or if it is one word with floor in it.
pub fn is_map(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphanumeric()).count();
    let mut runs = text.split(|c: char| !c.is_alphanumeric());
    let word = text.trim_end();
    2 * letters <= text.chars().count()
        || runs.all(|run| run.chars().count() < 3)
        || (!word.contains(' ') && word.contains(['.', '·', '#', '@']))
}
