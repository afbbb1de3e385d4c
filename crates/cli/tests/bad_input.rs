//! Values past the limits, bad lines in a batch, and a reader that goes away.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;

const NEWT: &str = r#"{"game":"nethack-3.6.7","monster":{"name":"newt"}}"#;

/// Each command that takes a scenario, with little to work out.
const COMMANDS: [&[&str]; 4] = [
    &["calc", "-"],
    &["compare", "-", "--with", "weapon=mace"],
    &["sweep", "hero.luck", "-", "--from", "0", "--to", "1"],
    &["rank", "monsters", "-", "--class", ":"],
];

fn start(args: &[&str], out: impl Into<Stdio>, errors: impl Into<Stdio>) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hitdice"));
    command.args(args).stdin(Stdio::piped()).stdout(out).stderr(errors).spawn().unwrap()
}

fn finish(mut child: Child, input: impl Into<Vec<u8>>) -> Output {
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

fn run(args: &[&str], input: impl Into<Vec<u8>>) -> Output {
    finish(start(args, Stdio::piped(), Stdio::piped()), input)
}

fn json(text: &[u8]) -> Value {
    serde_json::from_slice(text).unwrap()
}

fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn every_command_answers_at_the_limits_and_names_the_field_that_is_past_one() {
    let [full, overfull] = [32, 33].map(|count| vec!["asleep"; count].join(","));
    let limits = [
        ("monster.hp", "30000", "30001"),
        ("monster.level", "127", "128"),
        ("monster.ac", "-128", "-129"),
        ("monster.distance", "79", "80"),
        ("monster.status", &full, &overfull),
        ("hero.increase_damage", "99", "100"),
        ("hero.power", "9999", "10000"),
    ];
    for command in COMMANDS {
        let at = limits.map(|(field, at, _)| format!("--set={field}={at}"));
        let output = run(&[command, &at.each_ref().map(String::as_str)].concat(), NEWT);
        assert!(output.status.success(), "{output:?}");
        for (field, _, past) in limits {
            let output =
                run(&[command, &["--json", &format!("--set={field}={past}")]].concat(), NEWT);
            assert_eq!(json(&output.stdout)["error"]["field"], field, "{command:?}");
            assert_eq!(output.status.code(), Some(1));
        }
    }
}

#[test]
fn every_command_reads_64_kib_and_no_more() {
    let padded = |size: usize| " ".repeat(size - NEWT.len()) + NEWT;
    for command in COMMANDS {
        assert!(run(command, padded(65_536)).status.success(), "{command:?}");
        let refusal = String::from_utf8(run(command, padded(65_537)).stderr).unwrap();
        assert!(refusal.contains("64 KiB"), "{command:?}");
    }
}

#[test]
fn parse_takes_a_figure_at_its_limit_and_leaves_a_line_past_it_unread() {
    for (at, past, path, figure) in [
        ("a - a -99 mace (weapon in hand)", "-100", "/weapon/enchantment", -99),
        ("Dlvl:1 HP:30000(1)", "30001", "/hero/hp", 30_000),
        ("Dlvl:1 Pw:9999(1)", "10000", "/hero/power", 9_999),
        ("Dlvl:1 AC:-128", "-129", "/hero/ac", -128),
    ] {
        let past = at.replace(&figure.to_string(), past);
        let pasted = json(&run(&["parse"], format!("{at}\n{past}")).stdout);
        assert_eq!(pasted["scenario"].pointer(path), Some(&figure.into()));
        assert_eq!(pasted["unread"], serde_json::json!([past]));
    }
}

#[test]
fn no_line_stops_a_batch() {
    let padded = |size: usize| format!("{}{NEWT}\r", " ".repeat(size - NEWT.len())).into_bytes();
    // Each line, and a word of its answer.
    let lines = [
        (format!("\u{feff}{NEWT}").into_bytes(), Some("summary")),
        (b"{\"game\":".to_vec(), Some("not valid JSON")),
        (b"{\"game\":\"\xff\"}".to_vec(), Some("UTF-8")),
        (b"\0\0".to_vec(), Some("JSON object")),
        (b"[".repeat(60_000), Some("not valid JSON")),
        (b"x".repeat(20 << 20), Some("64 KiB")),
        (padded(65_536), Some("summary")),
        (padded(65_537), Some("64 KiB")),
        (b"".to_vec(), None),
        (b" \t\r".to_vec(), None),
    ];
    let input = lines.iter().flat_map(|(line, _)| [line, &b"\n"[..], NEWT.as_bytes(), b"\n"]);
    let output = run(&["calc", "--jsonl"], input.collect::<Vec<_>>().concat());
    assert!(output.status.success() && output.stderr.is_empty());

    let expected: Vec<_> =
        lines.iter().flat_map(|(_, word)| [*word, Some("summary")]).flatten().collect();
    let answers: Vec<_> = output.stdout.lines().map(Result::unwrap).collect();
    assert_eq!(answers.len(), expected.len());
    for (answer, word) in answers.iter().zip(expected) {
        assert!(answer.contains(word), "{word}: {answer}");
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let others: [&[&str]; 7] = [
        &["calc", "-", "--json"],
        &["calc", "--jsonl"],
        &["calc", "-", "--roll", "1"],
        &["rank", "monsters", "--class", ":", "--json"],
        &["compare", "--csv"],
        &["parse"],
        &["--help"],
    ];
    for command in COMMANDS.into_iter().chain(others) {
        let output = finish(start(command, closed_pipe(), Stdio::piped()), NEWT);
        assert!(output.status.success() && output.stderr.is_empty(), "{command:?}: {output:?}");
    }
}

#[test]
fn a_remark_or_a_refusal_that_nobody_reads_does_not_change_the_exit_status() {
    let status = |args| finish(start(args, Stdio::null(), closed_pipe()), NEWT).status.code();
    assert_eq!(status(&["rank", "monsters", "--class", ":", "--csv"]), Some(0));
    assert_eq!(status(&["calc", "-", "--level", "31"]), Some(1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_batch_answers_as_it_goes_in_constant_memory() {
    let mut child = start(&["calc", "--jsonl"], Stdio::piped(), Stdio::null());
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut peak_after = |lines: usize, junk: usize| {
        for line in std::iter::repeat_n(NEWT.to_owned(), lines).chain(["x".repeat(junk)]) {
            writeln!(stdin, "{line}").unwrap();
            answers.next().unwrap().unwrap();
        }
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let kib = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1);
        kib.unwrap().parse::<usize>().unwrap()
    };
    // Keeping the answers would take 2 MiB, and keeping the long line 20.
    let (early, late) = (peak_after(10, 100_000), peak_after(1_000, 20 << 20));
    assert!(late < early + 1024, "from {early} KiB to {late}");
    drop(stdin);
    assert!(child.wait().unwrap().success());
}
