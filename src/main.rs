//! Starts the page, or the embed.

use hitdice_allocator as _;
use hitdice_web::{App, Embed, report_crashes};
use yew::Renderer;

fn main() {
    let Some(root) = gloo::utils::document().get_element_by_id("app") else { return };
    let is_embed = root.has_attribute("data-embed");
    report_crashes(is_embed);
    if is_embed {
        Renderer::<Embed>::with_root(root).render();
    } else {
        Renderer::<App>::with_root(root).render();
    }
}
