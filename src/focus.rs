//! Taking the keyboard and the eye to where the user's last action leads.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::next_frame;
use crate::state::{Place, State};

/// Gives the focus to the first element that `selector` finds.
pub fn focus(selector: &str) -> Option<HtmlElement> {
    let element: HtmlElement = document().query_selector(selector).ok()??.unchecked_into();
    element.focus().ok().map(|()| element)
}

pub fn go_to(place: Place) {
    match place {
        Place::Tabs => focus("[role=tab][aria-selected=true]")
            .and_then(|tab| tab.parent_element())
            .into_iter()
            .for_each(|tabs| tabs.scroll_into_view()),
        Place::Setups => _ = focus(".setups :checked, .setups.alone button"),
        Place::Hero => _ = focus("[name=paste], .saved > summary"),
    }
}

/// Goes where the last action leads, once the page `is_drawn`.
#[hook]
pub fn use_following(state: &State, is_drawn: bool) {
    let place = state.leads_to.filter(|_| is_drawn);
    use_effect_with((place, state.steps), |(place, _)| place.iter().copied().for_each(go_to));
}

/// Scrolls the row of tabs sideways to the open one, which a link may have put out of view.
#[hook]
pub fn use_open_tab_in_view(state: &State, is_drawn: bool) {
    use_effect_with((state.view.tab.clone(), is_drawn), |_| {
        // Measuring at once would add the layout of the whole page to the task that has just drawn it.
        yew::platform::spawn_local(async {
            next_frame().await;
            reveal_open_tab();
        });
    });
}

fn reveal_open_tab() {
    /// The width in pixels of the shadow that shows that there are more tabs.
    const SHADOW: f64 = 24.0;
    let tab = document().query_selector("[role=tab][aria-selected=true]").ok().flatten();
    if let Some((row, tab)) = tab.and_then(|tab| Some((tab.parent_element()?, tab))) {
        let [outer, inner] = [&row, &tab].map(|it| it.get_bounding_client_rect());
        let beyond = (inner.right() + SHADOW - outer.right()).max(0.0)
            - (outer.left() - inner.left()).max(0.0);
        row.set_scroll_left(row.scroll_left() + beyond as i32);
    }
}
