//! The set-ups above the form: which one is in hand, and what it overrides.

use std::rc::Rc;

use hitdice_combat::study::{LETTERS, Study, tags};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::action::{Action, Dispatch};
use crate::browser::extra;
use crate::focus::go_to;
use crate::state::{Place, State};

pub fn setups(State { study, edits_alone, leads_to, .. }: &State, dispatch: &Dispatch) -> Html {
    match study.setups().len() {
        1 => {
            html! { <div class="setups alone">{ duplicate("+ Compare with another set-up", study, dispatch) }</div> }
        }
        _ => several(SeveralProps {
            study: study.clone(),
            is_alone: *edits_alone,
            takes_focus: *leads_to == Some(Place::Setups),
            dispatch: dispatch.clone(),
        }),
    }
}

fn duplicate(label: &str, study: &Study, dispatch: &Dispatch) -> Html {
    let (onclick, is_full) =
        (dispatch.reform(|_| Action::Duplicate), study.setups().len() == LETTERS.len());
    html! { <button type="button" name="duplicate" disabled={is_full} {onclick}>{ label }</button> }
}

extra!(several(SeveralProps) = |props| html! { <Fetched ..props /> });

#[derive(Clone, PartialEq, Properties)]
pub struct SeveralProps {
    study: Rc<Study>,
    is_alone: bool,
    /// Whether the last action leads here. The page may have tried to go here before this was fetched.
    takes_focus: bool,
    dispatch: Dispatch,
}

#[component]
fn Fetched(SeveralProps { study, is_alone, takes_focus, dispatch }: &SeveralProps) -> Html {
    let (is_alone, takes_focus) = (*is_alone, *takes_focus);
    use_effect_with((), move |()| {
        if takes_focus {
            go_to(Place::Setups);
        }
    });
    let (names, in_hand) = (study.names(), study.in_hand());
    let setup = &study.setups()[in_hand];
    let rename = dispatch.reform(|event: InputEvent| {
        Action::Rename(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    // A hero of its own overrides every field, which would make a list too long to read.
    let schema = &study.games()[in_hand].schema;
    let is_listed = |path: &str| {
        !(tags::is_one(path) || (setup.has_its_own_hero() && schema.is_the_heros(path)))
    };
    let (changes, params) = (setup.changes.only(&is_listed), study.params(in_hand));
    let overriding = |(path, _): (&str, &str)| {
        let (field, value) =
            (params.in_a_players_words(schema, path), study.value_in_words(&params, path));
        let shown = format!("{field}: {value}");
        let path = path.to_owned();
        html! {
            <button type="button" aria-label={format!("Drop {shown}")} onclick={dispatch.reform(move |_| Action::Remove(path.clone()))}>
                { shown }{ " ×" }
            </button>
        }
    };
    html! {
        <fieldset class="panel setups">
            <legend>{ "Set-ups" }</legend>
            <div class="rows">
                <div class="row">
                    <div class="segments" role="radiogroup" aria-label="The set-up to edit">
                        for (place, name) in names.iter().enumerate() {
                            <label>
                                <input
                                    type="radio"
                                    name="setup"
                                    value={LETTERS[place]}
                                    checked={place == in_hand}
                                    onchange={dispatch.reform(move |_| Action::Select(place))}
                                />
                                { name }
                            </label>
                        }
                    </div>
                </div>
                <div class="row">
                    <input name="setup-name" aria-label="Its name" placeholder="Name it" value={setup.name.clone()} oninput={rename} />
                    { duplicate("Duplicate", study, dispatch) }
                    <button type="button" name="remove-setup" onclick={dispatch.reform(|_| Action::RemoveSetup)}>{ "Remove" }</button>
                </div>
                <div class="overrides">{ for changes.iter().map(overriding) }</div>
                <label class="check">
                    <input type="checkbox" name="edits-alone" checked={is_alone} onchange={dispatch.reform(move |_| Action::EditAlone(!is_alone))} />
                    { "Edit hero, target and game for this one alone" }
                </label>
            </div>
        </fieldset>
    }
}
