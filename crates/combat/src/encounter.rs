//! A checked scenario, ready to be worked out.

use std::collections::HashMap;

use hitdice_dice::{Engine, PlayedBlow, Pmf, Step};
use serde::Deserialize;

use crate::Note;
use crate::report::{Figure, Panel, Report, SourceLink, Transcript};

/// An action of a game, the defender that it is used on, and the words for both.
pub struct Encounter {
    pub(crate) engine: Engine,
    /// `None` for an action that cannot be repeated to the death.
    pub(crate) hit_points: Option<Pmf>,
    pub(crate) words: Words,
    pub(crate) sources: &'static Sources,
    pub(crate) notes: Vec<Note>,
    /// Key figures of this action's own.
    pub(crate) figures: Vec<Figure>,
    /// What else there is to show of it.
    pub(crate) panels: Vec<Panel>,
    /// The same action with something changed, under a label: `with no style`.
    pub(crate) beside: Vec<(String, Engine)>,
}

impl Encounter {
    /// An encounter with nothing to show besides its damage and its fight.
    pub(crate) fn new(
        engine: Engine,
        hit_points: Pmf,
        words: Words,
        sources: &'static Sources,
    ) -> Self {
        Self {
            engine,
            hit_points: Some(hit_points),
            words,
            sources,
            notes: Vec::new(),
            figures: Vec::new(),
            panels: Vec::new(),
            beside: Vec::new(),
        }
    }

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
#[derive(Default)]
pub(crate) struct Words {
    /// The subject of "hits": `Your blessed +7 Grayswandir`.
    pub attacker: String,
    /// Its object: `the vampire lord`.
    pub defender: String,
    /// One action, in a word that takes an `s`: `attack`.
    pub action: &'static str,
    /// For each blow of the action, by its index. The last serves for any after it.
    pub blows: Vec<BlowWords>,
    /// Whether the defender is the player, so that the kill is their death.
    pub is_peril: bool,
    /// What the action [spends](hitdice_dice::Dice::spend), if anything: `power`.
    pub spends: Option<&'static str>,
    /// The hit points at which the defender dies, if not 0. The engine counts from there.
    pub dies_at: i32,
    /// Tells one blow of an example fight, in place of the usual words. Empty text hides it.
    pub narrate: Option<Narrator>,
}

pub(crate) type Narrator = Box<dyn Fn(&PlayedBlow) -> String>;

#[derive(Clone, Default)]
pub(crate) struct BlowWords {
    /// `Grayswandir`.
    pub name: String,
    /// How its die is held against its to-hit total: `a d20 is below the total`.
    pub hits_when: String,
}

impl Words {
    pub fn blow(&self, index: usize) -> &BlowWords {
        &self.blows[index.min(self.blows.len() - 1)]
    }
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
