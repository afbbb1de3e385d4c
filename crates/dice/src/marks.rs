//! The chance that an action does something besides damage, which its rule reports with
//! [`Dice::mark`](crate::Dice::mark).
//!
//! Marks are not part of a rule's state, because ten of them would make a thousand states. Instead
//! each state carries, for each mark, the part of its probability in which that mark has been made.

use crate::numbered::entry;
use crate::outcomes::Effect;
use crate::{Engine, Pmf, share};

/// A game's own number, below 64, for something that can happen.
pub type Mark = u8;

/// A set of marks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Marks(u64);

impl Marks {
    pub fn with(self, mark: Mark) -> Self {
        Self(self.0 | 1 << mark)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, mark: Mark) -> bool {
        self.with(mark) == self
    }

    /// The marks in rising order.
    pub fn iter(self) -> impl Iterator<Item = Mark> {
        (0..(u64::BITS - self.0.leading_zeros()) as Mark).filter(move |&mark| self.has(mark))
    }
}

/// The probability of a state, and the part of it in which each mark has been made.
#[derive(Default)]
struct Reached {
    chance: f64,
    marked: Pmf,
}

impl Engine {
    /// The chance that each mark is made at least once in one action that does not kill outright.
    /// The defender has too many hit points to die of damage. Chances of 0 are not listed.
    pub fn marks(&self) -> Vec<(Mark, f64)> {
        let outcomes = &mut self.outcomes.borrow_mut();
        let (mut going, mut ended, mut killed) = (Vec::new(), Reached::default(), 0.0);
        for (state, chance) in outcomes.rule.starts() {
            entry::<_, Reached>(&mut going, state).chance += chance;
        }
        let mut index = 0;
        while !going.is_empty() {
            for (state, before) in std::mem::take(&mut going) {
                for outcome in outcomes.of(index, state).iter() {
                    let after = match outcome.effect {
                        Effect::Kill => {
                            killed += before.chance * outcome.chance;
                            continue;
                        }
                        Effect::Over => &mut ended,
                        Effect::Harmless | Effect::Hit { .. } => entry(&mut going, outcome.state),
                    };
                    after.chance += before.chance * outcome.chance;
                    after.marked.mix(&before.marked, outcome.chance);
                    let unmarked = |mark| (before.chance - before.marked.at(mark)).max(0.0);
                    after.marked.mix(&outcome.marked.weighted(unmarked), 1.0);
                }
            }
            index += 1;
        }
        // What is left after a subtraction from a certain mark is only rounding error.
        let rest = |chance: f64| Some(ended.chance - chance).filter(|&rest| rest > 1e-14);
        let listed =
            |(mark, chance)| (mark as Mark, share(chance, rest(chance).unwrap_or(0.0) + killed));
        ended.marked.iter().map(listed).collect()
    }
}
