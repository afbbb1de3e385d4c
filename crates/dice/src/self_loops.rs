//! Computes the number of actions in a fight from the number of actions that land a blow.
//!
//! An action that lands no blow and leaves the state as it was is a *self-loop* of the Markov
//! chain. Any other action is called a *jump* here, even if it hits for 0. The solver follows only
//! the jumps, so an attacker who seldom hits needs no more steps than one who always does.
//!
//! This is valid if a jump has the same probability `q` in every state. The number of actions up to
//! and including each jump is then geometric with mean `1 / q`, whatever else has happened. So a
//! fight of `k` jumps lasts a number of actions that is negative binomial with mean `k / q`.
//!
//! For example, suppose that a kill takes exactly 2 hits and that `q` is 1/4. The solver takes 2
//! steps. The fight lasts 8 actions on average, and it ends on action 3 with probability
//! `2 × 3/4 × (1/4)²`, because the one miss can come before either hit.
//!
//! Where the short cut is not valid, the solver counts every action as a jump. Then `q` is 1, and
//! the formulas here change nothing.

use crate::fight::{Moments, NEGLIGIBLE_BEFORE_A_KILL, REPORT_CUTOFF};
use crate::{Pmf, simd};

/// The length of a fight from one starting state, counted in jumps, with the probabilities that
/// convert it to actions.
#[derive(Default)]
pub(crate) struct FightLength {
    /// The probability that an action is a self-loop.
    pub loop_chance: f64,
    /// The probability that an action is a jump. It is summed separately, as `1 - loop_chance`
    /// would lose precision when it is tiny.
    pub jump_chance: f64,
    /// `kills[i]` is the probability that jump number `i + 1` is the one that kills.
    pub kills: Vec<f64>,
    /// The probability that is missing from `kills`: that of the defenders who were still alive
    /// when the solver stopped, and of those it trimmed as negligible.
    pub unfinished: f64,
    /// The probability that the fight ends in an instant kill.
    pub outright: f64,
    /// The expected total that the fight spends, including on its self-loops.
    pub spent: f64,
}

impl FightLength {
    /// Yields, for action 1, 2, 3 and so on without end, the probability that this action kills and
    /// the probability that the fight is still going after it.
    pub fn with_self_loops(&self) -> impl Iterator<Item = (f64, f64)> + '_ {
        // `needed[i]` is the probability that exactly `i + 1` more jumps are needed. Each action
        // leaves that count alone if it is a self-loop, and lowers it by 1 if it is a jump.
        let mut needed = self.kills.clone();
        std::iter::repeat_with(move || {
            let kills = needed.first().map_or(0.0, |one_more| one_more * self.jump_chance);
            simd::blend_with_next(&mut needed, self.loop_chance, self.jump_chance);
            while needed.pop_if(|chance| *chance < NEGLIGIBLE_BEFORE_A_KILL).is_some() {}
            (kills, simd::total(&needed) + self.unfinished)
        })
    }

    /// The first two moments of the number of actions `N`, among the fights that end. If next to
    /// nothing is unfinished, all of them do.
    ///
    /// With `K` jumps, each of probability `q`, the laws of total expectation and variance give
    /// `E[N] = E[K] / q` and `Var[N] = (E[K] × (1 - q) + Var[K]) / q²`.
    pub fn moments(&self) -> Moments {
        let jumps = Pmf::new(1, self.kills.clone());
        if jumps.is_empty() {
            return Moments { endless: 1.0, ..Moments::default() };
        }
        let (ended, endless) = match self.unfinished < REPORT_CUTOFF {
            true => (1.0, 0.0),
            false => (jumps.total(), self.unfinished),
        };
        let mean = jumps.mean() / self.jump_chance;
        let variance =
            (jumps.mean() * self.loop_chance + jumps.variance()) / self.jump_chance.powi(2);
        Moments { ended, endless, first: ended * mean, second: ended * (variance + mean * mean) }
    }
}
