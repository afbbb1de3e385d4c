//! The links to the full page: one to the embed's own figures, and one for the visitor's hero.

use gloo::utils::window;
use hitdice_combat::study::tags;
use hitdice_format::scenario::{FieldRole, VERSION, is_within};
use web_sys::HtmlAnchorElement;
use yew::prelude::*;

use crate::link;
use crate::state::State;

#[derive(PartialEq, Properties)]
struct FooterProps {
    game: &'static str,
    /// The query that shows the embed's figures to everyone.
    same: String,
    /// The query that meets the visitor's hero.
    own: String,
}

pub fn way_out(state: &State) -> Html {
    let same = link::complete(&state.study, &state.view);
    html! { <Footer game={state.game().name} {same} own={without_the_hero(state)} /> }
}

/// The state's query without all that says who the hero is. The target, the weapon, the action, the
/// set-ups and the view stay.
fn without_the_hero(state: &State) -> String {
    let hero = state.study.shared_game().schema.path_of(&[FieldRole::Hero]).unwrap_or_default();
    let stays = |pair: &&str| {
        let key = pair.split('=').next().unwrap_or_default();
        // Suggestions give the editor's launcher its missiles.
        key == tags::SUGGEST || !(is_within(key, &hero) || key == VERSION.key || tags::is_one(key))
    };
    let query = link::write(state);
    ["?", &query[1..].split('&').filter(stays).collect::<Vec<_>>().join("&")].concat()
}

#[component]
fn Footer(FooterProps { game, same, own }: &FooterProps) -> Html {
    // A sandbox without `allow-popups` opens nothing and says nothing, so the address is shown.
    let refused = use_state(|| None);
    let refuse = refused.setter();
    let onclick = Callback::from(move |event: MouseEvent| {
        let Some(link) = event.target_dyn_into::<HtmlAnchorElement>() else { return };
        event.prevent_default();
        let opened = window().open_with_url_and_target(&link.href(), "_blank").ok().flatten();
        refuse.set(opened.is_none().then(|| link.href()));
    });
    let link = |query: &str, label: &'static str| {
        html! { <a href={format!("index.html{query}")} target="_blank" onclick={&onclick}>{ label }</a> }
    };
    html! {
        <footer>
            <span>{ game }</span>
            <span>{ link(same, "Open in hitdice") }{ ", or " }{ link(own, "with my character") }</span>
            if let Some(address) = refused.as_ref().filter(|it| it.ends_with(same) || it.ends_with(own)) {
                <p role="status">{ "This frame may not open a tab. Copy the address: " }<code>{ address }</code></p>
            }
        </footer>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_visitors_link_keeps_the_subject_and_nothing_of_the_editors_hero() {
        let state = link::read(
            "version=1&monster=troll&weapon=bow&hero.level=9&hero.worn=helmet&character=Ann\
             &from_gear=on&suggest=on&view=kill",
        );
        assert_eq!(
            without_the_hero(&state),
            "?game=nethack-3.6.7&monster=troll&weapon=bow&suggest=on&view=kill"
        );
    }
}
