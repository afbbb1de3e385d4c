//! Reading text copied from a game: status lines, the inventory, `#enhance` and `^X`.
//!
//! Each line is known by its own wording, so the screens may come in any order and any part. A
//! game takes part by listing its names in a [`Lexicon`].

mod attributes;
mod clean;
mod description;
mod furniture;
mod hero;
mod inventory;
mod item;
mod lexicon;
mod notes;
pub(crate) mod one_line;
mod skills;
mod status;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::Problem;
use crate::games::{self, Listing};
use hero::Hero;
use inventory::Inventory;
pub(crate) use lexicon::{Lexicon, Thing};

/// The most text that is read at once.
pub const MOST_PASTED_BYTES: usize = 1024 * 1024;

/// No screen has a line this long, and the cost of reading one grows faster than its length.
const LONGEST_LINE: usize = 500;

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
    /// Takes one of the [`readings`](Open::readings) of an open line.
    pub fn settle(&mut self, (item, field): (&Value, Option<&str>)) {
        if !self.items.contains(item) {
            self.items.push(item.clone());
        }
        match field {
            Some("hero.worn") => {
                let worn = &mut self.scenario["hero"]["worn"];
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

/// The game that a text's own wording points to, if it points to one.
pub fn game_of(text: &str) -> Option<&'static Listing> {
    const BANNERS: [(&str, &str); 6] = [
        ("notnotdnethack version", "notnotdnethack"),
        ("notdnethack version", "notdnethack"),
        ("dnethack version", "dnethack-3.25"),
        ("slash'em version", "slashem-0.0.8"),
        ("nethack version 3.6", "nethack-3.6.7"),
        ("nethack version 5.", "nethack-5.0.0"),
    ];
    const HANDEDNESS: [&str; 6] =
        ["right-handed.", "left-handed.", " in right ", " in left ", " to right ", " to left "];
    check_size(text.as_bytes()).ok()?;
    let text = clean::lines(text).collect::<Vec<_>>().join("\n").to_lowercase();
    let banner = BANNERS.iter().find(|(banner, _)| text.contains(banner)).map(|(_, id)| *id);
    let leads = ["you are ", "you were ", "(weapon", "(wielded", "(tethered"];
    let is_handed = |lead: &&str| {
        let mut rests = text.match_indices(*lead).map(|(place, _)| &text[place + lead.len()..]);
        rests.any(|rest| HANDEDNESS.iter().any(|words| rest.starts_with(words)))
    };
    games::find(banner.or(leads.iter().any(is_handed).then_some("nethack-5.0.0"))?).ok()
}

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), Problem> {
    if bytes.len() <= MOST_PASTED_BYTES {
        return Ok(());
    }
    let message = "Pasted text may be at most 1 MiB. Paste only the screens about your hero.";
    Err(Problem::new("", message))
}

pub(crate) fn read(game: &Listing, lexicon: &Lexicon, text: &str) -> Pasted {
    let (mut hero, mut inventory) = (Hero::new(game.fields, lexicon), Inventory::new(lexicon));
    let mut unread = Vec::new();
    for line in clean::lines(text) {
        if line.len() > LONGEST_LINE || !read_line(&line, &mut hero, &mut inventory) {
            unread.push(line);
        }
    }
    let kit = inventory.finish(hero.main_hand);
    let mut hero = hero.finish();
    hero.extend(kit.hero);
    let mut scenario = Map::from_iter([("game".to_owned(), game.id.into())]);
    if !hero.is_empty() {
        scenario.insert("hero".to_owned(), hero.into());
    }
    scenario.extend(kit.held);
    Pasted { scenario: scenario.into(), items: kit.items, unread, open: kit.open }
}

/// Takes in one line, and says whether all of it was understood.
fn read_line(line: &str, hero: &mut Hero<'_>, inventory: &mut Inventory<'_>) -> bool {
    if let Some((beside, entry)) = inventory::entry(line) {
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
