//! The menu of a game's example heroes.

use hitdice_combat::games::Listing;
use hitdice_combat::heroes::presets;
use hitdice_combat::study::as_an_example;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::action::{Action, Dispatch};
use crate::callback::When;
use crate::owner::Whose;

#[derive(PartialEq, Properties)]
pub struct PresetsProps {
    pub game: &'static Listing,
    pub dispatch: Dispatch,
}

#[component]
pub fn Presets(PresetsProps { game, dispatch }: &PresetsProps) -> Html {
    let heroes = use_memo(*game, |game| presets(game));
    let (offered, schema) = (heroes.clone(), &game.schema);
    let onchange = dispatch.when(move |event: Event| {
        let name = event.target_unchecked_into::<HtmlSelectElement>().value();
        let (_, hero) = offered.iter().find(|(known, _)| *known == name)?;
        Some(Action::ChooseHero(as_an_example(schema, hero), Whose::Example))
    });
    // It keeps its place while it has the focus, so that the arrow keys go on to the next hero.
    let onblur =
        |event: FocusEvent| event.target_unchecked_into::<HtmlSelectElement>().set_value("");
    html! {
        if !heroes.is_empty() {
            <select name="preset" aria-label="Start from an example hero" {onchange} {onblur}>
                <option value="" selected=true>{ "Example heroes…" }</option>
                for (name, _) in heroes.iter() {
                    <option value={name.clone()}>{ name }</option>
                }
            </select>
        }
    }
}
