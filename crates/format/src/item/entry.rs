//! A line of an inventory.

use super::is_a_count;

/// One inventory entry, such as `f - a long sword`.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// Its letter, if the list gives it one.
    pub letter: Option<char>,
    /// The whole entry, letter included.
    pub text: &'a str,
    /// What follows the letter: `a long sword`.
    pub words: &'a str,
    /// Whether its letter has a bracket, as in the curses interface: `f) long sword`.
    pub is_curses: bool,
}

/// Finds an inventory entry in a line. Returns the text to its left, which may be part of the map,
/// and the entry.
pub fn entry(line: &str) -> Option<(&str, Entry<'_>)> {
    let starts = line.match_indices(' ').map(|(space, _)| space + 1);
    [0].into_iter().chain(starts).find_map(|start| {
        let text = &line[start..];
        let letter =
            text.chars().next().filter(|&c| c.is_ascii_alphabetic() || "$#".contains(c))?;
        let after = |marks: &[&str]| marks.iter().find_map(|mark| text[1..].strip_prefix(mark));
        // People type `a:` or `a.` too. A status line such as `T: 100 HP: 9` has further colons.
        let typed = after(&[": ", ". "]).filter(|words| start == 0 && !has_a_label(words));
        let words = after(&[" - ", " + ", ") "]).or(typed)?;
        let words = without_its_symbol(words);
        let is_curses = text[1..].starts_with(')');
        // Monsters and walls on the map can happen to spell `d - a`, so require two letters in a
        // row after it. The curses interface leaves out articles, and so do people.
        let name = match words.split_once(' ') {
            Some((count, name)) if is_a_count(count) => name,
            _ if is_curses || start == 0 => words,
            _ => return None,
        };
        let has_word =
            name.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_alphabetic));
        let entry = Entry { letter: Some(letter), text, words, is_curses };
        (has_word && !name.starts_with("- ")).then_some((&line[..start], entry))
    })
}

fn has_a_label(words: &str) -> bool {
    words.as_bytes().windows(2).any(|two| two[0].is_ascii_alphabetic() && two[1] == b':')
}

/// Some menus show the symbol of an item's class before it: `) a long sword`.
fn without_its_symbol(words: &str) -> &str {
    let rest =
        words.strip_prefix(|c| ")[!?/=*(\"%+$0_`".contains(c)).and_then(|it| it.strip_prefix(' '));
    rest.filter(|rest| rest.split_once(' ').is_some_and(|(count, _)| is_a_count(count)))
        .unwrap_or(words)
}
