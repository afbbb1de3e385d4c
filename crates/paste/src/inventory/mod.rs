//! Reads the lines of an inventory.

mod adjectives;
mod item;
mod kit;
mod packed;

use hitdice_format::item::usage::{self, Hand, Use};
use hitdice_format::item::{Description, Entry};
use hitdice_game::Lexicon;
use serde_json::{Value, json};

use adjectives::Notes;
use item::Candidate;
pub use kit::{Kit, RINGS};

use crate::pasted::Packed;

/// Words that show an item to be neither a weapon nor armor, without a heading to say so.
#[rustfmt::skip]
const OTHER_KINDS: [&str; 10] = [
    "amulet", "gem", "lenses", "blindfold", "towel", "potion", "ring", "scroll", "spellbook", "wand",
];

/// The most entries that are read, which is far more than a real inventory has. The limit bounds
/// memory, since an unidentified entry keeps each of the dozens of items that it may be.
const MOST_ENTRIES: usize = 1_000;

/// What the heading over an entry says that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    /// A weapon or a piece of armor.
    Gear,
    Other,
}

enum Content {
    Gear(Vec<Candidate>),
    /// A ring, with the field that it adds to and how much, if that is known.
    Ring(&'static str, Option<i64>),
    /// A ring that has not been identified.
    AnyRing,
    Other,
}

struct Line {
    letter: Option<char>,
    text: String,
    used: Option<Use>,
    content: Content,
    /// The slot and the item of a scenario, if it is jewelry that is worn.
    jewel: Option<(&'static str, Value)>,
    /// What it adds to the pack, for each thing that it may be.
    packed: Vec<Packed>,
    /// Whether it is a message, such as `f - a long sword.`, and not part of a list.
    is_message: bool,
}

pub struct Inventory<'a> {
    lexicon: &'a Lexicon,
    pub class: Option<Class>,
    lines: Vec<Line>,
}

impl<'a> Inventory<'a> {
    pub fn new(lexicon: &'a Lexicon) -> Self {
        Self { lexicon, class: None, lines: Vec::new() }
    }

    /// Reads one inventory entry, and returns whether it was understood.
    pub fn read_entry(&mut self, entry: Entry<'_>) -> bool {
        if self.lines.len() == MOST_ENTRIES {
            return false;
        }
        let lower = entry.words.to_ascii_lowercase();
        let (words, mut notes) = Notes::split(self.lexicon, without_later_messages(&lower));
        let (found, used) = (Description::of(words, self.lexicon.has_sizes), notes.used);
        notes.is_printed |= entry.letter.is_some();
        notes.is_gear |= self.class == Some(Class::Gear);
        let shown = found.rest.split(" named ").next().unwrap_or_default();
        let candidates = item::candidates(self.lexicon, &found, &notes);
        let is_whole = candidates.iter().all(|it| it.is_whole) && !notes.is_on_an_unknown_limb();
        let packed = packed::readings(self.lexicon, &lower, &found, used, &candidates);
        let jewel = match used {
            Some(Use::Worn | Use::RingOn(_)) => {
                let name = candidates.first().map_or(shown, |artifact| artifact.thing.name);
                jewel(self.lexicon, name, found.enchantment)
            }
            _ => None,
        };
        let is_held =
            matches!(used, Some(Use::Wielded | Use::OffHand | Use::HeldIn(_) | Use::Quivered));
        let (content, is_understood) = match candidates.first().map(|first| first.thing) {
            Some(thing) if thing.is_treasure && !is_held => (Content::Other, true),
            Some(thing) => (Content::Gear(candidates), !is_held || thing.is_weapon),
            None if matches!(used, Some(Use::RingOn(_))) => {
                let ring = ring(shown, found.enchantment);
                let is_understood = !matches!(ring, Content::Ring(_, None));
                (ring, is_understood)
            }
            None if jewel.is_some() || !(is_held || packed.is_empty()) => (Content::Other, true),
            None => (Content::Other, !is_held && self.is_no_gear(entry.letter, shown)),
        };
        let (letter, text, is_message) = (entry.letter, entry.text.to_owned(), is_message(entry));
        self.lines.push(Line { letter, text, used, content, jewel, packed, is_message });
        is_understood && is_whole
    }

