//! Why two versions' figures differ, where the steps of to-hit and damage do not show it.

use hitdice_combat::Report;
use hitdice_combat::report::wording::{fixed, percent, range};

/// Says each such cause in a sentence. If the steps are the same, there is always one sentence.
pub fn beyond_the_steps(
    names: [&str; 2],
    reports: [&Report; 2],
    has_same_steps: bool,
) -> Vec<String> {
    let mut causes = Vec::new();
    let mut compare = |what: &str, [ours, theirs]: [String; 2]| {
        if ours != theirs {
            causes.push(format!("{what}: {ours} in {}, and {theirs} in {}.", names[0], names[1]));
        }
    };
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
    if causes.is_empty() && has_same_steps {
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
