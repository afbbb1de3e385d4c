//! Share: what the open tab shows, as text to copy or as a picture.

mod buttons;
mod markup;
mod picture;
mod words;

use std::rc::Rc;

use hitdice_combat::study::Finding;
use yew::prelude::*;

use crate::browser::use_disclosure;
use crate::calculation::Answer;
use crate::stage::Stage;

/// What is shared.
#[derive(Clone, PartialEq)]
pub enum Subject {
    Result(Answer),
    /// The whole fight that goes with an answer.
    Fight(Answer),
    Finding(Rc<Finding>),
}

#[derive(Clone, PartialEq, Properties)]
pub struct ShareProps {
    pub subject: Subject,
    pub stage: Stage,
}

#[component]
pub fn Share(props: &ShareProps) -> Html {
    let (is_open, ontoggle) = use_disclosure();
    html! {
        <details class="share" {ontoggle}>
            <summary>{ "Share" }</summary>
            if is_open {
                <buttons::Buttons ..props.clone() />
            }
        </details>
    }
}
