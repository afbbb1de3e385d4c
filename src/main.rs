//! Starts the page, or the embed.

use hitdice_allocator as _;
use hitdice_web::{report_crashes, start_embed, start_page};

fn main() {
    let Some(root) = gloo::utils::document().get_element_by_id("app") else { return };
    let is_embed = root.has_attribute("data-embed");
    report_crashes(is_embed);
    if is_embed {
        start_embed(root);
    } else {
        start_page(root);
    }
}
