//! The key figures of two versions in one table, with the rows that differ marked.

use hitdice_combat::report::Fight;
use hitdice_combat::report::wording::{capitalized, fixed, leanings, percent};
use hitdice_combat::{Report, games};
use yew::prelude::*;

use crate::calculation::{Answer, use_fought};

type Row = (String, [String; 2]);

#[derive(PartialEq, Properties)]
pub struct FiguresProps {
    pub answers: [Answer; 2],
}

#[component]
pub fn Figures(FiguresProps { answers }: &FiguresProps) -> Html {
    games::link_fights();
    games::link_panels();
    // Each of these draws the table again when its fight has been worked out.
    use_fought(&answers[0]);
    use_fought(&answers[1]);
    let mut rows = of_the_action(answers.each_ref().map(|answer| &answer.report));
    if answers.iter().all(|answer| answer.encounter.duel.is_some()) {
        rows.extend(of_the_fight(answers));
    }
    html! {
        <table class="versions">
            <thead>
                <tr>
                    for heading in ["Figure", answers[0].game.listing.name, answers[1].game.listing.name] {
                        <th scope="col">{ heading }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (label, [ours, theirs]) in rows {
                    <tr class={classes!((ours != theirs).then_some("differs"))}>
                        <th scope="row">{ label }</th>
                        <td>{ ours.clone() }</td>
                        <td>{ theirs.clone() }</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn of_the_action(reports: [&Report; 2]) -> Vec<Row> {
    let (action, is_peril) = (reports[0].action_name, reports[0].peril);
    let mean = |mean: Option<f64>| mean.map_or("–".to_owned(), |mean| fixed(mean, 2));
    let mut rows = vec![
        (capitalized(reports[0].hit_label()), reports.map(|report| percent(report.hit_chance))),
        (format!("Damage per {action}"), reports.map(|report| mean(report.damage.mean))),
        ("Instant kills".to_owned(), reports.map(|report| percent(report.instant_kill))),
        (
            if is_peril { "Your hit points" } else { "Its mean hit points" }.to_owned(),
            reports.map(|report| mean(report.hit_points.as_ref().and_then(|full| full.mean))),
        ),
        (
            capitalized(&format!("{action}s to {}", reports[0].ending())),
            reports.map(|report| report.actions_in_words().unwrap_or_else(|| mean(None))),
        ),
    ];
    if reports.iter().all(|report| report.main_effect.is_some()) {
        rows.clear();
        if reports.iter().any(|report| report.instant_kill > 0.0) {
            rows.push((
                "Instant kills".to_owned(),
                reports.map(|report| percent(report.instant_kill)),
            ));
        }
    }
    for effect in
        reports.iter().flat_map(|report| report.main_effect.iter().chain(&report.afflictions))
    {
        let chance = |report: &Report| {
            let same = report.afflictions.iter().find(|other| other.name == effect.name);
            percent(same.map_or(0.0, |other| other.chance))
        };
        let row = (capitalized(&effect.label()), reports.map(chance));
        if !rows.contains(&row) {
            rows.push(row);
        }
    }
    for figure in &reports[0].figures {
        let same = |report: &Report| {
            let same = report.figures.iter().find(|other| other.id == figure.id);
            same.map(|other| other.text.clone()).unwrap_or_default()
        };
        rows.push((capitalized(&figure.label), reports.map(same)));
    }
    if reports.iter().any(|report| !report.exact) {
        rows.push((
            "Exact".to_owned(),
            reports.map(|report| if report.exact { "yes" } else { "no" }.to_owned()),
        ));
    }
    rows
}

/// The chances to win and to die. Both versions' figures wait for the slower fight.
fn of_the_fight(answers: &[Answer; 2]) -> [Row; 2] {
    let results = answers.each_ref().map(|answer| answer.fighting.result());
    let row = |label: &str, chance_of: fn(&Fight) -> f64| {
        let cell = |result: Option<&Result<Fight, _>>| match result {
            _ if results.contains(&None) => "…".to_owned(),
            Some(Ok(fight)) => {
                let mut doubts = leanings(fight.caveats.iter().filter(|it| it.lean.is_marked()));
                doubts.extend((!fight.exact).then(|| "not exact".to_owned()));
                let chance = percent(chance_of(fight));
                if doubts.is_empty() { chance } else { format!("{chance} ({})", doubts.join(", ")) }
            }
            _ => "–".to_owned(),
        };
        (label.to_owned(), results.map(cell))
    };
    [
        row("You win the whole fight", |fight| fight.chance_of(Fight::WON)),
        row("You die in it", Fight::chance_dead),
    ]
}
