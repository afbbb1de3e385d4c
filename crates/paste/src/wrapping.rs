//! Puts together the lines that a mailer, a forum or a narrow window has broken.

use crate::text::LINES_BETWEEN_PAUSES;
use hitdice_dice::pace::Meter;
use hitdice_format::item::{Description, LONGEST_LINE, entry, usage};
use hitdice_game::Lexicon;

use crate::{furniture, inventory};

/// The fewest bytes at which a sentence is taken to have been broken.
const NARROWEST: usize = 40;

/// Joins each line that goes on from the one before it to that line.
pub async fn joined(lexicon: &Lexicon, lines: Vec<String>) -> Vec<String> {
    let mut whole: Vec<String> = Vec::new();
    let mut meter = Meter::new(LINES_BETWEEN_PAUSES);
    for line in lines {
        meter.add(1).await;
        match whole.last_mut() {
            Some(last) if goes_on(lexicon, last, &line) => last.extend([" ", &line]),
            _ => whole.push(line),
        }
    }
    whole
}

fn goes_on(lexicon: &Lexicon, first: &str, next: &str) -> bool {
    if first.len() + next.len() >= LONGEST_LINE {
        return false;
    }
    let (first, next) = (first.to_ascii_lowercase(), next.to_ascii_lowercase());
    let slogan = first.split_once(" with text \"").map(|(_, slogan)| slogan);
    let goes_on = match entry(&first) {
        Some(_) if slogan.is_some_and(|slogan| !slogan.contains('"')) => true,
        _ if first.ends_with(['.', '!', ':']) => false,
        Some((_, entry)) => item_goes_on(lexicon, entry.words, &next),
        None => sentence_goes_on(&first, &next) || note_goes_on(&first, &next),
    };
    goes_on && entry(&next).is_none() && furniture::mark(&next).is_none()
}

fn item_goes_on(lexicon: &Lexicon, first: &str, next: &str) -> bool {
    if note_goes_on(first, next) {
        return true;
    }
    if usage::split(first).0 != first {
        return false;
    }
    // Any words may follow `named`, so it proves nothing that the longer line is still an item.
    let takes_any_words = [" named ", " called ", " with "].iter().any(|word| first.contains(word));
    if !takes_any_words && inventory::is_only_gear(lexicon, &format!("{first} {next}")) {
        return true;
    }
    // A ring or a named item is known to go on only by the note that the next line ends with.
    let found = Description::of(next, false);
    let stands_alone =
        (found.is_counted || found.is_described) && inventory::is_gear(lexicon, next);
    usage::split(next).1.is_some()
        && !stands_alone
        && (takes_any_words || !inventory::is_gear(lexicon, first))
}

/// Whether `next` is, or closes, a note in brackets such as `(being worn)`.
fn note_goes_on(first: &str, next: &str) -> bool {
    let is_bracket = |c: &char| "(){}".contains(*c);
    let is_open = matches!(first.chars().rfind(is_bracket), Some('(' | '{'));
    let closes = matches!(next.chars().find(is_bracket), Some(')' | '}'));
    let is_in_a_note =
        || usage::split(first).0 != first || usage::split(&format!("{first} {next}")).1.is_some();
    (is_open && closes && is_in_a_note())
        || (next.starts_with(['(', '{']) && usage::split(next).0.is_empty())
}

fn sentence_goes_on(first: &str, next: &str) -> bool {
    let is_sentence = |line: &str| line.starts_with("you") || line.contains(", welcome ");
    first.len() >= NARROWEST
        && is_sentence(first)
        && next.ends_with('.')
        && !is_sentence(next)
        && !next.starts_with("who ")
}
