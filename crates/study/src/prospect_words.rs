//! A [`Prospect`] as the cells of a row and as words.

use hitdice_format::report::wording::percent;

use super::{Cell, Load, Peril, Prospect, TableRow};

/// A lower bound below this would print as "<0.01%", which reads as safety.
pub const LEAST_SHOWN: f64 = 1e-4;

impl Prospect {
    /// A row with this one's notes, and no cells yet.
    pub(super) fn row(&self, load: Load) -> TableRow {
        TableRow { exact: self.exact, remark: self.notes.join(" "), ..TableRow::of(&[], load) }
    }

    pub(super) fn stop_cell(&self) -> Cell {
        Cell::chance(self.chance_stopped)
    }

    /// What is not worked out must not read as safety, so it is never a plain 0%.
    pub(super) fn death_cell(&self) -> Cell {
        let least = Cell::chance(self.chance_dead);
        match self.chance_dead_at_most {
            None if self.chance_dead < LEAST_SHOWN => Cell::text("?"),
            None => least.or_more(),
            Some(most) if percent(most) == least.text => least,
            Some(most) => Cell::number(most, format!("{} to {}", least.text, percent(most))),
        }
    }

    pub(super) fn actions_cell(&self) -> Cell {
        if self.is_harmless { Cell::text("never") } else { Cell::mean(self.mean_actions) }
    }

    /// The chance of death, to follow "is".
    pub(super) fn death_in_words(&self) -> String {
        match self.chance_dead_at_most {
            None if self.chance_dead < LEAST_SHOWN => "not known".to_owned(),
            None => format!("at least {}", percent(self.chance_dead)),
            Some(_) => self.death_cell().text,
        }
    }
}

/// `stoning 3%, paralyzed 20%`.
pub fn perils_in_words(perils: &[Peril]) -> String {
    let each = perils.iter().map(|peril| format!("{} {}", peril.name, percent(peril.chance)));
    each.collect::<Vec<_>>().join(", ")
}

pub fn perils_cell(perils: &[Peril]) -> Cell {
    if perils.is_empty() { Cell::text("–") } else { Cell::text(perils_in_words(perils)) }
}

impl Peril {
    /// Its chance in a sentence, and what helps.
    pub(super) fn warning(&self) -> String {
        let guard = self.prevented_by.as_ref().map(|guard| format!(" What helps: {guard}."));
        let (first, rest) = self.label.split_at_checked(1).unwrap_or_default();
        let (chance, first) = (percent(self.chance), first.to_ascii_lowercase());
        format!("In {chance} of such turns, {first}{rest}.{}", guard.unwrap_or_default())
    }
}
