//! The list of games, and what each must provide.

use std::sync::OnceLock;

use serde::de::DeserializeOwned;

use crate::page::{Card, Catalog, Choice, Form};
use crate::paste::{self, Lexicon, Pasted};
use crate::scenario::field::Field;
use crate::scenario::{Group, check};
use crate::study::{Beast, Candidate, Slot};
use crate::{Encounter, Params, Problem, Scenario, dnethack, mud, names, nethack};

/// Makes [`ALL`], [`Family::readers`] and [`bundled_files`] from one line for each game.
macro_rules! games {
    ($($id:literal, $name:literal, $family:ident, $module:path, [$($file:literal),*];)+) => {
        /// Every game, in the order in which they are offered.
        pub static ALL: [Listing; [$($id),+].len()] = [$({
            use $module as game;
            Listing {
                id: $id,
                name: $name,
                files: &[$($file),*],
                example: game::EXAMPLE,
                fields: game::FIELDS,
                family: Family::$family,
                rules: OnceLock::new(),
            }
        }),+];

        impl Family {
            /// The way in to the family's rules. In a `const` block, it links in no other's.
            pub const fn readers(self) -> Readers {
                Readers([$(match self {
                    Self::$family => Some({
                        use $module as game;
                        game::load
                    }),
                    _ => None,
                }),+])
            }
        }

        /// Kept out of [`Listing`], so that a page which fetches one game links in no tables.
        fn bundled_files(id: &str) -> &'static [&'static str] {
            match id {
                $($id => &[$(include_str!(concat!("../data/", $id, "/", $file))),*],)+
                _ => &[],
            }
        }
    };
}

games! {
    "nethack-3.6.7", "NetHack 3.6.7", NetHack, nethack::v3_6_7,
        ["monsters.json", "weapons.json", "artifacts.json", "armor.json", "roles.json", "spells.json", "sources.json"];
    "nethack-5.0.0", "NetHack 5.0.0", NetHack, nethack::v5_0_0,
        ["monsters.json", "weapons.json", "artifacts.json", "armor.json", "roles.json", "spells.json", "sources.json"];
    "slashem-0.0.8", "SLASH'EM 0.0.8", NetHack, nethack::slashem,
        ["monsters.json", "weapons.json", "artifacts.json", "armor.json", "roles.json", "sources.json"];
    "dnethack-3.25", "dNetHack 3.25", DNetHack, dnethack::v3_25,
        ["monsters.json", "weapons.json", "artifacts.json", "armor.json", "roles.json", "spells.json", "sources.json"];
    "notdnethack", "notdNetHack", DNetHack, dnethack::notdnethack,
        ["../dnethack-3.25/monsters.json", "../dnethack-3.25/weapons.json", "../dnethack-3.25/artifacts.json",
        "../dnethack-3.25/armor.json", "../dnethack-3.25/roles.json", "../dnethack-3.25/spells.json",
        "changes.json", "sources.json"];
    "notnotdnethack", "notnotdNetHack", DNetHack, dnethack::notnotdnethack,
        ["../dnethack-3.25/monsters.json", "../dnethack-3.25/weapons.json", "../dnethack-3.25/artifacts.json",
        "../dnethack-3.25/armor.json", "../dnethack-3.25/roles.json", "../dnethack-3.25/spells.json",
        "changes.json", "sources.json"];
    "mud", "MUD (as described)", Mud, mud::described,
        ["../rom-2.4/classes.json", "../rom-2.4/skills.json", "../rom-2.4/learning.json", "sources.json"];
    "rom-2.4", "ROM 2.4", Mud, mud::rom,
        ["classes.json", "skills.json", "learning.json", "sources.json"];
}

/// Games that share most of their code. A page fetches each family's on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// NetHack and SLASH'EM.
    NetHack,
    /// dNetHack and its forks.
    DNetHack,
    /// The MUDs.
    Mud,
}

/// What makes a game's rules from its tables, for each of [`ALL`] that is of one [`Family`].
pub struct Readers([Option<Reader>; ALL.len()]);

