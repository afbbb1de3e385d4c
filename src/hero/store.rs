//! Saved heroes in the browser's storage. Each has a key of its own, so that two tabs cannot lose
//! each other's, and one that is damaged is left as it is.

use hitdice_combat::heroes::{self, Hero, MOST_HEROES};
use hitdice_format::Arrange;

use crate::browser::{ask_to_persist, storage};

const PREFIX: &str = "hitdice.saved.";
const BLOCKED: &str =
    "This browser blocks storage, so heroes cannot be saved. A link keeps one too.";

#[derive(Default)]
pub struct Store {
    /// Each hero with the name that it is stored under, in the order of those names.
    pub heroes: Vec<(String, Hero)>,
    /// The names under which there is something that cannot be read.
    pub damaged: Vec<String>,
}

/// The names under which something is saved.
fn names() -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?);
    keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect()
}

impl Store {
    pub fn read() -> Result<Self, &'static str> {
        let (storage, mut store) = (storage().ok_or(BLOCKED)?, Self::default());
        for name in names() {
            let text =
                storage.get_item(&[PREFIX, &name].concat()).ok().flatten().unwrap_or_default();
            match heroes::read(&text).ok().and_then(|mut heroes| heroes.pop()) {
                Some(hero) => store.heroes.push((name, hero)),
                None => store.damaged.push(name),
            }
        }
        store.heroes.arrange_by(|a, b| a.0.cmp(&b.0));
        Ok(store)
    }

    pub fn get(&self, name: &str) -> Option<&Hero> {
        Some(&self.heroes[self.place(name).ok()?].1)
    }

    fn place(&self, name: &str) -> Result<usize, usize> {
        self.heroes.binary_search_by(|(known, _)| known.as_str().cmp(name))
    }

    /// Saves a hero, and gives the name that they got. Unless it `replaces` a readable hero, a name
    /// that is in use is numbered.
    pub fn save(&mut self, hero: &Hero, replaces: bool) -> Result<String, &'static str> {
        let (mut saved, mut number) = (hero.clone(), 1);
        while self.damaged.contains(&saved.name)
            || (!replaces && self.get(&saved.name).is_some_and(|known| *known != saved))
        {
            number += 1;
            saved.name = format!("{} ({number})", hero.name);
        }
        let (name, place) = (saved.name.clone(), self.place(&saved.name));
        if place.is_err() && self.heroes.len() >= MOST_HEROES {
            return Err("There is no room for more heroes. Delete some first.");
        }
        let stored = storage()
            .ok_or(BLOCKED)?
            .set_item(&[PREFIX, &name].concat(), &heroes::write(std::slice::from_ref(&saved)));
        stored.map_err(|_| "The browser's storage is full, so this was not saved.")?;
        match place {
            Ok(place) => self.heroes[place].1 = saved,
            Err(place) => self.heroes.insert(place, (name.clone(), saved)),
        }
        Ok(name)
    }
}

pub fn save(hero: &Hero, replaces: bool) -> Result<String, &'static str> {
    ask_to_persist();
    Store::read()?.save(hero, replaces)
}

pub fn delete(name: &str) {
    let _ = storage().map(|storage| storage.remove_item(&[PREFIX, name].concat()));
}

/// Saves the heroes of a file, and says how that went.
pub fn import(text: &str) -> Result<String, String> {
    let (heroes, mut store) =
        (heroes::read(text).map_err(|problem| problem.message)?, Store::read()?);
    ask_to_persist();
    for (count, hero) in heroes.iter().enumerate() {
        store
            .save(hero, false)
            .map_err(|why| format!("Heroes imported: {count}. {}: {why}", hero.name))?;
    }
    let unread = heroes.iter().find_map(|hero| {
        Some(format!(
            " Part of {} will be left out. {}",
            hero.name,
            hero.params().1.first()?.message
        ))
    });
    Ok(format!("Heroes imported: {}.{}", heroes.len(), unread.unwrap_or_default()))
}
