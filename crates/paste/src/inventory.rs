//! Reads the lines of an inventory, and works out what the hero wields, wears and carries.

use std::collections::HashSet;

use hitdice_format::item::usage::{self, Hand, Use};
use hitdice_format::item::{Description, Entry};
use hitdice_game::Lexicon;
use hitdice_roguelike::fields::{
    ANY_AMMO, ANY_OFFHAND, ANY_WEAPON, CARRYING, INCREASE_ACCURACY, INCREASE_DAMAGE, WORN_KEY,
};
use hitdice_roguelike::paths::HERO_WORN;
use serde_json::{Map, Value};

use super::Open;
use super::furniture::Heading;
use super::item::{self, Candidate};

/// Words that show an item to be neither a weapon nor armor, without a heading to say so.
const OTHER_KINDS: [&str; 10] = [
    "amulet",
    "gem",
    "lenses",
    "blindfold",
    "towel",
    "potion",
    "ring",
    "scroll",
    "spellbook",
    "wand",
];
const RINGS: [(&str, &str); 2] = [
    ("ring of increase damage", INCREASE_DAMAGE.field.key),
    ("ring of increase accuracy", INCREASE_ACCURACY.field.key),
];

/// The most entries that are read, which is far more than a real inventory has. The limit bounds
/// memory, since an unidentified entry keeps each of the dozens of items that it may be.
const MOST_ENTRIES: usize = 1_000;

enum Content {
    Gear(Vec<Candidate>),
    /// A ring, with the field that it adds to and how much.
    Ring(&'static str, i64),
    Other,
}

struct Line {
    letter: Option<char>,
    text: String,
    used: Option<Use>,
    content: Content,
}

pub struct Inventory<'a> {
    lexicon: &'a Lexicon,
    heading: Heading,
    has_headings: bool,
    lines: Vec<Line>,
}

/// The scenario fields and items that an inventory determines, and the lines that remain ambiguous.
#[derive(Default)]
pub struct Kit {
    pub hero: Map<String, Value>,
    pub held: Map<String, Value>,
    pub items: Vec<Value>,
    pub open: Vec<Open>,
}

impl<'a> Inventory<'a> {
    pub fn new(lexicon: &'a Lexicon) -> Self {
        Self { lexicon, heading: Heading::None, has_headings: false, lines: Vec::new() }
    }

    pub fn enter(&mut self, heading: Heading) {
        self.has_headings |= heading != Heading::None;
        self.heading = heading;
    }

    /// Reads one inventory entry, and returns whether it was understood.
    pub fn read_entry(&mut self, entry: Entry<'_>) -> bool {
        if self.lines.len() == MOST_ENTRIES {
            return false;
        }
        let (words, used) = usage::split(entry.words);
        let found = Description::of(words, self.lexicon.has_sizes);
        let shown = found.rest.split(" named ").next().unwrap_or_default();
        let candidates = item::candidates(self.lexicon, &found);
        let is_held =
            matches!(used, Some(Use::Wielded | Use::OffHand | Use::HeldIn(_) | Use::Quivered));
        let ring = RINGS.iter().find(|(name, _)| *name == shown);
        let (content, is_understood) = if let Some(first) = candidates.first() {
            let is_understood = !is_held || first.thing.is_weapon;
            (Content::Gear(candidates), is_understood)
        } else if let (Some((_, field)), Some(Use::RingOn(_))) = (ring, used) {
            match found.enchantment.filter(|n| (-99..=99).contains(n)) {
                Some(bonus) => (Content::Ring(field, bonus), true),
                None => (Content::Other, false),
            }
        } else {
            let is_other = |word: &str| {
                OTHER_KINDS.contains(&word)
                    || OTHER_KINDS.iter().any(|kind| word.strip_suffix('s') == Some(kind))
            };
            let is_other = match self.heading {
                Heading::Gear => false,
                Heading::Other => true,
                Heading::None => entry.letter == Some('$') || shown.split(' ').any(is_other),
            };
            (Content::Other, is_other && !is_held)
        };
        self.lines.push(Line { letter: entry.letter, text: entry.text.to_owned(), used, content });
        is_understood
    }

