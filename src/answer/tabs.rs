//! The tabs: a chart of damage, a chart of actions to kill, and an example fight.

use hitdice_combat::page::{Bars, Reading};
use hitdice_combat::report::Distribution;
use hitdice_combat::report::wording::{capitalized, decimal};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::roll::Roll;
use super::{Answer, DetailsProps};
use crate::callback::When;
use crate::chart::Chart;
use crate::state::{Action, Tab, View};

fn tab_id(tab: Tab) -> String {
    format!("tab-{}", tab.id())
}

#[component]
pub fn Tabs(DetailsProps { answer, view, dispatch }: &DetailsProps) -> Html {
    let (view, dispatch) = (*view, dispatch.clone());
    let look = Callback::from(move |view| dispatch.dispatch(Action::Look(view)));
    let onkeydown = look.when(move |event: KeyboardEvent| {
        let (count, now) = (Tab::ALL.len(), view.tab as usize);
        let tab = Tab::ALL[match event.key().as_str() {
            "ArrowRight" => (now + 1) % count,
            "ArrowLeft" => (now + count - 1) % count,
            "Home" => 0,
            "End" => count - 1,
            _ => return None,
        }];
        event.prevent_default();
        let _ = gloo::utils::document()
            .get_element_by_id(&tab_id(tab))?
            .unchecked_into::<HtmlElement>()
            .focus();
        Some(View { tab, ..view })
    });
    let content = match view.tab {
        Tab::Damage => damage(answer, view, &look),
        Tab::Kill => kill(answer, view, &look),
        Tab::Roll => html! {
            <Roll answer={answer.clone()} seed={view.seed} on_seed={look.reform(move |seed| View { seed, ..view })} />
        },
    };
    html! {
        <section class="sheet" aria-label="Distributions">
            <div class="tabs" role="tablist" aria-label="View" {onkeydown}>
                for tab in Tab::ALL {
                    <button
                        type="button"
                        role="tab"
                        id={tab_id(tab)}
                        aria-selected={(tab == view.tab).to_string()}
                        aria-controls="tab-panel"
                        tabindex={if tab == view.tab { "0" } else { "-1" }}
                        onclick={look.reform(move |_| View { tab, ..view })}
                    >{ tab.label() }</button>
                }
            </div>
            <div id="tab-panel" role="tabpanel" aria-labelledby={tab_id(view.tab)}>{ content }</div>
        </section>
    }
}

fn damage(answer: &Answer, view: View, look: &Callback<View>) -> Html {
    let report = &answer.report;
    let shown =
        if view.without_misses { report.damage_on_hit.as_ref() } else { Some(&report.damage) };
    let bars = Bars::damage(report, !view.without_misses);
    let onchange = look.reform(move |_| View { without_misses: !view.without_misses, ..view });
    html! {
        <>
            <div class="toolbar">
                { readings(view, look) }
                <label class="check">
                    <input type="checkbox" name="without-misses" checked={view.without_misses} {onchange} />
                    { "Leave out misses" }
                </label>
            </div>
            if bars.bars.is_empty() {
                <p class="empty">{ "There is nothing but misses." }</p>
            } else {
                <Chart {bars} reading={view.reading} axis={format!("Damage of one {}", report.action_name)} />
                { shown.map(statistics) }
            }
        </>
    }
}

fn kill(answer: &Answer, view: View, look: &Callback<View>) -> Html {
    let report = &answer.report;
    match report.actions_to_kill.as_ref().zip(Bars::actions_to_kill(report)) {
        _ if report.is_harmless() => html! { <p class="empty">{ "This never kills." }</p> },
        None => {
            html! { <p class="empty">{ "This fight is not worked out. The note above says why." }</p> }
        }
        Some((kills, bars)) => html! {
            <>
                <div class="toolbar">{ readings(view, look) }</div>
                <Chart {bars} reading={view.reading} axis={format!("{}s to kill", capitalized(report.action_name))} />
                { statistics(kills) }
            </>
        },
    }
}

fn readings(view: View, look: &Callback<View>) -> Html {
    html! {
        <div class="segments" role="radiogroup" aria-label="Each bar shows the chance of">
            for &reading in Reading::ALL {
                <label>
                    <input
                        type="radio"
                        name="reading"
                        value={reading.to_string()}
                        checked={reading == view.reading}
                        onchange={look.reform(move |_| View { reading, ..view })}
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
