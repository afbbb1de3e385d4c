//! The table and the verdict of the questions that go by how often a spell fails.

use hitdice_format::report::wording::capitalized;
use hitdice_format::{Arrange, Refusal};

use super::goal::{Goal, require_a_spell};
use super::job::Pace;
use super::keys::COMPARED_BY;
use super::targets::Targets;
use super::{Cell, Entry, Finding, Inquiry, Load, Outlook, Table, TableRow};

/// Sets the set-ups' spells side by side.
pub async fn compare(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    let (names, own, mut finding) = (study.names(), Targets::default(), Finding::default());
    pace.plan(names.len());
    for (setup, name) in names.iter().enumerate() {
        let (game, params) = (study.game(setup)?, study.params(setup));
        let outlook = Outlook::against(&own, Goal::Failure, game, &params, pace);
        let outlook = outlook.await.map_err(|refusal| study.of_setup(setup, refusal))?;
        finding.rows.push(Entry::new(name, outlook, Load { setup, ..Load::default() }));
    }
    require_a_spell(&finding.rows, COMPARED_BY)?;

    finding.table = table("Set-up", &finding.rows);
    let mut order: Vec<&Entry> = finding.rows.iter().collect();
    order.arrange_by(|a, b| a.outlook.better(&b.outlook));
    let (name, best) = (capitalized(&order[0].name), &order[0].outlook);
    let figure = best.headline();
    finding.verdict = match order.get(1) {
        None => format!("{figure}. Duplicate the set-up and change something to compare."),
        Some(other) if best.ties(&other.outlook) => {
            format!("{name} and {} are level, at {figure}.", other.name)
        }
        Some(other) => {
            format!("{name} is best: {figure}. With {}: {}.", other.name, other.outlook.headline())
        }
    };
    for (row, entry) in finding.table.rows.iter_mut().zip(&finding.rows) {
        row.cells[0].is_best = order.len() > 1 && entry.outlook.ties(best);
    }
    Ok(finding)
}

/// Builds the table of each entry's failure. `heading` is the title of the first column.
pub fn table(heading: &str, entries: &[Entry]) -> Table {
    let row = |entry: &Entry| TableRow::of(&[&entry.outlook], entry.load.clone());
    let mut table = Table { rows: entries.iter().map(row).collect(), ..Table::default() };
    table.add(heading, entries.iter().map(|entry| Cell::text(&entry.name)));
    table.add("Failure", entries.iter().map(|entry| Cell::failure(&entry.outlook)));
    table
}
