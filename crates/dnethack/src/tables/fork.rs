//! Builds a fork's tables by applying its `changes.json` to the tables of the original game.

use std::collections::HashMap;

use hitdice_game::Files;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

type Record = Map<String, Value>;

/// The fields that tell one record from another. Only the table of roles has more than the first.
const KEYS: [&str; 4] = ["name", "race", "gender", "alignments"];

fn is_the_same(one: &Record, other: &Record) -> bool {
    KEYS.iter().all(|&key| one.get(key) == other.get(key))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Changes {
    removed: Vec<String>,
    /// New and changed records. A record that is already in the table lists only its `KEYS` and the
    /// fields that change, and `null` removes a field.
    records: Vec<Record>,
}

/// A game's data files, which may be those of the game that it was forked from.
pub struct Folder<'a> {
    files: &'a Files<'a>,
    path: &'static str,
    changes: HashMap<String, Changes>,
}

impl<'a> Folder<'a> {
    pub fn open(files: &'a Files<'a>, forked_from: Option<&'static str>) -> Result<Self, String> {
        let changes = forked_from.map(|_| files.read("changes.json")).transpose()?;
        Ok(Self { files, path: forked_from.unwrap_or(""), changes: changes.unwrap_or_default() })
    }

    pub fn table<T: DeserializeOwned>(&mut self, table: &str) -> Result<Vec<T>, String> {
        let file = format!("{}{table}.json", self.path);
        let Some(changes) = self.changes.remove(table) else { return self.files.read(&file) };
        let mut records: Vec<Record> = self.files.read(&file)?;
        records.retain(|old| {
            changes.removed.iter().all(|name| old.get("name").is_none_or(|old| old != name))
        });
        for change in changes.records {
            match records.iter_mut().find(|old| is_the_same(old, &change)) {
                Some(old) => {
                    old.extend(change);
                    old.retain(|_, value| !value.is_null());
                }
                None => records.push(change),
            }
        }
        // Going through text reuses the deserializers that read the files. `from_value` would
        // compile a second one for each record type and enlarge the page's download.
        let merged = Value::from_iter(records).to_string();
        serde_json::from_str(&merged).map_err(|error| format!("changes to {table}: {error}"))
    }
}
