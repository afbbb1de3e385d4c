//! The forms. What is in them is the game's to say.

mod change;
mod controls;
mod options;
mod panels;
mod picker;

use hitdice_combat::Problem;
use hitdice_combat::games::Game;
use hitdice_combat::page::{Control, Row, in_use};
use yew::prelude::*;

use crate::action::{Action, Dispatch};
pub use change::Trial;
use controls::Input;
pub use controls::{Binding, use_menu};
pub use panels::use_panels;
pub use picker::{Picker, Source};

/// The id of the message that stands beside a field. There is one at most.
pub const PROBLEM_ID: &str = "field-problem";

/// Takes a path and its new text.
pub type OnEdit = Callback<(String, String)>;

/// The same callback at every render, so that a control is drawn again only when it changes.
#[hook]
pub fn use_edit(dispatch: &Dispatch) -> OnEdit {
    use_callback(dispatch.clone(), |(path, text), dispatch| {
        dispatch.emit(Action::Edit { path, text })
    })
}

/// Rows of controls, with the problem under the one that it names.
pub fn rows(game: Game, rows: &[Row], problem: Option<&Problem>, on_edit: &OnEdit) -> Html {
    html! {
        <div class="rows">
            for row in rows {
                <div class="row" key={row[0].path.as_str()}>
                    { inputs(game, row, problem, on_edit) }
                    if let Some(problem) = problem.filter(|problem| is_in(row, problem)) {
                        { message(problem, row) }
                    }
                </div>
            }
        </div>
    }
}

/// The style sheet holds a new message back for a moment, in which the player may type on. Its key
/// makes it a new one at each keystroke.
fn message(problem: &Problem, row: &Row) -> Html {
    let typed: String = row.iter().map(|control| control.text.as_str()).collect();
    html! { <p key={typed} class="problem" id={PROBLEM_ID} role="alert">{ &problem.message }</p> }
}

/// Rows of controls that are one click away, under a line that says which are set.
pub fn folded(title: &'static str, game: Game, more: &[Row], on_edit: &OnEdit) -> Html {
    html! {
        if !more.is_empty() {
            <details class="more">
                <summary>{ title }<span class="in-use">{ in_use(more) }</span></summary>
                { rows(game, more, None, on_edit) }
            </details>
        }
    }
}

pub fn inputs(game: Game, row: &[Control], problem: Option<&Problem>, on_edit: &OnEdit) -> Html {
    html! {
        for control in row {
            <Input
                key={control.path.as_str()}
                {game}
                control={control.clone()}
                invalid={problem.is_some_and(|problem| control.owns(&problem.field))}
                on_edit={on_edit.clone()}
            />
        }
    }
}

fn is_in(row: &Row, problem: &Problem) -> bool {
    row.iter().any(|control| control.owns(&problem.field))
}
