//! `compare`, `sweep`, `rank` and `dangers`, through the real program.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const SCENARIO: &str = r#"{"game": "nethack-3.6.7", "weapon": {"name": "mace", "enchantment": 3},
    "hero": {"level": 12.0, "strength": "18/50", "worn": [{"name": "small shield"}]},
    "monster": {"name": "troll", "status": ["asleep", "fleeing"]}}"#;

/// Whether it succeeded, and what it printed.
fn run(args: &[&str], input: &str) -> (bool, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_hitdice"));
    let piped =
        program.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

fn json(args: &[&str]) -> Value {
    serde_json::from_str(&run(args, SCENARIO).1).unwrap()
}

#[test]
fn a_ranking_is_a_list_of_single_results_with_the_fewest_actions_first() {
    for (what, flag, name) in [("weapons", "--weapon", "katana"), ("monsters", "--monster", "ogre")]
    {
        let rows = json(&["rank", what, "--json"]).as_array().unwrap().clone();
        assert!(rows.is_sorted_by_key(|row| row["mean_actions"].as_f64().unwrap_or(f64::INFINITY)));
        let row = rows.iter().find(|row| row["name"] == name).unwrap();
        let single = json(&["calc", "-", flag, name, "--json"]);
        for (ours, theirs) in [("mean_damage", "damage"), ("mean_actions", "actions_to_kill")] {
            assert!(
                (row[ours].as_f64().unwrap() - single[theirs]["mean"].as_f64().unwrap()).abs()
                    < 1e-9
            );
        }
        assert_eq!(row["exact"], single["exact"]);
    }
}

#[test]
fn what_may_never_die_comes_last_with_no_mean() {
    let rows = json(&["rank", "monsters", "--json"]);
    let last = rows.as_array().unwrap().last().unwrap();
    assert_eq!((&last["name"], &last["mean_actions"]), (&"shade".into(), &Value::Null));
}

#[test]
fn a_comparison_prints_its_verdict_and_marks_the_best() {
    let (_, text) = run(&["compare", "--with", "weapon=katana; name=blade"], SCENARIO);
    assert!(text.starts_with("Blade is best"), "{text}");
    assert!(text.contains("\n* blade") && text.contains("\nmace"), "{text}");
}

#[test]
fn a_sweep_prints_csv() {
    let (_, csv) = run(&["sweep", "hero.luck", "--from", "-1", "--to", "1", "--csv"], SCENARIO);
    let first_cells: Vec<_> = csv.lines().map(|line| line.split(',').next().unwrap()).collect();
    assert_eq!(first_cells, ["\"Your Luck\"", "-1", "0", "1"]);
}

#[test]
fn a_refusal_names_its_field() {
    let (succeeded, text) =
        run(&["rank", "weapons", "--json"], &SCENARIO.replace("12.0", "\"twelve\""));
    assert!(!succeeded);
    assert_eq!(serde_json::from_str::<Value>(&text).unwrap()["error"]["field"], "hero.level");
}

#[test]
fn each_question_goes_by_the_chance_to_win_only_if_it_is_asked_to() {
    let fight = json(&["calc", "-", "--json", "--fight"])["fight"]["outcomes"]["won"].take();
    let questions: [&[&str]; 3] = [
        &["compare"],
        &["sweep", "hero.luck", "--from", "0", "--to", "0"],
        &["rank", "monsters", "--class", "T", "--max-difficulty", "9"],
    ];
    for question in questions {
        let row = |flags: &[&str]| {
            let found = json(&[question, &["--json"], flags].concat());
            found.get("rows").unwrap_or(&found)[0].clone()
        };
        assert_eq!(row(&["--of", "win"])["fight"]["chance_won"], fight, "{question:?}");
        assert_eq!(row(&[]).get("fight"), None);
    }
}

#[test]
fn a_ranking_as_text_marks_the_fights_that_are_too_hopeful() {
    let (_, text) = run(&["rank", "monsters", "--of", "win", "--class", "W"], SCENARIO);
    let wraith = text.lines().find(|line| line.starts_with("wraith")).unwrap();
    assert!(wraith.contains("Too hopeful.") && text.contains("\n\nToo hopeful"), "{text}");
}

#[test]
fn spells_are_listed_with_what_the_gear_costs() {
    let (_, text) = run(&["spells", "--without", "small shield"], SCENARIO);
    assert!(
        text.contains("Fail  Without small shield") && text.contains("\nsmall shield "),
        "{text}"
    );
    let first = &json(&["spells", "--json"])["spells"][0];
    assert_eq!((&first["name"], &first["level"]), (&"dig".into(), &5.into()));
    assert_eq!(first["without"][0]["gear"], "small shield");
}

#[test]
fn dangers_need_no_monster_and_are_a_list_with_the_gravest_first() {
    let hero = r#"{"game": "nethack-5.0.0", "hero": {"hp": 14, "depth": 2}}"#;
    for (place, usual) in [(&[][..], "jackal"), (&["--place", "mines"], "gnome")] {
        let (_, text) = run(&[&["dangers", "--json"], place].concat(), hero);
        let rows: Vec<Value> = serde_json::from_str(&text).unwrap();
        let figure = |row: &Value, key| row[key].as_f64().unwrap();
        assert!(rows.is_sorted_by_key(|it| -figure(it, "chance_met") * figure(it, "chance_lost")));
        assert!((rows.iter().map(|it| figure(it, "chance_met")).sum::<f64>() - 1.0).abs() < 1e-9);
        assert!(rows.iter().any(|row| row["name"] == usual && row["exact"] == true));
    }
    assert!(!run(&["dangers", "--place", "moon"], hero).0);
}

#[test]
fn a_comparison_says_whose_level_differs_and_counts_a_muds_rounds() {
    let (_, text) = run(&["compare", "-", "--with", "monster.level=9"], SCENARIO);
    assert!(text.contains("monster's level 9"), "{text}");
    let fight = r#"{"game": "rom-2.4", "attacker": {"level": 9, "hp": 90},
        "defender": {"npc": true, "level": 3, "hit_dice": "2d6+30", "dice": "1d6"}}"#;
    let (_, text) = run(&["compare", "-", "--with", "defender.level=5", "--of", "win"], fight);
    assert!(text.contains("mob's level 5") && text.contains("Rounds"), "{text}");
}

#[test]
fn a_muds_csv_keeps_the_names_of_its_columns() {
    let fight = r#"{"game": "rom-2.4", "attacker": {"level": 9, "hp": 90},
        "defender": {"npc": true, "level": 3, "hit_dice": "2d6+30", "dice": "1d6"}}"#;
    let (_, csv) =
        run(&["compare", "-", "--with", "defender.level=5", "--of", "win", "--csv"], fight);
    assert!(csv.starts_with(r#""Set-up","You win","You die","HP left","Turns","#), "{csv}");
    let (_, csv) = run(&["sweep", "defender.level", "-", "--csv"], fight);
    assert!(csv.starts_with(r#""Defender's level","#), "{csv}");
}