    /// Like `read_entry`, for an item without an inventory letter, as a container lists it or a
    /// player types it.
    pub fn read_bare(&mut self, line: &str) -> bool {
        let found = Description::of(usage::split(line).0, self.lexicon.has_sizes);
        (found.is_counted || found.is_described)
            && self.lines.len() < MOST_ENTRIES
            && !item::candidates(self.lexicon, &found).is_empty()
            && self.read_entry(Entry { letter: None, text: line, words: line })
    }

    pub fn finish(self, main_hand: Option<Hand>) -> Kit {
        // A dumplog also quotes old messages such as `f - a long sword.`, which end in a full stop.
        // If the inventory list has the same letter, the list is more recent and the message is
        // dropped.
        let is_message = |line: &Line| line.text.ends_with('.');
        let listed = self.lines.iter().filter(|line| self.has_headings && !is_message(line));
        let listed: HashSet<char> = listed.filter_map(|line| line.letter).collect();
        let is_stale = |line: &Line| {
            is_message(line) && line.letter.is_some_and(|letter| listed.contains(&letter))
        };
        let mut seen = HashSet::new();
        let lines = (self.lines.iter())
            .filter(|line| !is_stale(line) && (line.letter.is_none() || seen.insert(&line.text)));

        let mut kit = Kit::default();
        let (mut worn, mut carrying) = (Vec::<&Candidate>::new(), Vec::new());
        let mut rings = [None, None];
        for line in lines {
            if let Some(Use::RingOn(hand)) = line.used {
                rings[hand as usize] = Some(&line.content);
            }
            let Content::Gear(candidates) = &line.content else { continue };
            let fields = places(line.used, &candidates[0], main_hand);
            if candidates.len() > 1 || fields.len() > 1 {
                let candidates = candidates.iter().map(|one| one.value.clone()).collect();
                kit.open.push(Open {
                    line: line.text.clone(),
                    fields: fields.to_vec(),
                    candidates,
                });
            }
            let [item] = &candidates[..] else { continue };
            kit.items.push(item.value.clone());
            if item.thing.acts_when_carried
                && line.letter.is_some()
                && !carrying.contains(&item.thing.name)
            {
                carrying.push(item.thing.name);
            }
            match *fields {
                [HERO_WORN] => {
                    worn.retain(|other| other.thing.slot != item.thing.slot);
                    worn.push(item);
                }
                [field] => _ = kit.held.insert(field.to_owned(), item.value.clone()),
                _ => {}
            }
        }
        for (_, field) in RINGS {
            let bonus = |ring: &&Content| match ring {
                Content::Ring(adds_to, bonus) if *adds_to == field => *bonus,
                _ => 0,
            };
            let total: i64 = rings.iter().flatten().map(bonus).sum();
            kit.hero.extend((total != 0).then(|| (field.to_owned(), total.into())));
        }
        if !worn.is_empty() {
            kit.hero.insert(WORN_KEY.into(), worn.iter().map(|item| item.value.clone()).collect());
        }
        if !carrying.is_empty() {
            kit.hero.insert(CARRYING.key.into(), carrying.into());
        }
        kit
    }
}

/// Returns the scenario fields that an item may belong in, given how it is used. There are two if
/// it is held in a named hand and the hero's main hand is unknown.
fn places(used: Option<Use>, item: &Candidate, main_hand: Option<Hand>) -> &'static [&'static str] {
    match (used, main_hand) {
        (Some(Use::Worn), _) if item.thing.slot.is_some() => &[HERO_WORN],
        _ if !item.thing.is_weapon => &[],
        (Some(Use::Wielded), _) => &[ANY_WEAPON.field.key],
        (Some(Use::HeldIn(hand)), Some(main)) if hand == main => &[ANY_WEAPON.field.key],
        (Some(Use::HeldIn(_)), None) => &[ANY_WEAPON.field.key, ANY_OFFHAND.field.key],
        (Some(Use::OffHand | Use::HeldIn(_)), _) => &[ANY_OFFHAND.field.key],
        (Some(Use::Quivered), _) => &[ANY_AMMO.field.key],
        _ => &[],
    }
}
