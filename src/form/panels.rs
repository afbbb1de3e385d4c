//! The three panels of the match-up, and the drawers that hold their less common controls.
//!
//! A drawer follows its panel in the document. On a wide screen the style sheet lays it across the
//! page under all three, where it is short enough to leave the answer in view.

use hitdice_combat::page::{Row, Section, UNLIKE_THE_GEAR, in_use};
use hitdice_combat::study::{Question, Study};
use yew::prelude::*;

use super::{OnEdit, is_in, rows, use_edit};
use crate::action::{Action, Dispatch};
use crate::calculation::Calculation;
use crate::opening::Opening;

/// The classes of the panels in their order, each with the id of the drawer that its More opens.
const PANELS: [(&str, &str); 3] =
    [("hero", "more-hero"), ("attack", "more-attack"), ("target", "more-target")];

const EQUIPMENT: &str = "equipment";

struct Drawer<'a> {
    id: &'static str,
    title: &'static str,
    /// The place of its panel.
    panel: usize,
    rows: &'a [Row],
}

fn panels_of(now: &Calculation) -> impl Iterator<Item = &Section> {
    now.sections().filter(|section| section.title != Section::EQUIPMENT)
}

fn drawers_of(now: &Calculation) -> Vec<Drawer<'_>> {
    let equipment = now.sections().filter(|section| section.title == Section::EQUIPMENT);
    let mut drawers: Vec<_> = equipment
        .map(|it| Drawer { id: EQUIPMENT, title: it.title, panel: 0, rows: &it.rows })
        .collect();
    for (panel, (section, (_, id))) in panels_of(now).zip(PANELS).enumerate() {
        drawers.push(Drawer { id, title: "More", panel, rows: &section.more });
    }
    drawers.retain(|drawer| !drawer.rows.is_empty());
    drawers
}

/// Draws the form, once the game has loaded. One drawer at a time is open. `around` is what goes
/// above and below the controls in the target's panel.
#[hook]
pub fn use_panels(
    now: Option<&Calculation>,
    opening: Opening,
    study: &Study,
    around: [Html; 2],
    dispatch: &Dispatch,
) -> Html {
    let (open, on_edit) = (use_state_eq(|| None), use_edit(dispatch));
    let now = now.filter(|_| opening.has_panel(0));
    let drawers = now.map(drawers_of).unwrap_or_default();
    // Opened for an error, a drawer must not snap shut when the error is mended.
    let problem = now.and_then(|now| now.problem.as_ref());
    let is_at_fault =
        |it: &&Drawer<'_>| it.rows.iter().any(|row| problem.is_some_and(|it| is_in(row, it)));
    let opener = open.setter();
    use_effect_with(drawers.iter().find(is_at_fault).map(|it| it.id), move |&at_fault| {
        if at_fault.is_some() {
            opener.set(at_fault);
        }
    });
    let Some(now) = now else { return Html::default() };
    let [above, below] = around;
    let below = html! { <>{ another(now, study, dispatch) }{ below }</> };
    form(now, opening, &drawers, &open, &on_edit, [&above, &below])
}

type Open = UseStateHandle<Option<&'static str>>;

fn form(
    now: &Calculation,
    opening: Opening,
    drawers: &[Drawer<'_>],
    open: &Open,
    on_edit: &OnEdit,
    [above, below]: [&Html; 2],
) -> Html {
    let controls = |of: &[Row]| rows(now.game, of, now.problem.as_ref(), on_edit);
    let panel = |(place, (section, (class, _))): (usize, (&Section, (&'static str, _)))| {
        let own = || drawers.iter().enumerate().filter(|(_, drawer)| drawer.panel == place);
        let is_the_targets = place == PANELS.len() - 1;
        html! {
            <div class={classes!("side", class)}>
                <fieldset class="panel">
                    <legend>{ section.title }</legend>
                    { is_the_targets.then(|| above.clone()) }
                    { controls(&section.rows) }
                    { for own().map(|(_, drawer)| handle(drawer, open)) }
                    { unlike_the_gear(now, open).filter(|_| place == 0) }
                    { is_the_targets.then(|| below.clone()) }
                </fieldset>
                for (number, drawer) in own() {
                    <div class="drawer" key={drawer.id} id={drawer.id} hidden={**open != Some(drawer.id)}>
                        { opening.has_drawer(number).then(|| controls(drawer.rows)) }
                    </div>
                }
            </div>
        }
    };
    html! {
        <form class="panels" aria-label="Set-up" novalidate=true onsubmit={|event: SubmitEvent| event.prevent_default()}>
            { for panels_of(now).zip(PANELS).enumerate().filter(|(place, _)| opening.has_panel(*place)).map(panel) }
        </form>
    }
}

/// The button that opens a drawer, and says what is set in it.
fn handle(drawer: &Drawer<'_>, open: &Open) -> Html {
    let (id, is_open, open) = (drawer.id, **open == Some(drawer.id), open.setter());
    let onclick = move |_| open.set((!is_open).then_some(id));
    html! {
        <button type="button" class="handle" name={id} aria-controls={id} aria-expanded={is_open.to_string()} {onclick}>
            { drawer.title }{ " " }<span class="in-use">{ in_use(drawer.rows) }</span>
        </button>
    }
}

/// The button that leads to the list of attackers beside the target.
fn another(now: &Calculation, study: &Study, dispatch: &Dispatch) -> Html {
    let label = match study.count_others() {
        0 => "+ another attacker".to_owned(),
        count => format!("+ {count} more attacking"),
    };
    html! {
        if Question::Crowd.is_asked_in(now.game.listing) {
            <button type="button" class="another" name="another" onclick={dispatch.reform(|_| Action::GoToTab(Question::Crowd))}>{ label }</button>
        }
    }
}

/// That a typed AC is not what the gear gives must be seen while the equipment's drawer is shut too.
fn unlike_the_gear(now: &Calculation, open: &Open) -> Option<Html> {
    let remark = now.control_of(UNLIKE_THE_GEAR).filter(|_| **open != Some(EQUIPMENT))?;
    Some(html! { <p class="hint unlike">{ &remark.label }</p> })
}
