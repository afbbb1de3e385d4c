//! Makes the page's copy of each game's tables.

#[path = "../../crates/dnethack/src/tables/changes.rs"]
mod changes;

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::columns;
use crate::games::Game;
use crate::shell::Result;

const CHANGES: &str = "changes.json";

/// Replaces each game's folder in `data` with one file, which compresses better than its tables do apart.
/// It has a line for each table that the game lists: its name, a space and its JSON.
///
/// A fork's changes are made here, so that its players fetch only the result. They get no line.
pub fn join(data: &Path, games: &[Game]) -> Result {
    for Game { id, files, .. } in games {
        let read = |file: &str| -> Result<Value> {
            Ok(serde_json::from_str(&fs::read_to_string(data.join(id).join(file))?)?)
        };
        let (of_changes, mut tables): (Vec<_>, Vec<_>) =
            files.iter().partition(|it| *it == CHANGES);
        let changes = of_changes.first().map(|file| read(file)).transpose()?.unwrap_or_default();
        tables.sort();
        let mut lines = String::new();
        for file in tables {
            let (mut table, name) = (read(file)?, Path::new(file).file_stem().unwrap_or_default());
            changes::apply(&changes, &name.to_string_lossy(), &mut table)?;
            lines += &format!("{file} {}\n", columns::of(&table));
        }
        fs::write(data.join(format!("{id}.txt")), lines)?;
    }
    Ok(games.iter().try_for_each(|game| fs::remove_dir_all(data.join(&game.id)))?)
}
