//! Waiting for the screen, so that what can come later does not delay it.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen_futures::JsFuture;

/// Ends the present task, so that the browser can answer the player before what follows.
pub async fn next_task() {
    TimeoutFuture::new(0).await;
}

/// Waits until the browser is about to lay out and paint a frame.
pub async fn next_frame() {
    let frame = Promise::new(&mut |resolve, _| _ = window().request_animation_frame(&resolve));
    let _ = JsFuture::from(frame).await;
}

/// Waits until the next frame has been painted.
pub async fn painted() {
    next_frame().await;
    next_task().await;
}

/// Like [`painted`], but returns at once if it has waited for a frame before.
pub async fn first_painted() {
    static HAS_WAITED: AtomicBool = AtomicBool::new(false);
    if !HAS_WAITED.load(Relaxed) {
        painted().await;
        HAS_WAITED.store(true, Relaxed);
    }
}
