//! The Fight tab: its settings, how the fight ends, and when and at what cost.

use hitdice_combat::page::{Bars, Outcome, Reading, Section, side_effects};
use hitdice_combat::report::Fight;
use hitdice_combat::study::Plot;
use yew::prelude::*;

use super::outcomes::{chance, outcomes};
use crate::answer::charts::statistics;
use crate::answer::shown::Shown;

use crate::calculation::use_fought;
use crate::chart::{Chart, LineChart};
use crate::form::{rows, use_edit};

#[component]
pub fn Tab(Shown { answer, stage, .. }: &Shown) -> Html {
    let (fought, on_edit) = (use_fought(answer), use_edit(&stage.dispatch));
    // While a setting is wrong the answer is an old one, so the controls come from what is typed.
    let params = stage.study.params(stage.study.in_hand());
    let settings = use_memo((answer.game, params), |(game, params)| {
        let section = game.form(params).into_iter().find(|it| it.title == Section::FIGHT);
        section.map(|section| section.rows).unwrap_or_default()
    });
    let content = match fought.as_ref().and_then(|answer| answer.fighting.result()) {
        Some(Ok(fight)) => details(fight),
        Some(Err(note)) => html! { <p class="empty">{ &note.message }</p> },
        None => html! { <p class="empty waiting">{ "Working out the whole fight…" }</p> },
    };
    html! {
        <div class="whole-fight">
            if !stage.is_embedded {
                { rows(answer.game, &settings, None, &on_edit) }
            }
            <div class="fought blocks" aria-busy={(fought.as_ref() != Some(answer)).to_string()}>{ content }</div>
        </div>
    }
}

fn details(fight: &Fight) -> Html {
    let can_die = fight.dead_by_turn.iter().any(|&chance| chance > 0.0);
    let effects: Vec<_> = side_effects(fight)
        .map(|it| chance(Html::default(), &it.label, it.chance, it.prevented_by.as_deref()))
        .collect();
    html! {
        <>
            { outcomes(&Outcome::all(fight)) }
            if !effects.is_empty() {
                <div>
                    <h2>{ "What else may happen" }</h2>
                    <ul class="chances side-effects">{ for effects }</ul>
                </div>
            }
            if can_die {
                <LineChart plot={Plot::of_a_fight(fight)} />
            }
            if let Some(left) = &fight.hp_left {
                <div class="hp-left">
                    <Chart bars={Bars::of(left)} reading={Reading::AtMost} axis="Hit points left after a win" />
                    { statistics(left) }
                </div>
            }
            <div>
                <h2>{ "What this fight leaves out" }</h2>
                <ul class="notes assumptions">
                    for assumption in &fight.assumptions {
                        <li>{ *assumption }</li>
                    }
                </ul>
            </div>
        </>
    }
}
