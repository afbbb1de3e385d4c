//! Keeping the state and the address in step, so that a link shares it and Back undoes.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use web_sys::History;
use yew::prelude::*;

use super::{hero, painted};
use crate::action::Action;
use crate::state::State;
use crate::{link, memory};

/// A write that the browser refuses is tried again this often, after this many milliseconds.
/// Safari refuses for up to 30 seconds after a burst of edits, and a sandbox refuses for ever.
const RETRIES: u32 = 40;
const RETRY_AFTER: u32 = 1_000;

/// The state of the history's present entry. One that this page wrote has its whole memory.
fn from_address(kept: &hero::Kept) -> State {
    let written = history().state().ok().and_then(|state| state.as_string());
    let remembered = written.and_then(|text| memory::read(&text, &kept.heroes));
    remembered.unwrap_or_else(|| kept.open(&window().location().search().unwrap_or_default()))
}

/// Reads and writes the state as [`use_page_state`] does, and throws it away. That has the browser compile
/// this code ahead of the first drawing.
pub fn rehearse_state() {
    let state = from_address(&hero::Kept::read());
    std::hint::black_box((link::write(&state), memory::write(&state)));
}

#[hook]
pub fn use_page_state() -> UseReducerHandle<State> {
    // Read once, so that Back returns to the hero that the page opened with.
    let hero = use_memo((), |()| hero::Kept::read());
    let state = use_reducer(|| {
        // Another tab may have made someone else the visitor's hero since this entry was written.
        let mut state = from_address(&hero);
        state.owner.arrive(&state.study.shared_hero());
        state
    });
    let (query, memory) = (link::write(&state), memory::write(&state));
    hero::use_keeping(&state, &query, &memory);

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

    // The steps that the history has, and the number of the latest write that was asked for.
    let (written_steps, latest) =
        (use_memo((), |()| Cell::new(0)), use_memo((), |()| Cell::new(0)));
    use_effect_with((memory, state.steps), move |(memory, steps)| {
        let (memory, steps) = (memory.clone(), *steps);
        written_steps.set(written_steps.get().min(steps));
        latest.set(latest.get() + 1);
        let asked = (departures.get(), latest.get());
        // Changing the address costs a browser as much as all the drawing, so the chart goes first.
        yew::platform::spawn_local(async move {
            painted().await;
            for attempt in 0..RETRIES {
                let is_overtaken = attempt > 0 && latest.get() != asked.1;
                if departures.get() != asked.0 || is_overtaken {
                    return;
                }
                // An address that already says as much is left in its author's words.
                let is_there = memory::write(&from_address(&hero)) == memory;
                if is_there || write(&query, &memory, steps > written_steps.get()).is_ok() {
                    return written_steps.set(steps);
                }
                TimeoutFuture::new(RETRY_AFTER).await;
            }
        });
    });
    state
}

fn write(query: &str, memory: &str, is_new_step: bool) -> Result<(), JsValue> {
    let write = match is_new_step {
        true => History::push_state_with_url,
        false => History::replace_state_with_url,
    };
    write(&history(), &memory.into(), "", Some(query))
}
