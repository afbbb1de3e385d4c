//! The menu that holds the example heroes and the saved ones. What is inside is fetched when it is first opened.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use hitdice_combat::games::Listing;
use hitdice_combat::{Params, heroes};
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::saved::{Dropped, SavedProps, saved};
use super::text_of;
use crate::action::Dispatch;
use crate::browser::use_disclosure;

#[derive(PartialEq, Properties)]
pub struct ShelfProps {
    pub game: &'static Listing,
    pub hero: Rc<Params>,
    pub replacements: u32,
    /// The latest file of heroes that was dropped or chosen, and what takes the next.
    pub dropped: Option<Dropped>,
    pub import: Callback<String>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Shelf(
    ShelfProps { game, hero, replacements, dropped, import, dispatch }: &ShelfProps,
) -> Html {
    let (details, (is_open, ontoggle)) = (use_node_ref(), use_disclosure());
    // The outcome of an import is told inside, so that must come into view.
    use_effect_with((details.clone(), dropped.clone()), |(details, dropped)| {
        let details = details.cast::<Element>().filter(|_| dropped.is_some());
        let _ = details.map(|details| details.set_attribute("open", ""));
    });

    // How often the storage has changed, in this tab or in another.
    let (changes, redraw) = (use_mut_ref(|| 0_u32), use_force_update());
    let counter = changes.clone();
    let changed = use_callback((), move |(), ()| {
        *counter.borrow_mut() += 1;
        redraw.force_update();
    });
    use_effect_with(changed.clone(), |changed| {
        let changed = changed.clone();
        let listener = EventListener::new(&window(), "storage", move |_| changed.emit(()));
        move || drop(listener)
    });
    let changes = *changes.borrow();
    html! {
        <details ref={details} class="menu popup saved" {ontoggle}>
            <summary>{ "Heroes" }</summary>
            <div>
                if is_open {
                    { saved(SavedProps { game, hero: hero.clone(), replacements: *replacements, dropped: dropped.clone(), changes, changed, dispatch: dispatch.clone() }) }
                }
                <label>{ "Import " }<input type="file" name="import-heroes" onchange={importing(import.clone())} /></label>
            </div>
        </details>
    }
}

fn importing(import: Callback<String>) -> impl Fn(Event) {
    move |event| {
        let (input, import) = (event.target_unchecked_into::<HtmlInputElement>(), import.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        yew::platform::spawn_local(async move {
            let text = text_of(&file, heroes::MOST_BYTES).await.unwrap_or_default();
            // The same file can then be chosen again.
            input.set_value("");
            import.emit(text);
        });
    }
}
