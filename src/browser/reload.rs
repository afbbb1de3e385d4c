//! The notice that something did not load, with a button that tries again.

use yew::prelude::*;

/// The address holds the whole set-up, so a reload loses none of it.
pub fn failure(message: &str) -> Html {
    let onclick = |_| _ = gloo::utils::window().location().reload();
    html! {
        <p class="notice problem" role="alert">
            <span>{ message }</span>
            <button type="button" name="reload" {onclick}>{ "Reload" }</button>
        </p>
    }
}
