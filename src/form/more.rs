//! Controls that are one click away, under a line that says which are set.

use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct MoreProps {
    pub title: &'static str,
    pub in_use: AttrValue,
    /// Whether one of the controls is wrong.
    pub has_problem: bool,
    pub children: Html,
}

#[component]
pub fn More(MoreProps { title, in_use, has_problem, children }: &MoreProps) -> Html {
    // Opened for an error, it must not snap shut when the error is mended.
    let node = use_node_ref();
    use_effect_with((node.clone(), *has_problem), |(node, has_problem)| {
        if let Some(details) = node.cast::<Element>().filter(|_| *has_problem) {
            let _ = details.set_attribute("open", "");
        }
    });
    html! {
        <details ref={node} class="more">
            <summary>{ *title }<span class="in-use">{ in_use }</span></summary>
            { children.clone() }
        </details>
    }
}
