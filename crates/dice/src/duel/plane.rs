//! A dense table of probabilities. It covers only the rectangle that has any probability.
//!
//! In a whole duel it has a row for each state of the enemy's hit points, and a column for each number
//! of the player's. Where [one side is followed](super::Solo), it has a row for each number of that
//! side's wounds, and a column for each cohort.

use std::ops::Range;

use super::rise::Rise;
use crate::{Pmf, simd};

#[derive(Clone, Default)]
pub struct Plane {
    rows: Range<i32>,
    columns: Range<i32>,
    /// The rows, one after another.
    cells: Vec<f64>,
}

impl Plane {
    /// A plane with one cell.
    pub fn point(row: i32, column: i32, chance: f64) -> Self {
        Self { rows: row..row + 1, columns: column..column + 1, cells: vec![chance] }
    }

    /// A plane with one column, whose rows are the values of `rows`.
    pub fn column(rows: &Pmf, column: i32) -> Self {
        let cells = rows.weights().to_vec();
        Self { rows: rows.min()..rows.max() + 1, columns: column..column + 1, cells }
    }

    fn zeros(rows: Range<i32>, columns: Range<i32>) -> Self {
        Self { cells: vec![0.0; rows.len() * columns.len()], rows, columns }
    }

    pub fn rows(&self) -> Range<i32> {
        self.rows.clone()
    }

    pub fn columns(&self) -> Range<i32> {
        self.columns.clone()
    }

    /// The number of cells.
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    fn place(&self, row: i32, column: i32) -> usize {
        (row - self.rows.start) as usize * self.columns.len()
            + (column - self.columns.start) as usize
    }

    fn each_row(&self) -> impl DoubleEndedIterator<Item = (i32, &[f64])> {
        self.rows().zip(self.cells.chunks_exact(self.columns.len().max(1)))
    }

    /// A copy of a rectangle that lies within the plane.
    pub fn part(&self, rows: Range<i32>, columns: Range<i32>) -> Self {
        let mut cells = Vec::with_capacity(rows.len() * columns.len());
        for row in rows.clone() {
            cells.extend_from_slice(&self.cells[self.place(row, columns.start)..][..columns.len()]);
        }
        Self { rows, columns, cells }
    }

    /// Shrinks the plane to a rectangle that lies within it.
    fn keep(&mut self, rows: Range<i32>, columns: Range<i32>) {
        if columns != self.columns {
            *self = self.part(rows, columns);
            return;
        }
        self.cells.truncate(self.place(rows.end, columns.start));
        self.cells.drain(..self.place(rows.start, columns.start));
        self.rows = rows;
    }

    /// Adds `other`, times `factor`.
    pub fn add(&mut self, other: &Self, factor: f64) {
        self.add_rows(other, other.rows(), 0, factor);
    }

    /// Like [`add`](Self::add), but reuses the memory of `other` if it can.
    pub fn absorb(&mut self, mut other: Self, factor: f64) {
        if self.size() >= other.size() {
            return self.add(&other, factor);
        }
        if factor != 1.0 {
            other.cells.iter_mut().for_each(|cell| *cell *= factor);
        }
        std::mem::swap(self, &mut other);
        self.add(&other, 1.0);
    }

    /// Adds some `rows` of `other`, times `factor`, each to the row that is `shift` higher.
    pub fn add_rows(&mut self, other: &Self, rows: Range<i32>, shift: i32, factor: f64) {
        if other.size() == 0 {
            return;
        }
        let (first, width) = (other.columns.start, other.columns.len());
        let shifted = rows.start + shift..rows.end + shift;
        if self.size() == 0 {
            let cells = &other.cells[other.place(rows.start, first)..][..width * rows.len()];
            let cells = cells.iter().map(|cell| cell * factor).collect();
            *self = Self { rows: shifted, columns: other.columns(), cells };
            return;
        }
        self.cover(shifted, other.columns());
        // Rows of the same length follow one another in both planes, and can be added in one go.
        let together = if self.columns == other.columns { rows.len() } else { 1 };
        for row in rows.step_by(together) {
            let (to, from) = (self.place(row + shift, first), other.place(row, first));
            simd::add_scaled(
                &mut self.cells[to..],
                &other.cells[from..][..width * together],
                factor,
            );
        }
    }

