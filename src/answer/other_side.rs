//! The figures of the side that the action leaves out, and those of the monster's whole turn.

use hitdice_combat::Report;
use hitdice_combat::page::{Matchup, Turn};
use hitdice_combat::report::wording::{fixed, percent};
use yew::prelude::*;

use super::figures::{self, figure};
use crate::calculation::Answer;

/// What the names of these outputs start with, to keep them apart from the action's own.
const PREFIX: &str = "other-";

pub fn figures(answer: &Answer) -> Html {
    let Some(matchup) = answer.matchup() else { return Html::default() };
    let heading = answer.encounter.words.directions()[1];
    let Ok(other) = &matchup.other else {
        return html! {
            <div class="figures result peril">
                <div class="direction">{ heading }</div>
                <p class="problem">{ "Not worked out" }</p>
            </div>
        };
    };
    let content = match matchup.turn.as_ref().filter(|_| !answer.report.peril) {
        Some(turn) => html! {
            <>
                { figures::hit_chance(PREFIX, other) }
                { figure("", "turn-damage", mean_of(turn), format!("per {}", turn.name)) }
                { risk(turn, other, &answer.report) }
            </>
        },
        None => figures::of_a_report(PREFIX, other),
    };
    figures::side(heading, other, content)
}

/// What the monster's turn adds to the figures of its round, where that is the action.
pub fn own_turn(answer: &Answer) -> Html {
    let of_its_round = |matchup: &Matchup| {
        let turn = matchup.turn.as_ref().filter(|_| answer.report.peril)?;
        Some(risk(turn, &answer.report, matchup.other.as_ref().unwrap_or(&answer.report)))
    };
    answer.matchup().and_then(of_its_round).unwrap_or_default()
}

pub fn mean_of(turn: &Turn) -> String {
    turn.mean.map_or("kills".to_owned(), |mean| fixed(mean, 2))
}

/// The worst turn and the chance of death. `round` is the monster's, and `yours` the hero's attack.
fn risk(turn: &Turn, round: &Report, yours: &Report) -> Html {
    // What is left out must not read as safety.
    let dead = turn.dead.filter(|&chance| chance > 0.0 || round.exact);
    // Stoning and its like kill later, so a 0% beside them must say that it is about hit points.
    let is_only_wounds = dead == Some(0.0) && !round.if_spared().is_empty();
    let fate = if turn.is_fatal && !is_only_wounds { "dead" } else { "out of HP" };
    let proviso = if yours.describe_damage_taken().is_some() { ", if you wait" } else { "" };
    let label = format!("{fate} next {}{proviso}", turn.name);
    html! {
        <>
            { figure("", "worst-turn", turn.worst.to_string(), format!("worst {}", turn.name)) }
            { figure("", "dead-next-turn", dead.map_or("?".to_owned(), percent), label) }
        </>
    }
}
