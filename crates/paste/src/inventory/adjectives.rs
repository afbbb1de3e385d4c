//! Reads the words before an item's name, and the notes after it, in a game that has
//! [`Adjectives`](hitdice_game::Adjectives).
//!
//! A name may itself start with such a word, as `silver arrow` does. So this gives every way to part
//! a description into adjectives and a name, and the tables decide between them.

use hitdice_format::item::make::{self, Detail, PROPERTIES};
use hitdice_format::item::usage::{self, Use};
use hitdice_format::item::{Description, forged};
use hitdice_game::{Fuel, Lexicon, Meaning, Thing};

/// The most adjectives that are read before one name, which is more than a real item has.
const MOST_WORDS: usize = 16;

/// What a line says of an item besides its description.
pub struct Notes<'a> {
    pub used: Option<Use>,
    /// Whether the game printed the line. A player who types `torch` means one that is lit.
    pub is_printed: bool,
    /// Whether the item is known to be a weapon or armor, so that unknown words may be passed over.
    pub is_gear: bool,
    is_lit: bool,
    is_drained: bool,
    /// The notes in brackets that a scenario cannot hold.
    unknown: Vec<&'a str>,
}

impl<'a> Notes<'a> {
    /// Takes the notes off the end of a line in lower case.
    pub fn split(lexicon: &Lexicon, line: &'a str) -> (&'a str, Self) {
        let (mut words, mut used) = usage::split(line);
        let mut is_lit = line.contains("(lit)") || line.contains(" bladed ");
        let mut unknown = Vec::new();
        while let Some(adjectives) = &lexicon.adjectives
            && let Some((left, note)) = words.strip_suffix(')').and_then(|it| it.rsplit_once(" ("))
        {
            match adjectives.notes.iter().find(|(known, _)| *known == note) {
                Some((_, meaning)) => is_lit |= *meaning == Meaning::Lit,
                None => unknown.push(note),
            }
            let (rest, earlier) = usage::split(left);
            (words, used) = (rest, used.or(earlier));
        }
        let is_gear = used.is_some_and(|used| !matches!(used, Use::RingOn(_)));
        let (is_printed, is_drained) = (used.is_some(), make::is_drained(line));
        (words, Self { used, is_printed, is_gear, is_lit, is_drained, unknown })
    }

    /// Whether they show that a weapon which runs on `fuel` is not working. A blade that is only
    /// carried is always out, and would be lit to fight with.
    pub fn show_it_off(&self, fuel: Fuel) -> bool {
        match fuel {
            Fuel::Charges => self.is_drained,
            Fuel::Flame => self.is_printed && !self.is_lit,
            Fuel::Blade => matches!(self.used, Some(Use::Wielded | Use::OffHand)) && !self.is_lit,
        }
    }

    /// An artifact that can change its form has a note that names the present one.
    pub fn are_understood_for(&self, thing: &Thing) -> bool {
        self.unknown.iter().all(|&note| thing.base == Some(note))
    }

    /// Whether it is a ring that is worn on something other than a hand, such as a tentacle.
    pub fn is_on_an_unknown_limb(&self) -> bool {
        self.unknown.iter().any(|note| note.starts_with("on "))
    }
}

/// One way to part a description into adjectives and a name.
#[derive(Clone)]
pub struct Reading<'a> {
    /// The common words so far. Its `rest` is what is taken for the name.
    pub found: Description<'a>,
    /// Whether a scenario can hold every word before that.
    pub is_whole: bool,
    details: Vec<Detail>,
}

