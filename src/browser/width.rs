//! The width of an element, so that a chart is drawn at its true size and its text stays legible.

use gloo::events::EventListener;
use web_sys::Element;
use yew::prelude::*;

#[hook]
pub fn use_width(node: &NodeRef) -> f64 {
    let width = use_state_eq(|| 320.0);
    let setter = width.setter();
    use_effect_with(node.clone(), move |node| {
        let node = node.clone();
        let measure = move || {
            let measured = node.cast::<Element>().map(|element| element.client_width());
            measured
                .filter(|&width| width > 0)
                .into_iter()
                .for_each(|width| setter.set(width.into()));
        };
        measure();
        let listener = EventListener::new(&gloo::utils::window(), "resize", move |_| measure());
        move || drop(listener)
    });
    *width
}
