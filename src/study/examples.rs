//! Questions that players ask, each one click from its answer.

use hitdice_combat::games::Listing;
use hitdice_combat::study::examples_for;
use yew::prelude::*;

use crate::action::{Action, Dispatch};
use crate::browser::extra;
use crate::link;

type Props = (&'static Listing, Dispatch);

extra!(fetched(Props) = list, else |_, _| Html::default());

pub fn examples(game: &'static Listing, dispatch: &Dispatch) -> Html {
    fetched((game, dispatch.clone()))
}

fn list((game, dispatch): Props) -> Html {
    let example = |(question, query): (&'static str, String)| {
        let (dispatch, href) = (dispatch.clone(), format!("?{query}"));
        let onclick = move |event: MouseEvent| {
            // With a key held, the browser opens the link elsewhere.
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                dispatch.emit(Action::Follow(link::example(&query).into()));
            }
        };
        html! { <li><a {href} {onclick}>{ question }</a></li> }
    };
    html! { <ul>{ for examples_for(game).into_iter().map(example) }</ul> }
}
