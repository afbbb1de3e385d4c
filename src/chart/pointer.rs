//! Reading a chart one place at a time, by pointer, touch or keyboard.

use web_sys::Element;
use yew::prelude::*;

use super::geometry::HEIGHT;
use crate::callback::When;

pub struct Pointer {
    /// What is being read.
    pub place: Option<usize>,
    node: NodeRef,
    last: usize,
    point: Callback<Option<usize>>,
}

/// For a chart of `count` places, drawn in `node`.
#[hook]
pub fn use_pointer(node: &NodeRef, count: usize) -> Pointer {
    let pointed = use_state_eq(|| None::<usize>);
    Pointer {
        place: pointed.filter(|&place| place < count),
        node: node.clone(),
        last: count.saturating_sub(1),
        point: Callback::from(move |place| pointed.set(place)),
    }
}

impl Pointer {
    /// The element that holds `drawing`. `place_at` finds what stands some pixels from its left.
    pub fn canvas(
        &self,
        title: &str,
        width: f64,
        drawing: Html,
        place_at: impl Fn(f64) -> Option<usize> + 'static,
    ) -> Html {
        let (&Self { place, last, ref point, .. }, node) = (self, self.node.clone());
        let onpointermove = point.reform(move |event: PointerEvent| {
            let left = node.cast::<Element>()?.get_bounding_client_rect().left();
            place_at(f64::from(event.client_x()) - left)
        });
        // A finger leaves as soon as it lifts, and its figures should stay.
        let onpointerleave =
            point.when(|event: PointerEvent| (event.pointer_type() == "mouse").then_some(None));
        let onkeydown = point.when(move |event: KeyboardEvent| {
            let next = match event.key().as_str() {
                "ArrowRight" => place.map_or(0, |place| (place + 1).min(last)),
                "ArrowLeft" => place.map_or(last, |place| place.saturating_sub(1)),
                "Home" => 0,
                "End" => last,
                _ => return None,
            };
            event.prevent_default();
            Some(Some(next))
        });
        html! {
            <div
                ref={&self.node}
                class="chart"
                role="group"
                tabindex="0"
                aria-label={format!("{title}, as a chart. The arrow keys read each value.")}
                onfocus={point.reform(move |_| place.or(Some(0)))}
                onblur={point.reform(|_| None)}
                onpointerdown={onpointermove.clone()}
                {onpointermove} {onpointerleave} {onkeydown}
            >
                <svg viewBox={format!("0 0 {width} {HEIGHT}")} height={HEIGHT.to_string()} aria-hidden="true">
                    { drawing }
                </svg>
            </div>
        }
    }
}