type Reader = fn(&Files<'_>) -> Result<Box<dyn Rules>, String>;

/// What a game does, once it has its tables.
pub(crate) trait Rules: Send + Sync {
    /// Looks up the scenario's names, and sets up its action.
    fn encounter(&'static self, scenario: &Group, detail: Detail) -> Result<Encounter, Problem>;

    /// The facts about what the scenario names.
    fn cards(&'static self, scenario: &Group) -> Result<Vec<Card>, Problem>;

    /// The controls that these parameters call for. They may be half typed, or wrong.
    fn form(&'static self, params: &Params) -> Form;

    /// Fills in what an edit of `path` calls for, such as a bow's arrows, or acts on a button.
    fn follow_up(&'static self, _params: &mut Params, _path: &str) {}

    /// Another game that a player would want to see the same set-up in.
    fn counterpart(&self) -> Option<&'static str> {
        None
    }

    /// The names on its screens, if text copied from them can be read.
    fn lexicon(&'static self) -> Option<Lexicon> {
        None
    }

    /// What a picker offers.
    fn choices(&'static self, catalog: Catalog) -> Vec<Choice>;

    /// What a ranking tries in `slot`: nothing, if the game has no such thing.
    fn candidates(&'static self, slot: Slot, params: &Params) -> Vec<Candidate>;

    /// The species that `monster.name` can be.
    fn bestiary(&'static self) -> Vec<Beast> {
        Vec::new()
    }
}

/// How much of an encounter is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Full,
    /// The action, and the notes on whether it is exact and can arise in play.
    Figures,
}

/// What is known of a game before its tables are read.
pub struct Listing {
    /// The value of a scenario's `game`, and the name of its data folder.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static str,
    /// The files of its data folder.
    pub files: &'static [&'static str],
    /// The parameters of the set-up that its page opens on.
    pub example: &'static [(&'static str, &'static str)],
    /// The games that it shares code with.
    pub family: Family,
    pub(crate) fields: &'static [Field],
    rules: OnceLock<Box<dyn Rules>>,
}

impl Listing {
    /// The game, if its tables have been read.
    pub fn loaded(&'static self) -> Option<Game> {
        self.rules.get().map(|rules| Game { listing: self, rules: rules.as_ref() })
    }

    /// Reads the tables, once, from the text of each of [`files`](Self::files) in order.
    pub fn load(&'static self, texts: &[&str]) -> Result<Game, String> {
        self.load_with(&self.family.readers(), texts)
    }

    /// The same, for a program that is not to link in every family's rules at once.
    pub fn load_with(&'static self, readers: &Readers, texts: &[&str]) -> Result<Game, String> {
        if let Some(game) = self.loaded() {
            return Ok(game);
        }
        let own = ALL.iter().zip(readers.0).find(|(listing, _)| *listing == self);
        let read = own.and_then(|(_, reader)| reader).ok_or("these are another family's rules")?;
        let rules = read(&Files { names: self.files, texts })?;
        Ok(Game { listing: self, rules: self.rules.get_or_init(|| rules).as_ref() })
    }
}

impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// The text of a game's data files.
pub(crate) struct Files<'a> {
    names: &'a [&'a str],
    texts: &'a [&'a str],
}

impl Files<'_> {
    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Result<T, String> {
        let text = self.names.iter().zip(self.texts).find(|(known, _)| **known == name);
        serde_json::from_str(text.map_or("", |(_, text)| text))
            .map_err(|error| format!("{name}: {error}"))
    }
}

/// A game with its tables.
#[derive(Clone, Copy)]
pub struct Game {
    /// Which game it is.
    pub listing: &'static Listing,
    pub(crate) rules: &'static dyn Rules,
}

impl Game {
    /// Checks a scenario of this game, and sets up its action.
    pub fn encounter(self, scenario: &Scenario) -> Result<Encounter, Problem> {
        let (checked, notes) = check(scenario, self.listing.fields)?;
        let mut encounter = self.rules.encounter(&checked, Detail::Full)?;
        encounter.notes.extend(notes);
        Ok(encounter)
    }

    /// The facts about what a scenario names, with those marked that matter to its action.
    pub fn cards(self, scenario: &Scenario) -> Result<Vec<Card>, Problem> {
        self.rules.cards(&check(scenario, self.listing.fields)?.0)
    }

    /// The controls that these parameters call for.
    pub fn form(self, params: &Params) -> Form {
        self.rules.form(params)
    }

    /// Makes one edit of a form, and whatever it calls for.
    pub fn edit(self, params: &mut Params, path: &str, text: &str) {
        params.set(path, text);
        params.spread(self.listing, path);
        self.rules.follow_up(params, path);
    }

    /// The item's name in `text`, if that is for an item's `path` and also describes it.
    pub fn name_in(self, path: &str, text: &str) -> Option<String> {
        Some(paste::one_line::split(self.listing.fields, path, text)?.name)
    }

    /// Reads text copied from the game's screens, or a dumplog.
    pub fn parse(self, text: &str) -> Result<Pasted, Problem> {
        paste::check_size(text.as_bytes())?;
        let lexicon = self.rules.lexicon().ok_or_else(|| {
            let name = self.listing.name;
            let message =
                format!("Text from {name} cannot be read: only NetHack's and its variants' can.");
            Problem::new("game", message)
        })?;
        Ok(paste::read(self.listing, &lexicon, text))
    }

    /// Another game that a player would want to see the same set-up in.
    pub fn counterpart(self) -> Option<&'static Listing> {
        find(self.rules.counterpart()?).ok()
    }

    /// What a picker offers.
    pub fn choices(self, catalog: Catalog) -> Vec<Choice> {
        self.rules.choices(catalog)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.listing == other.listing
    }
}

/// The game with this id.
pub fn find(id: &str) -> Result<&'static Listing, Problem> {
    let ids = ALL.iter().map(|game| game.id);
    names::position(ids.clone(), id).map(|place| &ALL[place]).ok_or_else(|| match id.trim() {
        "" => Problem::new("game", format!("Name the game: {}.", names::list(ids, "or"))),
        _ => Problem::new("game", names::unknown("calculator for the game", id, ids)),
    })
}

/// A game with the tables that are built into the program.
pub fn bundled(listing: &'static Listing) -> Game {
    listing.load(bundled_files(listing.id)).expect("the tests read every bundled table")
}
