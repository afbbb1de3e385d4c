//! What must add up in every result.

use hitdice_combat::Report;

/// A mean may be in the thousands.
#[track_caller]
fn assert_same(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9 + 1e-11 * expected, "{found} is not {expected}");
}

pub fn assert_adds_up(report: &Report) {
    let chances = [report.instant_kill, report.hit_chance, report.miss_chance];
    assert!(chances.iter().chain(&report.damage.pmf).all(|p| (0.0..1.0 + 1e-9).contains(p)));
    assert_same(report.damage.pmf.iter().sum::<f64>() + report.instant_kill, 1.0);
    assert_same(report.hit_chance + report.miss_chance, 1.0);
    if let Some(kills) = &report.actions_to_kill {
        assert_same(kills.pmf.iter().sum::<f64>() + kills.tail.unwrap(), 1.0);
        assert!(kills.max <= 1_000 && kills.pmf.iter().all(|&chance| chance >= 0.0));
    }
    if let Some(fight) = &report.fight {
        assert!(fight.outcomes.values().all(|chance| (0.0..=1.0).contains(chance)));
        assert_same(fight.outcomes.values().sum(), 1.0);
    }
    if let Some(mean) = report.damage.mean {
        assert_same(report.swings.iter().map(|swing| swing.adds).sum(), mean);
    }
    for swing in &report.swings {
        if let Some((hit, last)) = swing.damage_on_hit.as_ref().zip(swing.steps.last()) {
            assert_eq!((last.min, last.max), (hit.min, hit.max));
            assert_same(last.mean, hit.mean.unwrap());
        }
        for step in swing.to_hit.iter().chain(&swing.steps) {
            assert!(step.source.is_some(), "{} has no source", step.label);
        }
    }
}
