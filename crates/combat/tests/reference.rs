//! Every result held against outcomes that were counted in the real games.

use std::collections::BTreeMap;

use hitdice_combat::report::Distribution;
use hitdice_combat::{Report, Scenario, calculate, games};
use serde::Deserialize;
use serde_json::Value;

/// In the counted fights a wounded monster could start to flee between two swings.
const FIGHT_SLACK: f64 = 0.005;

#[derive(Deserialize)]
struct Case {
    id: String,
    scenario: Value,
    trials: f64,
    damage: Option<BTreeMap<i32, f64>>,
    #[serde(default)]
    instant_kill: f64,
    actions_to_kill: Option<BTreeMap<i32, f64>>,
}

impl Case {
    /// Whether a share of the trials this far from `chance` would turn up less than once in 10¹¹.
    fn rules_out(&self, count: f64, chance: f64, slack: f64) -> bool {
        let seen = count / self.trials;
        let chance = seen.clamp(chance - slack, chance + slack).clamp(0.0, 1.0);
        let surprise =
            |seen: f64, chance: f64| if seen > 0.0 { seen * (seen / chance).ln() } else { 0.0 };
        let divergence = surprise(seen, chance) + surprise(1.0 - seen, (1.0 - chance).max(1e-15));
        self.trials * divergence > 11.0 * std::f64::consts::LN_10
    }

    fn compare(
        &self,
        counts: &BTreeMap<i32, f64>,
        exact: &Distribution,
        rest: f64,
        slack: f64,
    ) -> Result<(), String> {
        let total = exact.pmf.iter().sum::<f64>() + rest;
        if (total - 1.0).abs() >= 1e-9 {
            return Err(format!("the chances add up to {total}"));
        }
        let mut both: BTreeMap<i32, (f64, f64)> =
            exact.iter().map(|(value, p)| (value, (0.0, p))).collect();
        counts.iter().for_each(|(&value, &count)| both.entry(value).or_default().0 = count);
        let mut so_far = (0.0, 0.0);
        for (value, (count, chance)) in both {
            so_far = (so_far.0 + count, so_far.1 + chance);
            if self.rules_out(count, chance, slack) || self.rules_out(so_far.0, so_far.1, slack) {
                return Err(format!(
                    "at {value} the game has {}, and we have {chance}",
                    count / self.trials
                ));
            }
        }
        Ok(())
    }

    fn check(&self, report: &Report) -> Result<(), String> {
        if let Some(counts) = &self.actions_to_kill {
            let kills = report.actions_to_kill.as_ref().ok_or("the fight is not worked out")?;
            return self.compare(counts, kills, kills.tail.unwrap(), FIGHT_SLACK);
        }
        if self.rules_out(self.instant_kill, report.instant_kill, 0.0) {
            return Err(format!("we have {} of instant kills", report.instant_kill));
        }
        self.compare(self.damage.as_ref().unwrap(), &report.damage, report.instant_kill, 0.0)
    }
}

fn cases(game: &str) -> Vec<Case> {
    let text =
        std::fs::read_to_string(format!("{}/tests/cases/{game}.jsonl", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_case_agrees_with_its_game() {
    for game in &games::ALL {
        let cases = cases(game.id);
        let disagreement = |case: &Case| {
            let report = calculate(&Scenario::from(case.scenario.clone()))
                .map_err(|problem| problem.to_string());
            report
                .and_then(|report| case.check(&report))
                .err()
                .map(|why| format!("{}: {why}", case.id))
        };
        assert!(cases.len() > 100, "{} has only {} cases", game.id, cases.len());
        assert_eq!(cases.iter().filter_map(disagreement).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn a_result_that_is_one_point_off_does_not_agree() {
    let case =
        cases("nethack-3.6.7").into_iter().find(|case| case.id == "nh367-two-weapon-006").unwrap();
    let mut scenario = case.scenario.clone();
    scenario["hero"]["increase_damage"] = 4.into();
    assert!(case.check(&calculate(&scenario.into()).unwrap()).is_err());
}
