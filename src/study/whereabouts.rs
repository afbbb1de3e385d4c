//! How deep the hero is, to edit above the table of dangers.

use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::study::{self, Study};
use yew::prelude::*;

use super::twins::{renamed, use_edit};
use crate::action::Dispatch;
use crate::form::rows;

const PREFIX: &str = "whereabouts.";

#[derive(PartialEq, Properties)]
pub struct WhereaboutsProps {
    pub game: Game,
    pub study: Rc<Study>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Whereabouts(WhereaboutsProps { game, study, dispatch }: &WhereaboutsProps) -> Html {
    let on_edit = use_edit(PREFIX, dispatch);
    let row = study::inquiry(study).whereabouts();
    if row.is_empty() {
        return Html::default();
    }
    rows(*game, &renamed(PREFIX, row), None, &on_edit)
}
