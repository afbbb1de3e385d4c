//! A checked scenario, ready to be worked out.

mod report;
mod summary;
mod transcript;

use hitdice_dice::{Engine, PlayedBlow, Pmf};
use hitdice_format::Note;
use hitdice_format::report::{Figure, Panel, Report, Sources, Transcript};

/// An action of a game, the defender that it is used on, and the words for both.
pub struct Encounter {
    /// The action, with the means to work it out.
    pub engine: Engine,
    /// `None` for an action that cannot be repeated to the death.
    pub hit_points: Option<Pmf>,
    /// What the game calls its parts.
    pub words: Words,
    /// Where its steps are in the game's source.
    pub sources: &'static Sources,
    /// What else to know of the result.
    pub notes: Vec<Note>,
    /// Those of the notes that a study acts on.
    pub cautions: Vec<Caution>,
    /// Key figures of this action's own.
    pub figures: Vec<Figure>,
    /// What else there is to show of it.
    pub panels: Vec<Panel>,
    /// The same action with something changed, under a label: `with no style`.
    pub beside: Vec<(String, Engine)>,
}

impl Encounter {
    /// An encounter with nothing to show besides its damage and its fight.
    pub fn new(engine: Engine, hit_points: Pmf, words: Words, sources: &'static Sources) -> Self {
        Self {
            engine,
            hit_points: Some(hit_points),
            words,
            sources,
            notes: Vec::new(),
            cautions: Vec::new(),
            figures: Vec::new(),
            panels: Vec::new(),
            beside: Vec::new(),
        }
    }

    /// The exact result, with its explanation.
    pub fn report(&self) -> Report {
        report::of(self)
    }

    /// One fight, blow by blow. The same seed gives the same fight.
    pub fn roll(&self, seed: u32) -> Transcript {
        transcript::of(self, seed)
    }
}

/// What a note says, where a study must know it and not only show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caution {
    /// Play does not let the hero fight with these two weapons at once.
    ForbiddenPair,
    /// Play allows the second weapon, but it is not made for melee and does next to nothing.
    SecondWeaponOnlyBashes,
}

/// What a game calls the parts of an encounter.
#[derive(Default)]
pub struct Words {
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

/// Tells one blow of an example fight.
pub type Narrator = Box<dyn Fn(&PlayedBlow) -> String>;

/// What a game calls one blow of an action.
#[derive(Clone, Default)]
pub struct BlowWords {
    /// `Grayswandir`.
    pub name: String,
    /// How its die is held against its to-hit total: `a d20 is below the total`.
    pub hits_when: String,
}

impl Words {
    fn blow(&self, index: usize) -> &BlowWords {
        &self.blows[index.min(self.blows.len() - 1)]
    }
}
