//! A checked scenario, ready to be worked out.

use std::collections::HashMap;

use hitdice_dice::{Engine, Pmf, Step};
use serde::Deserialize;

use crate::Note;
use crate::report::{Report, SourceLink, Transcript};

/// An action of a game, the defender that it is used on, and the words for both.
pub struct Encounter {
    pub(crate) engine: Engine,
    pub(crate) hit_points: Pmf,
    pub(crate) words: Words,
    pub(crate) sources: &'static Sources,
    pub(crate) notes: Vec<Note>,
}

impl Encounter {
    /// The exact result, with its explanation.
    pub fn report(&self) -> Report {
        Report::of(self)
    }

    /// One fight, blow by blow. The same seed gives the same fight.
    pub fn roll(&self, seed: u32) -> Transcript {
        Transcript::of(self, seed)
    }
}

/// What a game calls the parts of an encounter.
pub(crate) struct Words {
    /// The subject of "hits": `Your blessed +7 Grayswandir`.
    pub attacker: String,
    /// Its object: `the vampire lord`.
    pub defender: String,
    /// One action, in a word that takes an `s`: `attack`.
    pub action: &'static str,
    /// For each blow of the action, by its index.
    pub blows: Vec<BlowWords>,
}

#[derive(Clone)]
pub(crate) struct BlowWords {
    /// `Grayswandir`.
    pub name: String,
    /// How its die is held against its to-hit total: `a d20 is below the total`.
    pub hits_when: String,
}

/// Where each rule stands in the game's source, at the commit that was measured.
#[derive(Deserialize)]
pub(crate) struct Sources {
    /// The address of the source folder.
    base: String,
    /// For each step's source: file, function and line.
    rules: HashMap<String, (String, String, u32)>,
}

impl Sources {
    pub fn link(&self, step: Step) -> Option<SourceLink> {
        let (file, function, line) = self.rules.get(step.source)?;
        let url = format!("{}{file}#L{line}", self.base);
        Some(SourceLink { file: file.clone(), function: function.clone(), url })
    }
}
