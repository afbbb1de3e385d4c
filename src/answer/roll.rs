//! One seeded fight, blow by blow.

use hitdice_combat::report::TranscriptBlow;
use yew::prelude::*;

use crate::browser::extra;
use crate::calculation::Answer;
use crate::stage::Stage;

extra!(Roll(RollProps) = fight);

#[derive(Clone, PartialEq, Properties)]
pub struct RollProps {
    pub answer: Answer,
    pub stage: Stage,
}

fn fight(RollProps { answer, stage }: RollProps) -> Html {
    let seed = stage.view.seed;
    let fight = answer.encounter.roll(seed);
    // Six digits are enough, and short in a link.
    let again = stage.look(move |view, _| {
        view.seed = getrandom::u32().map_or(seed.wrapping_add(1), |random| random % 1_000_000);
    });
    let blow = |blow: &TranscriptBlow| {
        html! {
            <div class={classes!("blow", (!blow.landed).then_some("missed"))}>
                <strong>{ &blow.outcome }</strong>
                <small>{ &blow.rolls }</small>
                if let Some((left, full)) = blow.left.zip(fight.hit_points) {
                    <span class="left">
                        <progress max={full.to_string()} value={left.to_string()} aria-hidden="true" />
                        { format!("{left} HP") }
                    </span>
                }
            </div>
        }
    };
    html! {
        <>
            <div class="toolbar">
                <button type="button" class="primary" onclick={again}>{ "Roll again" }</button>
                <span class="hint">{ format!("Seed {seed}. This page's link plays the same fight.") }</span>
            </div>
            <p class="narration">{ &fight.opening }</p>
            <ol class="fight" tabindex="0" aria-label="The fight">
                for blows in &fight.actions {
                    <li><div>{ for blows.iter().map(blow) }</div></li>
                }
            </ol>
            <p class="narration ending" role="status">{ &fight.ending }</p>
        </>
    }
}
