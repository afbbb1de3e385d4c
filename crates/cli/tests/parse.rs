//! `hitdice parse`, and items in one line.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// Whether the program succeeded, and the JSON that it printed.
fn hitdice(args: &[&str], input: impl Into<Vec<u8>>) -> (bool, Value) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hitdice"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    (output.status.success(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn parse_prints_the_scenario_the_items_and_what_it_could_not_read() {
    let text = "Hello there\na - a +2 katana (weapon in right hand)\n";
    let katana = json!({ "name": "katana", "enchantment": 2 });
    let scenario = json!({ "game": "nethack-5.0.0", "weapon": katana });
    let expected = json!({ "scenario": scenario, "items": [katana], "unread": ["Hello there"],
        "settles": ["weapon"], "pack": [{ "kind": "weapon", "item": katana, "in_use": true }] });
    assert_eq!(hitdice(&["parse"], text), (true, expected));
    let (_, named) = hitdice(&["parse", "--game", "slashem-0.0.8"], text);
    assert_eq!(named["scenario"]["game"], "slashem-0.0.8");
}

#[test]
fn parse_says_why_it_refuses() {
    for (input, reason) in [(vec![b'a'; 3 << 20], "1 MiB"), (vec![0xff, 0xfe], "UTF-8")] {
        let (succeeded, answer) = hitdice(&["parse"], input);
        assert!(!succeeded && answer["error"]["message"].as_str().unwrap().contains(reason));
    }
}

#[test]
fn a_weapon_in_one_line_is_the_same_as_its_flags() {
    let calc =
        |flags: &[&str]| hitdice(&[&["calc", "--json", "--monster", "imp"], flags].concat(), "");
    let apart = calc(&["--weapon", "mace", "--enchantment", "-2", "--beatitude", "blessed"]);
    assert!(apart.0);
    assert_eq!(calc(&["--weapon", "-2 blessed mace"]), apart);
}
