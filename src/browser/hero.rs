//! Keeping the visitor's own heroes, and their last state, from one visit to the next.

use hitdice_combat::games::{self, Listing};
use hitdice_combat::study::check_hero;
use hitdice_combat::{InGame, Params};
use js_sys::{Function, Reflect};
use wasm_bindgen::JsCast;
use web_sys::Storage;
use yew::prelude::*;

use crate::owner::Whose;
use crate::state::State;
use crate::{link, memory, visit};

/// The latest own hero is stored under this key, and each game's under it and the game's id.
const HERO_KEY: &str = "hitdice.hero";
/// The link of the last state.
const LINK_KEY: &str = "hitdice.last";
/// The last state with what its link leaves out.
const MEMORY_KEY: &str = "hitdice.memory";

/// Where storage is blocked or full, the hero lasts as long as its address.
pub fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}

/// Asks the browser not to clear the storage when the visitor stays away. It may say no.
pub fn ask_to_persist() {
    let member = |of, name: &str| Reflect::get(of, &name.into()).ok();
    let navigator = gloo::utils::window().navigator().into();
    let manager = member(&navigator, "storage").unwrap_or_default();
    let persist = member(&manager, "persist").and_then(|it| it.dyn_into::<Function>().ok());
    let _ = persist.map(|persist| persist.call0(&manager));
}

fn item(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

fn store(key: &str, text: Option<&str>) {
    let _ = storage().map(|storage| match text {
        Some(text) => storage.set_item(key, text),
        None => storage.remove_item(key),
    });
}

fn key_for(game: &Listing) -> String {
    format!("{HERO_KEY}.{}", game.id)
}

/// What earlier visits left.
pub struct Kept {
    /// The latest is last.
    pub heroes: Vec<Params>,
    link: Option<String>,
    memory: Option<String>,
}

impl Kept {
    pub fn read() -> Self {
        let hero = |key: &str| link::hero(&item(key)?);
        let mut heroes: Vec<_> =
            games::ALL.iter().filter_map(|game| hero(&key_for(game))).collect();
        let (link, memory) = (item(LINK_KEY), item(MEMORY_KEY));
        if let Some(mut latest) = hero(HERO_KEY) {
            // Version 1 kept no weapon with the hero, and wrote no memory. Its last state has the rest.
            if let Some(last) = link.as_ref().filter(|_| memory.is_none()) {
                latest = visit::completed(latest, last);
                store(HERO_KEY, Some(&link::of_hero(&latest)));
            }
            heroes.retain(|hero| hero.game() != latest.game());
            heroes.push(latest);
        }
        Self { heroes, link, memory }
    }

    /// Forgets the last state, and perhaps the latest hero. Saved heroes stay.
    pub fn forget(hero_too: bool) {
        let latest =
            item(HERO_KEY).as_deref().and_then(link::hero).and_then(|hero| hero.game().ok());
        let of_the_hero = latest.map(key_for).into_iter().chain([HERO_KEY.to_owned()]);
        of_the_hero.filter(|_| hero_too).for_each(|key| store(&key, None));
        [LINK_KEY, MEMORY_KEY].into_iter().for_each(|key| store(key, None));
    }

    /// What a query opens for this visitor. An empty one opens their last state.
    pub fn open(&self, query: &str) -> State {
        let Some(last) = self.link.as_ref().filter(|_| query.len() <= "?".len()) else {
            return visit::open(query, &self.heroes);
        };
        let remembered = self.memory.as_ref().and_then(|text| memory::read(text, &self.heroes));
        remembered.filter(|state| link::write(state) == *last).unwrap_or_else(|| {
            // Only a state with the visitor's own hero was ever stored as the last.
            let mut state = link::read(last);
            (state.owner.whose, state.owner.heroes) = (Whose::Own, self.heroes.clone());
            state
        })
    }
}

/// Stores the visitor's heroes as they change, and the last state in which the hero was theirs.
/// `query` and `memory` are those of `state`.
#[hook]
pub fn use_keeping(state: &State, query: &str, memory: &str) {
    let owner = &state.owner;
    let is_theirs = match owner.whose {
        Whose::Own => owner.real.is_none(),
        Whose::Example => owner.heroes.is_empty(),
        Whose::Visiting | Whose::Link => false,
    };
    let stored = use_mut_ref(|| owner.heroes.clone());
    let is_last = is_theirs && (state.steps > 0 || *stored.borrow() != owner.heroes);
    let query = query.to_owned();
    use_effect_with(memory.to_owned(), move |memory| {
        if is_last {
            store(LINK_KEY, Some(&query));
            store(MEMORY_KEY, Some(memory));
        }
    });
    use_effect_with(owner.heroes.clone(), move |heroes| {
        let before = stored.replace(heroes.clone());
        if before != *heroes && heroes.last().is_none_or(is_sound) {
            store_heroes(&before, heroes);
        }
    });
}

/// A half-typed number is not kept, or the next visit would open on its error.
fn is_sound(hero: &Params) -> bool {
    hero.game().is_ok_and(|game| check_hero(&game.schema, hero).is_ok())
}

/// Writes only the heroes that have changed, so that another tab's are not overwritten.
fn store_heroes(before: &[Params], heroes: &[Params]) {
    // The hero of version 1 has no key for its game, and gets one before it stops being the latest.
    let latest = item(HERO_KEY).and_then(|text| Some((link::hero(&text)?.game().ok()?, text)));
    latest.iter().for_each(|(game, text)| store(&key_for(game), Some(text)));
    for game in &games::ALL {
        let [old, new] = [before, heroes].map(|all| all.iter().find(|it| it.is_in(game)));
        if old != new {
            store(&key_for(game), new.map(link::of_hero).as_deref());
        }
    }
    // A hero that this release cannot read may be a later one's, and is left as it is.
    if latest.is_some() || item(HERO_KEY).is_none() {
        store(HERO_KEY, heroes.last().map(link::of_hero).as_deref());
    }
}
