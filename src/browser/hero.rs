//! Keeping the visitor's own hero from one visit to the next.

use web_sys::Storage;
use yew::prelude::*;

use crate::link;
use crate::state::State;

const KEY: &str = "hitdice.hero";

/// Where storage is blocked or full, the hero lasts as long as its address.
fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}

pub fn kept() -> Option<String> {
    storage()?.get_item(KEY).ok()?
}

/// Keeps the hero when it changes within one game, unless it is a link's or has a wrong field.
#[hook]
pub fn use_keeping(state: &State) {
    let (params, is_own) = (state.study.shared().clone(), state.is_own_hero);
    let last_game = use_mut_ref(|| None);
    use_effect_with(link::hero(&params), move |hero| {
        let game = params.game().ok();
        let is_an_edit = last_game.replace(game) == game;
        let is_sound = || Some(game?.loaded()?.encounter(&params.scenario().ok()?).is_ok());
        if is_own && is_an_edit && is_sound() == Some(true) {
            let _ = storage().map(|storage| storage.set_item(KEY, hero));
        }
    });
}
