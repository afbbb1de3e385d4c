//! What the hero casts with, to edit above the table of spells.

use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::page::{Control, Row};
use hitdice_combat::study::{self, Study};
use yew::prelude::*;

use crate::action::{Action, Dispatch};
use crate::form::{folded, rows};

/// The form may have a control for the same field, so these go by other names.
const PREFIX: &str = "caster.";

#[derive(PartialEq, Properties)]
pub struct CasterProps {
    pub game: Game,
    pub study: Rc<Study>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Caster(CasterProps { game, study, dispatch }: &CasterProps) -> Html {
    let on_edit = use_callback(dispatch.clone(), |(name, text): (String, _), dispatch| {
        dispatch.emit(Action::Edit { path: name.trim_start_matches(PREFIX).to_owned(), text });
    });
    let Some(controls) = study::inquiry(study).caster() else { return Html::default() };
    let renamed = |row: Row| {
        let rename = |it: Control| Control { path: [PREFIX, &it.path].concat(), ..it };
        [row.into_iter().map(rename).collect()]
    };
    html! {
        <div class="caster">
            { rows(*game, &renamed(controls.attributes), None, &on_edit) }
            { folded("Your skill in each school", *game, &renamed(controls.schools), None, &on_edit) }
        </div>
    }
}