    /// Grows the plane until it covers this rectangle.
    fn cover(&mut self, rows: Range<i32>, columns: Range<i32>) {
        if self.size() == 0 {
            *self = Self::zeros(rows, columns);
            return;
        }
        let (rows, columns) = (both(rows, self.rows()), both(columns, self.columns()));
        if (rows.start, &columns) == (self.rows.start, &self.columns) {
            self.cells.resize(rows.len() * columns.len(), 0.0);
            self.rows = rows;
        } else {
            let old = std::mem::replace(self, Self::zeros(rows, columns));
            self.add(&old, 1.0);
        }
    }

    /// The sum of the rows from `first` on, each times its weight, as a distribution over the columns.
    pub fn column_totals(&self, first: i32, weights: &[f64]) -> Pmf {
        if weights.is_empty() || self.size() == 0 {
            return Pmf::default();
        }
        let cells = &self.cells[self.place(first, self.columns.start)..];
        let mut totals = vec![0.0; self.columns.len()];
        match &mut totals[..] {
            [total] => *total = simd::dot(&cells[..weights.len()], weights),
            totals => (cells.chunks_exact(totals.len()).zip(weights))
                .for_each(|(row, &weight)| simd::add_scaled(totals, row, weight)),
        }
        Pmf::new(self.columns.start, totals)
    }

    /// Adds `change` to the column. What falls below column 1 is dropped, and what rises above
    /// `most` stays there.
    pub fn with_columns_changed(&self, change: &Pmf, most: i32) -> Self {
        let lowest = self.columns.start + change.min();
        let columns = lowest.clamp(1, most)..(self.columns.end + change.max()).min(most + 1);
        if columns.is_empty() || self.size() == 0 {
            return Self::default();
        }
        let (skipped, factors) = ((1 - lowest).max(0) as usize, change.weights());
        let mut cells = match (self.rows.len(), self.columns.len()) {
            (1, width) if width < factors.len() => simd::convolution(factors, &self.cells, skipped),
            (1, _) => simd::convolution(&self.cells, factors, skipped),
            (_, width) => simd::convolved_rows(&self.cells, width, factors, skipped),
        };
        let width = cells.len() / self.rows.len();
        if width > columns.len() {
            let mut capped = Vec::with_capacity(self.rows.len() * columns.len());
            for row in cells.chunks_exact(width) {
                let (within, at_the_top) = row.split_at(columns.len() - 1);
                capped.extend_from_slice(within);
                capped.push(at_the_top.iter().sum());
            }
            cells = capped;
        }
        Self { rows: self.rows(), columns, cells }
    }

    /// Adds `change` to the row. What reaches the row `end` is dropped.
    pub fn with_rows_changed(&self, change: &Pmf, end: i32) -> Self {
        let mut changed = Self::default();
        changed.add_risen(self, &[Rise::new(self.rows(), change, 1.0)], end);
        changed
    }

    /// Adds what each of `rises` makes of `other`. What reaches the row `end` is dropped.
    pub fn add_risen(&mut self, other: &Self, rises: &[Rise], end: i32) {
        let Some(rows) = rises.iter().filter_map(|rise| rise.reach(other, end)).reduce(both) else {
            return;
        };
        if self.size() > 0 && self.columns != other.columns {
            let mut risen = Self::default();
            risen.add_risen(other, rises, end);
            return self.absorb(risen, 1.0);
        }
        self.cover(rows, other.columns());
        let (first, width) = (other.columns.start, other.columns.len());
        for rise in rises {
            let Some(to) = rise.reach(other, end) else { continue };
            let (from, place) = (rise.rows_in(other), self.place(to.start, first));
            let numbers = &other.cells[other.place(from.start, first)..][..from.len() * width];
            let sums = &mut self.cells[place..][..to.len() * width];
            simd::add_convolved_columns(sums, numbers, &rise.taps, width);
        }
    }

    /// The sum of the cells.
    pub fn total(&self) -> f64 {
        simd::total(&self.cells)
    }

    /// Like [`column_totals`](Self::column_totals), with weights that need not be for the same rows.
    pub fn columns_weighted_by(&self, weights: &Pmf) -> Pmf {
        let rows = self.rows.start.max(weights.min())..self.rows.end.min(weights.max() + 1);
        if rows.is_empty() {
            return Pmf::default();
        }
        let weights = &weights.weights()[(rows.start - weights.min()) as usize..][..rows.len()];
        self.column_totals(rows.start, weights)
    }

