//! Saving, opening, exporting and importing heroes.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use hitdice_combat::heroes::{self, Hero};
use hitdice_combat::study::Study;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::store::{self, Store};
use super::text_of;
use crate::action::{Action, Dispatch};
use crate::browser::download;

#[derive(PartialEq, Properties)]
pub struct SavedProps {
    pub study: Rc<Study>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Saved(SavedProps { study, dispatch }: &SavedProps) -> Html {
    let name = use_state(String::new);
    // How often the storage has changed, and what was last done to it.
    let changes = use_mut_ref(|| 0_u32);
    let status = use_state(String::new);
    let (counter, set_status) = (changes.clone(), status.setter());
    let changed = Callback::from(move |status| {
        *counter.borrow_mut() += 1;
        set_status.set(status);
    });
    let elsewhere = changed.clone();
    use_effect_with((), move |()| {
        let listener =
            EventListener::new(&window(), "storage", move |_| elsewhere.emit(String::new()));
        move || drop(listener)
    });
    let store = use_memo(*changes.borrow(), |_| Store::read());
    let (heroes, damaged) =
        store.as_ref().as_ref().map_or((&[][..], &[][..]), |store| (&store.heroes, &store.damaged));

    let (hero, set_name) = (Hero::of(&name, study), name.setter());
    let is_known = heroes.iter().any(|known| known.name == hero.name);
    let onsubmit = changed.reform(move |event: SubmitEvent| {
        event.prevent_default();
        store::save(&hero, is_known).map_or_else(str::to_owned, |name| format!("Saved {name}."))
    });
    let oninput = move |event: InputEvent| {
        set_name.set(event.target_unchecked_into::<HtmlInputElement>().value())
    };
    let all = heroes.to_vec();
    let export = move |_| {
        let file = js_sys::encode_uri_component(&heroes::write(&all));
        let _ = download("hitdice-heroes.json", &format!("data:application/json,{file}"));
    };
    let row = |hero: &Hero| {
        let (opened, name) = (hero.clone(), hero.name.clone());
        let open = dispatch.reform(move |_| Action::ChooseHero(opened.clone()));
        let delete = changed.reform(move |_| {
            match window().confirm_with_message(&format!("Delete {name}?")) {
                Ok(true) => {
                    store::delete(&name);
                    format!("Deleted {name}.")
                }
                _ => String::new(),
            }
        });
        html! {
            <li>
                <button type="button" name="open-hero" onclick={open}>{ &hero.name }</button>
                <button type="button" aria-label={format!("Delete {}", hero.name)} onclick={delete}>{ "×" }</button>
            </li>
        }
    };
    html! {
        <details class="saved">
            <summary>{ format!("Saved heroes ({})", heroes.len()) }</summary>
            <ul>{ for heroes.iter().map(row) }</ul>
            <form class="toolbar" {onsubmit}>
                <input name="hero-name" aria-label="The hero's name" placeholder="Name" maxlength="60" value={(*name).clone()} {oninput} />
                <button type="submit" name="save-hero" disabled={name.trim().is_empty()}>
                    { if is_known { "Replace" } else { "Save" } }
                </button>
                <button type="button" name="export-heroes" disabled={heroes.is_empty()} onclick={export}>{ "Export" }</button>
                <label>{ "Import " }<input type="file" name="import-heroes" onchange={importing(changed.clone())} /></label>
            </form>
            <p class="hint" role="status">{ store.as_ref().as_ref().err().copied().unwrap_or(&status) }</p>
            if !damaged.is_empty() {
                <p class="hint">{ format!("These cannot be read, and are left as they are: {}.", damaged.join(", ")) }</p>
            }
        </details>
    }
}

fn importing(changed: Callback<String>) -> impl Fn(Event) {
    move |event| {
        let (input, changed) = (event.target_unchecked_into::<HtmlInputElement>(), changed.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        yew::platform::spawn_local(async move {
            let text = text_of(&file, heroes::MOST_BYTES).await.unwrap_or_default();
            // The same file can then be chosen again.
            input.set_value("");
            changed.emit(import(&text).unwrap_or_else(|why| why));
        });
    }
}

fn import(text: &str) -> Result<String, String> {
    let heroes = heroes::read(text).map_err(|problem| problem.message)?;
    for hero in &heroes {
        store::save(hero, false).map_err(|why| format!("{}: {why}", hero.name))?;
    }
    let unread = heroes.iter().find_map(|hero| {
        Some(format!(" Part of {} will be left out. {}", hero.name, hero.unread().first()?))
    });
    Ok(format!("Heroes imported: {}.{}", heroes.len(), unread.unwrap_or_default()))
}
