//! Taking in text from the game: by Ctrl-V outside a field, a dropped file, or the button.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use hitdice_combat::games::Game;
use hitdice_combat::paste::{MOST_PASTED_BYTES, game_of};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::review::Review;
use super::text_of;
use crate::action::Dispatch;
use crate::browser::use_game;

#[derive(PartialEq, Properties)]
pub struct PasteProps {
    pub game: Game,
    /// The hero's Luck, which no screen shows.
    pub luck: AttrValue,
    /// Without it, Ctrl-V still takes text that shows which game it is from.
    pub has_button: bool,
    pub dispatch: Dispatch,
}

#[component]
pub fn Paste(PasteProps { game, luck, has_button, dispatch }: &PasteProps) -> Html {
    // `None` while the panel is shut.
    let text = use_state(|| None::<AttrValue>);
    let setter = text.setter();
    let show = Callback::from(move |text: Option<String>| setter.set(text.map(AttrValue::from)));
    let listening = show.clone();
    use_effect_with((), move |()| {
        let listeners = listen(&listening.reform(Some));
        move || drop(listeners)
    });
    let area = use_node_ref();
    use_effect_with((area.clone(), text.is_some()), |(area, _)| {
        let _ = area.cast::<HtmlElement>().map(|area| area.focus());
    });

    let own = *game;
    let listing = use_memo(((*text).clone(), own), |(text, own)| {
        text.as_deref().and_then(game_of).unwrap_or(own.listing)
    });
    let review = match (text.as_ref().filter(|text| !text.trim().is_empty()), use_game(*listing)) {
        (Some(text), Some(Ok(game))) => {
            let (dispatch, show) = (dispatch.clone(), show.clone());
            let accept = Callback::from(move |action| {
                dispatch.emit(action);
                show.emit(None);
            });
            html! { <Review {game} {text} {luck} {accept} /> }
        }
        (Some(_), Some(Err(reason))) => html! { <p class="problem" role="alert">{ reason }</p> },
        _ => {
            html! { <p class="hint">{ "Paste your status lines, inventory, #enhance or ^X, in any order, or drop a dumplog here." }</p> }
        }
    };
    let oninput = show.reform(|event: InputEvent| {
        Some(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let toggled = text.is_none().then(String::new);
    html! {
        <>
            if *has_button || text.is_some() {
                <button type="button" name="paste" aria-expanded={text.is_some().to_string()} onclick={show.reform(move |_| toggled.clone())}>
                    { if text.is_some() { "Cancel" } else { "Paste from game" } }
                </button>
            }
            if let Some(text) = &*text {
                <section class="sheet pasting" aria-label="Pasted text">
                    if text.len() <= MOST_PASTED_BYTES {
                        <textarea ref={area} name="pasted" aria-label="Text from the game" rows="5" wrap="off" value={text} {oninput} />
                    }
                    { review }
                </section>
            }
        </>
    }
}

fn listen(show: &Callback<String>) -> [EventListener; 3] {
    let on = |kind: &'static str, act: fn(&Event, &Callback<String>) -> Option<()>| {
        let (show, options) = (show.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&document(), kind, options, move |event| {
            if act(event, &show).is_some() {
                event.prevent_default();
            }
        })
    };
    [
        on("paste", |event, show| {
            let field = event
                .target_dyn_into::<Element>()
                .map(|it| it.matches("textarea, input:not([type])"));
            if field == Some(Ok(true)) {
                return None;
            }
            show.emit(
                event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()?,
            );
            Some(())
        }),
        on("dragover", |_, _| Some(())),
        on("drop", |event, show| {
            let (file, show) =
                (event.dyn_ref::<DragEvent>()?.data_transfer()?.files()?.get(0)?, show.clone());
            yew::platform::spawn_local(async move {
                show.emit(text_of(&file, MOST_PASTED_BYTES).await.unwrap_or_default());
            });
            Some(())
        }),
    ]
}
