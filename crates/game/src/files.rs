//! The text of a game's data files.

use std::cell::Cell;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::tree::Tree;

/// Each data file of a game, by its name in the game's listing.
pub struct Files<'a> {
    pub(crate) names: &'a [&'a str],
    pub(crate) texts: &'a [&'a str],
    /// The files that were parsed ahead of time, in the same order. Each is handed out once.
    pub(crate) parsed: &'a [Cell<Option<Value>>],
}

/// Parses a data file ahead of time, for [`Listing::load_parsed`](crate::Listing::load_parsed).
/// A faulty one gives `None`, and its fault is reported when the game is loaded.
pub fn parse_table(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok().map(as_records)
}

impl Files<'_> {
    /// Whether the game has a file of this name.
    pub fn has(&self, name: &str) -> bool {
        self.names.contains(&name)
    }

    /// The records in one file, or a message that names the file and the fault.
    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Result<T, String> {
        Self::records_in(&self.parsed(name)?, name)
    }

    /// One file as plain JSON, for a game that changes it before it reads the records.
    pub fn parsed(&self, name: &str) -> Result<Value, String> {
        let place = self.names.iter().position(|known| *known == name);
        if let Some(parsed) = place.and_then(|place| self.parsed.get(place)?.take()) {
            return Ok(parsed);
        }
        let json =
            serde_json::from_str(place.and_then(|place| self.texts.get(place)).unwrap_or(&""));
        json.map(as_records).map_err(|error| fault(name, &error))
    }

    /// The records in `json`, which has come from the file of this name.
    pub fn records_in<T: DeserializeOwned>(json: &Value, name: &str) -> Result<T, String> {
        if json.is_null() {
            return Err(fault(name, &"it is missing"));
        }
        T::deserialize(Tree(json)).map_err(|error| fault(name, &error))
    }
}

/// The page's copy of a list of records has, for each field, its values and the gaps of records that lack
/// it. This turns every such list back, and leaves any other JSON as it is.
fn as_records(mut json: Value) -> Value {
    let Value::Object(parts) = &mut json else { return json };
    let Some(Value::Object(columns)) = parts.get_mut("by_field") else {
        for (_, part) in parts {
            *part = as_records(part.take());
        }
        return json;
    };
    let mut records = Vec::new();
    for (field, column) in columns {
        let Value::Array(column) = column else { continue };
        let [Value::Array(gaps), Value::Array(values)] = &mut column[..] else { continue };
        let (mut gaps, mut place) = (gaps.iter(), 0);
        for value in values {
            place += gaps.next().and_then(Value::as_u64).unwrap_or(0) as usize + 1;
            records.resize(records.len().max(place), Value::Null);
            records[place - 1][field.as_str()] = value.take();
        }
    }
    Value::Array(records)
}

fn fault(name: &str, error: &dyn std::fmt::Display) -> String {
    format!("{name}: {error}")
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::Files;

    #[derive(Debug, PartialEq, Deserialize)]
    struct Insect {
        name: String,
        #[serde(default)]
        level: u8,
    }

    fn read(text: &str) -> Result<Vec<Insect>, String> {
        Files { names: &["insects.json"], texts: &[text], parsed: &[] }.read("insects.json")
    }

    #[test]
    fn records_may_be_objects_lists_or_columns() {
        let insect = |name: &str, level| Insect { name: name.to_owned(), level };
        for text in [
            r#"[{"name": "ant", "level": 2}, {"name": "bee"}]"#,
            r#"[["ant", 2], ["bee"]]"#,
            r#"{"by_field": {"level": [[0], [2]], "name": [[], ["ant", "bee"]]}}"#,
        ] {
            assert_eq!(read(text), Ok(vec![insect("ant", 2), insect("bee", 0)]), "{text}");
        }
    }

    #[test]
    fn columns_are_turned_back_inside_an_object_with_their_gaps_and_nulls() {
        let text =
            r#"{"new": {"by_field": {"level": [[1], [null]], "name": [[], ["ant", "bee"]]}}}"#;
        let records =
            serde_json::json!({ "new": [{ "name": "ant" }, { "name": "bee", "level": null }] });
        assert_eq!(super::parse_table(text), Some(records));
    }

    #[test]
    fn a_bad_record_names_the_file_and_the_fault() {
        for (text, fault) in [
            (r#"[{"name": "ant", "legs": 6}]"#, "unknown field legs"),
            (r#"[{"level": 2}]"#, "missing field `name`"),
            (r#"[{"name": 7}]"#, "7 is not text"),
            (r#"[{"name": "ant", "level": 300}]"#, "300"),
            (r#"[["ant", 2, 6]]"#, "is not short enough"),
            (r#"[[null, 2]]"#, "has a null in it"),
            ("null", "it is missing"),
        ] {
            let message = read(text).unwrap_err();
            assert!(message.starts_with("insects.json: ") && message.contains(fault), "{message}");
        }
    }
}
