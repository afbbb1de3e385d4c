//! A tab's own controls for fields of the hero. The form may have a control for the same field, so
//! these go by names with a prefix.

use hitdice_combat::page::{Control, Row};
use yew::prelude::*;

use crate::action::{Action, Dispatch};
use crate::form::OnEdit;

pub fn renamed(prefix: &str, row: Row) -> [Row; 1] {
    let rename = |it: Control| Control { path: [prefix, &it.path].concat(), ..it };
    [row.into_iter().map(rename).collect()]
}

/// Edits the field that a [`renamed`] control stands for.
#[hook]
pub fn use_edit(prefix: &'static str, dispatch: &Dispatch) -> OnEdit {
    use_callback(dispatch.clone(), move |(name, text): (String, _), dispatch| {
        dispatch.emit(Action::Edit { path: name.trim_start_matches(prefix).to_owned(), text });
    })
}
