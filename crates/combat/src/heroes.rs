//! Heroes by name: those that a player saves and exports, and the presets.

use std::collections::BTreeMap;

use hitdice_format::Problem;
use hitdice_format::scenario::{FieldRole, GAME, Params, json};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::games::{self, Family, Listing};
use crate::kits;
use crate::study::{hero_in, tags};

/// The version of the file that is written. Every earlier one must stay readable.
const VERSION: u32 = 1;

/// The most text that a file of heroes may be. It is more than a browser's storage can hold, so
/// whatever is exported can be imported.
pub const MOST_BYTES: usize = 32 * 1024 * 1024;

/// The most heroes that can be saved, and that a file may hold.
pub const MOST_HEROES: usize = 10_000;

/// What a hero is called if the file gives them no name.
const UNNAMED: &str = "Unnamed hero";

/// A hero with their game, gear and way of fighting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    /// What the player calls them.
    #[serde(default)]
    pub name: String,
    /// Parameters, as in a link.
    fields: BTreeMap<String, String>,
}

#[derive(Serialize)]
struct File<'a> {
    version: u32,
    heroes: &'a [Hero],
}

impl Hero {
    /// Gives a name to `hero`, which is as [`Study::hero`](crate::study::Study::hero) gives it. To
    /// save an example's values is to make them one's own.
    pub fn of(name: &str, hero: &Params) -> Self {
        let own = hero.iter().filter(|(path, _)| *path != tags::FROM_EXAMPLE);
        Self {
            name: name.trim().into(),
            fields: own.map(|(path, text)| (path.into(), text.into())).collect(),
        }
    }

    /// Their game.
    pub fn game(&self) -> Result<&'static Listing, Problem> {
        games::find(self.fields.get(GAME.key).map_or("", String::as_str))
    }

    /// The hero's parameters, and a problem for each saved field that no game has.
    pub fn params(&self) -> (Params, Vec<Problem>) {
        let fields: Vec<_> =
            self.fields.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect();
        params(self.game().unwrap_or(&games::ALL[0]), &fields)
    }
}

fn params(game: &Listing, all: &[(&str, &str)]) -> (Params, Vec<Problem>) {
    let (tags, fields): (Vec<_>, Vec<_>) =
        all.iter().copied().partition(|(path, _)| tags::is_one(path));
    let (fields, unread) = Params::read(&game.schema, fields);
    (hero_in(&game.schema, &fields.with(tags)), unread)
}

/// The text of a file of heroes.
pub fn write(heroes: &[Hero]) -> String {
    serde_json::to_string_pretty(&File { version: VERSION, heroes }).unwrap_or_default()
}

/// Whether a text is meant as a file of heroes, even if it is a damaged one.
pub fn is_a_file(text: &str) -> bool {
    text.split_once('{').is_some_and(|(_, json)| json.contains("\"heroes\""))
}

/// Reads a file made by [`write()`]. If any hero is malformed or names an unknown game, the whole
/// file is refused.
pub fn read(text: &str) -> Result<Vec<Hero>, Problem> {
    let refused = |field, message: &str| Err(Problem::new(field, message));
    if text.len() > MOST_BYTES {
        return refused("", "A file of heroes may be at most 32 MiB.");
    }
    if !is_a_file(text) {
        return refused("", "This is not a file of heroes. Choose one that Export wrote.");
    }
    let json = json::unwrapped(&text[text.find('{').unwrap_or(0)..]);
    let Ok(file) = serde_json::from_str::<Value>(json.as_deref().unwrap_or(text)) else {
        return refused("", "This file of heroes is damaged or cut short.");
    };
    let Some(entries) = file["heroes"].as_array().filter(|_| file["version"] == VERSION) else {
        return match file["version"].as_u64().filter(|&version| version != u64::from(VERSION)) {
            Some(version) => refused(
                "version",
                &format!(
                    "This file is of version {version}, and this page reads version {VERSION}."
                ),
            ),
            None => {
                refused("", "This file of heroes is damaged: it lacks its version or its list.")
            }
        };
    };
    if entries.len() > MOST_HEROES {
        return refused("heroes", &format!("A file may hold at most {MOST_HEROES} heroes."));
    }
    let hero = |(place, entry): (usize, &Value)| {
        let damaged = |_| {
            Problem::new("heroes", format!("Hero number {} in this file is damaged.", place + 1))
        };
        let mut hero = Hero::deserialize(entry).map_err(damaged)?;
        if hero.name.trim().is_empty() {
            hero.name = UNNAMED.to_owned();
        }
        hero.game().map(|_| hero)
    };
    entries.iter().enumerate().map(hero).collect()
}

/// The name and the parameters of each example hero of a game. A starting one has the role's own kit
/// and typical attributes. A fork has its own [kits], and the later heroes of the first game of its
/// family.
///
/// In a game with worn gear, none has an AC. Each has the tag [`tags::FROM_GEAR`], so a
/// [`Study`](crate::study::Study) gives it the AC of what it wears.
///
/// This does not go through [`read`], which would then be part of every page's first download.
pub fn presets(game: &Listing) -> Vec<(String, Params)> {
    let file: Value =
        serde_json::from_str(include_str!("../data/presets.json")).unwrap_or_default();
    let heroes = file["heroes"].as_array().map_or(&[][..], Vec::as_slice);
    let owner = match heroes.iter().any(|hero| hero["fields"][GAME.key] == game.id) {
        true => game,
        false => games::ALL.iter().find(|it| Family::of(it) == Family::of(game)).unwrap_or(game),
    };
    let preset = |hero: &Value| {
        let fields = hero["fields"].as_object().filter(|fields| fields[GAME.key] == owner.id)?;
        let mut fields: Vec<_> = fields
            .iter()
            .filter_map(|(path, text)| Some((path.as_str(), text.as_str()?)))
            .collect();
        let worn = game.schema.path_of(&[FieldRole::Hero, FieldRole::Worn]);
        fields.extend(worn.map(|_| (tags::FROM_GEAR, "on")));
        Some((hero["name"].as_str()?.to_owned(), params(game, &fields).0))
    };
    let mut kits = kits::of(game);
    kits.dedup_by_key(|kit| kit.name());
    let starting = kits.iter().filter_map(|kit| Some((kit.name(), kit.hero()?)));
    starting.chain(heroes.iter().filter_map(preset)).collect()
}

/// Every starting kit of the role of the [preset](presets) called `name`, each under its race and
/// whatever else tells it from the others. The first is the preset itself. There are none in a game
/// that has one kit for each role.
pub fn variants(game: &Listing, name: &str) -> Vec<(String, Params)> {
    let mut kits = kits::of(game);
    kits.retain(|kit| kit.name() == name);
    kits.iter().filter_map(|kit| Some((kit.variant(&kits), kit.hero()?))).collect()
}
