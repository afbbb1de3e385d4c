//! Whether a `<details>` is open, so that its content is drawn only while it is wanted.

use web_sys::Element;
use yew::prelude::*;

/// The answer, and the element's `ontoggle`.
#[hook]
pub fn use_disclosure() -> (bool, Callback<Event>) {
    let is_open = use_state_eq(|| false);
    let setter = is_open.setter();
    let ontoggle = move |event: Event| {
        setter.set(event.target_unchecked_into::<Element>().has_attribute("open"))
    };
    (*is_open, ontoggle.into())
}
