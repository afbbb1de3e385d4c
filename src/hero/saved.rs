//! Saving, opening, exporting and importing heroes.

use std::rc::Rc;

use gloo::utils::window;
use hitdice_combat::Params;
use hitdice_combat::heroes::{self, Hero};
use hitdice_combat::study::tags;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::store::{self, Shelf};
use super::text_of;
use crate::action::{Action, Dispatch};
use crate::browser::{download, extra};
use crate::owner::Whose;

extra!(Saved(SavedProps) = |props| html! { <Fetched ..props /> });

/// The text of a file of heroes that was dropped on the page. Each drop is a new one.
#[derive(Clone)]
pub struct Dropped(pub Rc<String>);

impl PartialEq for Dropped {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct SavedProps {
    pub hero: Rc<Params>,
    /// When this changes, the hero is another, and the name that was typed for the last is dropped.
    pub replacements: u32,
    pub dropped: Option<Dropped>,
    pub dispatch: Dispatch,
}

#[component]
fn Fetched(SavedProps { hero, replacements, dropped, dispatch }: &SavedProps) -> Html {
    let shelf = store::use_shelf();
    let import = shelf.import.clone();
    use_effect_with(dropped.clone(), move |dropped| {
        dropped.iter().for_each(|Dropped(text)| import.emit(text.to_string()))
    });
    let typed = use_state(|| None::<(u32, String)>);
    let name = match &*typed {
        Some((of, name)) if of == replacements => name.as_str(),
        _ => hero.get(tags::CHARACTER).unwrap_or_default(),
    };
    // A file that is dropped on the page is imported here, so its outcome must come into view.
    let details = use_node_ref();
    use_effect_with((details.clone(), shelf.status.clone()), |(details, status)| {
        let details = details.cast::<Element>().filter(|_| !status.is_empty());
        let _ = details.map(|details| details.set_attribute("open", ""));
    });

    let store = shelf.store.as_ref().as_ref();
    let (heroes, damaged) =
        store.map_or((&[][..], &[][..]), |store| (&store.heroes, &store.damaged));
    let hero = Hero::of(name, hero);
    let known = store.ok().and_then(|store| store.get(&hero.name));
    let (is_known, is_lost) = (known.is_some(), known.is_some_and(|known| *known != hero));
    let onsubmit = shelf.changed.reform(move |event: SubmitEvent| {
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
    let all = shelf.store.clone();
    let export = move |_| {
        let all: Vec<_> =
            all.iter().flat_map(|store| &store.heroes).map(|(_, hero)| hero.clone()).collect();
        let file = js_sys::encode_uri_component(&heroes::write(&all));
        let _ = download("hitdice-heroes.json", &format!("data:application/json,{file}"));
    };
    html! {
        <details ref={details} class="saved">
            <summary>{ format!("Saved heroes ({})", heroes.len()) }</summary>
            <ul>{ for heroes.iter().map(|(key, hero)| row(key, hero, &shelf, dispatch)) }</ul>
            <form class="toolbar" {onsubmit}>
                <input name="hero-name" aria-label="The hero's name" placeholder="Name" maxlength="60" value={name.to_owned()} {oninput} />
                <button type="submit" name="save-hero" disabled={name.trim().is_empty()}>
                    { if is_known { "Replace" } else { "Save" } }
                </button>
                <button type="button" name="export-heroes" disabled={heroes.is_empty()} onclick={export}>{ "Export" }</button>
                <label>{ "Import " }<input type="file" name="import-heroes" onchange={importing(shelf.import.clone())} /></label>
            </form>
            <p class="hint" role="status">{ store.err().copied().unwrap_or(&shelf.status) }</p>
            if !damaged.is_empty() {
                <p class="hint">{ format!("These cannot be read, and are left as they are: {}.", damaged.join(", ")) }</p>
            }
            <p class="hint">
                { "Heroes are kept in this browser alone, and Safari may clear them after a week away. Export keeps them safe in a file." }
            </p>
        </details>
    }
}

fn row(key: &str, hero: &Hero, shelf: &Shelf, dispatch: &Dispatch) -> Html {
    let (opened, key, name) = (hero.clone(), key.to_owned(), hero.name.clone());
    let open = dispatch.reform(move |_| Action::ChooseHero(opened.params().0, Whose::Own));
    let delete = shelf.changed.reform(move |_| match agrees(&format!("Delete {name}?")) {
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

fn importing(import: Callback<String>) -> impl Fn(Event) {
    move |event| {
        let (input, import) = (event.target_unchecked_into::<HtmlInputElement>(), import.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        yew::platform::spawn_local(async move {
            let text = text_of(&file, heroes::MOST_BYTES).await.unwrap_or_default();
            // The same file can then be chosen again.
            input.set_value("");
            import.emit(text);
        });
    }
}
