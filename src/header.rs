//! The bar across the top: the name, the game, the heroes, the examples, Share, Help and the theme.

use hitdice_combat::games::{self, Listing};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::action::{Action, Dispatch};
use crate::browser::storage;
use crate::callback::When;
use crate::form::use_menu;
use crate::hero::tools;
use crate::share;
use crate::state::State;
use crate::study::examples;

pub fn header(state: &State, dispatch: &Dispatch) -> Html {
    html! {
        <header class="masthead">
            <h1><a href="./"><span aria-hidden="true">{ ")" }</span>{ "hitdice" }</a></h1>
            <GameMenu game={state.game()} {dispatch} />
            { tools(state, dispatch) }
            <details class="menu popup examples">
                <summary>{ "Examples" }</summary>
                <div>{ state.game().loaded().map(|game| examples(game.listing, dispatch)) }</div>
            </details>
            { share::menu() }
            <a class="help" href="manual/guide.html">{ "Help" }</a>
            <ThemeButton />
        </header>
    }
}

#[derive(PartialEq, Properties)]
struct GameMenuProps {
    game: &'static Listing,
    dispatch: Dispatch,
}

#[component]
fn GameMenu(GameMenuProps { game, dispatch }: &GameMenuProps) -> Html {
    let onchange = dispatch.when(|event: Event| {
        let id = event.target_unchecked_into::<HtmlSelectElement>().value();
        games::find(&id).ok().map(Action::ChooseGame)
    });
    let menu = use_menu(game.id);
    html! {
        <select ref={menu} name="game" aria-label="Game" {onchange}>
            for listing in &games::ALL {
                <option value={listing.id} selected={listing == *game}>{ listing.name }</option>
            }
        </select>
    }
}

/// `www/theme.js` reads this too, so that the theme is there before the first paint.
const THEME_KEY: &str = "hitdice.theme";
const THEMES: [&str; 3] = ["auto", "light", "dark"];

#[component]
fn ThemeButton() -> Html {
    let root = gloo::utils::document_element;
    let theme = use_state(|| {
        let current = root().get_attribute("data-theme");
        THEMES.iter().position(|&theme| Some(theme) == current.as_deref()).unwrap_or(0)
    });
    let name = THEMES[*theme];
    let onclick = move |_| {
        let next = (*theme + 1) % THEMES.len();
        let _ = root().set_attribute("data-theme", THEMES[next]);
        // Where storage is blocked or full, the choice lasts for this visit.
        let _ = storage().map(|storage| storage.set_item(THEME_KEY, THEMES[next]));
        theme.set(next);
    };
    html! {
        <button type="button" class="theme" aria-label={format!("Theme: {name}")} {onclick}>
            <svg viewBox="0 0 16 16" aria-hidden="true">
                <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" stroke-width="1.5" />
                <path d="M8 1.5a6.5 6.5 0 0 0 0 13z" fill="currentColor" />
            </svg>
            <span>{ name }</span>
        </button>
    }
}