    /// Like `read_entry`, for items without inventory letters, as a container lists them or a player
    /// types them. A player may put several on a line, with commas.
    pub fn read_bare(&mut self, line: &str) -> bool {
        let is_item = |text: &&str| {
            // Two monsters side by side on the map can spell an abbreviation.
            text.len() > 2
                && (is_gear(self.lexicon, &text.to_ascii_lowercase())
                    || is_worn_jewel(self.lexicon, text)
                    || is_for_the_pack(self.lexicon, &text.to_ascii_lowercase()))
        };
        let mut items: Vec<&str> = line.split(", ").collect();
        if !items.iter().all(is_item) {
            items = Some(line).filter(is_item).into_iter().collect();
        }
        let bare = |text| Entry { letter: None, text, words: text, is_curses: false };
        let understood: Vec<_> = items.into_iter().map(|it| self.read_entry(bare(it))).collect();
        !understood.is_empty() && !understood.contains(&false)
    }

    /// Drops the messages about items that have been read so far, as being out of date.
    pub fn forget_messages(&mut self) {
        self.lines.retain(|line| !line.is_message);
    }

    /// Works out the kit. A listed item is more recent than a message with the same letter.
    pub fn finish(mut self, main_hand: Option<Hand>) -> Kit {
        let listed: Vec<_> =
            self.lines.iter().filter(|it| !it.is_message).map(|it| it.letter).collect();
        self.lines.retain(|line| !(line.is_message && listed.contains(&line.letter)));
        Kit::of(&self.lines, main_hand)
    }

    fn is_no_gear(&self, letter: Option<char>, shown: &str) -> bool {
        let is_other = |word: &str| {
            OTHER_KINDS.iter().any(|&kind| word == kind || word.strip_suffix('s') == Some(kind))
        };
        match self.class {
            Some(class) => class == Class::Other,
            None => letter == Some('$') || shown.split(' ').any(is_other),
        }
    }
}

/// Whether words in lower case describe a weapon, a piece of armor or an artifact.
pub fn is_gear(lexicon: &Lexicon, words: &str) -> bool {
    !candidates_of(lexicon, words).is_empty()
}

/// Like [`is_gear`], but every word must be one that a scenario can hold.
pub fn is_only_gear(lexicon: &Lexicon, words: &str) -> bool {
    candidates_of(lexicon, words).first().is_some_and(|it| it.is_whole)
}

fn candidates_of(lexicon: &Lexicon, words: &str) -> Vec<Candidate> {
    let (words, notes) = Notes::split(lexicon, words);
    item::candidates(lexicon, &Description::of(words, lexicon.has_sizes), &notes)
}

/// Whether an entry is a message. The game ends a message with a full stop, and never a line of a
/// list, unless the player has ended an item's name with one.
pub fn is_message(entry: Entry<'_>) -> bool {
    let words = entry.words.to_ascii_lowercase();
    let first = without_later_messages(&words);
    let is_named = first.contains(" named ") || first.contains(" called ");
    entry.letter.is_some() && first.ends_with('.') && (!is_named || first.ends_with(")."))
}

/// The top line of the screen may hold more messages after the first, and a prompt.
fn without_later_messages(words: &str) -> &str {
    let words = words.trim_end_matches("--more--").trim_end();
    words.find("). ").map_or(words, |place| &words[..place + 2])
}

fn is_for_the_pack(lexicon: &Lexicon, words: &str) -> bool {
    packed::other(lexicon, &Description::of(usage::split(words).0, false)).is_some()
}

fn is_worn_jewel(lexicon: &Lexicon, text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    match usage::split(&lower) {
        (words, Some(Use::Worn)) => lexicon.jewel(Description::of(words, false).rest).is_some(),
        (_, used) => matches!(used, Some(Use::RingOn(_))),
    }
}

fn jewel(lexicon: &Lexicon, name: &str, enchantment: Option<i64>) -> Option<(&'static str, Value)> {
    let (name, slot) = lexicon.jewel(name.strip_prefix("pair of ").unwrap_or(name))?;
    let mut item = json!({ "name": name });
    if let Some(enchantment) = enchantment.filter(|&n| n != 0 && (-99..=99).contains(&n)) {
        item["enchantment"] = enchantment.into();
    }
    Some((slot, item))
}

fn ring(shown: &str, enchantment: Option<i64>) -> Content {
    match RINGS.iter().find(|(name, _)| *name == shown) {
        Some((_, field)) => Content::Ring(field, enchantment.filter(|n| (-99..=99).contains(n))),
        None if shown.starts_with("ring of ") || shown == "meat ring" => Content::Other,
        None => Content::AnyRing,
    }
}
