//! `hitdice mobs` and `hitdice rank-area`.

use std::fs;
use std::process::Command;

use serde_json::Value;

const SALTDEEP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../combat/tests/areas/saltdeep.are");

/// The exit status, and what was printed to standard output and to standard error.
fn hitdice(args: &[&str]) -> (Option<i32>, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_hitdice")).args(args).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code(), out, errors)
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn mobs_prints_what_the_game_loaded() {
    let (status, out, _) = hitdice(&["mobs", SALTDEEP, "--json"]);
    let loaded = fs::read_to_string(SALTDEEP.replace(".are", ".json")).unwrap();
    assert_eq!((status, json(&out)), (Some(0), json(&loaded)));
}

#[test]
fn a_broken_file_prints_the_mobs_before_the_fault_and_fails() {
    let broken = concat!(env!("CARGO_TARGET_TMPDIR"), "/broken.are");
    fs::write(broken, fs::read_to_string(SALTDEEP).unwrap().replace("44 12 ", "44 x ")).unwrap();
    let (status, out, errors) = hitdice(&["mobs", broken, "--json"]);
    let area = json(&out);
    assert_eq!((status, area["mobs"].as_array().unwrap().len()), (Some(1), 1));
    assert_eq!((&area["error"]["line"], &area["error"]["vnum"]), (&34.into(), &20101.into()));
    assert!(errors.starts_with("hitdice: Line 34, in mob #20101: expected a number"), "{errors}");

    let (status, out, _) = hitdice(&["rank-area", broken, "--game", "rom-2.4", "--json"]);
    assert_eq!((status, &json(&out)["rows"][0]["exact"]), (Some(1), &false.into()));
}
