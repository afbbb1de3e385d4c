//! How skills rise in the MUDs: against the counted improvements, and from the rules.

use std::collections::BTreeMap;

use hitdice_combat::{Report, calculate};
use serde::Deserialize;
use serde_json::Value;

use crate::mud::{row, text_of};
use crate::{assert_close, report};

/// In how many of `trials` actions each skill of each side improved.
#[derive(Deserialize)]
struct Counted {
    id: String,
    scenario: Value,
    trials: f64,
    improved: BTreeMap<String, BTreeMap<String, f64>>,
}

fn improves(report: &Report, side: &str, skill: &str) -> f64 {
    let heading = match side {
        "attacker" => "your attack",
        _ if report.peril => "your defence",
        _ => "the other player's defence",
    };
    row(report, heading, skill).value.unwrap()
}

fn actions_to_goal(query: &str, skill: &str) -> String {
    row(&report(query), "your attack", skill).cells[3].clone()
}

#[test]
fn the_chances_to_improve_agree_with_those_that_were_counted() {
    for (text, length) in [
        (include_str!("../cases/mud-improve.json"), 13),
        (include_str!("../cases/rom-2.4-improve.json"), 11),
    ] {
        let cases: Vec<Counted> = serde_json::from_str(text).unwrap();
        assert_eq!(cases.len(), length);
        for Counted { id, scenario, trials, improved } in cases {
            let report = calculate(&scenario.into()).unwrap();
            for (side, counts) in &improved {
                for (skill, count) in counts {
                    let mean = trials * improves(&report, side, skill);
                    let is_near = (count - mean).abs() <= 4.0 * mean.sqrt();
                    assert!(is_near, "{id}, {skill}: counted {count}, and we expect {mean}");
                }
            }
        }
    }
}

/// One swing a round, of which 19 in 20 are on target. A check passes its first test
/// 250 / (5 × 2 × 4) + 4 = 10 times in 1,000.
const SWORD: &str = "game=mud&attacker.level=4&attacker.weapon.type=sword&attacker.hitroll=50";

#[test]
fn the_rounds_to_a_goal_follow_the_skill_as_it_rises() {
    let query = format!("{SWORD}&attacker.skills.sword=89");
    assert_close(improves(&report(&query), "attacker", "sword"), 0.95 * 0.01 * 0.10);
    // (1/10 + 1/9 + 1/8) / (0.95 × 0.0001). At the first rate alone it would be 3,158.
    assert_eq!(actions_to_goal(&format!("{query}&goal=92"), "sword"), "3,538");
    // From 95 up, each point is a roll under 5.
    assert_eq!(actions_to_goal(&format!("{SWORD}&attacker.skills.sword=95"), "sword"), "13,158");
    assert_eq!(actions_to_goal(&format!("{query}&goal=89"), "sword"), "reached");
}

#[test]
fn two_swings_of_a_round_can_each_gain_a_point() {
    // Each swing gains with p = 0.95 × 0.01 × 0.04, so a round with 2p − p².
    let query = format!("{SWORD}&attacker.skills.sword=99&attacker.status=haste");
    assert_close(improves(&report(&query), "attacker", "sword"), 0.00076 - 0.00038 * 0.00038);
    assert_eq!(actions_to_goal(&query, "sword"), "1,316");
}

#[test]
fn an_attack_that_is_never_granted_never_improves() {
    let query =
        |game| format!("game={game}&attacker.level=5&attacker.skills.second attack=3&goal=4");
    assert_eq!(actions_to_goal(&query("rom-2.4"), "second attack"), "never");
    // 1% of rounds × (250 / 60 + 5) in 1,000 × 94%.
    assert_eq!(actions_to_goal(&query("mud"), "second attack"), "11,820");
}

#[test]
fn a_failed_backstab_teaches_up_to_three_points() {
    let query = "game=mud&action=backstab&attacker.class=thief&attacker.level=8\
                 &attacker.weapon.type=dagger&attacker.skills.backstab=1";
    // It always fails: 20 in 1,000 × 4%.
    assert_close(improves(&report(query), "attacker", "backstab"), 0.0008);
    // From 2, (1% × 94% + 99% × 4%) × 0.02 = 0.00098. One gain in three stops there.
    assert_eq!(actions_to_goal(&format!("{query}&goal=3"), "backstab"), "1,590");
}

#[test]
fn npcs_learn_nothing() {
    let report = report("game=mud&attacker.npc=true&defender.npc=true");
    assert!(text_of(&report, "growth").starts_with("Nothing can improve"));
}

#[test]
fn practices_go_from_1_to_75_at_learn_over_rating() {
    let training = |query, class, skill| row(&report(query), class, skill).cells[1..].join("|");
    // Intelligence 18 learns 40.
    let clever = "game=rom-2.4&attacker.intelligence=18&attacker.skills.parry=50";
    assert_eq!(training(clever, "warrior", "parry"), "1|4|10%|3 (from 50%)");
    assert_eq!(training(clever, "mage", "parry"), "22|8|5%|15");
    assert_eq!(training(clever, "cleric", "third attack"), "never|–|–|–");
    assert_eq!(
        training("game=mud&attacker.intelligence=3", "mage", "second attack"),
        "30|10|0%|no use"
    );
}

#[test]
fn practices_are_counted_from_what_is_learned_to_the_goal() {
    let practices = |query: &str| {
        row(&report(&format!("game=rom-2.4&{query}")), "warrior", "parry").cells[4].clone()
    };
    // Each gives 25 / 4 = 6 points.
    assert_eq!(practices(""), "13");
    assert_eq!(practices("attacker.skills.parry=75"), "0 (from 75%)");
    assert_eq!(practices("goal=31"), "5");
    assert_eq!(practices("attacker.skills.parry=20&goal=33"), "3 (from 20%)");
}

#[test]
fn a_skill_that_cannot_grow_stays_in_the_table_with_the_reason() {
    let report =
        report("game=rom-2.4&attacker.class=cleric&attacker.level=5&attacker.weapon.type=mace");
    let line = |skill| row(&report, "your attack", skill).cells[1..].join("|");
    assert_eq!(line("mace"), "0%|0%|use does not raise a skill from 0%");
    assert_eq!(line("second attack"), "0%|0%|not before level 24");
    assert_eq!(line("third attack"), "0%|0%|a cleric never gets it");
}

#[test]
fn your_defences_grow_as_they_do_when_the_mob_is_the_attacker() {
    let parry = |you: &str, mob: &str| {
        let query = format!(
            "game=rom-2.4&{you}.level=9&{you}.weapon.type=axe&{you}.skills.parry=60&{mob}.npc=true"
        );
        row(&report(&query), "your defence", "parry").clone()
    };
    assert!(parry("attacker", "defender").value.unwrap() > 0.0);
    assert_eq!(parry("attacker", "defender"), parry("defender", "attacker"));
}
