//! Reads the rows of a menu of spells, such as `a - force bolt 1 attack 0% 91%-100%` (spell.c
//! `dospellmenu`). Every function here takes text in lower case, with single spaces.

/// What the menus call the schools. SLASH'EM has the last four.
#[rustfmt::skip]
const SCHOOLS: [&str; 11] = [
    "attack", "healing", "divination", "enchantment", "clerical", "escape", "matter", "divine",
    "enchant", "protect", "body",
];

/// No spell has a longer name.
const MOST_WORDS: usize = 4;

/// One row.
pub struct Row<'a> {
    /// What shows to the left of the menu.
    pub beside: &'a str,
    pub name: &'a str,
    pub is_forgotten: bool,
}

/// Finds a spell by the level, the school and the failure that follow its name. The NetHacks end a
/// forgotten spell's row with `(gone)`, and their variants put a `*` after its level.
pub fn row(line: &str) -> Option<Row<'_>> {
    line.match_indices(' ').find_map(|(end, _)| {
        let mut words = line[end + 1..].split(' ');
        let (level, school, failure) = (words.next()?, words.next()?, words.next()?);
        let is_a_number = |text: &str| text.parse::<u8>().is_ok();
        if !(is_a_number(level.trim_end_matches('*'))
            && SCHOOLS.contains(&school)
            && failure.strip_suffix('%').is_some_and(is_a_number))
        {
            return None;
        }
        let (beside, name) = without_the_letter(&line[..end]);
        // dNetHack marks a spell that is maintained or quivered.
        let name = name.trim_end_matches(" [q]").trim_end_matches(" [m]");
        let is_a_name = name.split(' ').count() <= MOST_WORDS
            && name.bytes().all(|c| c.is_ascii_alphabetic() || c == b' ');
        let is_forgotten = level.ends_with('*') || words.next() == Some("(gone)");
        (is_a_name && !name.is_empty()).then_some(Row { beside, name, is_forgotten })
    })
}

/// Splits `…map… a - force bolt` into what is left of the letter and what is right of it.
fn without_the_letter(text: &str) -> (&str, &str) {
    let marks = [" - ", " + ", " * ", ") "].into_iter();
    match marks.filter_map(|mark| Some((text.rfind(mark)?, mark))).max() {
        Some((place, mark)) => {
            let beside = text[..place].trim_end_matches(|c: char| c.is_ascii_alphabetic());
            (beside, &text[place + mark.len()..])
        }
        None => ("", text),
    }
}

/// If the line holds the headings of the columns, returns what shows to their left.
pub fn headings(line: &str) -> Option<&str> {
    line.split_once("name level category fail").map(|(beside, _)| beside)
}

/// Whether the line stands in the place of an empty menu.
pub fn says_there_are_none(line: &str) -> bool {
    ["you don't know any spells", "you didn't know any spells"]
        .iter()
        .any(|it| line.starts_with(it))
}
