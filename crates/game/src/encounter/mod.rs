//! A checked scenario, ready to be worked out.

mod afflictions;
mod duel;
mod effects;
mod report;
mod summary;
mod transcript;
mod verdict;

use std::rc::Rc;

use hitdice_dice::{Engine, PlayedBlow, Pmf, pace};
use hitdice_format::Note;
use hitdice_format::report::{Block, Figure, Figures, Panel, Report, Sources, Transcript};

pub use afflictions::Afflicts;
pub use duel::{Duel, PendingFight};
pub use effects::{Cause, Effects};
pub use transcript::of_a_duel as transcript_of;
pub use verdict::{fight_in, fight_of};

/// An action of a game, the defender that it is used on, and the words for both.
pub struct Encounter {
    /// The action, with the means to work it out.
    pub engine: Engine,
    /// The distribution of the damage needed to kill the defender. It is `None` for an action that
    /// cannot be repeated, such as a backstab.
    pub hit_points: Option<Pmf>,
    /// The names of the attacker, the defender and the blows.
    pub words: Words,
    /// Links from the steps of the explanation to the game's source code.
    pub sources: &'static Sources,
    /// What else to know of the result.
    pub notes: Vec<Note>,
    /// Machine-readable forms of the notes that a study acts on.
    pub cautions: Vec<Caution>,
    /// The spell that the action casts, if it casts one.
    pub casting: Option<Casting>,
    /// Extra key figures that are specific to this action, such as shots per volley.
    pub figures: Vec<Figure>,
    /// What each defence saves and each extra attack adds, in damage per action.
    pub worth: Vec<Figure>,
    /// Extra panels to show with the result.
    pub panels: Vec<Panel>,
    /// Works out the blocks of a panel from its id, in a game that leaves its `panels` empty until
    /// they are asked for.
    pub fill_panel: Option<Filler>,
    /// Further rolls to explain after the blows, such as the monster's magic resistance.
    pub rolls: Vec<Block>,
    /// Variations of the action to show for comparison, each with a label such as `with no style`.
    pub beside: Vec<(String, Engine)>,
    /// For the defender's answers to an action: the same ones where an outright kill only stops
    /// them. It is needed only if they can do damage before such a kill.
    pub sparing: Option<Engine>,
    /// What else the action can do to the hero, where that is worked out.
    pub effects: Option<Effects>,
    /// What else it can do to the monster, where that is worked out.
    pub afflicts: Option<Afflicts>,
    /// The whole fight, in a game that has them. It is here even if the scenario does not ask for it.
    pub duel: Option<Rc<dyn Duel>>,
    /// Whether the scenario asks for the whole fight.
    pub asks_for_a_fight: bool,
}

impl Encounter {
    /// Creates an encounter with no notes, extra figures, panels or variations.
    pub fn new(engine: Engine, hit_points: Pmf, words: Words, sources: &'static Sources) -> Self {
        Self {
            engine,
            hit_points: Some(hit_points),
            words,
            sources,
            notes: Vec::new(),
            cautions: Vec::new(),
            casting: None,
            figures: Vec::new(),
            worth: Vec::new(),
            panels: Vec::new(),
            fill_panel: None,
            rolls: Vec::new(),
            beside: Vec::new(),
            sparing: None,
            effects: None,
            afflicts: None,
            duel: None,
            asks_for_a_fight: false,
        }
    }

    /// The exact result, with its explanation, and the whole fight if the scenario asks for it.
    pub fn report(&self) -> Report {
        self.with_fight(self.report_without_fight(), |duel| duel.work_out_as_asked())
    }

    /// Like [`report`](Self::report), for a person to read. Its fight is told from the player's side, even if
    /// the scenario has a MUD's mob as its attacker.
    pub fn report_for_the_player(&self) -> Report {
        self.with_fight(self.report_without_fight(), |duel| duel.work_out())
    }

    /// The numbers of the [`report`](Self::report) alone, which take less time.
    pub fn numbers(&self) -> Figures {
        self.with_fight(report::unexplained(self), |duel| duel.work_out_as_asked()).into()
    }

