//! A finding's rows as text, to sort, filter, print and download.

use std::cmp::Ordering;

use hitdice_format::report::Caveat;
use hitdice_format::report::wording::{capitalized, endless, fixed, percent};
use hitdice_format::{Arrange, NoteKind};

use super::goal::Goal;
use super::markup::csv_text;
use super::outlook::some_of;
use super::{Badge, Entry, Load, Odds, Outlook};

/// Rows under headings. The first cell names the row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// The headings.
    pub columns: Vec<String>,
    /// The rows, in the finding's own order.
    pub rows: Vec<TableRow>,
    /// The set of targets that the figures are averaged over, if there is one.
    pub against: Option<String>,
    /// Headings that CSV writes in another way, each with that name. Scripts find a column by its name,
    /// which therefore stays when the wording for people changes.
    pub csv_names: Vec<(String, String)>,
}

/// One row of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub struct TableRow {
    /// One for each column.
    pub cells: Vec<Cell>,
    /// The cells that only describe the row, in one line, for a screen with no room for them.
    pub summary: String,
    /// False if something is left out of its figures.
    pub exact: bool,
    /// What is left out of it, or unusual in it.
    pub remark: String,
    /// Why real play is known to go better or worse than its whole fights.
    pub caveats: Vec<Caveat>,
    /// What stands in its way in play, in a few words. The remark has the reason.
    pub badge: Option<&'static str>,
    /// The scenario to load when the user chooses this row.
    pub load: Load,
}

/// One cell of a [`Table`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    /// What is shown.
    pub text: String,
    /// The number behind it, if it is one.
    pub value: Option<f64>,
    /// Whether it is the best among those that it is compared with.
    pub is_best: bool,
    /// Whether the true figure may be higher than `value`.
    pub is_lower_bound: bool,
}

impl Cell {
    pub(super) fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(super) fn number(value: f64, text: impl Into<String>) -> Self {
        Self { value: Some(value), ..Self::text(text) }
    }

    pub(super) fn chance(chance: f64) -> Self {
        Self::number(chance, percent(chance))
    }

    pub(super) fn mean(mean: Option<f64>) -> Self {
        mean.map_or_else(|| Self::text("–"), |mean| Self::number(mean, fixed(mean, 2)))
    }

    pub(super) fn failure(outlook: &Outlook) -> Self {
        outlook.failure.map_or_else(|| Self::text("–"), Self::chance)
    }

    pub(super) fn effect(outlook: &Outlook) -> Self {
        outlook.effect_chance.map_or_else(|| Self::text("–"), Self::chance)
    }

    pub(super) fn actions(outlook: &Outlook) -> Self {
        if outlook.is_harmless() { Self::text("never") } else { Self::mean(outlook.actions()) }
    }

    /// The same figure as a lower bound.
    pub(super) fn or_more(self) -> Self {
        Self { text: self.text + "+", is_lower_bound: true, ..self }
    }

    /// Orders numeric cells by value, and puts text cells after them in alphabetical order.
    pub fn order(&self, other: &Self) -> Ordering {
        let number = |cell: &Self| cell.value.unwrap_or(f64::INFINITY);
        let text = |cell: &Self| cell.text.to_lowercase();
        number(self).total_cmp(&number(other)).then_with(|| text(self).cmp(&text(other)))
    }

    fn csv(&self) -> String {
        let more = if self.is_lower_bound { "+" } else { "" };
        self.value.map_or_else(|| csv_text(&self.text), |value| format!("{value}{more}"))
    }
}

impl Table {
    /// Builds a table of the standard figures for each entry. `heading` is the title of the first
    /// column.
    pub(super) fn of(heading: &str, entries: &[Entry]) -> Self {
        let mut table = Self::default();
        let Some(first) = entries.first().map(|entry| &entry.outlook) else { return table };
        table.rows.extend(
            entries.iter().map(|entry| TableRow::of(&[&entry.outlook], entry.load.clone())),
        );
        let outlooks = || entries.iter().map(|entry| &entry.outlook);
        let is_alike = outlooks().all(|each| each.fight() == first.fight());
        let (action, fight) = if is_alike {
            (first.action, first.fight())
        } else {
            ("action", "actions to kill".into())
        };

        table.add(heading, entries.iter().map(|entry| Cell::text(&entry.name)));
        table.add(&capitalized(&fight), outlooks().map(Cell::actions));
        table.add(&format!("Per {action}"), outlooks().map(|each| Cell::mean(each.mean_damage)));
        let to_hit = capitalized(Outlook::hit_label(outlooks()));
        table.add(&to_hit, outlooks().map(|each| Cell::chance(each.hit_chance)));
        if outlooks().any(|each| each.failure.is_some()) {
            table.add("Spell fails", outlooks().map(Cell::failure));
        }
        if outlooks().any(|each| each.instant_kill > 0.0) {
            table.add("Instant kill", outlooks().map(|each| Cell::chance(each.instant_kill)));
        }
        table.add_worst_cases(entries);
        table
    }

    /// Adds the column that names each entry's worst case, if they were tried against a set.
    pub(super) fn add_worst_cases(&mut self, entries: &[Entry]) {
        let cases = || entries.iter().map(|entry| entry.outlook.worst_case);
        if cases().next().flatten().is_some() {
            self.add("Worst case", cases().map(|case| Cell::text(case.unwrap_or_default())));
        }
    }

