//! `hitdice table`, run as a bot would run it.

use std::process::{Command, Output};

use serde_json::Value;

fn table(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_hitdice")).arg("table").args(args).output().unwrap()
}

fn json(args: &[&str]) -> Value {
    serde_json::from_slice(&table(&[args, &["--json"]].concat()).stdout).unwrap()
}

#[test]
fn json_is_a_list_of_hits_at_0_and_7() {
    let hits = json(&["--game", "nethack-3.6.7", "--weapon", "Grayswandir"]);
    let first = |key| [hits[0][key].to_string(), hits[1][key].to_string()];
    assert_eq!(first("against"), ["\"small\"", "\"small\""]);
    assert_eq!(first("enchantment"), ["0", "7"]);
    assert_eq!(
        [first("min"), first("mean"), first("max")],
        [["2", "16"], ["9.0", "23.0"], ["16", "30"]]
    );
}

#[test]
fn wikitext_has_headings_on_two_levels_and_links_to_the_site() {
    let site = "https://example.org/hitdice/";
    let output =
        table(&["--weapon", "mace", "--enchantments", "-1,2", "--wikitext", "--site", site]);
    let text = String::from_utf8(output.stdout).unwrap();
    let start = "{| class=\"wikitable\"\n|+ Mace, damage of one hit (NetHack 3.6.7)\n\
                 ! rowspan=\"2\" | Against !! rowspan=\"2\" | Such as !! colspan=\"3\" | -1 !! colspan=\"3\" | +2\n\
                 |-\n! Dice !! Range !! Mean !! Dice !! Range !! Mean\n";
    assert!(text.starts_with(start), "{text}");
    assert!(text.contains(" || d6 || 1–6 || 3.5 || d6+3 || 4–9 || 6.5\n"), "{text}");
    assert!(
        text.contains(&format!(
            "[{site}?game=nethack-3.6.7&weapon=mace&table.enchantments=-1%2C2&"
        ))
    );
    assert!(output.stderr.is_empty());
}

#[test]
fn one_command_writes_every_artifact_and_names_those_that_are_not_exact() {
    let all = json(&["--all-artifacts"]);
    let titles: Vec<_> =
        all.as_array().unwrap().iter().map(|it| it["title"].as_str().unwrap()).collect();
    for name in ["Excalibur", "Mjollnir", "The Longbow of Diana", "The Tsurugi of Muramasa"] {
        assert!(titles.contains(&name), "{name} in {titles:?}");
    }
    let output =
        table(&["--all-artifacts", "--game", "slashem-0.0.8", "--enchantments", "0", "--csv"]);
    assert!(output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("Houchou"));
}

#[test]
fn a_refusal_is_an_error_in_json_and_a_failure() {
    let args = ["--weapon", "mace", "--enchantments", "many"];
    assert_eq!(json(&args)["error"]["field"], "table.enchantments");
    assert!(!table(&args).status.success());
    assert!(!table(&["--all-artifacts", "--game", "mud"]).status.success());
}
