//! The menu of a game's example heroes, and the menu of a role's races where it has several kits.

use hitdice_combat::Params;
use hitdice_combat::games::Listing;
use hitdice_combat::heroes::{presets, variants};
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
    let (game, picked) = (*game, use_state_eq(String::new));
    let heroes = use_memo(game, |game| presets(game));
    let kinds = use_memo((game, (*picked).clone()), |(game, name)| variants(game, name));
    let (offered, pick) = (heroes.clone(), picked.setter());
    let onchange = dispatch.when(move |event: Event| {
        let name = event.target_unchecked_into::<HtmlSelectElement>().value();
        pick.set(name.clone());
        choose(game, &offered, &name)
    });
    let offered = kinds.clone();
    let on_kind = dispatch.when(move |event: Event| {
        choose(game, &offered, &event.target_unchecked_into::<HtmlSelectElement>().value())
    });
    // It keeps its place while it has the focus, so that the arrow keys go on to the next hero.
    let onblur =
        |event: FocusEvent| event.target_unchecked_into::<HtmlSelectElement>().set_value("");
    let role = picked.split(',').next().unwrap_or_default();
    html! {
        <>
            if !heroes.is_empty() {
                <select name="preset" aria-label="Start from an example hero" {onchange} {onblur}>
                    <option value="" selected=true>{ "Example heroes…" }</option>
                    for (name, _) in heroes.iter() {
                        <option value={name.clone()}>{ name }</option>
                    }
                </select>
            }
            if kinds.len() > 1 {
                <label key={role} class="toolbar">
                    { format!("{role}'s race") }
                    <select name="preset-race" onchange={on_kind}>
                        for (place, (name, _)) in kinds.iter().enumerate() {
                            <option value={name.clone()} selected={place == 0}>{ name }</option>
                        }
                    </select>
                </label>
            }
        </>
    }
}

fn choose(game: &Listing, offered: &[(String, Params)], name: &str) -> Option<Action> {
    let (_, hero) = offered.iter().find(|(known, _)| known == name)?;
    Some(Action::ChooseHero(as_an_example(&game.schema, hero), Whose::Example))
}