    /// The sum of the columns, each times its weight, as a distribution over the rows.
    pub fn rows_weighted_by(&self, weights: &[f64]) -> Pmf {
        let totals = match weights {
            [weight] => self.cells.iter().map(|cell| cell * weight).collect(),
            _ => self.each_row().map(|(_, row)| simd::dot(row, weights)).collect(),
        };
        Pmf::new(self.rows.start, totals)
    }

    /// Multiplies each column by its factor.
    pub fn scale_columns(&mut self, factors: &[f64]) {
        match factors {
            [factor] => self.cells.iter_mut().for_each(|cell| *cell *= factor),
            _ => self.cells.chunks_exact_mut(factors.len()).for_each(|row| {
                row.iter_mut().zip(factors).for_each(|(cell, factor)| *cell *= factor);
            }),
        }
    }

    /// Shares out each column among new ones, by its own distribution in `shares`.
    pub fn with_columns_shared(&self, shares: &[Pmf]) -> Self {
        let columns = shares.iter().map(|share| share.min()..share.max() + 1).reduce(both);
        let mut shared = Self::zeros(self.rows(), columns.unwrap_or_default());
        for (row, cells) in self.each_row() {
            for (&cell, share) in cells.iter().zip(shares) {
                let place = shared.place(row, share.min());
                simd::add_scaled(&mut shared.cells[place..], share.weights(), cell);
            }
        }
        shared
    }

    /// Takes out the rows from `first` on.
    pub fn split_off(&mut self, first: i32) -> Self {
        let rows = first.clamp(self.rows.start, self.rows.end)..self.rows.end;
        let cells = self.cells.split_off(self.place(rows.start, self.columns.start));
        self.rows.end = rows.start;
        Self { rows, columns: self.columns(), cells }
    }

    /// Moves every cell to the next column.
    pub fn shift_columns(&mut self) {
        self.columns = self.columns.start + 1..self.columns.end + 1;
    }

    /// Like [`trim`](Self::trim) with a weight of 1, but reads only the edges. Returns the
    /// probability that is cut off.
    pub fn trim_edges(&mut self, negligible: f64) -> f64 {
        let (first, width) = (self.columns.start, self.columns.len());
        let row = |row| simd::total(&self.cells[self.place(row, first)..][..width]);
        let (rows, lost) = inner(self.rows(), &row, negligible);
        let column = |column| rows.clone().map(|row| self.cells[self.place(row, column)]).sum();
        let (columns, more) = match width {
            1 => (self.columns(), 0.0),
            _ => inner(self.columns(), &column, negligible),
        };
        if rows.is_empty() || columns.is_empty() {
            *self = Self::default();
        } else {
            self.keep(rows, columns);
        }
        lost + more
    }

    /// Cuts off the outer rows and columns whose probability is at most `negligible`, counting each
    /// row by its weight. Returns the probability that is left, and that which was cut off.
    pub fn trim(&mut self, weights: &[f64], negligible: f64) -> (f64, f64) {
        let (first, width) = (self.columns.start, self.columns.len());
        let place = |row| (row - self.rows.start) as usize;
        let row =
            |row| simd::total(&self.cells[self.place(row, first)..][..width]) * weights[place(row)];
        let (rows, mut lost) = inner(self.rows(), &row, negligible);
        let mut columns =
            self.column_totals(rows.start, &weights[place(rows.start)..place(rows.end)]);
        lost += columns.trim(negligible);
        if columns.is_empty() {
            *self = Self::default();
        } else {
            self.keep(rows, columns.min()..columns.max() + 1);
        }
        (columns.total(), lost)
    }
}

/// The least range that covers both.
fn both(one: Range<i32>, other: Range<i32>) -> Range<i32> {
    one.start.min(other.start)..one.end.max(other.end)
}

/// What is left of `range` without the places at both ends whose `weight` is `negligible`, and the sum
/// of those weights.
fn inner(mut range: Range<i32>, weight: &dyn Fn(i32) -> f64, negligible: f64) -> (Range<i32>, f64) {
    let mut lost = 0.0;
    let mut is_cut = |place: &i32| {
        Some(weight(*place)).filter(|&it| it <= negligible).inspect(|it| lost += it).is_some()
    };
    range.start += range.clone().take_while(&mut is_cut).count() as i32;
    range.end -= range.clone().rev().take_while(&mut is_cut).count() as i32;
    (range, lost)
}
