//! The forms. What is in them is the game's to say.

mod controls;
mod picker;

use std::rc::Rc;

use hitdice_combat::Problem;
use hitdice_combat::games::Game;
use hitdice_combat::page::{Form, Row, Section};
use yew::prelude::*;

use crate::state::{Action, Dispatch};
pub use controls::{Input, use_menu};

/// The id of the message that stands beside a field. There is one at most.
const PROBLEM_ID: &str = "field-problem";

#[derive(PartialEq, Properties)]
pub struct PanelsProps {
    pub game: Game,
    pub form: Rc<Form>,
    /// Shown beside the control that it names.
    pub problem: Option<Problem>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Panels(props: &PanelsProps) -> Html {
    let dispatch = props.dispatch.clone();
    let on_edit =
        use_callback((), move |(path, text), ()| dispatch.dispatch(Action::Edit { path, text }));
    html! {
        <form class="panels" aria-label="Set-up" novalidate=true onsubmit={|event: SubmitEvent| event.prevent_default()}>
            for section in props.form.iter() {
                <Panel
                    key={section.title}
                    game={props.game}
                    section={section.clone()}
                    problem={props.problem.clone()}
                    on_edit={on_edit.clone()}
                />
            }
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct PanelProps {
    game: Game,
    section: Section,
    problem: Option<Problem>,
    on_edit: Callback<(String, String)>,
}

#[component]
fn Panel(PanelProps { game, section, problem, on_edit }: &PanelProps) -> Html {
    let problem_in = |row: &Row| {
        problem.as_ref().filter(|problem| row.iter().any(|control| control.owns(&problem.field)))
    };
    let row = |row: &Row| {
        html! {
            <div class="row" key={row[0].path.as_str()}>
                for control in row {
                    <Input
                        key={control.path.as_str()}
                        game={*game}
                        control={control.clone()}
                        invalid={problem.as_ref().is_some_and(|problem| control.owns(&problem.field))}
                        on_edit={on_edit.clone()}
                    />
                }
                if let Some(problem) = problem_in(row) {
                    <p class="problem" id={PROBLEM_ID}>{ &problem.message }</p>
                }
            </div>
        }
    };

    // Opened for an error, it must not snap shut when the error is mended.
    let details = use_node_ref();
    let hides_problem = section.more.iter().any(|row| problem_in(row).is_some());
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
            <div class="rows">{ for section.rows.iter().map(row) }</div>
            if !section.more.is_empty() {
                <details ref={details}>
                    <summary>
                        { "More" }
                        <span class="in-use">{ in_use.join(" · ").to_lowercase() }</span>
                    </summary>
                    <div class="rows">{ for section.more.iter().map(row) }</div>
                </details>
            }
        </fieldset>
    }
}
