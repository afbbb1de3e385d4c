//! One seeded fight, blow by blow.

use hitdice_combat::report::{Transcript, TranscriptBlow};
use yew::prelude::*;

use crate::answer::shown::Shown;
use crate::stage::Stage;

pub fn roll(Shown { answer, stage, .. }: Shown) -> Html {
    let (seed, duel) = (stage.view.seed, answer.encounter.duel.as_ref());
    let played = match duel.filter(|_| !stage.view.rolls_one_side) {
        Some(duel) => duel.roll(seed),
        None => Ok(answer.encounter.roll(seed)),
    };
    // Six digits are enough, and short in a link.
    let again = stage.look(move |view, _| {
        view.seed = getrandom::u32().map_or(seed.wrapping_add(1), |random| random % 1_000_000);
    });
    html! {
        <>
            <div class="toolbar">
                <button type="button" class="primary" onclick={again}>{ "Roll again" }</button>
                { duel.map(|_| sides(&stage)) }
                <span class="hint">{ format!("Seed {seed}. This page's link plays the same fight.") }</span>
            </div>
            {
                match &played {
                    Ok(fight) => transcript(fight),
                    Err(note) => html! {
                        <>
                            <p class="empty" role="status">{ &note.message }{ " Here is one side alone." }</p>
                            { transcript(&answer.encounter.roll(seed)) }
                        </>
                    },
                }
            }
        </>
    }
}

fn sides(stage: &Stage) -> Html {
    html! {
        <div class="segments" role="radiogroup" aria-label="Who strikes">
            for (one_side, value, label) in [(false, "fight", "Both sides"), (true, "action", "One side")] {
                <label>
                    <input
                        type="radio"
                        name="roll"
                        {value}
                        checked={one_side == stage.view.rolls_one_side}
                        onchange={stage.look(move |view, _| view.rolls_one_side = one_side)}
                    />
                    { label }
                </label>
            }
        </div>
    }
}

fn transcript(fight: &Transcript) -> Html {
    html! {
        <>
            <p class="narration">{ &fight.opening }</p>
            <ol class="fight" tabindex="0" aria-label="The fight">
                for blows in &fight.actions {
                    <li><div>{ for blows.iter().map(|each| blow(each, fight)) }</div></li>
                }
            </ol>
            <p class="narration ending" role="status">{ &fight.ending }</p>
        </>
    }
}

fn blow(blow: &TranscriptBlow, fight: &Transcript) -> Html {
    let (whose, full) = match fight.hero_hit_points {
        Some(full) if blow.on_the_hero => ("You ", Some(full)),
        Some(_) => ("It ", fight.hit_points),
        None => ("", fight.hit_points),
    };
    html! {
        <div class={classes!("blow", (!blow.landed).then_some("missed"), blow.on_the_hero.then_some("taken"))}>
            <strong>{ &blow.outcome }</strong>
            <small>{ &blow.rolls }</small>
            if let Some((left, full)) = blow.left.zip(full) {
                <span class="left">
                    <progress max={full.to_string()} value={left.to_string()} aria-hidden="true" />
                    { format!("{whose}{left} HP") }
                </span>
            }
        </div>
    }
}
