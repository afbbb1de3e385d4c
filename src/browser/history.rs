//! Keeping the state and the address in step, so that a link shares it and Back undoes.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{history, window};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::History;
use yew::prelude::*;

use super::hero;
use crate::action::Action;
use crate::link;
use crate::state::State;

fn from_address(kept: &hero::Kept) -> State {
    kept.open(&window().location().search().unwrap_or_default())
}

#[hook]
pub fn use_page_state() -> UseReducerHandle<State> {
    // Read once, so that Back returns to the hero that the page opened with.
    let hero = use_memo((), |()| hero::Kept::read());
    let state = use_reducer(|| from_address(&hero));
    let query = link::write(&state);
    hero::use_keeping(&state, &query);

    // How often the address has been left behind, by Back or Forward or with the page itself.
    let departures = use_memo((), |()| Cell::new(0));
    let (dispatch, opened_with, count) = (state.dispatcher(), hero.clone(), departures.clone());
    use_effect_with((), move |()| {
        let depart = move || count.set(count.get() + 1);
        let on_unmount = depart.clone();
        let listener = EventListener::new(&window(), "popstate", move |_| {
            depart();
            dispatch.dispatch(Action::Open(from_address(&opened_with).into()));
        });
        move || {
            on_unmount();
            drop(listener);
        }
    });

    let written_steps = use_mut_ref(|| 0);
    use_effect_with((query, state.steps), move |(query, steps)| {
        let (query, is_new_step) = (query.clone(), *steps > written_steps.replace(*steps));
        let departed = departures.get();
        // Changing the address costs a browser as much as all the drawing, so the chart goes first.
        yew::platform::spawn_local(async move {
            painted().await;
            // An address that already says as much is left in its author's words.
            if departures.get() == departed && link::write(&from_address(&hero)) != query {
                write(&query, is_new_step);
            }
        });
    });
    state
}

fn write(query: &str, is_new_step: bool) {
    let write = match is_new_step {
        true => History::push_state_with_url,
        false => History::replace_state_with_url,
    };
    // A sandbox may refuse, and Safari does after a burst of edits. The page works regardless.
    let _ = write(&history(), &JsValue::NULL, "", Some(query));
}

/// Waits until the next frame has been painted.
async fn painted() {
    let frame = Promise::new(&mut |resolve, _| _ = window().request_animation_frame(&resolve));
    let _ = JsFuture::from(frame).await;
    TimeoutFuture::new(0).await;
}
