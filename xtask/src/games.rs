//! Reads the list of games from the lines of `games!`. That saves compiling every game for this machine.

use std::fs;

use crate::shell::{Result, Shell};

#[derive(Debug, PartialEq)]
pub struct Game {
    pub id: String,
    /// The part of the download that has its rules. A game that is not `in` one of its own is in its
    /// family's.
    pub part: String,
    /// Its data files, from its own folder.
    pub files: Vec<String>,
}

pub fn all(shell: &Shell) -> Result<Vec<Game>> {
    let source = fs::read_to_string(shell.root.join("crates/combat/src/games.rs"))?;
    Ok(listed_in(&source)
        .ok_or("crates/combat/src/games.rs has a line of games! that cannot be read.")?)
}

fn listed_in(source: &str) -> Option<Vec<Game>> {
    let lines = source.split_once("\ngames! {")?.1.split_once('}')?.0;
    lines.trim_end().split_terminator(';').map(game).collect()
}

fn game(line: &str) -> Option<Game> {
    // Every second piece is in quotes: the id, the name, and then the files.
    let [_, id, _, _, code, files @ ..] = &line.split('"').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Game {
        id: (*id).to_owned(),
        part: code.split(',').nth(1)?.rsplit(' ').next()?.to_lowercase(),
        files: files.iter().step_by(2).map(|&file| file.to_owned()).collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_the_part_and_the_files_however_it_is_wrapped() {
        let source = r#"
games! {
    "one", "One, the first", NetHack, nethack::one, ["a.json"];
    "two", "Two", NetHack in own, nethack::two,
        ["../one/a.json",
        "b.json"];
}"#;
        let game = |id: &str, part: &str, files: &[&str]| Game {
            id: id.to_owned(),
            part: part.to_owned(),
            files: files.iter().map(|&file| file.to_owned()).collect(),
        };
        let both =
            [game("one", "nethack", &["a.json"]), game("two", "own", &["../one/a.json", "b.json"])];
        assert_eq!(listed_in(source).unwrap(), both);
    }
}
