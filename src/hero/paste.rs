//! Taking in text from the game: by Ctrl-V outside a field, a dropped file, or the button.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use hitdice_combat::games::Listing;
use hitdice_combat::{area, heroes};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::review::{ReviewProps, review};
use super::text_of;
use crate::action::{Action, Dispatch};
use crate::state::Subjects;

/// A longer text is read but not shown, since a browser takes too long to lay it out.
const MOST_SHOWN_BYTES: usize = 64 * 1024;

#[derive(PartialEq, Properties)]
pub struct PasteProps {
    pub game: &'static Listing,
    pub subjects: Rc<Subjects>,
    /// Takes a file of heroes, which can be dropped or pasted just as a screen can.
    pub import: Callback<String>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Paste(PasteProps { game, subjects, import, dispatch }: &PasteProps) -> Html {
    // `None` while the panel is shut.
    let text = use_state(|| None::<AttrValue>);
    let (setter, import) = (text.setter(), import.clone());
    let show = Callback::from(move |text: Option<String>| match text {
        Some(text) if heroes::is_a_file(&text) => {
            import.emit(text);
            setter.set(None);
        }
        text => setter.set(text.map(AttrValue::from)),
    });
    let listening = Takers { text: show.reform(Some), dispatch: dispatch.clone() };
    use_effect_with((), move |()| {
        let listeners = listen(&listening);
        move || drop(listeners)
    });
    let area = use_node_ref();
    use_effect_with((area.clone(), text.is_some()), |(area, _)| {
        let _ = area.cast::<HtmlElement>().map(|area| area.focus());
    });

    let (dispatch, close) = (dispatch.clone(), show.clone());
    let accept = Callback::from(move |action| {
        dispatch.emit(action);
        close.emit(None);
    });
    let review = text.as_ref().map(|text| {
        review(ReviewProps { shown: game, subjects: subjects.clone(), text: text.clone(), accept })
    });
    let oninput = show.reform(|event: InputEvent| {
        Some(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let toggled = text.is_none().then(String::new);
    html! {
        <>
            <button type="button" name="paste" aria-expanded={text.is_some().to_string()} onclick={show.reform(move |_| toggled.clone())}>
                if text.is_some() {
                    { "Cancel" }
                } else {
                    { "Paste" }<span>{ " from game" }</span>
                }
            </button>
            if let Some(text) = &*text {
                <section class="sheet pasting" aria-label="Pasted text">
                    if text.len() > MOST_SHOWN_BYTES {
                        <p class="hint">{ "The text is too long to show here. To change it, press Cancel and paste again." }</p>
                    } else {
                        <textarea ref={area} name="pasted" aria-label="Text from the game" rows="5" wrap="off" value={text} {oninput} />
                    }
                    { review }
                </section>
            }
        </>
    }
}

/// Where what is pasted or dropped goes. An area file is no text to review, and is dispatched.
#[derive(Clone)]
struct Takers {
    text: Callback<String>,
    dispatch: Dispatch,
}

fn listen(takers: &Takers) -> [EventListener; 3] {
    let on = |kind: &'static str, act: fn(&Event, &Takers) -> Option<()>| {
        let (takers, options) = (takers.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&document(), kind, options, move |event| {
            if act(event, &takers).is_some() {
                event.prevent_default();
            }
        })
    };
    [
        on("paste", |event, takers| {
            let text =
                event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()?;
            let field = event.target_dyn_into::<Element>();
            let field = field.filter(|it| it.matches("textarea, input:not([type])") == Ok(true));
            let Some(field) = field else {
                takers.text.emit(text);
                return Some(());
            };
            // A long text is kept out of the panel's own field, and added to what that holds.
            (text.len() > MOST_SHOWN_BYTES && field.matches("[name=pasted]") == Ok(true)).then(
                || {
                    let held = field.unchecked_ref::<HtmlTextAreaElement>().value();
                    takers.text.emit(if held.is_empty() { text } else { [held, text].join("\n") });
                },
            )
        }),
        on("dragover", |_, _| Some(())),
        on("drop", |event, takers| {
            let (file, takers) =
                (event.dyn_ref::<DragEvent>()?.data_transfer()?.files()?.get(0)?, takers.clone());
            yew::platform::spawn_local(async move {
                let text = text_of(&file, heroes::MOST_BYTES).await.unwrap_or_default();
                match area::is_a_file(&file.name(), &text) {
                    true => takers.dispatch.emit(Action::OpenArea(file)),
                    false => takers.text.emit(text),
                }
            });
            Some(())
        }),
    ]
}
