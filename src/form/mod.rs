//! The forms. What is in them is the game's to say.

mod controls;
mod picker;

use hitdice_combat::Problem;
use hitdice_combat::games::Game;
use hitdice_combat::page::{Control, Row, Section};
use yew::prelude::*;

use crate::calculation::Calculation;
use crate::state::{Action, Dispatch};
use controls::Input;
pub use controls::use_menu;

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

pub fn panels(now: &Calculation, on_edit: &OnEdit) -> Html {
    html! {
        <form class="panels" aria-label="Set-up" novalidate=true onsubmit={|event: SubmitEvent| event.prevent_default()}>
            for section in &now.form {
                <Panel
                    key={section.title}
                    game={now.game}
                    section={section.clone()}
                    problem={now.problem.clone()}
                    on_edit={on_edit.clone()}
                />
            }
        </form>
    }
}

/// Rows of controls, with the problem under the one that it names.
pub fn rows(game: Game, rows: &[Row], problem: Option<&Problem>, on_edit: &OnEdit) -> Html {
    html! {
        <div class="rows">
            for row in rows {
                <div class="row" key={row[0].path.as_str()}>
                    { inputs(game, row, problem, on_edit) }
                    if let Some(problem) = problem.filter(|problem| is_in(row, problem)) {
                        <p class="problem" id={PROBLEM_ID}>{ &problem.message }</p>
                    }
                </div>
            }
        </div>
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

#[derive(PartialEq, Properties)]
struct PanelProps {
    game: Game,
    section: Section,
    problem: Option<Problem>,
    on_edit: OnEdit,
}

#[component]
fn Panel(PanelProps { game, section, problem, on_edit }: &PanelProps) -> Html {
    let problem = problem.as_ref();
    // Opened for an error, it must not snap shut when the error is mended.
    let details = use_node_ref();
    let hides_problem = problem.is_some_and(|it| section.more.iter().any(|row| is_in(row, it)));
    use_effect_with((details.clone(), hides_problem), |(details, hides_problem)| {
        if let Some(details) = details.cast::<web_sys::Element>().filter(|_| *hides_problem) {
            let _ = details.set_attribute("open", "");
        }
    });

    let in_use: Vec<&str> = section
        .more
        .iter()
        .flatten()
        .filter(|control| control.is_set())
        .map(|control| control.label.as_str())
        .collect();
    html! {
        <fieldset class="panel">
            <legend>{ section.title }</legend>
            { rows(*game, &section.rows, problem, on_edit) }
            if !section.more.is_empty() {
                <details ref={details}>
                    <summary>
                        { "More" }
                        <span class="in-use">{ in_use.join(" · ").to_lowercase() }</span>
                    </summary>
                    { rows(*game, &section.more, problem, on_edit) }
                </details>
            }
        </fieldset>
    }
}
