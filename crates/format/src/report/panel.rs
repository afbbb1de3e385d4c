//! What one action has to show besides its damage: a volley's shots, a spell's chance to cast.

use hitdice_dice::{Damage, Engine, Length, Line, Pmf, share};
use serde::Serialize;

use super::wording::{fixed, percent};
use super::{Distribution, Sources, StepLine};

/// A key figure of one kind of action.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Figure {
    /// Its name for programs: `failure-rate`.
    pub id: String,
    /// What it is, after the number: `to fail`.
    pub label: String,
    /// The number.
    pub value: f64,
    /// The number as it is shown.
    pub text: String,
}

impl Figure {
    /// A chance, shown as a percentage.
    pub fn chance(id: &str, label: &str, value: f64) -> Self {
        Self { text: percent(value), ..Self::mean(id, label, value) }
    }

    /// A mean, shown to two decimals.
    pub fn mean(id: &str, label: &str, value: f64) -> Self {
        Self { id: id.to_owned(), label: label.to_owned(), value, text: fixed(value, 2) }
    }
}

/// The key figures of the same action with something changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Variant {
    /// What is changed: `with no style`.
    pub label: String,
    /// The chance that some swing lands.
    pub hit_chance: f64,
    /// The mean damage of an action that does not kill outright.
    pub mean_damage: Option<f64>,
    /// The mean number of actions to kill, unless the fight may never end.
    pub mean_actions: Option<f64>,
    /// The same among the fights that end.
    pub mean_actions_if_ends: Option<f64>,
    /// The chance that the fight may never end.
    pub endless_chance: Option<f64>,
}

impl Variant {
    /// Works out the changed action, against a defender with these hit points.
    pub fn of(label: &str, engine: &Engine, hit_points: Option<&Pmf>) -> Self {
        let length = hit_points.and_then(|full| Some(engine.actions_to_kill(full).ok()?.length));
        Self::with(label, &engine.damage(), length)
    }

    /// The figures of a changed action whose damage and length of fight are already worked out.
    pub fn with(label: &str, damage: &Damage, length: Option<Length>) -> Self {
        Self {
            label: label.to_owned(),
            hit_chance: share(damage.landed.total() + damage.instant_kill, damage.missed),
            mean_damage: Distribution::of(&damage.with_misses()).mean,
            mean_actions: length.and_then(Length::mean),
            mean_actions_if_ends: length.and_then(|length| length.mean_if_ends),
            endless_chance: length.map(|length| length.endless),
        }
    }
}

/// One topic: a tab on the page, a section at the command line.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Panel {
    /// Its name for programs and links: `shots`.
    pub id: &'static str,
    /// Its heading, in a word or two.
    pub title: &'static str,
    /// What is in it.
    pub blocks: Vec<Block>,
}

/// One part of a [`Panel`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "lowercase")]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Block {
    /// A paragraph.
    Text { text: String },
    /// A distribution, and what its values are.
    Chart { axis: String, distribution: Distribution },
    /// A total, step by step.
    Steps { title: String, steps: Vec<StepLine> },
    /// Rows under headings. The first column names the row.
    Table { columns: Vec<String>, rows: Vec<TableRow> },
}

/// One row of a table.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TableRow {
    /// Its text, a cell for each column.
    pub cells: Vec<String>,
    /// The number behind the second cell, for programs.
    pub value: Option<f64>,
    /// The length of a bar to draw in the row, from 0 to 1.
    pub bar: Option<f64>,
}

impl Block {
    /// A paragraph.
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text { text: text.into() }
    }

    /// A chart of `pmf`, whose values `axis` names.
    pub fn chart(axis: impl Into<String>, pmf: &Pmf) -> Self {
        Self::Chart { axis: axis.into(), distribution: Distribution::of(pmf) }
    }

    /// The steps of a total, under a title.
    pub fn steps(title: impl Into<String>, lines: Vec<Line>, sources: &Sources) -> Self {
        let steps = lines.into_iter().map(|line| StepLine::of(line, sources)).collect();
        Self::Steps { title: title.into(), steps }
    }

    /// A table.
    pub fn table(columns: &[&str], rows: impl IntoIterator<Item = TableRow>) -> Self {
        let columns = columns.iter().map(|&column| column.to_owned()).collect();
        Self::Table { columns, rows: rows.into_iter().collect() }
    }
}

impl TableRow {
    /// A name and its chance, drawn as a bar, then any other cells.
    pub fn chance(
        name: impl Into<String>,
        chance: f64,
        more: impl IntoIterator<Item = String>,
    ) -> Self {
        let cells = [name.into(), percent(chance)].into_iter().chain(more).collect();
        Self { cells, value: Some(chance), bar: Some(chance) }
    }
}
