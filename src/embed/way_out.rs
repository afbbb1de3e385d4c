//! The link to the full page.

use gloo::utils::window;
use web_sys::HtmlAnchorElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WayOutProps {
    pub game: &'static str,
    pub query: AttrValue,
}

#[component]
pub fn WayOut(WayOutProps { game, query }: &WayOutProps) -> Html {
    // A sandbox without `allow-popups` opens nothing and says nothing, so the address is shown.
    let refused = use_state(|| None);
    let refuse = refused.setter();
    let onclick = move |event: MouseEvent| {
        let Some(link) = event.target_dyn_into::<HtmlAnchorElement>() else { return };
        event.prevent_default();
        let opened = window().open_with_url_and_target(&link.href(), "_blank").ok().flatten();
        refuse.set(opened.is_none().then(|| link.href()));
    };
    html! {
        <footer>
            <span>{ game }</span>
            <a href={format!("index.html{query}")} target="_blank" {onclick}>{ "Open in hitdice" }</a>
            if let Some(address) = refused.as_ref().filter(|it| it.ends_with(query.as_str())) {
                <p role="status">{ "This frame may not open a tab. Copy the address: " }<code>{ address }</code></p>
            }
        </footer>
    }
}
