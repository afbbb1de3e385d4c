//! The tabs: damage, actions to kill, the action's own topics, the questions, and an example fight.

use hitdice_combat::page::{Bars, Reading};
use hitdice_combat::report::Distribution;
use hitdice_combat::report::wording::{capitalized, decimal};
use hitdice_combat::study::Question;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::counterpart::Counterpart;
use super::panel::panel;
use super::roll::Roll;
use super::{Answer, DetailsProps};
use crate::callback::When;
use crate::chart::Chart;
use crate::share::{Share, Subject};
use crate::state::{Action, Dispatch, View};
use crate::study::{Inquiry, title};

/// The id and the label of each tab that an answer has.
fn tabs_of(answer: &Answer) -> Vec<(&'static str, String)> {
    let report = &answer.report;
    let mut tabs = vec![("damage", "Damage")];
    tabs.extend(
        report
            .hit_points
            .is_some()
            .then_some(("kill", if report.peril { "Death" } else { "To kill" })),
    );
    tabs.extend(report.panels.iter().map(|panel| (panel.id, panel.title)));
    tabs.extend(Question::ALL.iter().map(|&question| (question.id(), title(question))));
    tabs.push(("roll", "Roll"));
    let counterpart = answer.game.counterpart().map(|other| {
        // Beside NetHack 3.6.7, "5.0.0" says enough.
        let family = answer.game.listing.name.split_inclusive(' ').next().unwrap_or_default();
        ("other", format!("In {}", other.name.trim_start_matches(family)))
    });
    tabs.into_iter().map(|(id, label)| (id, label.to_owned())).chain(counterpart).collect()
}

/// The view, and a way to change one thing about it.
struct Lens<'a>(&'a View, &'a Dispatch);

impl Lens<'_> {
    fn on<E: 'static>(&self, change: impl Fn(&mut View, E) + 'static) -> Callback<E> {
        let (view, dispatch) = (self.0.clone(), self.1.clone());
        Callback::from(move |event| {
            let mut view = view.clone();
            change(&mut view, event);
            dispatch.dispatch(Action::Look(view));
        })
    }
}

#[component]
pub fn Tabs(DetailsProps { answer, study, view, dispatch }: &DetailsProps) -> Html {
    let (lens, tabs) = (Lens(view, dispatch), tabs_of(answer));
    let now = tabs.iter().position(|(id, _)| Some(*id) == view.tab.as_deref()).unwrap_or(0);
    let (current, ids): (_, Vec<_>) = (tabs[now].0, tabs.iter().map(|(id, _)| *id).collect());
    let open = lens.on(|view, id: &'static str| view.tab = Some(id.into()));
    let onkeydown = open.when(move |event: KeyboardEvent| {
        let id = ids[match event.key().as_str() {
            "ArrowRight" => (now + 1) % ids.len(),
            "ArrowLeft" => (now + ids.len() - 1) % ids.len(),
            "Home" => 0,
            "End" => ids.len() - 1,
            _ => return None,
        }];
        event.prevent_default();
        let _ = gloo::utils::document()
            .get_element_by_id(&format!("tab-{id}"))?
            .unchecked_into::<HtmlElement>()
            .focus();
        Some(id)
    });
    let content = match current {
        "damage" => damage(answer, &lens),
        "kill" => kill(answer, &lens),
        "roll" => {
            html! { <Roll answer={answer.clone()} seed={view.seed} on_seed={lens.on(|view, seed| view.seed = seed)} /> }
        }
        "other" => html! {
            if let Some(other) = answer.game.counterpart() {
                <Counterpart answer={answer.clone()} {other} dispatch={dispatch.clone()} />
            }
        },
        id => match Question::ALL.iter().find(|question| question.id() == id) {
            Some(&question) => html! {
                <Inquiry key={id} game={answer.game} study={study.clone()} view={view.clone()} {question} dispatch={dispatch.clone()} />
            },
            None => answer.report.panels.iter().filter(|each| each.id == id).map(panel).collect(),
        },
    };
    html! {
        <section class="sheet" aria-label="Distributions">
            <div class="tabs" role="tablist" aria-label="View" {onkeydown}>
                for (id, label) in tabs {
                    <button
                        type="button"
                        role="tab"
                        id={format!("tab-{id}")}
                        aria-selected={(id == current).to_string()}
                        aria-controls="tab-panel"
                        tabindex={if id == current { "0" } else { "-1" }}
                        onclick={open.reform(move |_| id)}
                    >{ label }</button>
                }
            </div>
            <div id="tab-panel" role="tabpanel" aria-labelledby={format!("tab-{current}")}>{ content }</div>
            if Question::ALL.iter().all(|question| question.id() != current) {
                <Share subject={Subject::Result(answer.clone())} study={study.clone()} view={view.clone()} />
            }
        </section>
    }
}

fn damage(answer: &Answer, lens: &Lens<'_>) -> Html {
    let (report, view) = (&answer.report, lens.0);
    let shown =
        if view.without_misses { report.damage_on_hit.as_ref() } else { Some(&report.damage) };
    let (bars, reading) =
        (Bars::damage(report, !view.without_misses), view.reading.unwrap_or_default());
    let onchange = lens.on(|view, _| view.without_misses = !view.without_misses);
    html! {
        <>
            <div class="toolbar">
                { readings(reading, lens) }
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

fn kill(answer: &Answer, lens: &Lens<'_>) -> Html {
    let report = &answer.report;
    // Of their own life, a player asks the chance of being dead by then.
    let (usual, verb) =
        if report.peril { (Reading::AtMost, "die") } else { (Reading::Exactly, "kill") };
    let reading = lens.0.reading.unwrap_or(usual);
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
                    { readings(reading, lens) }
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

fn readings(current: Reading, lens: &Lens<'_>) -> Html {
    html! {
        <div class="segments" role="radiogroup" aria-label="Each bar shows the chance of">
            for &reading in Reading::ALL {
                <label>
                    <input
                        type="radio"
                        name="reading"
                        value={reading.to_string()}
                        checked={reading == current}
                        onchange={lens.on(move |view, _| view.reading = Some(reading))}
                    />
                    { capitalized(&reading.to_string()) }
                </label>
            }
        </div>
    }
}

fn statistics(distribution: &Distribution) -> Html {
    let Distribution { mean, deviation, median, ref percentiles, .. } = *distribution;
    let whole = |value: Option<i32>| value.map(f64::from);
    let figures = [
        ("mean", mean),
        ("deviation", deviation),
        ("5th pct.", whole(percentiles.p5)),
        ("25th", whole(percentiles.p25)),
        ("median", whole(median)),
        ("75th", whole(percentiles.p75)),
        ("95th", whole(percentiles.p95)),
        ("99th", whole(percentiles.p99)),
    ];
    html! {
        <dl class="statistics">
            for (label, value) in figures {
                <div><dt>{ label }</dt><dd>{ value.map_or("–".to_owned(), |value| decimal(value, 2)) }</dd></div>
            }
        </dl>
    }
}
