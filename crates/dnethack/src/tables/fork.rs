//! Builds a fork's tables by applying its `changes.json` to the tables of the original game.
//!
//! For each table that changes, that file has the names that are `removed`, and the new and changed
//! `records`. A record that is already in the table lists only its `KEYS` and the fields that change,
//! and `null` removes a field.

use hitdice_format::names::is_exactly;
use hitdice_game::Files;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The fields that tell one record from another. Only the table of roles has more than the first.
const KEYS: [&str; 4] = ["name", "race", "gender", "alignments"];

fn is_the_same(one: &Value, other: &Value) -> bool {
    KEYS.iter().all(|&key| one.get(key) == other.get(key))
}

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
        let (Value::Array(records), Some(changes)) = (&mut whole, self.changes.get(table)) else {
            return Ok(whole);
        };
        let list =
            |key| changes[key].as_array().ok_or_else(|| format!("changes to {table} lack {key}"));
        let removed = list("removed")?;
        records.retain(|old| !removed.contains(&old["name"]));
        // Finding a field of a record is slow, so each name is taken out once.
        let name_of = |record: &Value| record["name"].as_str().unwrap_or_default().to_owned();
        let names: Vec<String> = records.iter().map(name_of).collect();
        for change in list("records")? {
            let name = name_of(change);
            let namesakes =
                records.iter_mut().zip(&names).filter(|(_, known)| is_exactly(known, &name));
            match (namesakes.map(|(old, _)| old).find(|old| is_the_same(old, change)), change) {
                // A field that is null is left out when the record is read.
                (Some(Value::Object(old)), Value::Object(fields)) => {
                    fields
                        .iter()
                        .for_each(|(key, value)| drop(old.insert(key.clone(), value.clone())));
                }
                _ => records.push(change.clone()),
            }
        }
        Ok(whole)
    }
}
