//! Reading text copied from a game: status lines, the inventory, `#enhance` and `^X`.
//!
//! Each line is recognized by its own wording, so screens can be pasted in any order, whole or in
//! part. A game supports pasting by listing its names in a [`Lexicon`](hitdice_game::Lexicon).

#![warn(missing_docs)]

mod attributes;
mod furniture;
mod hero;
mod inventory;
mod item;
mod skills;
mod status;

use hitdice_format::Problem;
use hitdice_format::item::{LONGEST_LINE, clean, entry};
use hitdice_format::scenario::GAME;
use hitdice_game::{Games, Listing, Screens, Signs};
use hitdice_roguelike::fields::{ANY_HERO, WORN_KEY};
use hitdice_roguelike::paths::HERO_WORN;
use serde::Serialize;
use serde_json::{Map, Value};

use hero::Hero;
use inventory::Inventory;

/// The appearances of some base items of artifacts that are in neither the weapon nor the armor
/// table. Each pair is an appearance and the item's real name.
const OTHER_LOOKS: [(&str, &str); 5] = [
    ("glass orb", "crystal ball"),
    ("looking glass", "mirror"),
    ("key", "skeleton key"),
    ("whistle", "magic whistle"),
    ("candle", "magic candle"),
];

/// The most text that is read at once.
pub const MOST_PASTED_BYTES: usize = 1024 * 1024;

/// What a text says.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Pasted {
    /// The fields that the text settles.
    pub scenario: Value,
    /// Every weapon, piece of armor and artifact in it, defaults left out.
    pub items: Vec<Value>,
    /// The lines that were not understood, or that hold something which a scenario cannot.
    pub unread: Vec<String>,
    /// What the text leaves open.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<Open>,
    /// The character's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The dotted paths about which the text is the whole truth. Whatever the scenario lacks at or
    /// under one of them is known to be absent, or at its default.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub settles: Vec<String>,
    /// Whether `items` is everything that is carried.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_whole_inventory: bool,
}

/// A line that can be read in more than one way.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Open {
    /// The line.
    pub line: String,
    /// The paths in the scenario at which the item may belong: none, if it is only carried.
    pub fields: Vec<&'static str>,
    /// The items that it may be.
    pub candidates: Vec<Value>,
}

impl Open {
    /// Each item that the line may be, at each path that it may belong at.
    pub fn readings(&self) -> Vec<(&Value, Option<&'static str>)> {
        let fields =
            || self.fields.iter().copied().map(Some).chain(self.fields.is_empty().then_some(None));
        self.candidates.iter().flat_map(|item| fields().map(move |field| (item, field))).collect()
    }
}

impl Pasted {
    /// Resolves an ambiguous line by applying one of its [`readings`](Open::readings).
    pub fn settle(&mut self, (item, field): (&Value, Option<&str>)) {
        if !self.items.contains(item) {
            self.items.push(item.clone());
        }
        match field {
            Some(HERO_WORN) => {
                let worn = &mut self.scenario[ANY_HERO.key][WORN_KEY];
                *worn = worn.as_array().into_iter().flatten().chain([item]).cloned().collect();
            }
            Some(field) => self.scenario[field] = item.clone(),
            None => {}
        }
    }
}

/// The bytes of a file as text to read.
pub fn text(bytes: &[u8]) -> Result<&str, Problem> {
    check_size(bytes)?;
    str::from_utf8(bytes).map_err(|_| Problem::new("", "This is not UTF-8 text. Save it as UTF-8."))
}

/// The game among `games` that a text's own wording points to, if it points to one.
///
/// A variant's version banner often contains its parent's: `notdnethack version` contains
/// `dnethack version`. Variants are listed after their parents, so the last match is taken.
pub fn game_of(games: Games, text: &str) -> Option<&'static Listing> {
    check_size(text.as_bytes()).ok()?;
    let text = clean::lines(text).collect::<Vec<_>>().join("\n").to_lowercase();
    let last_that =
        |fits: &dyn Fn(Signs) -> bool| games.0.iter().rfind(|game| game.signs.is_some_and(fits));
    last_that(&|signs| text.contains(signs.banner))
        .or_else(|| last_that(&|signs| (signs.has_own_wording)(&text)))
}

/// Refuses more than [`MOST_PASTED_BYTES`].
pub fn check_size(bytes: &[u8]) -> Result<(), Problem> {
    if bytes.len() <= MOST_PASTED_BYTES {
        return Ok(());
    }
    let message = "Pasted text may be at most 1 MiB. Paste only the screens about your hero.";
    Err(Problem::new("", message))
}

/// Reads text that was copied from the `screens` of `game`, or a dumplog. The caller must first
/// check its size with [`check_size`].
pub fn read(game: &Listing, screens: &'static dyn Screens, text: &str) -> Pasted {
    let mut lexicon = screens.lexicon();
    OTHER_LOOKS.iter().for_each(|(look, name)| lexicon.add_look(look, name));
    let (mut hero, mut inventory) = (Hero::new(&game.schema, &lexicon), Inventory::new(&lexicon));
    let mut unread = Vec::new();
    for line in clean::lines(text) {
        if line.len() > LONGEST_LINE || !read_line(&line, &mut hero, &mut inventory) {
            unread.push(line);
        }
    }
    let kit = inventory.finish(hero.main_hand);
    let mut hero = hero.finish();
    hero.extend(kit.hero);
    let mut scenario = Map::from_iter([(GAME.key.to_owned(), game.id.into())]);
    if !hero.is_empty() {
        scenario.insert(ANY_HERO.key.to_owned(), hero.into());
    }
    scenario.extend(kit.held);
    Pasted {
        scenario: scenario.into(),
        items: kit.items,
        unread,
        open: kit.open,
        name: None,
        settles: Vec::new(),
        has_whole_inventory: false,
    }
}

/// Reads one line, and returns whether all of it was understood.
fn read_line(line: &str, hero: &mut Hero<'_>, inventory: &mut Inventory<'_>) -> bool {
    if let Some((beside, entry)) = entry(line) {
        status::read_cut_short(beside, hero);
        return inventory.read_entry(entry);
    }
    if let Some((beside, heading)) = furniture::heading(line) {
        status::read_cut_short(beside, hero);
        inventory.enter(heading);
        return true;
    }
    (skills::read(line, hero))
        .or_else(|| status::read(line, hero))
        .or_else(|| attributes::read(line, hero))
        .unwrap_or_else(|| inventory.read_bare(line) || furniture::is_scenery(line))
}
