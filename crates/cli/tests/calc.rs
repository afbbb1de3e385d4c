//! The real program, run as a shell would run it.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

const NEWT: &str = r#"{"game":"nethack-3.6.7","monster":{"name":"newt"}}"#;

fn hitdice(args: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hitdice"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child =
        command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

fn lines(output: &Output) -> Vec<Value> {
    String::from_utf8_lossy(&output.stdout)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn flags_give_the_sentence_a_histogram_and_the_explanation() {
    let args = [
        "calc",
        "--weapon",
        "mace",
        "--enchantment",
        "-1",
        "--skill",
        "mace=basic",
        "--monster",
        "newt",
    ];
    let text = String::from_utf8(hitdice(&args, "").stdout).unwrap();
    assert!(text.starts_with("Your -1 mace hits the newt 45% of the time for 1 to 6."), "{text}");
    assert!(text.contains("miss      55%  ####") && text.contains("weapon.c dmgval"), "{text}");
}

#[test]
fn a_batch_answers_every_line_in_order_whatever_is_wrong_with_one() {
    let too_long = " ".repeat(200_000) + NEWT;
    let input = [
        format!("\u{feff}{NEWT}\r\n\r\nnonsense\n{too_long}\n").as_bytes(),
        b"\xff\n",
        NEWT.as_bytes(),
    ]
    .concat();
    let output = hitdice(&["calc", "--jsonl"], input);
    let answers = lines(&output);
    let errors: Vec<bool> = answers.iter().map(|answer| answer.get("error").is_some()).collect();
    assert_eq!(errors, [false, true, true, true, false]);
    assert!(answers[2]["error"]["message"].as_str().unwrap().contains("64 KiB"));
    assert_eq!(answers[0], answers[4]);
    assert!(output.status.success());
}

#[test]
fn the_figures_alone_are_the_same_numbers_with_nothing_explained() {
    let whole = &lines(&hitdice(&["calc", "--jsonl"], NEWT))[0];
    for flags in [&["calc", "--jsonl", "--figures"], &["calc", "-", "--figures"]] {
        let figures = &lines(&hitdice(flags, NEWT))[0];
        assert!(figures.as_object().unwrap().iter().all(|(key, value)| whole[key] == *value));
        assert!(figures["actions_to_kill"].is_object() && figures["swings"].is_null());
    }
    assert_eq!(hitdice(&["calc", "--figures", "--monster", "nwet"], "").status.code(), Some(1));
}

#[test]
fn flags_override_a_file() {
    let overridden =
        hitdice(&["calc", "-", "--json", "--monster", "troll", "--set", "monster.hp=9"], NEWT);
    let direct = hitdice(&["calc", "--json", "--monster", "troll", "--set", "monster.hp=9"], "");
    assert_eq!(lines(&overridden), lines(&direct));
    assert_eq!(lines(&direct)[0]["hit_points"]["max"], 9);
}

#[test]
fn a_refusal_names_its_cause_and_fails() {
    for (args, cause) in [
        (
            ["calc", "--monster", "nwet"],
            "monster.name: There is no monster “nwet”. Did you mean newt",
        ),
        (["calc", "--set", "hero.lvel=3"], "Did you mean level?"),
        (["calc", "--json", "missing.json"], "missing.json"),
    ] {
        let output = hitdice(&args, "");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn the_examples_in_the_help_run() {
    let help =
        String::from_utf8(hitdice(&["calc", "--help"], "").stdout).unwrap().replace("\\\n", "");
    let examples: Vec<&str> =
        help.lines().filter_map(|line| line.strip_prefix("  hitdice ")).collect();
    assert!(examples.len() >= 5);
    for example in examples {
        let example = example.split(" < ").next().unwrap().replace("scenario.json", "-");
        let example = example.replace("midgaard.are", "crates/combat/tests/areas/millrace.are");
        let quoted = example.split('"').enumerate();
        let args = quoted.flat_map(|(place, part)| {
            if place % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
        });
        let output = hitdice(&args.collect::<Vec<_>>(), NEWT);
        assert!(output.status.success() && !output.stdout.is_empty(), "{example}");
    }
}

const WRAITH: &str =
    r#"{"game":"nethack-3.6.7","hero":{"level":6,"hp":30},"monster":{"name":"wraith"}}"#;

#[test]
fn the_fight_flag_asks_for_a_fight_and_keeps_the_scenarios_own_settings() {
    let with = |fight: &str| WRAITH.replacen('{', &format!(r#"{{"fight":{fight},"#), 1);
    let input = [WRAITH.to_owned(), with("{}"), with(r#"{"first":"monster"}"#)].join("\n");
    let plain = lines(&hitdice(&["calc", "--jsonl"], &input));
    let asked = lines(&hitdice(&["calc", "--jsonl", "--fight"], &input));
    assert_eq!(plain[0].get("fight"), None);
    assert_eq!(asked, [1, 1, 2].map(|place| plain[place].clone()));
    let won = |place: usize| asked[place]["fight"]["outcomes"]["won"].as_f64().unwrap();
    assert!(won(2) < won(1));
    assert_eq!(lines(&hitdice(&["calc", "-", "--json", "--fight"], WRAITH)), asked[..1]);
}

#[test]
fn a_fight_as_text_starts_with_the_verdict_and_why_it_is_too_hopeful() {
    let text = |flags: &[&str]| {
        String::from_utf8(hitdice(&[&["calc", "-"], flags].concat(), WRAITH).stdout).unwrap()
    };
    let fight = &lines(&hitdice(&["calc", "-", "--json", "--fight"], WRAITH))[0]["fight"];
    let [summary, reason] =
        [&fight["summary"], &fight["caveats"][0]["message"]].map(|it| it.as_str().unwrap());
    let whole = text(&["--fight", "--roll", "3"]);
    assert!(whole.starts_with(&format!("{summary}\nToo hopeful. {reason}\n")), "{whole}");
    for part in [
        "How the fight ends",
        "What else may happen",
        "dead by turn",
        "leaves out",
        " You have ",
        " It has ",
    ] {
        assert!(whole.contains(part), "{part} is not in {whole}");
    }
    assert_eq!(whole, text(&["--fight", "--roll", "3"]));
    assert!(!text(&["--roll", "3"]).contains(" It has "));
}

#[test]
fn passive_attacks_are_given_with_the_heros_own() {
    let output =
        hitdice(&["calc", "--weapon", "mace", "--monster", "blue jelly", "--role", "wizard"], "");
    let text = String::from_utf8(output.stdout).unwrap();
    for part in ["Each attack costs you", "when you strike it", "to the damage that you take"] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
}

#[test]
fn a_player_whom_a_mob_attacks_is_not_told_that_they_win() {
    let scenario = r#"{"game": "rom-2.4", "fight": {}, "defender": {"level": 5, "hp": 60},
        "attacker": {"npc": true, "level": 20, "hit_dice": "2d10+300", "dice": "2d8", "damroll": 6}}"#;
    let text = String::from_utf8(hitdice(&["calc", "-"], scenario).stdout).unwrap();
    assert!(text.starts_with("You win none of these fights"), "{text}");
    assert!(text.contains("You die of your wounds") && !text.contains("You win."), "{text}");
    // A script is still told of the attacker.
    let result = &lines(&hitdice(&["calc", "--jsonl"], scenario.replace('\n', "")))[0];
    assert!(result["fight"]["outcomes"]["won"].as_f64().unwrap() > 0.99);
}
