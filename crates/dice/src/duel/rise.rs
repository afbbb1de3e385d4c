//! A change to some rows of a plane, in the form in which it is quickest to apply.

use std::ops::Range;

use super::plane::Plane;
use crate::{Pmf, simd};

/// Some rows of a plane, and the amounts by which they can rise.
pub struct Rise {
    rows: Range<i32>,
    least: i32,
    /// Each amount that can happen, less the `least`, with its weight.
    pub taps: Vec<simd::Tap>,
}

impl Rise {
    /// `amounts` must not be empty. Their weights are multiplied by `factor`.
    pub fn new(rows: Range<i32>, amounts: &Pmf, factor: f64) -> Self {
        let least = amounts.min();
        let tap = |(amount, weight)| ((amount - least) as usize, weight * factor);
        Self { rows, least, taps: amounts.iter().map(tap).collect() }
    }

    /// Leaves out the highest amounts, as far as each has a weight below `negligible`. The least stays.
    pub fn drop_rare_amounts(&mut self, negligible: f64) {
        self.taps.truncate(self.taps.iter().rposition(|tap| tap.1 >= negligible).unwrap_or(0) + 1);
    }

    /// The weight of this rise, if it leaves all of `plane` where it is.
    pub fn weight_of_staying(&self, plane: &Plane) -> Option<f64> {
        let stays = self.least == 0 && self.rows_in(plane) == plane.rows() && self.taps.len() == 1;
        stays.then(|| self.taps[0].1)
    }

    /// The number of multiplications that it takes to apply this to `plane`.
    pub fn work(&self, plane: &Plane) -> usize {
        self.rows_in(plane).len() * plane.columns().len() * self.taps.len()
    }

    /// The rows of `plane` that it applies to.
    pub fn rows_in(&self, plane: &Plane) -> Range<i32> {
        self.rows.start.max(plane.rows().start)..self.rows.end.min(plane.rows().end)
    }

    /// The rows below `end` that it takes some of `plane` to, if there are any.
    pub fn reach(&self, plane: &Plane, end: i32) -> Option<Range<i32>> {
        let (from, most) = (self.rows_in(plane), self.least + self.taps.last()?.0 as i32);
        Some(from.start + self.least..(from.end + most).min(end))
            .filter(|to| !from.is_empty() && !to.is_empty())
    }
}
