//! Who wins, as one bar, with a table that is its key.

use hitdice_combat::page::{Fate, Outcome};
use hitdice_combat::report::wording::percent;
use yew::prelude::*;

/// The class that gives a fate its colour and its pattern, and the sign that stands for it.
fn look(fate: Fate) -> (&'static str, &'static str) {
    match fate {
        Fate::Won => ("won", "✓"),
        Fate::Undecided => ("undecided", "?"),
        Fate::Stopped => ("stopped", "~"),
        Fate::Dying => ("dying", "!"),
        Fate::Dead => ("dead", "✕"),
    }
}

pub fn outcomes(all: &[Outcome]) -> Html {
    let part = |outcome: &Outcome| {
        let (class, sign) = look(outcome.fate);
        // A unit of a millionth keeps the smallest chance from rounding to a share of nothing.
        let share = format!("flex-grow: {:.0}", outcome.chance * 1e6);
        html! {
            <span class={classes!("fate", class)} style={share} title={outcome.label.clone()}>
                <span>{ format!("{sign} {}", percent(outcome.chance)) }</span>
            </span>
        }
    };
    let line = |outcome: &Outcome| {
        let (class, sign) = look(outcome.fate);
        let key = html! { <span class={classes!("fate", class)} aria-hidden="true"><span>{ sign }</span></span> };
        chance(key, &outcome.label, outcome.chance, outcome.prevented_by.as_deref())
    };
    html! {
        <div>
            <div class="outcome-bar" aria-hidden="true">{ for all.iter().map(part) }</div>
            <ul class="chances outcomes" aria-label="How the fight ends">{ for all.iter().map(line) }</ul>
        </div>
    }
}

/// One line of a list of what may happen.
pub fn chance(key: Html, label: &str, chance: f64, prevented_by: Option<&str>) -> Html {
    html! {
        <li>
            { key }
            <strong>{ percent(chance) }</strong>
            <span>
                { label }{ "." }
                if let Some(guard) = prevented_by {
                    { " " }<small>{ format!("What helps: {guard}.") }</small>
                }
            </span>
        </li>
    }
}
