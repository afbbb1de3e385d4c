//! Reads a game's tables. A fork's are those of the original game, with its [`changes`].

use hitdice_game::Files;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::changes;

/// A game's data files, which may be those of the game that it was forked from.
pub struct Folder<'a> {
    files: &'a Files<'a>,
    path: &'static str,
    changes: Value,
}

impl<'a> Folder<'a> {
    pub fn open(files: &'a Files<'a>, forked_from: Option<&'static str>) -> Result<Self, String> {
        let changes = forked_from.map(|_| files.parsed("changes.json")).transpose()?;
        Ok(Self { files, path: forked_from.unwrap_or(""), changes: changes.unwrap_or_default() })
    }

    pub fn table<T: DeserializeOwned>(&self, table: &str) -> Result<Vec<T>, String> {
        Files::records_in(&self.changed(table)?, &format!("{table}.json"))
    }

    fn changed(&self, table: &str) -> Result<Value, String> {
        let mut whole = self.files.parsed(&format!("{}{table}.json", self.path))?;
        changes::apply(&self.changes, table, &mut whole)?;
        Ok(whole)
    }
}
