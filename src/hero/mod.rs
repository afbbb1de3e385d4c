//! Getting a hero in without typing: pasted text, presets and saved heroes.

mod paste;
mod review;
mod saved;
mod store;

use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::heroes::presets;
use hitdice_combat::study::Study;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlSelectElement};
use yew::prelude::*;

use crate::callback::When;
use crate::form::use_menu;
use crate::state::{Action, Dispatch};

#[derive(PartialEq, Properties)]
pub struct MyHeroProps {
    pub game: Game,
    pub study: Rc<Study>,
    pub dispatch: Dispatch,
}

#[component]
pub fn MyHero(MyHeroProps { game, study, dispatch }: &MyHeroProps) -> Html {
    // The study before the last replacement and after it. Undo is offered until the next edit.
    let replaced = use_state(|| None::<(Rc<Study>, Study)>);
    let replace = {
        let (dispatch, before, replaced) = (dispatch.clone(), study.clone(), replaced.setter());
        Callback::from(move |after: Study| {
            replaced.set(Some((before.clone(), after.clone())));
            dispatch.dispatch(Action::Replace(after.into()));
        })
    };
    let undo = replaced
        .as_ref()
        .filter(|(before, after)| *after == **study && **before != *after)
        .map(|(before, _)| {
            let (dispatch, before) = (dispatch.clone(), before.clone());
            Callback::from(move |_| dispatch.dispatch(Action::Replace((*before).clone().into())))
        });

    let (presets, menu) = (use_memo(*game, |game| presets(game.listing)), use_menu(""));
    let choose = {
        let (presets, study) = (presets.clone(), study.clone());
        replace.when(move |event: Event| {
            let name = event.target_unchecked_into::<HtmlSelectElement>().value();
            let mut study = (*study).clone();
            presets.iter().find(|hero| hero.name == name)?.put_in(&mut study);
            Some(study)
        })
    };
    html! {
        <div class="my-hero">
            <paste::Paste game={*game} study={study.clone()} replace={replace.clone()} />
            if !presets.is_empty() {
                <select ref={menu} name="preset" aria-label="Start from an example hero" onchange={choose}>
                    <option value="" selected=true>{ "Example heroes…" }</option>
                    for hero in presets.iter() {
                        <option value={hero.name.clone()}>{ &hero.name }</option>
                    }
                </select>
            }
            if let Some(onclick) = undo {
                <button type="button" name="undo" {onclick}>{ "Undo" }</button>
            }
            <saved::Saved study={study.clone()} {replace} />
        </div>
    }
}

/// The text of a file, or enough of it to be refused for being over `most` bytes.
async fn text_of(file: &File, most: usize) -> Option<String> {
    let start = file.slice_with_f64_and_f64(0.0, (most + 4) as f64).ok()?;
    JsFuture::from(start.text()).await.ok()?.as_string()
}
