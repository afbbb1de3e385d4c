//! A dense table of probabilities, with a row for each state of the enemy's hit points and a column
//! for each number of the player's. It covers only the rectangle that has any probability.

use std::ops::Range;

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
        self.cover(rows.start + shift..rows.end + shift, other.columns());
        let (first, width) = (other.columns.start, other.columns.len());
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
        let both = |a: Range<i32>, b: Range<i32>| a.start.min(b.start)..a.end.max(b.end);
        let (rows, columns) = (both(rows, self.rows()), both(columns, self.columns()));
        if (rows.start, &columns) == (self.rows.start, &self.columns) {
            self.cells.resize(rows.len() * columns.len(), 0.0);
            self.rows = rows;
        } else {
            let old = std::mem::replace(self, Self::zeros(rows, columns));
            self.add(&old, 1.0);
        }
    }

    /// The sum of the rows, each times its `weight`, as a distribution over the columns.
    pub fn column_totals(&self, weight: &dyn Fn(i32) -> f64) -> Pmf {
        let mut totals = vec![0.0; self.columns.len()];
        for (row, cells) in self.each_row() {
            match (weight(row), cells) {
                (0.0, _) => {}
                (weight, [cell]) => totals[0] += cell * weight,
                (weight, _) => simd::add_scaled(&mut totals, cells, weight),
            }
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
        let (mut cells, mut buffer) =
            (Vec::with_capacity(self.rows.len() * columns.len()), Vec::new());
        let (skipped, factors) = ((1 - lowest).max(0) as usize, change.weights());
        for (_, row) in self.each_row() {
            let (long, short) =
                if row.len() >= factors.len() { (row, factors) } else { (factors, row) };
            simd::convolve_in(&mut buffer, long, short, skipped);
            let (within, at_the_top) = buffer.split_at(columns.len() - 1);
            cells.extend_from_slice(within);
            cells.push(at_the_top.iter().sum());
        }
        Self { rows: self.rows(), columns, cells }
    }

    /// Adds `change` to the row. What reaches the row `end` is dropped.
    pub fn with_rows_changed(&self, change: &Pmf, end: i32) -> Self {
        let rows = self.rows.start + change.min()..(self.rows.end + change.max()).min(end);
        if rows.is_empty() || self.size() == 0 {
            return Self::default();
        }
        let width = self.columns.len();
        let cells =
            simd::strided_convolution(&self.cells, change.weights(), width, rows.len() * width);
        Self { rows, columns: self.columns(), cells }
    }

    /// Cuts off the outer rows and columns whose probability is at most `negligible`, counting each
    /// row by its `weight`. Returns the probability that is left, and that which was cut off.
    pub fn trim(&mut self, weight: &dyn Fn(i32) -> f64, negligible: f64) -> (f64, f64) {
        let totals = self.each_row().map(|(row, cells)| simd::total(cells) * weight(row));
        let mut rows = Pmf::new(self.rows.start, totals.collect());
        let mut lost = rows.trim(negligible);
        let kept = |row| if (rows.min()..=rows.max()).contains(&row) { weight(row) } else { 0.0 };
        let mut columns = self.column_totals(&kept);
        lost += columns.trim(negligible);
        let (kept_rows, kept_columns) =
            (rows.min()..rows.max() + 1, columns.min()..columns.max() + 1);
        if columns.is_empty() {
            *self = Self::default();
        } else if (&kept_rows, &kept_columns) != (&self.rows, &self.columns) {
            *self = self.part(kept_rows, kept_columns);
        }
        (columns.total(), lost)
    }
}
