//! Describes each game before its tables are loaded, and loads the tables.

use std::fmt;
use std::pin::Pin;
use std::sync::OnceLock;

use hitdice_dice::pace;
use hitdice_format::scenario::{Field, GAME, Group, Params, Schema};
use hitdice_format::{Problem, names};
use serde_json::Value;

use crate::{Detail, Encounter, Files, Forms, Game, Rules};

/// The static description of a game. It refers to none of the game's rules, so a page can include
/// every game's definition without linking in their code.
pub struct Definition {
    /// The fields of its scenarios.
    pub fields: &'static [Field],
    /// The parameters of the set-up that its page opens on.
    pub example: &'static [(&'static str, &'static str)],
    /// The id of another game that a player would want to see the same set-up in.
    pub counterpart: Option<&'static str>,
    /// How to tell text that was copied from it, if such text can be read.
    pub signs: Option<Signs>,
    /// Whether the chance to cast its spells is worked out.
    pub has_spells: bool,
}

/// The words in which a game gives its name and version, in lower case. A text that has none of
/// them is told by its [`Dialect`](crate::Dialect).
#[derive(Clone, Copy)]
pub struct Signs(pub &'static [&'static str]);

/// Makes a game's rules from its tables.
pub type Reader = for<'a> fn(&'a Files<'a>) -> Loading<'a>;

/// A game's rules on their way, or what is wrong with its tables. It [pauses](pace) between large tables.
pub type Loading<'a> = Pin<Box<dyn Future<Output = Result<Box<dyn Rules>, String>> + 'a>>;

/// For a game whose tables are small enough to be read at once.
pub fn loaded(rules: Result<impl Rules + 'static, String>) -> Loading<'static> {
    Box::pin(std::future::ready(rules.map(|rules| Box::new(rules) as _)))
}

/// A family's function that returns the forms for some rules, or `None` if the rules belong to
/// another family.
pub type FormsOf = fn(&'static dyn Rules) -> Option<&'static dyn Forms>;

/// One game in the list of games.
pub struct Listing {
    /// The value of a scenario's `game`, and the name of its data folder.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static str,
    /// The files of its data folder.
    pub files: &'static [&'static str],
    /// The parameters of the set-up that its page opens on.
    pub example: &'static [(&'static str, &'static str)],
    /// Its fields.
    pub schema: Schema,
    /// See [`Definition::counterpart`].
    pub counterpart: Option<&'static str>,
    /// See [`Definition::signs`].
    pub signs: Option<Signs>,
    /// See [`Definition::has_spells`].
    pub has_spells: bool,
    rules: OnceLock<Box<dyn Rules>>,
    game: OnceLock<Game>,
}

impl Listing {
    /// Creates the listing of a game that is not loaded yet. `of_every_game` holds the fields of
    /// every game in the list.
    pub const fn new(
        (id, name): (&'static str, &'static str),
        files: &'static [&'static str],
        Definition { fields, example, counterpart, signs, has_spells }: Definition,
        of_every_game: &'static [&'static [Field]],
    ) -> Self {
        let schema = Schema { id, fields, of_every_game };

        Self {
            id,
            name,
            files,
            example,
            schema,
            counterpart,
            signs,
            has_spells,
            rules: OnceLock::new(),
            game: OnceLock::new(),
        }
    }

    /// Returns the game's rules without its forms. The first call reads the tables from `texts`,
    /// which holds the contents of each of [`files`](Self::files) in order.
    pub fn rules(
        &'static self,
        read: Reader,
        texts: &[&str],
    ) -> Result<&'static dyn Rules, String> {
        if let Some(rules) = self.rules.get() {
            return Ok(rules.as_ref());
        }
        let rules = pace::finish(read(&Files { names: self.files, texts, parsed: &[] }))?;
        Ok(self.rules.get_or_init(|| rules).as_ref())
    }

    /// Loads the game's rules and forms. Afterwards [`loaded`](Self::loaded) returns the game.
    pub fn load(
        &'static self,
        read: Reader,
        forms: FormsOf,
        texts: &[&str],
    ) -> Result<Game, String> {
        self.load_parsed(read, forms, texts, Vec::new())
    }

    /// Like [`load`](Self::load), where `parsed` has what [`parse_table`](crate::parse_table) made of each text.
    pub fn load_parsed(
        &'static self,
        read: Reader,
        forms: FormsOf,
        texts: &[&str],
        parsed: Vec<Option<Value>>,
    ) -> Result<Game, String> {
        pace::finish(self.load_paced(read, forms, texts, parsed))
    }

    /// Like [`load_parsed`](Self::load_parsed), but [pauses](pace) between large tables.
    pub async fn load_paced(
        &'static self,
        read: Reader,
        forms: FormsOf,
        texts: &[&str],
        mut parsed: Vec<Option<Value>>,
    ) -> Result<Game, String> {
        let rules = match self.rules.get() {
            Some(rules) => rules.as_ref(),
            None => {
                let parsed = std::cell::Cell::from_mut(&mut parsed[..]).as_slice_of_cells();
                let rules = read(&Files { names: self.files, texts, parsed }).await?;
                self.rules.get_or_init(|| rules).as_ref()
            }
        };
        let forms = forms(rules).ok_or("these are another family's forms")?;
        Ok(*self.game.get_or_init(|| Game { listing: self, rules, forms }))
    }

    /// The game, if it has been loaded.
    pub fn loaded(&self) -> Option<Game> {
        self.game.get().copied()
    }

    /// The values of `params`, once they have passed this game's schema.
    pub fn checked(&self, params: &Params) -> Result<Group, Problem> {
        Ok(self.schema.check(&params.to_json(&self.schema)?)?.0)
    }

    /// Checks the JSON of a scenario of this game, and sets up its action by the game's `rules`.
    pub fn encounter(
        &self,
        rules: &'static dyn Rules,
        scenario: &Value,
    ) -> Result<Encounter, Problem> {
        self.encounter_in(Detail::Full, rules, scenario)
    }

    /// Like [`encounter`](Self::encounter), in this much `detail`.
    pub fn encounter_in(
        &self,
        detail: Detail,
        rules: &'static dyn Rules,
        scenario: &Value,
    ) -> Result<Encounter, Problem> {
        let (checked, notes) = self.schema.check(scenario)?;
        let mut encounter = rules.encounter(&checked, detail)?;
        encounter.notes.extend(notes);
        Ok(encounter)
    }
}

impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// A list of games, for code that must find one by its id and does not know which there are.
#[derive(Clone, Copy, PartialEq)]
pub struct Games(pub &'static [Listing]);

impl Games {
    /// The game with this id.
    pub fn find(self, id: &str) -> Result<&'static Listing, Problem> {
        let ids = self.0.iter().map(|game| game.id);
        names::position(ids.clone(), id).map(|place| &self.0[place]).ok_or_else(|| {
            match id.trim() {
                "" => Problem::new(GAME.key, format!("Name the game: {}.", names::list(ids, "or"))),
                _ => names::unknown("game called", id, ids).at(GAME.key).into(),
            }
        })
    }

    /// The game that `params` name.
    pub fn of(self, params: &Params) -> Result<&'static Listing, Problem> {
        self.find(params.get(GAME.key).unwrap_or_default())
    }

    /// The same set-up in another game, as [`Params::translated`] gives it.
    pub fn moved(self, params: &Params, game: &Listing) -> Params {
        params.translated(self.of(params).ok().map(|old| &old.schema), &game.schema, game.example)
    }
}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.iter().map(|game| game.id)).finish()
    }
}