    /// Gives each caveat of `rows` once, with the names of the rows that have it.
    pub fn reasons(rows: &[&TableRow]) -> Vec<String> {
        let mut groups: Vec<(&Caveat, Vec<&str>)> = Vec::new();
        for (row, caveat) in rows.iter().flat_map(|row| row.caveats.iter().map(move |it| (row, it)))
        {
            match groups.iter_mut().find(|(known, _)| *known == caveat) {
                Some((_, names)) => names.push(&row.cells[0].text),
                None => groups.push((caveat, vec![&row.cells[0].text])),
            }
        }
        let reason = |(caveat, names): &(&Caveat, Vec<&str>)| match names.len() == rows.len() {
            true => caveat.describe(),
            false => {
                format!("{} for {}. {}", caveat.lean.heading(), some_of(names), caveat.message)
            }
        };
        groups.iter().map(reason).collect()
    }

    /// Gives each remark of the `first` rows once, after the names of the rows that have it.
    pub fn remarks(&self, first: usize) -> Vec<(String, &str)> {
        let mut groups: Vec<(Vec<&str>, &str)> = Vec::new();
        for row in self.rows.iter().take(first).filter(|row| !row.remark.is_empty()) {
            match groups.iter_mut().find(|(_, known)| *known == row.remark) {
                Some((names, _)) => names.push(&row.cells[0].text),
                None => groups.push((vec![&row.cells[0].text], &row.remark)),
            }
        }
        groups.into_iter().map(|(names, remark)| (some_of(&names), remark)).collect()
    }

    /// Adds a column, with a cell for each row.
    pub(super) fn add(&mut self, heading: &str, cells: impl Iterator<Item = Cell>) {
        self.columns.push(heading.to_owned());
        self.rows.iter_mut().zip(cells).for_each(|(row, cell)| row.cells.push(cell));
    }

    /// Returns the rows that contain `filter` in some cell, ignoring case. `sort` gives the index
    /// of the column to sort by, and whether to reverse the order. Cells without a figure come after
    /// those with one in either order.
    pub fn view(&self, filter: &str, sort: Option<(usize, bool)>) -> Vec<&TableRow> {
        let filter = filter.trim().to_lowercase();
        let holds = |row: &&TableRow| {
            row.cells.iter().any(|cell| cell.text.to_lowercase().contains(&filter))
        };
        let mut rows: Vec<_> = self.rows.iter().filter(holds).collect();
        if let Some((column, is_reversed)) = sort.filter(|(column, _)| *column < self.columns.len())
        {
            rows.arrange_by(|a, b| {
                let (a, b) = (&a.cells[column], &b.cells[column]);
                let order = if is_reversed { b.order(a) } else { a.order(b) };
                a.value.is_none().cmp(&b.value.is_none()).then(order)
            });
        }
        rows
    }

    /// `rows` as CSV: figures unrounded, chances from 0 to 1, and names as text.
    pub fn csv(&self, rows: &[&TableRow]) -> String {
        let headings = self.columns.iter().map(|heading| {
            let renamed = self.csv_names.iter().find(|(shown, _)| shown == heading);
            renamed.map_or(heading, |(_, name)| name).as_str()
        });
        let headings = headings.chain(["Exact", "Notes"]);
        let headings = headings.chain(self.against.as_ref().map(|_| "Against"));
        let mut lines = vec![headings.map(csv_text).collect::<Vec<_>>()];
        lines.extend(rows.iter().map(|row| {
            let notes: Vec<_> =
                row.caveats.iter().map(Caveat::describe).chain([row.remark.clone()]).collect();
            let rest =
                [if row.exact { "yes" } else { "no" }, notes.join(" ").trim_end()].map(csv_text);
            let against = self.against.as_deref().map(csv_text);
            row.cells.iter().map(Cell::csv).chain(rest).chain(against).collect()
        }));
        lines.iter().map(|cells| cells.join(",") + "\r\n").collect()
    }
}

impl TableRow {
    /// Creates a row whose remark and exactness summarize `outlooks`. The caller adds the cells.
    pub(super) fn of(outlooks: &[&Outlook], load: Load) -> Self {
        let (mut remarks, mut caveats) = (Vec::<String>::new(), Vec::new());
        for outlook in outlooks {
            for caveat in outlook.fight.iter().flat_map(Odds::marks) {
                if !caveats.contains(caveat) {
                    caveats.push(caveat.clone());
                }
            }
            let unkilled = (!outlook.unkilled.is_empty() && !outlook.is_peril)
                .then(|| format!("It may never kill {}.", some_of(&outlook.unkilled)));
            let sometimes = outlook.endless_chance.filter(|&chance| chance > 0.0 && chance < 1.0);
            let sometimes = sometimes.map(|chance| endless(chance) + ".");
            let notes = outlook
                .notes
                .iter()
                .filter(|note| note.kind == NoteKind::LeftOut || !outlook.is_of_the_species(note));
            let of_kills =
                unkilled.into_iter().chain(sometimes).filter(|_| outlook.goal() == Goal::Actions);
            for remark in of_kills.chain(notes.map(|note| note.message.clone())) {
                if !remarks.contains(&remark) {
                    remarks.push(remark);
                }
            }
        }
        let exact = outlooks.iter().all(|outlook| outlook.exact);
        Self {
            cells: Vec::new(),
            summary: String::new(),
            exact,
            remark: remarks.join(" "),
            caveats,
            badge: None,
            load,
        }
    }

    /// Gives the row a badge, and puts its reason in the remark.
    pub(super) fn wear(&mut self, badge: &Badge) {
        self.badge = Some(badge.label);
        if !self.remark.contains(&badge.reason) {
            self.remark = format!("{} {}", badge.reason, self.remark).trim_end().to_owned();
        }
    }
}
