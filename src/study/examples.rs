//! Questions that players ask, each one click from its answer.

use hitdice_combat::study::EXAMPLES;
use yew::prelude::*;

use crate::action::{Action, Dispatch};
use crate::link;

pub fn examples(dispatch: &Dispatch) -> Html {
    let example = |(question, query): (&'static str, &'static str)| {
        let dispatch = dispatch.clone();
        let onclick = move |event: MouseEvent| {
            // With a key held, the browser opens the link elsewhere.
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                dispatch.emit(Action::Follow(link::example(query).into()));
            }
        };
        html! { <li><a href={format!("?{query}")} {onclick}>{ question }</a></li> }
    };
    html! {
        <nav class="sheet examples" aria-labelledby="examples">
            <h2 id="examples">{ "Which is better?" }</h2>
            <ul>{ for EXAMPLES.map(example) }</ul>
        </nav>
    }
}
