//! The tab For wikis: the tables that a wiki's articles hold, to read and to copy.

mod exports;
mod grid;
mod tab;

use hitdice_combat::games::Game;
use hitdice_combat::wiki::Topic;
use yew::prelude::*;

use crate::browser::extra;
use crate::stage::Stage;
use crate::state::View;

/// The id of the tab. A view can also name one of its tables.
pub const WIKIS: &str = "wikis";

extra!(wikis(WikisProps) = |props| html! { <tab::Tab ..props /> });

#[derive(Clone, PartialEq, Properties)]
pub struct WikisProps {
    pub game: Game,
    pub stage: Stage,
}

/// Whether the view is this tab, or one of its tables.
pub fn is_open(view: &View) -> bool {
    view.tab.as_deref().is_some_and(|tab| tab == WIKIS || Topic::of_view(tab).is_some())
}
