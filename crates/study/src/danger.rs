//! One species that may be met, and how the fight with it goes.

use std::cmp::Ordering;

use hitdice_format::report::{Caveat, Fight};
use hitdice_format::{Arrange, NoteKind};
use hitdice_game::Inhabitant;
use serde::Serialize;

use super::danger_arena::Bout;

/// A way to lose is named if it is at least this share of the losses.
const WORTH_NAMING: f64 = 0.1;

/// One species that may be met.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Danger {
    /// Its name in a scenario.
    pub name: &'static str,
    /// The chance that a monster which is met here is of this species.
    pub chance_met: f64,
    /// The chance of any outcome but `won` and `undecided`, against one with the gear and the level
    /// that it is generated with. It is null if the fight is not worked out.
    pub chance_lost: Option<f64>,
    /// The part of that in which the hero dies in the fight.
    pub chance_dead: Option<f64>,
    /// False if something changes the fight and is not worked out.
    pub exact: bool,
    /// The likeliest ways to lose, in a player's words.
    pub how: Vec<String>,
    /// Whether it has more moves than the hero, on average.
    pub faster: bool,
    /// Whether Elbereth keeps it off in this place.
    pub respects_elbereth: bool,
    /// Why real play is known to go better or worse than this.
    pub caveats: Vec<Caveat>,
    /// What is not worked out, a sentence or two for each thing.
    pub left_out: Vec<String>,
}

/// The one thing that would cut the danger most.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Relief {
    /// What it is, such as `poison resistance`.
    pub name: String,
    /// The chance of losing to the next monster that is met, as the hero is now.
    pub chance_lost_now: f64,
    /// The same with it. The species that add least are taken as unchanged, so this may be about a
    /// fiftieth too high.
    pub chance_lost: f64,
}

/// The chance that a fight is neither won nor undecided.
pub fn chance_lost(fight: &Fight) -> f64 {
    losses(fight).fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
}

fn losses(fight: &Fight) -> impl Iterator<Item = (&'static str, f64)> {
    let outcomes = fight.outcomes.iter().map(|(&name, &chance)| (name, chance));
    outcomes.filter(|(name, _)| ![Fight::WON, Fight::UNDECIDED].contains(name))
}

/// The chance of losing to the next monster that is met, among the fights that are worked out.
pub fn total(dangers: &[Danger]) -> f64 {
    dangers.iter().map(Danger::risk).sum()
}

impl Danger {
    /// `stand_in` says what was used in place of the hero's action, if anything was.
    pub(super) fn new(inhabitant: &Inhabitant, bout: Bout, stand_in: Option<&str>) -> Self {
        let mut left_out: Vec<_> = inhabitant.left_out.map(str::to_owned).into_iter().collect();
        match &bout {
            Ok(fight) => {
                let notes = fight.notes.iter().filter(|note| note.kind == NoteKind::LeftOut);
                left_out.extend(notes.map(|note| note.message.clone()));
            }
            Err(note) => left_out.push(note.message.clone()),
        }
        left_out.extend(stand_in.map(str::to_owned));
        let fight = bout.ok();
        Self {
            name: inhabitant.name,
            chance_met: inhabitant.chance,
            chance_lost: fight.as_ref().map(chance_lost),
            chance_dead: fight.as_ref().map(Fight::chance_dead),
            exact: left_out.is_empty(),
            how: fight.as_ref().map(|fight| how(fight, inhabitant)).unwrap_or_default(),
            faster: inhabitant.is_faster,
            respects_elbereth: inhabitant.respects_elbereth,
            caveats: fight.map(|fight| fight.caveats).unwrap_or_default(),
            left_out,
        }
    }

    /// The chance that the next monster is of this species and that the fight with it is lost. It is 0
    /// if the fight is not worked out.
    pub fn risk(&self) -> f64 {
        self.chance_met * self.chance_lost.unwrap_or(0.0)
    }

    /// `Less` if this one comes first. Those without a fight come last.
    pub(super) fn graver(&self, other: &Self) -> Ordering {
        (self.chance_lost.is_none().cmp(&other.chance_lost.is_none()))
            .then(other.risk().total_cmp(&self.risk()))
    }

    /// The caveats that a table marks.
    pub(super) fn marks(&self) -> impl Iterator<Item = &Caveat> {
        self.caveats.iter().filter(|caveat| caveat.lean.is_marked())
    }
}

fn how(fight: &Fight, inhabitant: &Inhabitant) -> Vec<String> {
    let least = chance_lost(fight) * WORTH_NAMING;
    let mut ways: Vec<_> = losses(fight).filter(|&(_, chance)| chance >= least).collect();
    ways.arrange_by(|a, b| b.1.total_cmp(&a.1));
    let words =
        |&(name, _): &(&str, f64)| match fight.hazards.iter().find(|hazard| hazard.name == name) {
            Some(hazard) => hazard.label.clone(),
            None if inhabitant.attacks.is_empty() => "Damage".to_owned(),
            None => format!("Damage: {}", inhabitant.attacks),
        };
    ways.iter().map(words).collect()
}
