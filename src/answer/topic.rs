//! The tabs that show the action's own result: its charts, its effect and its panels.
//!
//! They are fetched after the first answer. They are in a small part, so that they need not wait
//! for the studies, and an embed need not fetch those at all.

use yew::prelude::*;

use super::shown::Shown;
use super::{charts, panel};
use crate::browser::extra;
use crate::state::KILL;

/// The id of the first tab.
pub const DAMAGE: &str = "damage";

pub type Props = (&'static str, Shown);

extra!(fetched(Props) in charts = draw, else |_, notice| html! { <div class="awaited">{ notice }</div> });

/// Draws the tab with this id.
fn draw((id, Shown { answer, stage }): Props) -> Html {
    let report = &answer.report;
    match id {
        DAMAGE if report.main_effect.is_some() => panel::blocks(&[report.happenings()]),
        DAMAGE => charts::damage(&answer, &stage),
        KILL => charts::kill(&answer, &stage),
        _ => panel::of(&answer, id),
    }
}
