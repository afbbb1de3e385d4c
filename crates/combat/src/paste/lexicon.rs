//! The names that a game prints, as the reader needs them.

use std::collections::HashMap;

use crate::names::fold;

/// A weapon, a piece of armor or an artifact.
#[derive(Clone, Copy, Default)]
pub struct Thing {
    pub name: &'static str,
    /// The item that an artifact is made from.
    pub base: Option<&'static str>,
    pub is_weapon: bool,
    /// Where armor is worn.
    pub slot: Option<&'static str>,
    pub acts_when_carried: bool,
    /// Its own, in a game where those vary.
    pub material: Option<&'static str>,
    pub size: Option<&'static str>,
}

/// Gives the table's name for a species.
type SpeciesName = dyn Fn(&str) -> Option<&'static str>;

pub struct Lexicon {
    pub skills: Vec<&'static str>,
    /// The word for each material that an item may be made of, with its name in a scenario.
    pub materials: Vec<(&'static str, &'static str)>,
    pub has_sizes: bool,
    pub species: Box<SpeciesName>,
    things: Vec<Thing>,
    by_name: HashMap<String, Thing>,
    /// The names of the base items that have each appearance.
    by_look: HashMap<String, Vec<&'static str>>,
}

/// How the things look that are in no table, and that artifacts are made from.
const OTHER_LOOKS: [(&str, &str); 5] = [
    ("glass orb", "crystal ball"),
    ("looking glass", "mirror"),
    ("key", "skeleton key"),
    ("whistle", "magic whistle"),
    ("candle", "magic candle"),
];

impl Lexicon {
    pub fn new(species: impl Fn(&str) -> Option<&'static str> + 'static) -> Self {
        let mut lexicon = Self {
            skills: Vec::new(),
            materials: Vec::new(),
            has_sizes: false,
            species: Box::new(species),
            things: Vec::new(),
            by_name: HashMap::new(),
            by_look: HashMap::new(),
        };
        OTHER_LOOKS.iter().for_each(|(look, name)| lexicon.add_look(look, name));
        lexicon
    }

    /// Adds a thing, unless it is there already.
    pub fn add(&mut self, thing: Thing) {
        self.by_name.entry(fold(thing.name)).or_insert_with(|| {
            self.things.push(thing);
            thing
        });
    }

    /// Notes that the item called `name` may be shown as `look`.
    pub fn add_look(&mut self, look: &str, name: &'static str) {
        self.by_look.entry(fold(look)).or_default().push(name);
    }

    pub(super) fn get(&self, name: &str) -> Option<Thing> {
        self.by_name.get(&fold(name)).copied()
    }

    pub(super) fn looking_like(&self, look: &str) -> &[&'static str] {
        self.by_look.get(&fold(look)).map_or(&[], Vec::as_slice)
    }

    /// The ordinary armor that is worn in `slot`.
    pub(super) fn worn_in(&self, slot: &str) -> Vec<Thing> {
        let fits = |thing: &Thing| thing.base.is_none() && thing.slot == Some(slot);
        self.things.iter().copied().filter(fits).collect()
    }
}
