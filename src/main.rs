//! Starts the page, or the embed.

mod allocator;

use hitdice_web::{App, Embed};
use yew::Renderer;

fn main() {
    let Some(root) = gloo::utils::document().get_element_by_id("app") else { return };
    if root.has_attribute("data-embed") {
        Renderer::<Embed>::with_root(root).render();
    } else {
        Renderer::<App>::with_root(root).render();
    }
}