impl Reading<'_> {
    /// The values that the words give a field.
    pub fn all(&self, key: &'static str) -> impl Iterator<Item = &'static str> {
        self.details.iter().filter(move |it| it.0 == key).map(|it| it.1)
    }

    pub fn get(&self, key: &'static str) -> Option<&'static str> {
        self.all(key).next()
    }

    fn add(&mut self, meaning: Meaning) {
        match meaning {
            Meaning::Gives(detail) if detail == forged::IDLE || self.details.contains(&detail) => {}
            Meaning::Gives(("erosion", degree)) => {
                self.found.erosion = self.found.erosion.max(degree.parse().unwrap_or(0));
            }
            // An item has room for only one coating.
            Meaning::Gives(detail) if detail.0 == PROPERTIES || self.get(detail.0).is_none() => {
                self.found.beatitude = self.found.beatitude.or(make::beatitude(detail));
                self.details.push(detail);
            }
            Meaning::Gives(_) | Meaning::LeftOut => self.is_whole = false,
            Meaning::Idle | Meaning::Lit => {}
        }
    }
}

/// Every reading of a description, from the one with the longest name.
pub fn readings<'a>(
    lexicon: &Lexicon,
    found: &Description<'a>,
    notes: &Notes<'_>,
) -> Vec<Reading<'a>> {
    let mut reading = Reading { found: found.clone(), is_whole: true, details: Vec::new() };
    let mut all = vec![reading.clone()];
    let Some(adjectives) = &lexicon.adjectives else { return all };
    // A crystal ball is no ball of crystal.
    while all.len() <= MOST_WORDS && !lexicon.has_base(reading.found.rest) {
        let Some((meaning, rest)) = next_word(lexicon, &reading.found, notes) else { break };
        reading.add(meaning);
        reading.found.resume(rest, lexicon.has_sizes);
        all.push(reading.clone());
    }
    if adjectives.choices.are_forged {
        return all.into_iter().flat_map(with_its_endings).collect();
    }
    let without_its_ending = |reading: &Reading<'a>| {
        let mut shorter = Reading { is_whole: false, ..reading.clone() };
        let name = &mut shorter.found.rest;
        adjectives.endings.iter().for_each(|end| *name = name.strip_suffix(end).unwrap_or(name));
        (name.len() < reading.found.rest.len()).then_some(shorter)
    };
    let shorter: Vec<_> = all.iter().filter_map(without_its_ending).collect();
    all.extend(shorter);
    all
}

/// A reading as it is, and then with each further property that follows its name taken off.
fn with_its_endings(reading: Reading<'_>) -> impl Iterator<Item = Reading<'_>> {
    let shorter = std::iter::successors(Some(reading), |longer| {
        let (rest, property) = forged::ending(longer.found.rest)?;
        let mut shorter = longer.clone();
        shorter.found.rest = rest;
        shorter.details.insert(0, (PROPERTIES, property));
        Some(shorter)
    });
    shorter.take(MOST_WORDS)
}

/// The meaning of the first word of what is left of a description, and the text after it.
fn next_word<'a>(
    lexicon: &Lexicon,
    found: &Description<'a>,
    notes: &Notes<'_>,
) -> Option<(Meaning, &'a str)> {
    let (adjectives, text) = (lexicon.adjectives.as_ref()?, found.rest);
    let own = adjectives.words.iter().filter(|(_, it)| *it != Meaning::Lit || notes.is_lit);
    let materials = lexicon.materials.iter();
    let materials = materials.map(|&(word, name)| (word, Meaning::Gives(("material", name))));
    let mut listed = own.copied().chain(materials);
    let known = (listed.find_map(|(word, meaning)| Some((meaning, make::after(word, text)?))))
        .or_else(|| {
            make::word(adjectives.choices, text).map(|(it, rest)| (Meaning::Gives(it), rest))
        });
    // A viperwhip counts its doses of poison, as in `(3 coatings)`.
    let doses = text.strip_prefix('(').and_then(|it| it.split_once(" coatings) "));
    known.or(doses.map(|(_, rest)| (Meaning::Idle, rest))).or_else(|| {
        let (word, rest) = text.split_once(' ')?;
        let is_gear = notes.is_gear || (found.enchantment.is_some() && found.is_counted);
        // What follows `of` is part of a name, and a comma ends an item.
        (is_gear && word != "of" && !word.ends_with(',')).then_some((Meaning::LeftOut, rest))
    })
}
