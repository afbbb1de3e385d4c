//! What the hero casts with, to edit above the table of spells.

use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::study::{self, Study};
use yew::prelude::*;

use super::twins::{renamed, use_edit};
use crate::action::Dispatch;
use crate::form::{folded, rows};

const PREFIX: &str = "caster.";

#[derive(PartialEq, Properties)]
pub struct CasterProps {
    pub game: Game,
    pub study: Rc<Study>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Caster(CasterProps { game, study, dispatch }: &CasterProps) -> Html {
    let on_edit = use_edit(PREFIX, dispatch);
    let Some(controls) = study::inquiry(study).caster() else { return Html::default() };
    html! {
        <div class="caster">
            { rows(*game, &renamed(PREFIX, controls.attributes), None, &on_edit) }
            { folded("Your skill in each school", *game, &renamed(PREFIX, controls.schools), &on_edit) }
        </div>
    }
}
