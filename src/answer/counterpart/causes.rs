//! Why two versions' figures differ, where the steps of to-hit and damage do not show it.

use hitdice_combat::Report;
use hitdice_combat::report::wording::{capitalized, fixed, percent, range};
use hitdice_combat::report::{Block, Panel};

use super::steps::Pair;

/// The id of the panel that lists what a monster is generated with.
const GEAR: &str = "gear";

/// Says each such cause in a sentence. If the steps are the same, there is always one sentence.
pub fn beyond_the_steps(names: [&str; 2], reports: [&Report; 2], sums: &[Pair<'_>]) -> Vec<String> {
    let gear = reports.map(|report| report.panels.iter().find(|panel| panel.id == GEAR));
    let said = |panel: &Panel| {
        let tables = panel.blocks.iter().filter_map(|block| match block {
            Block::Table { rows, .. } => Some(rows),
            _ => None,
        });
        tables.flatten().map(|row| row.cells.clone()).collect::<Vec<_>>()
    };
    let mut causes = Vec::new();
    if gear[0].map(said) != gear[1].map(said) {
        causes.push("It comes with different gear in the two versions.".to_owned());
    }
    let mut compare = |what: &str, [ours, theirs]: [String; 2]| {
        let cause = format!("{what}: {ours} in {}, and {theirs} in {}.", names[0], names[1]);
        if ours != theirs && !causes.contains(&cause) {
            causes.push(cause);
        }
    };
    for (label, means) in sums.iter().flat_map(Pair::varying) {
        compare(&format!("{} varies, and on average adds", capitalized(label)), means);
    }
    if reports.iter().all(|report| report.hit_points.is_some()) {
        compare("Hit points are rolled differently", reports.map(hit_points));
    }
    let [ours, theirs] = reports.map(happenings);
    let mut seen = Vec::new();
    for (what, _) in ours.iter().chain(&theirs) {
        if !seen.contains(&what) {
            seen.push(what);
            let chance = |list: &Vec<(String, f64)>| {
                list.iter()
                    .find(|(other, _)| other == what)
                    .map_or("never".to_owned(), |it| percent(it.1))
            };
            compare(what, [&ours, &theirs].map(chance));
        }
    }
    if causes.is_empty() && sums.is_empty() {
        let [ours, theirs] = reports.map(|report| {
            (
                percent(report.hit_chance),
                report.damage.mean.map(|mean| fixed(mean, 2)),
                report.actions_in_words(),
            )
        });
        causes.push(match ours == theirs {
            true => "Every step of to-hit and damage is the same in both.".to_owned(),
            false => "The listed steps are the same in both, so the figures differ by a rule that is not listed.".to_owned(),
        });
    }
    causes
}

fn hit_points(report: &Report) -> String {
    let words = report.hit_points.as_ref().map(|full| {
        format!("{} (mean {})", range(full.min, full.max), fixed(full.mean.unwrap_or_default(), 2))
    });
    words.unwrap_or_default()
}

/// The chance that each swing is made, and of all that it can do besides damage.
fn happenings(report: &Report) -> Vec<(String, f64)> {
    let mut all = Vec::new();
    for (number, swing) in (1..).zip(&report.swings) {
        all.push((format!("Blow {number} ({}) is made", swing.name), swing.chance));
        all.extend(
            swing
                .events
                .iter()
                .map(|event| (format!("With {}, {}", swing.name, event.label), event.chance)),
        );
    }
    all
}

#[cfg(test)]
mod tests {
    use hitdice_combat::{InGame, calculate};

    use super::*;
    use crate::answer::counterpart::steps::differing;
    use crate::link;

    fn causes(query: &str) -> Vec<String> {
        let reports = ["nethack-3.6.7", "nethack-5.0.0"].map(|game| {
            let params = link::read(&format!("game={game}&{query}")).params();
            calculate(&params.scenario().unwrap()).unwrap()
        });
        let reports = reports.each_ref();
        beyond_the_steps(["3.6.7", "5.0.0"], reports, &differing(reports))
    }

    #[test]
    fn a_step_that_varies_is_named_if_it_varies_differently() {
        let armed = "weapon=mace&hero.skills.mace=basic&monster=soldier";
        assert_eq!(
            causes(&format!("{armed}&monster.gear=generated"))[..2],
            [
                "It comes with different gear in the two versions.",
                "Monster's AC varies, and on average adds: 3.80 in 3.6.7, and 3.88 in 5.0.0."
            ]
        );
        assert!(causes(armed).iter().all(|cause| !cause.contains("varies")));
    }
}
