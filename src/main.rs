//! Starts the page.

fn main() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<hitdice_web::App>::with_root(root).render();
    }
}
