//! The text of a game's data files.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::tree::Tree;

/// Each data file of a game, by its name in the game's listing.
pub struct Files<'a> {
    pub(crate) names: &'a [&'a str],
    pub(crate) texts: &'a [&'a str],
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
        let text = self.names.iter().zip(self.texts).find(|(known, _)| **known == name);
        serde_json::from_str(text.map_or("", |(_, text)| text)).map_err(|error| fault(name, &error))
    }

    /// The records in `json`, which has come from the file of this name.
    pub fn records_in<T: DeserializeOwned>(json: &Value, name: &str) -> Result<T, String> {
        T::deserialize(Tree(json)).map_err(|error| fault(name, &error))
    }
}

fn fault(name: &str, error: &serde_json::Error) -> String {
    format!("{name}: {error}")
}
