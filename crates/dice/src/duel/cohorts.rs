//! The distribution of one side's status and hit points, in groups that are kept apart.

use super::erased::StatusId;
use super::plane::Plane;
use crate::Pmf;
use crate::numbered::entry;

/// Probability over one side's status and hit points, which a [`Solo`](super::Solo) plays moves on.
///
/// It is divided into numbered *cohorts*, and starts as cohort 0. Moves treat every cohort alike and never
/// mix two. So a caller can use the number for something that the rules do not read, such as how long ago
/// the side was blinded. In the status, that would multiply the work of reading the rules.
#[derive(Clone)]
pub struct Cohorts {
    /// The most hit points that the side can have. The rows of a plane are its wounds below that.
    pub(super) maximum: i32,
    /// Sorted by status.
    pub(super) planes: Vec<(StatusId, Plane)>,
}

impl Cohorts {
    /// The probability in all of them.
    pub fn total(&self) -> f64 {
        self.planes.iter().map(|(_, plane)| plane.total()).sum()
    }

    /// The number of probabilities that are stored.
    pub fn cells(&self) -> usize {
        self.planes.iter().map(|(_, plane)| plane.size()).sum()
    }

    /// The distribution of the hit points. Its weights add up to the [`total`](Self::total).
    pub fn hit_points(&self) -> Pmf {
        let mut wounds = Pmf::default();
        for (_, plane) in &self.planes {
            wounds.merge(plane.rows_weighted_by(&vec![1.0; plane.columns().len()]));
        }
        self.left_after(wounds)
    }

    /// Adds `other`, times `factor`. Both must be of the same `Solo`.
    pub fn mix(&mut self, other: &Self, factor: f64) {
        for (status, plane) in other.planes.iter().filter(|_| factor > 0.0) {
            entry(&mut self.planes, *status).add(plane, factor);
        }
    }

    /// Adds 1 to the number of every cohort.
    pub fn age(&mut self) {
        self.planes.iter_mut().for_each(|(_, plane)| plane.shift_columns());
    }

    /// Shares out each cohort among new ones. `shares` gives the distribution of the new number for an
    /// old one, and its weights must add up to 1.
    pub fn regroup(&mut self, shares: &dyn Fn(i32) -> Pmf) {
        for (_, plane) in &mut self.planes {
            *plane = plane.with_columns_shared(&plane.columns().map(shares).collect::<Vec<_>>());
        }
    }

    /// Takes out all that has at most so many hit points.
    pub fn take_at_most(&mut self, hit_points: i32) -> Self {
        let first = self.maximum - hit_points;
        let parts = self.planes.iter_mut().map(|(status, plane)| (*status, plane.split_off(first)));
        let mut taken = Self { maximum: self.maximum, planes: parts.collect() };
        taken.drop_empty_planes();
        self.drop_empty_planes();
        taken
    }

    /// Takes out a share of each cohort, and returns the hit points of what is taken. For a cohort's
    /// number, `odds` gives the weight of being taken and that of being left. If both are 0, nothing
    /// is taken.
    pub fn take_share(&mut self, odds: &dyn Fn(i32) -> [f64; 2]) -> Pmf {
        let mut wounds = Pmf::default();
        for (_, plane) in &mut self.planes {
            let shares = plane.columns().map(|number| match odds(number) {
                [0.0, _] => (0.0, 1.0),
                [taken, left] => (taken / (taken + left), left / (taken + left)),
            });
            let (taken, left): (Vec<f64>, Vec<f64>) = shares.unzip();
            if taken.iter().any(|&share| share > 0.0) {
                wounds.merge(plane.rows_weighted_by(&taken));
                plane.scale_columns(&left);
            }
        }
        self.left_after(wounds)
    }

    /// Drops the outermost hit points and cohorts, as far as each has at most `negligible`. Returns
    /// the probability that is dropped.
    pub fn trim(&mut self, negligible: f64) -> f64 {
        let dropped = self.planes.iter_mut().map(|(_, plane)| plane.trim_edges(negligible)).sum();
        self.drop_empty_planes();
        dropped
    }

    pub(super) fn drop_empty_planes(&mut self) {
        self.planes.retain(|(_, plane)| plane.size() > 0);
    }

    fn left_after(&self, wounds: Pmf) -> Pmf {
        let mut left = wounds.negated();
        left.shift(self.maximum);
        left
    }
}
