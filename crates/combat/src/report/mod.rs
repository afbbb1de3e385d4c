//! The result of a calculation. `docs/format.md` describes each field for its users.

mod distribution;
mod swing;
mod transcript;
pub mod wording;

use hitdice_dice::{TooLarge, share};
use serde::Serialize;

pub use distribution::{Distribution, Percentiles};
pub use swing::{Event, SourceLink, StepLine, Swing};
pub use transcript::{Transcript, TranscriptBlow};

use crate::{Encounter, Note, NoteKind, Problem};

/// What a scenario comes to.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// The version of the format.
    pub version: u32,
    /// The answer in a sentence.
    pub summary: String,
    /// What one action is called: `attack`.
    pub action_name: &'static str,
    /// Hit points lost in one action that does not kill outright, misses counted as 0.
    pub damage: Distribution,
    /// The chance that one action kills whatever the hit points.
    pub instant_kill: f64,
    /// The chance that some swing of an action lands.
    pub hit_chance: f64,
    /// The chance that none does.
    pub miss_chance: f64,
    /// The damage of an action that lands and does not kill outright, if there is such a one.
    pub damage_on_hit: Option<Distribution>,
    /// The defender's hit points.
    pub hit_points: Distribution,
    /// How many actions kill, unless the fight is too large to follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actions_to_kill: Option<Distribution>,
    /// Each swing of the action, explained.
    pub swings: Vec<Swing>,
    /// False if a note names something that changes the outcome and is not worked out.
    pub exact: bool,
    /// What else to know, the most pressing first.
    pub notes: Vec<Note>,
}

impl Report {
    pub(crate) fn of(encounter: &Encounter) -> Self {
        let damage = encounter.engine.damage();
        let mut notes = encounter.notes.clone();
        let actions_to_kill = match encounter.engine.actions_to_kill(&encounter.hit_points) {
            Ok(kills) => Some(Distribution::of_kills(&kills)),
            Err(TooLarge) => {
                let message = "This fight is too large to follow, so the actions to kill are not \
                               given. Try fewer hit points.";
                notes.push(NoteKind::Setup.on("actions_to_kill", message));
                None
            }
        };
        notes.sort_by_key(|note| note.kind);
        let accounts = encounter.engine.explain();
        let mut report = Self {
            version: 1,
            summary: String::new(),
            action_name: encounter.words.action,
            damage: Distribution::of(&damage.with_misses()),
            instant_kill: damage.instant_kill,
            hit_chance: share(damage.landed.total() + damage.instant_kill, damage.missed),
            miss_chance: damage.missed,
            damage_on_hit: Distribution::given(damage.landed),
            hit_points: Distribution::of(&encounter.hit_points),
            actions_to_kill,
            swings: accounts.into_iter().map(|account| Swing::of(account, encounter)).collect(),
            exact: notes.iter().all(|note| note.kind != NoteKind::LeftOut),
            notes,
        };
        report.summary = wording::summary(&report, &encounter.words);
        report
    }
}

/// A result or an error, as scripts get it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    /// The result itself.
    Report(Box<Report>),
    /// `{ "error": … }`.
    Refusal {
        /// Why there is no result.
        error: Problem,
    },
}

impl From<Result<Report, Problem>> for Answer {
    fn from(result: Result<Report, Problem>) -> Self {
        result.map_or_else(|error| Self::Refusal { error }, |report| Self::Report(report.into()))
    }
}
