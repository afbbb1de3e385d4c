//! Getting a hero in without typing: pasted text, presets and saved heroes.

mod paste;
mod presets;
mod questions;
mod review;
mod saved;
mod shelf;
mod store;
mod whose;

use std::rc::Rc;

use hitdice_combat::Params;
use hitdice_combat::games::Listing;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;
use yew::prelude::*;

use crate::action::Dispatch;
use crate::state::{State, Subjects};
use saved::Dropped;
pub use whose::whose;

/// The header's button for pasting and its menu of heroes.
pub fn tools(state: &State, dispatch: &Dispatch) -> Html {
    let (hero, replacements) = (Rc::new(state.study.hero()), state.replacements);
    let (game, to_update) = (state.game(), Rc::new(state.heroes_to_update()));
    html! { <Tools {game} {hero} {to_update} {replacements} {dispatch} /> }
}

#[derive(PartialEq, Properties)]
struct ToolsProps {
    game: &'static Listing,
    hero: Rc<Params>,
    to_update: Rc<Subjects>,
    replacements: u32,
    dispatch: Dispatch,
}

#[component]
fn Tools(ToolsProps { game, hero, to_update, replacements, dispatch }: &ToolsProps) -> Html {
    let (game, dropped) = (*game, use_state(|| None));
    let import =
        use_callback(dropped.setter(), |text, dropped| dropped.set(Some(Dropped::new(text))));
    html! {
        <>
            <paste::Paste {game} subjects={to_update} import={import.clone()} {dispatch} />
            <shelf::Shelf {game} {hero} {replacements} dropped={(*dropped).clone()} {import} {dispatch} />
        </>
    }
}

/// The text of a file, or enough of it to be refused for being over `most` bytes.
async fn text_of(file: &File, most: usize) -> Option<String> {
    let start = file.slice_with_f64_and_f64(0.0, (most + 4) as f64).ok()?;
    JsFuture::from(start.text()).await.ok()?.as_string()
}
