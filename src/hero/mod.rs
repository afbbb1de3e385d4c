//! Getting a hero in without typing: pasted text, presets and saved heroes.

mod paste;
mod presets;
mod review;
mod saved;
mod store;

use wasm_bindgen_futures::JsFuture;
use web_sys::File;
use yew::prelude::*;

use crate::action::{Action, Dispatch};
use crate::calculation::Calculation;
use crate::state::State;

/// The path of the hero's Luck. No screen of a game shows it, so it is asked for after a paste.
const LUCK: &str = "hero.luck";

pub fn my_hero(now: &Calculation, state: &State, dispatch: &Dispatch) -> Html {
    let (game, luck) = (now.game, now.params.get(LUCK).unwrap_or_default().to_owned());
    // Only a game whose screens can be read has signs to recognize them by.
    let has_button = game.listing.signs.is_some();
    html! {
        <div class="my-hero">
            <paste::Paste {game} {luck} {has_button} {dispatch} />
            <presets::Presets {game} {dispatch} />
            if state.can_undo() {
                <button type="button" name="undo" onclick={dispatch.reform(|_| Action::Undo)}>{ "Undo" }</button>
            }
            <saved::Saved study={state.study.clone()} {dispatch} />
        </div>
    }
}

/// The text of a file, or enough of it to be refused for being over `most` bytes.
async fn text_of(file: &File, most: usize) -> Option<String> {
    let start = file.slice_with_f64_and_f64(0.0, (most + 4) as f64).ok()?;
    JsFuture::from(start.text()).await.ok()?.as_string()
}
