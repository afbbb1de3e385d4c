//! The figures of one hit, and the columns that show them.

use hitdice_format::names;
use hitdice_format::report::wording::{decimal, percent};
use hitdice_game::PlainHit;

use super::notation::Notation;
use super::{Column, Grid};

/// What a cell holds where there is no figure.
pub const NONE: &str = "–";

/// What one hit comes to.
#[derive(Clone, Default, PartialEq)]
pub struct Figures {
    pub dice: String,
    /// The damage of a hit that does not kill outright. All three are 0 if every hit does.
    pub min: i32,
    pub mean: f64,
    pub max: i32,
    pub is_open_ended: bool,
    pub instant_kill: f64,
    /// What only some hits do, and what a hit does besides damage.
    pub also: Vec<String>,
    legend: Vec<String>,
}

impl Figures {
    pub fn of(hit: &PlainHit) -> Self {
        let Some(account) = hit.engine.explain().pop() else { return Self::default() };
        let Notation { dice, sometimes, legend } = Notation::of(&account.steps, &hit.apart);
        let (mut also, kill) = (Vec::new(), account.instant_kill);
        let (deadly, other): (Vec<_>, Vec<_>) =
            account.events.iter().partition(|(_, chance)| (chance - kill).abs() < 1e-9);
        if kill > 0.0 {
            let how = names::list(deadly.iter().map(|(step, _)| step.label), "and");
            let how = if how.is_empty() { how } else { format!(" ({how})") };
            also.push(format!("kills outright{}{how}", how_often(kill)));
        }
        also.extend((account.hit < 1.0).then(|| format!("misses{}", how_often(1.0 - account.hit))));
        also.extend(sometimes);
        also.extend(other.iter().map(|(step, chance)| step.label.to_owned() + &how_often(*chance)));
        let figures = Self { instant_kill: kill, also, ..Self::default() };
        if account.damage.is_empty() {
            return figures;
        }
        let (min, max) = (account.damage.min(), account.damage.max());
        // Rounding errors would make a mean of 9 print as 8.999999999999998.
        let mean = (account.damage.mean() * 1e9).round() / 1e9;
        Self {
            dice,
            min,
            mean,
            max,
            is_open_ended: hit.is_open_ended && max > min,
            legend,
            ..figures
        }
    }

    /// The cells under Dice, Range, Mean and Also.
    fn cells(&self) -> [String; 4] {
        let also = self.also.join("; ");
        if self.dice.is_empty() {
            return [NONE.into(), NONE.into(), NONE.into(), also];
        }
        let range = span(self.min, (!self.is_open_ended).then_some(self.max));
        [self.dice.clone(), range, decimal(self.mean, 2), also]
    }
}

fn how_often(chance: f64) -> String {
    if chance < 1.0 { format!(" in {}", percent(chance)) } else { String::new() }
}

/// `2–16`, `2`, or `2 or more` if there is no most.
pub fn span(min: i32, max: Option<i32>) -> String {
    match max {
        None => format!("{min} or more"),
        Some(max) if max == min => min.to_string(),
        Some(max) => format!("{min}–{max}"),
    }
}

/// Adds a group of columns with one hit for each row. It has Also only if some row needs that.
pub fn add_columns(table: &mut Grid, group: &str, hits: &[Option<&Figures>]) {
    let cells: Vec<_> = hits.iter().map(|hit| hit.unwrap_or(&Figures::default()).cells()).collect();
    for (place, heading) in ["Dice", "Range", "Mean", "Also"].into_iter().enumerate() {
        if cells.iter().any(|row| !row[place].is_empty()) {
            table.add(Column::under(group, heading), cells.iter().map(|row| row[place].clone()));
        }
    }
}

/// The sentences that say how to read the cells of these hits.
pub fn how_to_read<'a>(hits: impl Iterator<Item = &'a Figures> + Clone) -> Vec<String> {
    let mut legend = Vec::new();
    for entry in hits.clone().flat_map(|hit| &hit.legend) {
        legend.extend((!legend.contains(&entry)).then_some(entry));
    }
    let mut sentences = Vec::new();
    if !legend.is_empty() {
        sentences.push(format!("The dice have {}.", names::list(&legend, "and")));
    }
    if hits.clone().any(|hit| !hit.also.is_empty()) {
        let sentence = "A percentage is a share of the hits, if every roll of the d20 hits. The range \
                        and the mean count all extra damage, and leave out the outright kills.";
        sentences.push(sentence.to_owned());
    }
    sentences
}
