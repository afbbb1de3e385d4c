//! The links from a step of an explanation to the game's source.

use hitdice_dice::Step;
use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::SourceLink;

/// Where each rule stands in the game's source, at the commit that was measured.
#[derive(Deserialize)]
pub struct Sources {
    /// The address of the source folder.
    base: String,
    /// For each step's source: file, function and line.
    rules: FxHashMap<String, (String, String, u32)>,
}

impl Sources {
    /// Where the game does `step`, if its source is known.
    pub fn link(&self, step: Step) -> Option<SourceLink> {
        let (file, function, line) = self.rules.get(step.source)?;
        let url = [&self.base, file, "#L", itoa::Buffer::new().format(*line)].concat();
        Some(SourceLink { file: file.clone(), function: function.clone(), url })
    }
}
