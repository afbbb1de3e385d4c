//! The two charts that every answer has: its damage, and its actions to kill.

use hitdice_combat::page::{Bars, Reading, meaning};
use hitdice_combat::report::Distribution;
use hitdice_combat::report::wording::{capitalized, decimal, percent};
use yew::prelude::*;

use crate::calculation::Answer;
use crate::chart::Chart;
use crate::stage::Stage;
use crate::state::View;

pub fn damage(answer: &Answer, stage: &Stage) -> Html {
    let (report, view) = (&answer.report, &stage.view);
    let shown =
        if view.without_misses { report.damage_on_hit.as_ref() } else { Some(&report.damage) };
    let (bars, reading) =
        (Bars::damage(report, !view.without_misses), view.damage_reading.unwrap_or_default());
    let onchange = stage.look(|view, _| view.without_misses = !view.without_misses);
    html! {
        <>
            <div class="toolbar">
                { readings(reading, stage, |view| &mut view.damage_reading) }
                <label class="check">
                    <input type="checkbox" name="without-misses" checked={view.without_misses} {onchange} />
                    { "Leave out misses" }
                </label>
            </div>
            if bars.bars.is_empty() {
                <p class="empty">{ "There is nothing but misses." }</p>
            } else {
                <Chart {bars} {reading} axis={format!("Damage of one {}", report.action_name)} />
                { shown.map(statistics) }
            }
        </>
    }
}

pub fn kill(answer: &Answer, stage: &Stage) -> Html {
    let report = &answer.report;
    // Of their own life, a player asks the chance of being dead by then.
    let (usual, verb) =
        if report.peril { (Reading::AtMost, "die") } else { (Reading::Exactly, "kill") };
    let reading = stage.view.kill_reading.unwrap_or(usual);
    match report.actions_to_kill.as_ref().zip(Bars::actions_to_kill(report)) {
        _ if report.is_harmless() => {
            html! { <p class="empty">{ "What is worked out of this never kills." }</p> }
        }
        None => {
            html! { <p class="empty">{ "This fight is not worked out. The note above says why." }</p> }
        }
        Some((kills, bars)) => html! {
            <>
                <div class="toolbar">
                    { readings(reading, stage, |view| &mut view.kill_reading) }
                    if report.peril && reading == Reading::AtMost {
                        <span class="hint">{ format!("The chance of being dead after each {}.", report.action_name) }</span>
                    }
                    if !report.exact {
                        <strong class="inexact">{ "Not exact" }</strong>
                    }
                </div>
                <Chart {bars} {reading} axis={format!("{}s to {verb}", capitalized(report.action_name))} />
                { statistics(kills) }
            </>
        },
    }
}

/// The switch between the readings. `kept` is where the view keeps this chart's.
fn readings(current: Reading, stage: &Stage, kept: fn(&mut View) -> &mut Option<Reading>) -> Html {
    html! {
        <div class="segments" role="radiogroup" aria-label="Each bar shows the chance of">
            for &reading in Reading::ALL {
                <label>
                    <input
                        type="radio"
                        name="reading"
                        value={reading.to_string()}
                        checked={reading == current}
                        onchange={stage.look(move |view, _| *kept(view) = Some(reading))}
                    />
                    { capitalized(&reading.to_string()) }
                </label>
            }
        </div>
    }
}

pub fn statistics(distribution: &Distribution) -> Html {
    let Distribution { median, ref percentiles, .. } = *distribution;
    let whole = |value: Option<i32>| value.map(f64::from);
    let figures = [
        ("mean", "mean", distribution.usual_mean()),
        ("deviation", "deviation", distribution.usual_deviation()),
        ("5th pct.", "percentile", whole(percentiles.p5)),
        ("25th", "percentile", whole(percentiles.p25)),
        ("median", "median", whole(median)),
        ("75th", "percentile", whole(percentiles.p75)),
        ("95th", "percentile", whole(percentiles.p95)),
        ("99th", "percentile", whole(percentiles.p99)),
    ];
    html! {
        <dl class="statistics">
            for (label, id, value) in figures {
                <div>
                    <dt><details class="popup"><summary>{ label }</summary><p>{ meaning(id) }</p></details></dt>
                    <dd>{ value.map_or("–".to_owned(), |value| decimal(value, 2)) }</dd>
                </div>
            }
            if let Some(chance) = distribution.left_out() {
                <div><dt>{ "may never end" }</dt><dd>{ percent(chance) }</dd></div>
            }
        </dl>
    }
}
