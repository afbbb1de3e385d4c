//! Saving, opening and exporting heroes, and the outcome of an import.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::window;
use hitdice_combat::Params;
use hitdice_combat::games::Listing;
use hitdice_combat::heroes::{self, Hero};
use hitdice_combat::study::tags;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::presets::Presets;
use super::store::{self, Store};

use crate::action::{Action, Dispatch};
use crate::browser::{download, extra};
use crate::owner::Whose;

extra!(saved(SavedProps) = |props| html! { <Fetched ..props /> });

/// The text of a file of heroes that was dropped or chosen, until it has been imported.
#[derive(Clone)]
pub struct Dropped(Rc<Cell<Option<String>>>);

impl Dropped {
    pub fn new(text: String) -> Self {
        Self(Rc::new(Cell::new(Some(text))))
    }
}

impl PartialEq for Dropped {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct SavedProps {
    pub game: &'static Listing,
    pub hero: Rc<Params>,
    /// When this changes, the hero is another, and the name that was typed for the last is dropped.
    pub replacements: u32,
    pub dropped: Option<Dropped>,
    /// How often the storage has changed, and what is told of the next change.
    pub changes: u32,
    pub changed: Callback<()>,
    pub dispatch: Dispatch,
}

#[component]
fn Fetched(props: &SavedProps) -> Html {
    let SavedProps { game, hero, replacements, dropped, changes, changed, dispatch } = props;
    let (store, status) = (use_memo(*changes, |_| Store::read()), use_state(String::new));
    let (set_status, changed) = (status.setter(), changed.clone());
    let report = Callback::from(move |status| {
        set_status.set(status);
        changed.emit(());
    });
    let imported = report.clone();
    use_effect_with(dropped.clone(), move |dropped| {
        if let Some(text) = dropped.as_ref().and_then(|Dropped(text)| text.take()) {
            imported.emit(store::import(&text).unwrap_or_else(|why| why));
        }
    });
    let typed = use_state(|| None::<(u32, String)>);
    let name = match &*typed {
        Some((of, name)) if of == replacements => name.as_str(),
        _ => hero.get(tags::CHARACTER).unwrap_or_default(),
    };

    let all = store.clone();
    let store = store.as_ref().as_ref();
    let (heroes, damaged) =
        store.map_or((&[][..], &[][..]), |store| (&store.heroes, &store.damaged));
    let hero = Hero::of(name, hero);
    let known = store.ok().and_then(|store| store.get(&hero.name));
    let (is_known, is_lost) = (known.is_some(), known.is_some_and(|known| *known != hero));
    let onsubmit = report.reform(move |event: SubmitEvent| {
        event.prevent_default();
        match is_lost && !agrees(&format!("Replace the saved hero {} with this one?", hero.name)) {
            true => String::new(),
            false => store::save(&hero, is_known)
                .map_or_else(str::to_owned, |name| format!("Saved {name}.")),
        }
    });
    let (set_name, of) = (typed.setter(), *replacements);
    let oninput = move |event: InputEvent| {
        set_name.set(Some((of, event.target_unchecked_into::<HtmlInputElement>().value())))
    };

    let export = move |_| {
        let all: Vec<_> =
            all.iter().flat_map(|store| &store.heroes).map(|(_, hero)| hero.clone()).collect();
        let file = js_sys::encode_uri_component(&heroes::write(&all));
        let _ = download("hitdice-heroes.json", &format!("data:application/json,{file}"));
    };
    html! {
        <>
            <Presets game={*game} {dispatch} />
            <h2>{ format!("Saved heroes ({})", heroes.len() + damaged.len()) }</h2>
            <ul>{ for heroes.iter().map(|(key, hero)| row(key, hero, &report, dispatch)) }</ul>
            <form class="toolbar" {onsubmit}>
                <input name="hero-name" aria-label="The hero's name" placeholder="Name" maxlength="60" value={name.to_owned()} {oninput} />
                <button type="submit" name="save-hero" disabled={name.trim().is_empty()}>
                    { if is_known { "Replace" } else { "Save" } }
                </button>
                <button type="button" name="export-heroes" disabled={heroes.is_empty()} onclick={export}>{ "Export" }</button>
            </form>
            <p class="hint" role="status">{ store.err().copied().unwrap_or(&status) }</p>
            if !damaged.is_empty() {
                <p class="hint">{ format!("These cannot be read, and are left as they are: {}.", damaged.join(", ")) }</p>
            }
            <p class="hint">
                { "Heroes are kept in this browser alone, and Safari may clear them after a week away. Export keeps them safe in a file." }
            </p>
        </>
    }
}

fn row(key: &str, hero: &Hero, report: &Callback<String>, dispatch: &Dispatch) -> Html {
    let (opened, key, name) = (hero.clone(), key.to_owned(), hero.name.clone());
    let open = dispatch.reform(move |_| Action::ChooseHero(opened.params().0, Whose::Own));
    let delete = report.reform(move |_| match agrees(&format!("Delete {name}?")) {
        true => {
            store::delete(&key);
            format!("Deleted {name}.")
        }
        false => String::new(),
    });
    html! {
        <li>
            <button type="button" name="open-hero" onclick={open}>{ &hero.name }</button>
            <button type="button" aria-label={format!("Delete {}", hero.name)} onclick={delete}>{ "×" }</button>
        </li>
    }
}

fn agrees(question: &str) -> bool {
    window().confirm_with_message(question) == Ok(true)
}