    fn with_fight(&self, mut report: Report, start: fn(&dyn Duel) -> PendingFight) -> Report {
        if let Some(duel) = self.duel.as_ref().filter(|_| self.asks_for_a_fight) {
            report::add_fight(&mut report, pace::finish(start(&**duel)));
        }
        report
    }

    /// Like [`report`](Self::report), for a caller that works out the [`duel`](Self::duel) later.
    pub fn report_without_fight(&self) -> Report {
        self.with_panels(self.report_in_brief())
    }

    /// Like [`report_without_fight`](Self::report_without_fight), for a caller that shows one panel at
    /// a time. A panel may have no blocks here, and [`blocks_of`](Self::blocks_of) gives them.
    pub fn report_in_brief(&self) -> Report {
        report::of(self)
    }

    /// Like [`report_in_brief`](Self::report_in_brief), but [pauses](pace) about every millisecond.
    pub async fn paced_report(&mut self) -> Report {
        report::paced(self).await
    }

    /// What is in one of its panels.
    pub fn blocks_of(&self, panel: &Panel) -> Vec<Block> {
        self.fill_panel.as_ref().map_or_else(|| panel.blocks.clone(), |fill| fill(panel.id))
    }

    /// Fills the panels of its [brief report](Self::report_in_brief).
    pub fn with_panels(&self, mut report: Report) -> Report {
        if let Some(fill) = &self.fill_panel {
            report.panels.iter_mut().for_each(|panel| panel.blocks = fill(panel.id));
        }
        report
    }

    /// One fight, blow by blow. The same seed gives the same fight.
    pub fn roll(&self, seed: u32) -> Transcript {
        transcript::of(self, seed)
    }
}

/// A function that works out the blocks of the panel with an id.
pub type Filler = Box<dyn Fn(&str) -> Vec<Block>>;

/// What a study needs to know of a spell.
#[derive(Clone, Copy)]
pub struct Casting {
    /// The chance that one cast fails.
    pub failure: f64,
    /// Whether what it does to a monster is worked out. If not, its failure is all there is to go by.
    pub is_an_attack: bool,
}

/// A warning that a study needs to act on. A note carries the same warning as text for the user.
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
    /// The object of "hits": `the vampire lord`.
    pub defender: String,
    /// The noun for one action, such as `attack`. Its plural is made by adding `s`.
    pub action: &'static str,
    /// The words for each blow of the action, by index. The last entry is reused for any later
    /// blows.
    pub blows: Vec<BlowWords>,
    /// Whether the defender is the player, so that the kill is their death.
    pub is_peril: bool,
    /// Who strikes whom in this action and in the other side's, if that is not you and it.
    pub directions: Option<[&'static str; 2]>,
    /// What the action [spends](hitdice_dice::Dice::spend), if anything: `power`.
    pub spends: Option<&'static str>,
    /// The hit points at which the defender dies: usually 0, but -11 for a MUD player. The engine
    /// counts hit points from this value, so it is added back for display.
    pub dies_at: i32,
    /// The summary, for an action that is not about hitting, such as a spell that does no damage.
    pub summary: Option<String>,
    /// Describes one blow of an example fight in place of the default wording. If it returns empty
    /// text, the blow is hidden.
    pub narrate: Option<Narrator>,
}

/// A function that describes one blow of an example fight.
pub type Narrator = Box<dyn Fn(&PlayedBlow) -> String>;

/// What a game calls one blow of an action.
#[derive(Clone, Default)]
pub struct BlowWords {
    /// The name of the blow or its weapon, such as `Grayswandir`.
    pub name: String,
    /// The condition for a hit, in words that follow "It hits when": `a d20 is below the total`.
    pub hits_when: String,
}

impl Words {
    /// Short headings for this action and for the other side's, such as `You → it`.
    pub fn directions(&self) -> [&'static str; 2] {
        let [yours, its] = ["You → it", "It → you"];
        self.directions.unwrap_or(if self.is_peril { [its, yours] } else { [yours, its] })
    }

    fn blow(&self, index: usize) -> &BlowWords {
        &self.blows[index.min(self.blows.len() - 1)]
    }
}
