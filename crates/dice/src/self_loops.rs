//! Putting self-loops back into the length of a fight.

use crate::fight::{NEGLIGIBLE, REPORT_CUTOFF};
use crate::{Pmf, simd};

/// A fight with the actions that change nothing taken out.
///
/// Those are as likely at one point of most fights as at another, so they can be put back
/// afterwards by counting. A hero who seldom hits then costs no more than one who always does.
#[derive(Default)]
pub(crate) struct FightLength {
    /// The chance that an action changes nothing, and the chance that it does.
    pub loop_chance: f64,
    pub jump_chance: f64,
    /// The chance that each of the other actions is the one that kills.
    pub kills: Vec<f64>,
    pub unfinished: f64,
    pub outright: f64,
    pub spent: f64,
}

impl FightLength {
    /// For each action in turn, the chance that it kills and the chance that more are needed.
    pub fn with_self_loops(&self) -> impl Iterator<Item = (f64, f64)> + '_ {
        // This is a fight too: its hit points are the landings still needed, from 1.
        let mut needed = self.kills.clone();
        std::iter::repeat_with(move || {
            let kills = needed.first().map_or(0.0, |one_more| one_more * self.jump_chance);
            simd::blend_with_next(&mut needed, self.loop_chance, self.jump_chance);
            while needed.pop_if(|chance| *chance < NEGLIGIBLE[0]).is_some() {}
            (kills, simd::total(&needed) + self.unfinished)
        })
    }

    /// The mean number of actions, and the mean of its square.
    pub fn moments(&self) -> Option<(f64, f64)> {
        (self.unfinished < REPORT_CUTOFF).then(|| {
            let jumps = Pmf::new(1, self.kills.clone());
            let mean = jumps.mean() / self.jump_chance;
            let variance =
                (jumps.mean() * self.loop_chance + jumps.variance()) / self.jump_chance.powi(2);
            (mean, variance + mean * mean)
        })
    }
}
