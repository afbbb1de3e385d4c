//! Holds results against outcomes that were counted in the real games.

use std::collections::{BTreeMap, BTreeSet};

use hitdice_combat::report::{Distribution, Fight};
use hitdice_combat::{Report, Scenario, calculate};
use serde::Deserialize;
use serde_json::Value;

/// In the counted one-sided fights a wounded monster could start to flee between two swings.
const FLEEING_SLACK: f64 = 0.005;

type Counts = BTreeMap<i32, f64>;
type NamedCounts = BTreeMap<String, f64>;

#[derive(Deserialize)]
pub struct Case {
    pub id: String,
    pub scenario: Value,
    trials: f64,
    damage: Option<Counts>,
    #[serde(default)]
    instant_kill: f64,
    damage_taken: Option<Counts>,
    actions_to_kill: Option<Counts>,
    effects: Option<NamedCounts>,
    fight: Option<CountedFight>,
}

#[derive(Deserialize)]
pub struct CountedFight {
    pub outcomes: NamedCounts,
    pub turns: Counts,
    #[serde(default)]
    pub hp_left: Counts,
    pub effects: NamedCounts,
}

/// Whether a share of the trials this far from `chance` would turn up less than once in 10¹¹.
fn rules_out(count: f64, trials: f64, chance: f64, slack: f64) -> bool {
    let seen = count / trials;
    let chance = seen.clamp(chance - slack, chance + slack).clamp(0.0, 1.0);
    let surprise =
        |seen: f64, chance: f64| if seen > 0.0 { seen * (seen / chance).ln() } else { 0.0 };
    let divergence = surprise(seen, chance) + surprise(1.0 - seen, (1.0 - chance).max(1e-15));
    trials * divergence > 11.0 * std::f64::consts::LN_10
}

/// `rest` is the chance of the outcomes that `exact` does not list.
fn compare(
    counts: &Counts,
    trials: f64,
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
        if rules_out(count, trials, chance, slack) || rules_out(so_far.0, trials, so_far.1, slack) {
            return Err(format!(
                "at {value} the game has {}, and we have {chance}",
                count / trials
            ));
        }
    }
    Ok(())
}

/// A name that either side lacks counts as 0 there.
fn compare_named(
    counts: &NamedCounts,
    trials: f64,
    exact: &BTreeMap<&str, f64>,
) -> Result<(), String> {
    let names: BTreeSet<&str> =
        counts.keys().map(String::as_str).chain(exact.keys().copied()).collect();
    for name in names {
        let (count, chance) = (*counts.get(name).unwrap_or(&0.0), *exact.get(name).unwrap_or(&0.0));
        if rules_out(count, trials, chance, 0.0) {
            return Err(format!("{name}: the game has {}, and we have {chance}", count / trials));
        }
    }
    Ok(())
}

impl CountedFight {
    pub fn check(&self, trials: f64, fight: &Fight) -> Result<(), String> {
        let total: f64 = fight.outcomes.values().sum();
        if (total - 1.0).abs() >= 1e-9 {
            return Err(format!("the outcomes add up to {total}"));
        }
        compare_named(&self.outcomes, trials, &fight.outcomes)?;
        compare(&self.turns, trials, &fight.turns, fight.turns.tail.unwrap(), 0.0)?;
        if let Some(&won) = self.outcomes.get(Fight::WON) {
            compare(
                &self.hp_left,
                won,
                fight.hp_left.as_ref().ok_or("no fight is won")?,
                0.0,
                0.0,
            )?;
        }
        compare_named(&self.effects, trials, &fight.effects)
    }
}

impl Case {
    pub fn check(&self, report: &Report) -> Result<(), String> {
        let trials = self.trials;
        if let Some(counts) = &self.actions_to_kill {
            let kills = report.actions_to_kill.as_ref().ok_or("the kill is not worked out")?;
            compare(counts, trials, kills, kills.tail.unwrap(), FLEEING_SLACK)?;
        }
        if let Some(counts) = &self.damage {
            if rules_out(self.instant_kill, trials, report.instant_kill, 0.0) {
                return Err(format!("we have {} of instant kills", report.instant_kill));
            }
            compare(counts, trials, &report.damage, report.instant_kill, 0.0)?;
        }
        if let Some(counts) = &self.damage_taken {
            compare(
                counts,
                trials,
                report.damage_taken.as_ref().ok_or("no damage taken")?,
                0.0,
                0.0,
            )?;
        }
        if let Some(counts) = &self.effects {
            compare_named(counts, trials, report.effects.as_ref().ok_or("no effects")?)?;
        }
        self.fight.as_ref().map_or(Ok(()), |counted| {
            counted.check(trials, report.fight.as_ref().ok_or("the fight is not worked out")?)
        })
    }
}

/// The cases in `tests/cases/<name>.jsonl`.
pub fn cases(name: &str) -> Vec<Case> {
    let path = format!("{}/tests/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Fails unless every case in that file agrees with its result.
pub fn assert_all_agree(name: &str) {
    let cases = cases(name);
    let disagreement = |case: &Case| {
        let report = calculate(&Scenario::from(case.scenario.clone()))
            .map_err(|problem| problem.to_string());
        let why = report.and_then(|report| case.check(&report)).err()?;
        Some(format!("{}: {why}", case.id))
    };
    assert!(cases.len() > 50, "{name} has only {} cases", cases.len());
    assert_eq!(cases.iter().filter_map(disagreement).collect::<Vec<_>>(), [""; 0]);
}
