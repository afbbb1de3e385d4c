//! The manual's own text: its commands and scenarios run, and its links lead somewhere.
//!
//! `tests/site/manual.test.js` runs its links to the page, its HTML and its JavaScript.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use hitdice_combat::{Scenario, calculate};
use serde_json::Value;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

/// The files under `folder`, however deep, whose names end so.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(Path::new(ROOT).join(folder)).unwrap();
    let within = |path: PathBuf| if path.is_dir() { files(&path, extension) } else { vec![path] };
    let all = paths.flat_map(|entry| within(entry.unwrap().path()));
    all.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

fn pages() -> Vec<PathBuf> {
    [files("docs".as_ref(), "md"), vec![Path::new(ROOT).join("README.md")]].concat()
}

/// The text of each fenced block in this language. There must be one.
fn blocks(pages: &[PathBuf], language: &str) -> Vec<String> {
    let text: String = pages.iter().map(read).collect();
    let fenced = text.split("```").skip(1).step_by(2);
    let blocks = fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    let blocks: Vec<_> = blocks.map(str::to_owned).collect();
    assert!(!blocks.is_empty(), "no block of {language}");
    blocks
}

/// What a script prints, in a folder with the files that the examples name.
fn run(script: &str, folder: &str) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
    fs::create_dir_all(&folder).unwrap();
    let scenario = &blocks(&["docs/format.md".into()], "json")[0];
    let dumplog = read("crates/combat/tests/pasted/nethack-3.6.7/01.txt");
    fs::write(folder.join("scenario.json"), scenario).unwrap();
    fs::write(folder.join("dumplog.txt"), dumplog).unwrap();
    fs::write(folder.join("millrace.are"), read("crates/combat/tests/areas/millrace.are")).unwrap();

    let script = format!("hitdice() {{ \"$HITDICE\" \"$@\"; }}\n{script}");
    let mut bash = Command::new("bash");
    bash.args(["-eo", "pipefail", "-c", &script]).env("HITDICE", env!("CARGO_BIN_EXE_hitdice"));
    let output = bash.current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{script}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_command_succeeds() {
    let scripts = blocks(&pages(), "sh");
    for script in scripts.iter().filter(|script| !script.contains("cargo ")) {
        assert_ne!(run(script, "commands"), "", "{script}");
    }
}

#[test]
fn every_command_prints_what_is_shown_under_it() {
    for session in blocks(&pages(), "console") {
        let session = session.replace("\\\n", "");
        let (command, shown) = session.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
        assert_eq!(run(command, "sessions"), shown, "{command}");
    }
}

#[test]
fn every_scenario_is_answered() {
    for text in blocks(&pages(), "json") {
        let json: Value = serde_json::from_str(&text).expect(&text);
        let scenario = json.get("scenario").unwrap_or(&json).clone();
        assert_eq!(calculate(&Scenario::from(scenario)).err(), None, "{text}");
    }
}

#[test]
fn the_code_quoted_for_adding_a_game_is_in_the_source() {
    let source: String = files("crates".as_ref(), "rs").iter().map(read).collect();
    for line in blocks(&["docs/adding-a-game.md".into()], "rust,ignore").concat().lines() {
        assert!(source.contains(line.trim()), "{line}");
    }
}

/// What a link to a heading ends in.
fn anchor(heading: &str) -> String {
    let kept = heading.trim().chars().filter(|&c| c.is_alphanumeric() || "- _".contains(c));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

#[test]
fn every_link_between_pages_leads_to_a_file_and_its_heading() {
    for page in pages() {
        let text = read(&page);
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(file.exists(), "{}: {link}", page.display());
            let is_wanted = |line: &str| {
                line.starts_with('#') && anchor(line.trim_start_matches('#')) == wanted
            };
            let is_found = wanted.is_empty() || read(&file).lines().any(is_wanted);
            assert!(is_found, "{}: {link}", page.display());
        }
    }
}

#[test]
fn the_readme_links_to_every_page() {
    let readme = read("README.md");
    for page in files("docs".as_ref(), "md") {
        let link = format!("](docs/{})", page.file_name().unwrap().display());
        assert!(readme.contains(&link), "{link}");
    }
}
