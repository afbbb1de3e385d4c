//! The forms. What is in them is the game's to say.

mod change;
mod controls;
mod more;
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
pub use controls::use_menu;
use more::More;
pub use panels::use_panels;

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

/// The same, one click away.
pub fn folded(
    title: &'static str,
    game: Game,
    more: &[Row],
    problem: Option<&Problem>,
    on_edit: &OnEdit,
) -> Html {
    let has_problem = problem.is_some_and(|problem| more.iter().any(|row| is_in(row, problem)));
    html! {
        if !more.is_empty() {
            <More {title} in_use={in_use(more)} {has_problem}>{ rows(game, more, problem, on_edit) }</More>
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
