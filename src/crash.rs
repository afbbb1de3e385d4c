//! What the visitor is told if the program ever panics.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

use crate::browser::Kept;
use crate::crash_record;

const MESSAGE: &str = "<main><div class='notice' role='alert'><div>\
    <p class='problem'><strong>hitdice has stopped, through a fault of its own.</strong></p>\
    <p>This link holds your set-up. Copy it to keep it, or to report the fault:</p>\
    <p><a target='_blank'></a></p><p><code></code></p><p><a href='./'>Start again</a></p>\
    </div></div></main>";

/// From now on, a panic puts a message and the link in the place of the page.
pub fn report_crashes(is_embed: bool) {
    let opened_with = window().location().search().unwrap_or_default();
    yew::set_custom_panic_hook(Box::new(move |panic| {
        // The stored state is forgotten, or the next visit would open it and panic again.
        if !is_embed {
            Kept::forget(opened_with.is_empty() && !crash_record::is_edited());
        }
        let query = crash_record::take_query().unwrap_or_else(|| opened_with.clone());
        show(&query, &panic.to_string(), is_embed);
    }));
}

fn show(query: &str, cause: &str, is_embed: bool) -> Option<()> {
    // The root element is replaced, so that code which is still running cannot draw over the
    // message or show a second one.
    document().get_element_by_id("app")?.set_outer_html(MESSAGE);
    let part = |selector| document().query_selector(selector).ok()?;
    let link: HtmlAnchorElement = part("main a")?.unchecked_into();
    link.set_href(&format!("index.html{query}"));
    link.set_text_content(Some(&link.href()));
    part("main code")?.set_text_content(Some(cause));
    if is_embed {
        part("main p:last-child")?.remove();
    }
    Some(())
}
