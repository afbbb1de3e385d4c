//! One side's key figures. Each opens its own definition.

use hitdice_combat::Report;
use hitdice_combat::page::meaning;
use hitdice_combat::report::wording::{but_for_endless, decimal, fixed, percent};
use hitdice_combat::report::{Distribution, Figure};
use yew::prelude::*;

use crate::browser::extra;
use crate::calculation::Answer;

extra!(definition(String) in charts = |id| html! { { meaning(&id) } }, else |_, _| Html::default());

/// A row of `figures` under a `heading`, which may be empty.
pub fn side(heading: &'static str, report: &Report, figures: Html) -> Html {
    html! {
        <div class={classes!("figures", "result", report.peril.then_some("peril"))}>
            <div class="direction">
                { heading }
                if !report.exact {
                    <strong class="inexact">{ "Not exact" }</strong>
                }
            </div>
            { figures }
        </div>
    }
}

/// `prefix` and `id` make the name of its `<output>`.
pub fn figure(prefix: &str, id: &str, value: String, label: String) -> Html {
    // The sentence is what a screen reader hears after an edit; eight more voices would drown it.
    html! {
        <details class="figure popup" data-figure={id.to_owned()}>
            <summary><output name={[prefix, id].concat()} aria-live="off">{ value }</output>{ " " }<span>{ label }</span></summary>
            <p>{ definition(id.to_owned()) }</p>
        </details>
    }
}

/// The figures of the action that the scenario asks for.
pub fn of_the_action(answer: &Answer) -> Html {
    if is_about_damage(answer) {
        return of_a_report("", &answer.report);
    }
    // Scripts read the mean damage from every result.
    html! {
        <>
            if let Some(effect) = answer.report.main_effect {
                { figure("", "effect-chance", percent(effect.chance), effect.label()) }
                if answer.report.instant_kill > 0.0 {
                    { figure("", "kill-chance", percent(answer.report.instant_kill), "to kill it".to_owned()) }
                }
            }
            { for answer.report.figures.iter().map(own) }
            <output name="mean-damage" hidden=true>{ mean_damage(&answer.report) }</output>
        </>
    }
}

/// The figures that only this kind of action has, unless they are its key figures.
pub fn further(answer: &Answer) -> Html {
    let report = &answer.report;
    let effects = report
        .side_effects()
        .map(|it| figure("side-", "effect-chance", percent(it.chance), it.label()));
    let figures: Vec<_> = effects.chain(report.figures.iter().map(own)).collect();
    html! {
        if is_about_damage(answer) && !figures.is_empty() {
            <div class="more-figures">{ for figures }</div>
        }
    }
}

/// Whether the action's key figures are those of its damage.
pub fn is_about_damage(answer: &Answer) -> bool {
    answer.encounter.words.summary.is_none() && answer.report.main_effect.is_none()
}

fn own(it: &Figure) -> Html {
    figure("", &it.id, it.text.clone(), it.label.clone())
}

pub fn of_a_report(prefix: &str, report: &Report) -> Html {
    let per_hit = match &report.damage_on_hit {
        Some(hit) if hit.min == hit.max => hit.min.to_string(),
        Some(hit) => format!("{}–{}", hit.min, hit.max),
        None if report.instant_kill > 0.0 => "kills".to_owned(),
        None => "none".to_owned(),
    };
    html! {
        <>
            { hit_chance(prefix, report) }
            { figure(prefix, "mean-damage", mean_damage(report), format!("per {}", report.action_name)) }
            { figure(prefix, "hit-damage", per_hit, "when it hits".to_owned()) }
            if report.hit_points.is_some() {
                { figure(prefix, "mean-actions", to_kill(report), to_kill_label(report)) }
            }
        </>
    }
}

pub fn hit_chance(prefix: &str, report: &Report) -> Html {
    figure(prefix, "hit-chance", percent(report.hit_chance), report.hit_label().to_owned())
}

fn mean_damage(report: &Report) -> String {
    report.damage.mean.map_or("kills".to_owned(), |mean| fixed(mean, 2))
}

pub fn to_kill(report: &Report) -> String {
    match report.actions_to_kill.as_ref().map(Distribution::usual_mean) {
        // What is left out must not read as safety.
        _ if report.is_harmless() && report.peril && !report.exact => "?".to_owned(),
        _ if report.is_harmless() => "never".to_owned(),
        Some(Some(mean @ ..100.0)) => fixed(mean, 2),
        Some(Some(mean)) => decimal(mean, 0),
        Some(None) => "many".to_owned(),
        None => "?".to_owned(),
    }
}

fn to_kill_label(report: &Report) -> String {
    let left_out =
        but_for_endless(report.actions_to_kill.as_ref().and_then(Distribution::left_out));
    format!("{}s to {}{}{left_out}", report.action_name, report.ending(), report.if_spared())
}
