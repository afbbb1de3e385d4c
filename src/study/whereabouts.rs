//! How deep the hero is, to edit above the table of dangers.

use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::page::{Control, Row};
use hitdice_combat::study::{self, Study};
use yew::prelude::*;

use crate::action::{Action, Dispatch};
use crate::form::rows;

/// The form may have a control for the same field, so these go by other names.
const PREFIX: &str = "whereabouts.";

#[derive(PartialEq, Properties)]
pub struct WhereaboutsProps {
    pub game: Game,
    pub study: Rc<Study>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Whereabouts(WhereaboutsProps { game, study, dispatch }: &WhereaboutsProps) -> Html {
    let on_edit = use_callback(dispatch.clone(), |(name, text): (String, _), dispatch| {
        dispatch.emit(Action::Edit { path: name.trim_start_matches(PREFIX).to_owned(), text });
    });
    let rename = |it: Control| Control { path: [PREFIX, &it.path].concat(), ..it };
    let row: Row = study::inquiry(study).whereabouts().into_iter().map(rename).collect();
    rows(*game, &[row], None, &on_edit)
}
