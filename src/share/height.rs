//! How tall the frame of an embed must be. The embed is drawn out of sight and measured.

use gloo::timers::future::TimeoutFuture;
use gloo::utils::{body, document};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Document, Element};

use crate::browser::painted;

/// The height for an embed that could not be measured, in pixels.
pub const GUESS: u32 = 800;

/// The widths that are tried, in pixels: phones, the first width at which an embed shows all that
/// it has, and wider columns.
const WIDTHS: [u32; 7] = [280, 360, 480, 481, 640, 960, 1600];

/// Room for a reader's fonts to take two lines more, in pixels.
const SPARE: u32 = 40;

/// The embed is looked at this often, with this many milliseconds between.
const LOOKS: u32 = 1200;
const PAUSE: u32 = 50;

/// The height in pixels that the embed at `address` needs at any width, or `None` if it gives no answer.
pub async fn needed(address: &str) -> Option<u32> {
    let frame = document().create_element("iframe").ok()?;
    // Browsers do not keep a frame that is hidden in any other way up to date.
    let style = "position:fixed;top:0;left:0;max-width:none;border:0;opacity:0;pointer-events:none";
    for (name, value) in [("style", style), ("inert", ""), ("scrolling", "no"), ("src", address)] {
        frame.set_attribute(name, value).ok()?;
    }
    body().append_child(&frame).ok()?;
    let height = tallest(&frame).await;
    frame.remove();
    height
}

async fn tallest(frame: &Element) -> Option<u32> {
    let content = answered(frame).await?;
    let mut tallest = 0;
    for width in WIDTHS {
        frame.set_attribute("width", &width.to_string()).ok()?;
        // A chart hears of the new width in one frame, and is drawn for it in the next.
        painted().await;
        painted().await;
        tallest = tallest.max(content.get_bounding_client_rect().height().ceil() as u32);
    }
    Some(tallest + SPARE)
}

/// The body of the frame, once `www/embed/progress.js` has marked it as having an answer.
async fn answered(frame: &Element) -> Option<Element> {
    // A host that lacks the embed sends some other page.
    const FAILED: &str = "[data-state=failed], body > :first-child:not([data-embed])";
    for _ in 0..LOOKS {
        TimeoutFuture::new(PAUSE).await;
        let inside = Reflect::get(frame, &"contentDocument".into()).ok()?;
        let inside: Document = Some(inside).filter(|it| !it.is_null())?.unchecked_into();
        if inside.query_selector(FAILED).ok()?.is_some() {
            return None;
        }
        if let Some(content) = inside.query_selector("[data-state=answered] > body").ok()? {
            return Some(content);
        }
    }
    None
}
