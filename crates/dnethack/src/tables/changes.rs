//! Applies a fork's `changes.json` to a table of the original game.
//!
//! For each table that changes, that file has the names that are `removed`, and the new and changed
//! `records`. A record that is already in the table lists only its `KEYS` and the fields that change,
//! and `null` removes a field.
//!
//! The site's build compiles this file too, to give the page a fork's tables ready-made. So it may use
//! nothing but `serde_json`.

use serde_json::Value;

/// The fields that tell one record from another. Only the table of roles has more than the first.
const KEYS: [&str; 4] = ["name", "race", "gender", "alignments"];

fn is_the_same(one: &Value, other: &Value) -> bool {
    KEYS.iter().all(|&key| one.get(key) == other.get(key))
}

/// Makes the `changes` that are listed for this `table`, such as `monsters`, in the `whole` of it.
pub fn apply(changes: &Value, table: &str, whole: &mut Value) -> Result<(), String> {
    let (Value::Array(records), Some(changes)) = (whole, changes.get(table)) else { return Ok(()) };
    let list =
        |key| changes[key].as_array().ok_or_else(|| format!("changes to {table} lack {key}"));
    let removed = list("removed")?;
    records.retain(|old| !removed.contains(&old["name"]));
    // Finding a field of a record is slow, so each name is taken out once.
    let name_of = |record: &Value| record["name"].as_str().unwrap_or_default().to_owned();
    let names: Vec<String> = records.iter().map(name_of).collect();
    for change in list("records")? {
        let name = name_of(change);
        let namesakes = records.iter_mut().zip(&names).filter(|(_, known)| **known == name);
        match (namesakes.map(|(old, _)| old).find(|old| is_the_same(old, change)), change) {
            // A field that is null is left out when the record is read.
            (Some(Value::Object(old)), Value::Object(fields)) => {
                for (key, value) in fields {
                    old.insert(key.clone(), value.clone());
                }
            }
            _ => records.push(change.clone()),
        }
    }
    Ok(())
}
