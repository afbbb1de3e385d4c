//! Heroes by name: those that a player saves and exports, and the presets.

use std::collections::BTreeMap;

use hitdice_format::Problem;
use hitdice_format::scenario::GAME;
use hitdice_format::scenario::{FieldRole, Params, json};
use serde::{Deserialize, Serialize};

use crate::games::{self, Listing};
use crate::study::Study;
use crate::study::keys::CARRIED;

/// The version of the file that is written. Every earlier one must stay readable.
const VERSION: u32 = 1;

/// The most text that a file of heroes may be.
pub const MOST_BYTES: usize = 1024 * 1024;

const MOST_HEROES: usize = 200;

/// A hero with their game, gear and way of fighting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    /// What the player calls them.
    pub name: String,
    /// Parameters, as in a link.
    fields: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct File<T> {
    version: u32,
    heroes: T,
}

/// Whether a field is saved with a hero. Everything is, except the target and the calculation's
/// settings.
fn is_the_heros(path: &str) -> bool {
    // Any game's schema will do, since it knows the other games' fields too.
    let part = path.split('.').next().unwrap_or(path);
    !matches!(games::ALL[0].schema.trail(part).role(), FieldRole::Target | FieldRole::Setting)
}

impl Hero {
    /// Takes the hero from the study's selected set-up.
    pub fn of(name: &str, study: &Study) -> Self {
        let params = study.params(study.in_hand());
        let carried = study.options.filled(CARRIED).map(|list| (CARRIED, list));
        let own = params.iter().filter(|(path, _)| is_the_heros(path)).chain(carried);
        Self {
            name: name.trim().into(),
            fields: own.map(|(path, text)| (path.into(), text.into())).collect(),
        }
    }

    /// Their game.
    pub fn game(&self) -> Result<&'static Listing, Problem> {
        games::find(self.fields.get(GAME.key).map_or("", String::as_str))
    }

    /// Loads this hero into the study's selected set-up, keeping its target and settings.
    pub fn put_in(&self, study: &mut Study) {
        let Ok(game) = self.game() else { return };
        study.choose_game(game, false);
        let before = study.params(study.in_hand());
        let target = before.iter().filter(|(path, _)| !is_the_heros(path));
        study.edit(&self.params(game).0.with(target), false);
        study.options.set(CARRIED, self.fields.get(CARRIED).map_or("", String::as_str));
    }

    /// Returns a problem for each saved field that no game recognizes. [`put_in`](Self::put_in)
    /// skips those fields.
    pub fn unread(&self) -> Vec<Problem> {
        self.game().map_or_else(|problem| vec![problem], |game| self.params(game).1)
    }

    fn params(&self, game: &Listing) -> (Params, Vec<Problem>) {
        Params::read(&game.schema, self.fields.iter().filter(|(path, _)| *path != CARRIED))
    }
}

/// The text of a file of heroes.
pub fn write(heroes: &[Hero]) -> String {
    serde_json::to_string_pretty(&File { version: VERSION, heroes }).unwrap_or_default()
}

/// Reads a file made by [`write()`]. If any hero is malformed or names an unknown game, the whole
/// file is refused.
pub fn read(text: &str) -> Result<Vec<Hero>, Problem> {
    if text.len() > MOST_BYTES {
        return Err(Problem::new("", "A file of heroes may be at most 1 MiB."));
    }
    let json = json::unwrapped(&text[text.find('{').unwrap_or(0)..]);
    let json = json.as_deref().unwrap_or(text);
    let unread = |error| Problem::new("", format!("This is not a file of heroes: {error}."));
    let file: File<serde_json::Value> = serde_json::from_str(json).map_err(unread)?;
    if file.version != VERSION {
        let message = format!(
            "This file is of version {}, and this page reads version {VERSION}.",
            file.version
        );
        return Err(Problem::new("version", message));
    }
    let heroes: Vec<Hero> = serde_json::from_value(file.heroes).map_err(unread)?;
    if heroes.len() > MOST_HEROES {
        return Err(Problem::new(
            "heroes",
            format!("A file may hold at most {MOST_HEROES} heroes."),
        ));
    }
    heroes.iter().try_for_each(|hero| hero.game().map(drop))?;
    Ok(heroes)
}

/// Example heroes of a game. A starting one has the role's own kit and typical attributes.
pub fn presets(game: &Listing) -> Vec<Hero> {
    let mut heroes = read(include_str!("../data/presets.json")).unwrap_or_default();
    heroes.retain(|hero| hero.game().is_ok_and(|own| own == game));
    heroes
}
