//! The ways in which a whole fight ends, as the parts of one bar.

use hitdice_format::Arrange;
use hitdice_format::report::wording::capitalized;
use hitdice_format::report::{Fight, Hazard};

/// One way in which a fight ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// What it means for the hero.
    pub fate: Fate,
    /// What happens, in a player's words.
    pub label: String,
    /// Its chance.
    pub chance: f64,
    /// What would prevent it or make it rarer, if anything would.
    pub prevented_by: Option<String>,
}

/// What an outcome means for the hero, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    /// The monster is dead, and the hero is not.
    Won,
    /// Both still stand after the last turn.
    Undecided,
    /// Something has stopped the fight.
    Stopped,
    /// The hero will die unless the player finds a cure or an escape in time.
    Dying,
    /// The hero is dead.
    Dead,
}

impl Outcome {
    /// The outcomes of a fight, from the best to the worst.
    pub fn all(fight: &Fight) -> Vec<Self> {
        let outcome = |(&name, &chance): (&&str, &f64)| {
            let hazard = fight.hazards.iter().find(|hazard| hazard.name == name);
            let (fate, label) = match (name, hazard) {
                (Fight::WON, _) => (Fate::Won, "You win"),
                (Fight::UNDECIDED, _) => (Fate::Undecided, "Both still stand at the last turn"),
                (Fight::DIED, _) => (Fate::Dead, "You die of your wounds"),
                (Fight::KILLED_OUTRIGHT, _) => (Fate::Dead, "You are killed outright"),
                (_, Some(hazard)) if hazard.deadly => (Fate::Dying, &*hazard.label),
                (_, hazard) => (Fate::Stopped, hazard.map_or(name, |hazard| &hazard.label)),
            };
            let prevented_by = hazard.and_then(|hazard| hazard.prevented_by.clone());
            Self { fate, label: capitalized(label), chance, prevented_by }
        };
        let listed =
            fight.outcomes.iter().filter(|(name, chance)| !Fight::is_remainder(name, **chance));
        let mut all: Vec<_> = listed.map(outcome).collect();
        all.arrange_by_key(|outcome| outcome.fate);
        all
    }
}

/// The hazards of a fight that are not among its outcomes, because it goes on after them.
pub fn side_effects(fight: &Fight) -> impl Iterator<Item = &Hazard> {
    fight.hazards.iter().filter(|hazard| !fight.outcomes.contains_key(hazard.name))
}
