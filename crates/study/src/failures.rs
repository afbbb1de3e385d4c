//! The table and the verdict of the questions that go by one chance: that a spell fails, or that
//! an action has its effect.

use hitdice_format::report::wording::capitalized;
use hitdice_format::{Arrange, Refusal};

use super::goal::{Goal, require_a_spell};
use super::job::Pace;
use super::keys::COMPARED_BY;
use super::{Cell, Entry, Finding, Inquiry, Load, Outlook, Table, TableRow};

/// Sets the set-ups' chances side by side.
pub async fn compare(study: &Inquiry, goal: Goal, pace: &Pace) -> Result<Finding, Refusal> {
    let (names, mut finding) = (study.names(), Finding::default());
    for (setup, name) in names.iter().enumerate() {
        let (game, params) = (study.game(setup)?, study.params(setup));
        let targets = goal.targets(study, game)?;
        pace.plan(names.len() * targets.count());
        let outlook = Outlook::against(&targets, goal, game, &params, pace);
        let outlook = outlook.await.map_err(|refusal| study.of_setup(setup, refusal))?;
        finding.rows.push(Entry::new(name, outlook, Load { setup, ..Load::default() }));
        finding.remarks = targets.remarks(game, &params);
    }
    require_a_spell(&finding.rows, COMPARED_BY)?;
    let effects = || finding.rows.iter().map(|row| &row.outlook.effect);
    if effects().min() != effects().max() {
        let remark = "Each chance is that of one action's own effect, or of a kill. A likelier effect \
                      may be worth less to you.";
        finding.remarks.push(remark.to_owned());
    }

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

/// Builds the table of each entry's chance. `heading` is the title of the first column.
pub fn table(heading: &str, entries: &[Entry]) -> Table {
    let row = |entry: &Entry| TableRow::of(&[&entry.outlook], entry.load.clone());
    let mut table = Table { rows: entries.iter().map(row).collect(), ..Table::default() };
    table.add(heading, entries.iter().map(|entry| Cell::text(&entry.name)));
    let outlooks = || entries.iter().map(|entry| &entry.outlook);
    if outlooks().any(|each| each.goal() == Goal::Effect) {
        table.add(&Outlook::effect_heading(outlooks()), outlooks().map(Cell::effect));
        if outlooks().any(|each| each.failure.is_some()) {
            table.add("Spell fails", outlooks().map(Cell::failure));
        }
        table.add_worst_cases(entries);
    } else {
        table.add("Failure", outlooks().map(Cell::failure));
    }
    table
}
