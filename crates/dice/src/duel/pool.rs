//! The enemy's hit points, whose maximum is rolled.
//!
//! Healing stops at the maximum, so following its hit points would take a plane for each maximum.
//! Its *wounds*, the hit points that it is missing, change in the same way whatever the maximum is.
//! Only its death depends on that: it lives as long as the maximum is above the *peak*, the most
//! wounds that it has had so far.
//!
//! So a row of a plane is a peak, and there is a plane for each amount that has been *healed* since
//! that peak, which is mostly 0. The cells hold the probability for an enemy that cannot die, and
//! are multiplied by [`Pool::survival`] when they are read. A peak that no maximum is low enough to
//! have died of need not be remembered, and is replaced by the wounds.

use std::ops::Range;

use crate::{Pmf, simd};

pub struct Pool {
    maximum: Pmf,
    /// `survival[i]` is the chance that the maximum is at least its least value plus `i`.
    survival: Vec<f64>,
}

impl Pool {
    pub fn new(maximum: Pmf) -> Self {
        Self { survival: at_least(maximum.weights()), maximum }
    }

    /// The maximum, if there is only one.
    pub fn known_maximum(&self) -> Option<i32> {
        Some(self.maximum.min()).filter(|&least| least == self.maximum.max())
    }

    /// The least peak that no enemy survives.
    pub fn end(&self) -> i32 {
        self.maximum.max()
    }

    /// For each of the `peaks`, the chance that the enemy has survived it.
    pub fn survival(&self, peaks: Range<i32>) -> Vec<f64> {
        let first_deadly = self.first_deadly_peak().clamp(peaks.start, peaks.end);
        let mut chances = Vec::with_capacity(peaks.len());
        chances.resize((peaks.start..first_deadly).len(), 1.0);
        let deadly = self.survival.iter().skip((self.maximum.min()..=first_deadly).count());
        chances.extend(deadly.take((first_deadly..peaks.end).len()));
        chances.resize(peaks.len(), 0.0);
        chances
    }

    /// For each of the `peaks`, if it rises by `rise`, the chance that the enemy survives the old peak and not
    /// the new one. It is a sum without subtractions, so a tiny chance keeps its precision.
    pub fn deaths(&self, peaks: Range<i32>, rise: &Pmf) -> Pmf {
        let peaks = peaks.start.max(self.maximum.min() - rise.max())..peaks.end;
        if peaks.is_empty() {
            return Pmf::default();
        }
        // `reaches[i]` is the chance of a rise of more than `i`.
        let from_one: Vec<f64> = (1..=rise.max()).map(|amount| rise.at(amount)).collect();
        let reaches = at_least(&from_one);
        let dies = |peak: i32| {
            let gap = self.maximum.min() - peak - 1;
            let reaches = reaches.get(gap.max(0) as usize..).unwrap_or_default();
            let maxima = self.maximum.weights().get((-gap).max(0) as usize..).unwrap_or_default();
            let count = reaches.len().min(maxima.len());
            simd::dot(&reaches[..count], &maxima[..count])
        };
        Pmf::new(peaks.start, peaks.map(dies).collect())
    }

    /// The least peak that some enemy does not survive.
    pub fn first_deadly_peak(&self) -> i32 {
        self.maximum.min()
    }
}

/// For each of `weights`, its sum with all that follow it.
fn at_least(weights: &[f64]) -> Vec<f64> {
    let (mut sums, mut sum) = (weights.to_vec(), 0.0);
    for weight in sums.iter_mut().rev() {
        sum += *weight;
        *weight = sum;
    }
    sums
}
