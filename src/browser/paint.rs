//! Waiting for the screen, so that what can come later does not delay it.

use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

/// Waits until the next frame has been painted.
pub async fn painted() {
    let frame = Promise::new(&mut |resolve, _| _ = window().request_animation_frame(&resolve));
    let _ = JsFuture::from(frame).await;
    TimeoutFuture::new(0).await;
}

/// Whether the component has been painted once.
#[hook]
pub fn use_painted() -> bool {
    let is_painted = use_state(|| false);
    let mark = is_painted.setter();
    use_effect_with((), move |()| {
        yew::platform::spawn_local(async move {
            painted().await;
            mark.set(true);
        });
    });
    *is_painted
}
