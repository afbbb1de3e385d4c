//! What the visitor is told if the program ever panics.

use std::cell::{Cell, RefCell};

use gloo::utils::{document, window};
use hitdice_combat::study::Study;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

use crate::browser::Kept;
use crate::link;
use crate::state::View;

const MESSAGE: &str = "<main><div class='notice' role='alert'><div>\
    <p class='problem'><strong>hitdice has stopped, through a fault of its own.</strong></p>\
    <p>This link holds your set-up. Copy it to keep it, or to report the fault:</p>\
    <p><a target='_blank'></a></p><p><code></code></p><p><a href='./'>Start again</a></p>\
    </div></div></main>";

thread_local! {
    /// Written ahead of time, since nothing of the state can be trusted after a panic.
    static QUERY: RefCell<Option<String>> = const { RefCell::new(None) };
    static IS_EDITED: Cell<bool> = const { Cell::new(false) };
}

/// Keeps the link of the state that is about to be worked on, `steps` edits into the visit.
pub fn keep(study: &Study, view: &View, steps: u32) {
    QUERY.set(Some(link::complete(study, view)));
    IS_EDITED.set(steps > 0);
}

/// From now on, a panic puts a message and the link in the place of the page.
pub fn report_crashes(is_embed: bool) {
    let opened_with = window().location().search().unwrap_or_default();
    yew::set_custom_panic_hook(Box::new(move |panic| {
        // What is stored would open again at the next visit, and panic again.
        if !is_embed {
            Kept::forget(opened_with.is_empty() && !IS_EDITED.get());
        }
        show(&QUERY.take().unwrap_or_else(|| opened_with.clone()), &panic.to_string(), is_embed);
    }));
}

fn show(query: &str, cause: &str, is_embed: bool) -> Option<()> {
    // The root goes, so that nothing still running can draw over the message, or show another.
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
