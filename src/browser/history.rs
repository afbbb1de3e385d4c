//! Keeping the state and the address in step, so that a link shares it and Back undoes.

use gloo::events::EventListener;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use web_sys::History;
use yew::prelude::*;

use super::hero;
use crate::link;
use crate::state::{Action, State};

fn from_address(kept: &hero::Kept) -> State {
    kept.open(&window().location().search().unwrap_or_default())
}

#[hook]
pub fn use_page_state() -> UseReducerHandle<State> {
    // Read once, so that Back returns to the hero that the page opened with.
    let hero = use_memo((), |()| hero::Kept::read());
    let state = use_reducer(|| from_address(&hero));
    hero::use_keeping(&state);

    let (dispatch, opened_with) = (state.dispatcher(), hero.clone());
    use_effect_with((), move |()| {
        let reopen =
            move |_: &Event| dispatch.dispatch(Action::Open(from_address(&opened_with).into()));
        let listener = EventListener::new(&window(), "popstate", reopen);
        move || drop(listener)
    });

    let written_steps = use_mut_ref(|| 0);
    use_effect_with((link::write(&state), state.steps), move |(query, steps)| {
        let is_new_step = *steps > written_steps.replace(*steps);
        let shown = from_address(&hero);
        // An address that already says as much is left in its author's words.
        if link::write(&shown) != *query {
            let write = if is_new_step {
                History::push_state_with_url
            } else {
                History::replace_state_with_url
            };
            // A sandbox may refuse, and Safari does after a burst of edits. The page works regardless.
            let _ = write(&history(), &JsValue::NULL, "", Some(query));
        }
    });
    state
}
