//! The names that a game prints on its screens, which are needed to read pasted text.

use std::collections::HashMap;

use hitdice_format::item::make::{self, Choices, Detail};
use hitdice_format::names::{fold, position};
use hitdice_format::scenario::Params;

/// A game whose screens can be read.
pub trait Screens: Send + Sync {
    /// The names that it prints.
    fn lexicon(&'static self) -> Lexicon;

    /// Reads plain lines, in a game whose screens are unlike NetHack's. Any other game returns `None`,
    /// and its text is read by its lexicon.
    fn read(&'static self, _lines: &[String]) -> Option<Reading> {
        None
    }

    /// Tells a player which screens to paste.
    fn hint(&self) -> &'static str {
        "Paste your status lines, inventory, #enhance or ^X, in any order, or drop a dumplog here. \
         Or type your figures into the form below."
    }
}

/// What a game has [read](Screens::read) of its own screens.
#[derive(Default)]
pub struct Reading {
    /// The fields that the text gives.
    pub fields: Params,
    /// The paths about which the text is the whole truth.
    pub settles: Vec<String>,
    /// The character's name.
    pub name: Option<String>,
    /// What is only estimated, or must still be typed in, a sentence each.
    pub notes: Vec<String>,
    /// The lines that were not understood.
    pub unread: Vec<String>,
}

/// A weapon, a piece of armor or an artifact.
#[derive(Clone, Copy, Default)]
pub struct Thing {
    /// Its name in a scenario.
    pub name: &'static str,
    /// The item that an artifact is made from.
    pub base: Option<&'static str>,
    /// Whether it is in the table of weapons.
    pub is_weapon: bool,
    /// Where armor is worn.
    pub slot: Option<&'static str>,
    /// Whether it affects a fight merely by being carried.
    pub acts_when_carried: bool,
    /// Whether it is treasure, such as a gem, that counts as a weapon only while it is in use.
    pub is_treasure: bool,
    /// Whether several of it can be one entry of the inventory, so that their number matters.
    pub stacks: bool,
    /// Its default material, in a game where items can be made of different materials.
    pub material: Option<&'static str>,
    /// Its default size, in a game where items come in different sizes.
    pub size: Option<&'static str>,
    /// What it runs on, if it is one thing while it is charged or lit and another while it is not.
    pub fuel: Option<Fuel>,
}

/// What makes a weapon work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fuel {
    /// Charges, which its line counts.
    Charges,
    /// A flame. Its line says if it is lit.
    Flame,
    /// A blade of light, which goes out whenever it is put away.
    Blade,
}

/// What a word before an item's name, or a note in brackets after it, means for a scenario.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// It gives one of the item's fields.
    Gives(Detail),
    /// It changes nothing in a fight.
    Idle,
    /// As a note, it says that the item is lit. As a word, it is the color of a blade that is lit.
    Lit,
    /// A scenario cannot hold it.
    LeftOut,
}

/// How a game describes items that may have properties, coatings and many other words.
#[derive(Default)]
pub struct Adjectives {
    /// The materials and the properties.
    pub choices: Choices,
    /// The words before a name, besides those that [`make::word`](hitdice_format::item::make::word)
    /// reads. The first that fits is taken.
    pub words: Vec<(&'static str, Meaning)>,
    /// The notes in brackets after a name, besides those that every game has.
    pub notes: Vec<(&'static str, Meaning)>,
    /// The words after a name that a scenario cannot hold, such as ` of blasting`.
    pub endings: &'static [&'static str],
    /// The names of items, each with a property that it always has.
    pub inborn: Vec<(&'static str, &'static str)>,
}

/// Gives the table's name for a species.
type SpeciesName = dyn Fn(&str) -> Option<&'static str>;

/// The names of one game.
pub struct Lexicon {
    /// The names of its skills.
    pub skills: Vec<&'static str>,
    /// The word for each material that an item may be made of, with its name in a scenario.
    pub materials: Vec<(&'static str, &'static str)>,
    /// Whether a word such as `small` before a name gives the size of an item.
    pub has_sizes: bool,
    /// The further words that describe items, in a game that has them.
    pub adjectives: Option<Adjectives>,
    /// Gives the table's name for a species.
    pub species: Box<SpeciesName>,
    /// The name of each ring, amulet and pair of lenses that a scenario can wear, with its slot.
    pub jewelry: Vec<(&'static str, &'static str)>,
    things: Vec<Thing>,
    by_name: HashMap<String, Thing>,
    /// The names of the base items that have each appearance.
    by_look: HashMap<String, Vec<&'static str>>,
}

impl Lexicon {
    /// A lexicon that knows only the species so far.
    pub fn new(species: impl Fn(&str) -> Option<&'static str> + 'static) -> Self {
        Self {
            skills: Vec::new(),
            materials: Vec::new(),
            has_sizes: false,
            adjectives: None,
            species: Box::new(species),
            jewelry: Vec::new(),
            things: Vec::new(),
            by_name: HashMap::new(),
            by_look: HashMap::new(),
        }
    }

    /// Adds a thing, unless it is there already.
    pub fn add(&mut self, thing: Thing) {
        self.by_name.entry(fold(thing.name)).or_insert_with(|| {
            self.things.push(thing);
            thing
        });
    }

    /// Notes that the item called `name` may be shown, or abbreviated, as `look`.
    pub fn add_look(&mut self, look: &str, name: &'static str) {
        let names = self.by_look.entry(fold(look)).or_default();
        if !names.contains(&name) {
            names.push(name);
        }
    }

    /// The thing with this name.
    pub fn get(&self, name: &str) -> Option<Thing> {
        self.by_name.get(&fold(name)).copied()
    }

    /// The thing with this name, or else all those that may be shown or abbreviated so.
    pub fn called(&self, words: &str) -> Vec<Thing> {
        match self.get(words) {
            Some(thing) => vec![thing],
            None => self.looking_like(words).iter().filter_map(|name| self.get(name)).collect(),
        }
    }

    /// The names of the items that may be shown as `look`.
    pub fn looking_like(&self, look: &str) -> &[&'static str] {
        self.by_look.get(&fold(look)).map_or(&[], Vec::as_slice)
    }

    /// The piece of [`jewelry`](Self::jewelry) with this name, and its slot.
    pub fn jewel(&self, name: &str) -> Option<(&'static str, &'static str)> {
        let place = |name| position(self.jewelry.iter().map(|(name, _)| *name), name);
        // An amulet's material changes nothing in a fight.
        let after_a_material = || {
            make::word(self.adjectives.as_ref()?.choices, name).filter(|(it, _)| it.0 == "material")
        };
        Some(self.jewelry[place(name).or_else(|| place(after_a_material()?.1))?])
    }

    /// Whether some artifact is made from an item of this name.
    pub fn has_base(&self, name: &str) -> bool {
        self.things.iter().any(|thing| thing.base == Some(name))
    }

    /// The ordinary armor that is worn in `slot`.
    pub fn worn_in(&self, slot: &str) -> Vec<Thing> {
        let fits = |thing: &Thing| thing.base.is_none() && thing.slot == Some(slot);
        self.things.iter().copied().filter(fits).collect()
    }
}
