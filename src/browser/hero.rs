//! Keeping the visitor's own hero, and their last state, from one visit to the next.

use hitdice_combat::InGame;
use web_sys::Storage;
use yew::prelude::*;

use crate::link;
use crate::state::State;

const KEY: &str = "hitdice.hero";
const STATE_KEY: &str = "hitdice.last";

/// Where storage is blocked or full, the hero lasts as long as its address.
pub fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}

/// What the last visit left.
pub struct Kept {
    hero: Option<String>,
    state: Option<String>,
}

impl Kept {
    pub fn read() -> Self {
        let item = |key| storage()?.get_item(key).ok()?;
        Self { hero: item(KEY), state: item(STATE_KEY) }
    }

    /// Forgets the last state, and perhaps the hero. Saved heroes stay.
    pub fn forget(hero_too: bool) {
        for key in [STATE_KEY].into_iter().chain(hero_too.then_some(KEY)) {
            let _ = storage().map(|storage| storage.remove_item(key));
        }
    }

    /// What a query opens for this visitor. An empty one opens their last state.
    pub fn open(&self, query: &str) -> State {
        let mut state = link::read_with_hero(query, self.hero.as_deref());
        if let Some(last) = self.state.as_ref().filter(|_| query.len() <= "?".len()) {
            let is_own_hero = state.is_own_hero;
            state = link::read(last);
            state.is_own_hero = is_own_hero;
        }
        state
    }
}

/// Keeps the hero when it changes within one game, unless it is a link's or has a wrong field.
/// `query` is the link of the whole state.
#[hook]
pub fn use_keeping(state: &State, query: &str) {
    let (params, is_own) = (state.study.shared().clone(), state.is_own_hero);
    let is_edited = is_own && state.steps > 0;
    use_effect_with(query.to_owned(), move |query| {
        let _ = storage().filter(|_| is_edited).map(|storage| storage.set_item(STATE_KEY, query));
    });
    let last_game = use_mut_ref(|| None);
    use_effect_with(link::hero(&params), move |hero| {
        let game = params.game().ok();
        let is_an_edit = last_game.replace(game) == game;
        let is_sound = || Some(game?.loaded()?.encounter(&*params.scenario().ok()?).is_ok());
        if is_own && is_an_edit && is_sound() == Some(true) {
            let _ = storage().map(|storage| storage.set_item(KEY, hero));
        }
    });
}
