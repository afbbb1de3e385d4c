//! The parameters that say how a question is asked.

use super::{Slot, Study};
use crate::named::Named;
use crate::{Problem, names};

pub const TARGETS: &str = "targets";
pub const CARRIED: &str = "carried";
pub const CURVES: &str = "compare";
pub const AXIS: &str = "sweep";
pub const FROM: &str = "sweep.from";
pub const TO: &str = "sweep.to";
pub const MEASURE: &str = "sweep.of";
pub const SLOT: &str = "rank";
pub const AT_CAPS: &str = "rank.caps";
pub const NO_ARTIFACTS: &str = "rank.plain";
pub const CLASS: &str = "rank.class";
pub const TRAIT: &str = "rank.trait";
pub const EASIEST: &str = "rank.min";
pub const HARDEST: &str = "rank.max";

#[rustfmt::skip]
pub const ALL: [&str; 14] = [
    TARGETS, CURVES, AXIS, FROM, TO, MEASURE, SLOT, AT_CAPS, NO_ARTIFACTS, CLASS, TRAIT, EASIEST,
    HARDEST, CARRIED,
];

impl Study {
    /// The option at `path`, by default the first that there is.
    pub(super) fn choice<T: Named>(&self, path: &str) -> Result<T, Problem> {
        let Some(typed) = self.options.filled(path) else { return Ok(T::ALL[0]) };
        let unknown = || names::unknown("choice", typed, T::NAMES.iter().copied());
        T::from_typed(typed).ok_or_else(|| Problem::new(path, unknown()))
    }

    /// What is ranked. On the monster's turn, only monsters can be.
    pub(super) fn slot(&self) -> Result<Slot, Problem> {
        let params = self.params(self.in_hand());
        let is_peril =
            params.filled("action").is_some_and(|it| names::fold(it).starts_with("monster"));
        match self.options.filled(SLOT) {
            None if is_peril => Ok(Slot::Monsters),
            _ => self.choice(SLOT),
        }
    }

    pub(super) fn number(&self, path: &str) -> Result<Option<i32>, Problem> {
        let read = |typed: &str| {
            let message = || format!("Expected a whole number, not {}.", names::quoted(typed));
            typed.replace('−', "-").parse().map_err(|_| Problem::new(path, message()))
        };
        self.options.filled(path).map(read).transpose()
    }
}
