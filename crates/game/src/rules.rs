//! A game's rules, which are all that an answer needs.

use std::any::Any;

use hitdice_format::Refusal;
use hitdice_format::scenario::Group;

use crate::Encounter;

/// What a game does, once it has its tables.
pub trait Rules: Any + Send + Sync {
    /// Looks up the scenario's names, and sets up its action.
    fn encounter(&'static self, scenario: &Group, detail: Detail) -> Result<Encounter, Refusal>;
}

/// How much of an encounter is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// All that a result shows.
    Full,
    /// Only what a study needs: the action, and the notes on whether it is exact and can arise in
    /// play. Panels and other extras may be skipped.
    Figures,
    /// The same, with what else the action can do to the hero.
    Effects,
}

/// Downcasts `rules` to a family's own type. Returns `None` if they belong to another family.
pub fn concrete<T: Rules>(rules: &'static dyn Rules) -> Option<&'static T> {
    (rules as &dyn Any).downcast_ref()
}
