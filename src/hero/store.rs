//! Saved heroes in the browser's storage. Each has a key of its own, so that two tabs cannot lose
//! each other's, and one that is damaged is left as it is.

use hitdice_combat::heroes::{self, Hero};

use crate::browser::storage;

const PREFIX: &str = "hitdice.saved.";
const BLOCKED: &str =
    "This browser blocks storage, so heroes cannot be saved. A link keeps one too.";

#[derive(Default)]
pub struct Store {
    pub heroes: Vec<Hero>,
    /// The names under which there is something that cannot be read.
    pub damaged: Vec<String>,
}

impl Store {
    pub fn read() -> Result<Self, &'static str> {
        let (storage, mut store) = (storage().ok_or(BLOCKED)?, Self::default());
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?);
        for key in keys {
            let Some(name) = key.strip_prefix(PREFIX) else { continue };
            let text = storage.get_item(&key).ok().flatten().unwrap_or_default();
            match heroes::read(&text).ok().and_then(|mut heroes| heroes.pop()) {
                Some(hero) => {
                    let place = store.heroes.partition_point(|known| known.name < hero.name);
                    store.heroes.insert(place, hero);
                }
                None => store.damaged.push(name.to_owned()),
            }
        }
        Ok(store)
    }
}

/// Saves a hero, and gives the name that they got. Unless it `replaces` a readable hero, a name
/// that is in use is numbered.
pub fn save(hero: &Hero, replaces: bool) -> Result<String, &'static str> {
    let (store, mut saved) = (Store::read()?, hero.clone());
    let is_taken = |saved: &Hero| {
        let is_another = |known: &Hero| known.name == saved.name && known != saved;
        store.damaged.contains(&saved.name) || !replaces && store.heroes.iter().any(is_another)
    };
    let mut number = 1;
    while is_taken(&saved) {
        number += 1;
        saved.name = format!("{} ({number})", hero.name);
    }
    let (key, text) = ([PREFIX, &saved.name].concat(), heroes::write(std::slice::from_ref(&saved)));
    let stored = storage().ok_or(BLOCKED)?.set_item(&key, &text);
    stored.map(|()| saved.name).map_err(|_| "The browser's storage is full, so this was not saved.")
}

pub fn delete(name: &str) {
    let _ = storage().map(|storage| storage.remove_item(&[PREFIX, name].concat()));
}
