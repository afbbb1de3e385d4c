//! The tables and verdicts of the questions that go by the chance to win a whole fight.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::names::list;
use hitdice_format::report::wording::{capitalized, leanings, percent};
use hitdice_format::{Arrange, Refusal};

use super::goal::Goal;
use super::job::Pace;
use super::keys::COMPARED_BY;
use super::outlook::some_of;
use super::targets::Targets;
use super::{Cell, Entry, Finding, Inquiry, Load, Odds, Outlook, Plot, Table, TableRow};

/// Fails, with the reason, unless some row has a fight. `option` is the one that asked for fights.
pub fn require_a_fight(rows: &[Entry], option: &str) -> Result<(), Refusal> {
    let why = rows.first().and_then(|row| row.outlook.no_fight.as_ref());
    match why.filter(|_| rows.iter().all(|row| row.outlook.fight.is_none())) {
        Some(why) => Err(Invalid.on(option, why)),
        None => Ok(()),
    }
}

/// Sets the set-ups' fights side by side.
pub async fn compare(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    let (names, mut finding) = (study.names(), Finding::default());
    for (setup, name) in names.iter().enumerate() {
        let (game, params) = (study.game(setup)?, study.params(setup));
        let targets = Targets::of(study, game)?;
        pace.plan(names.len() * targets.count());
        let outlook = Outlook::against(&targets, Goal::Win, game, &params, pace).await;
        let outlook = outlook.map_err(|problem| study.of_setup(setup, problem))?;
        finding.rows.push(Entry::new(name, outlook, Load { setup, ..Load::default() }));
        finding.remarks = targets.remarks(game, &params);
        finding.remarks.extend(targets.unarmed(game, &params));
    }
    require_a_fight(&finding.rows, COMPARED_BY)?;

    finding.table = table("Set-up", &finding.rows);
    let deaths = finding.rows.iter().map(|row| {
        (row.name.as_str(), row.outlook.fight.as_ref().map(|odds| &odds.dead_by_turn[..]))
    });
    let x_axis = Odds::heading_of_turns(finding.rows.iter().flat_map(|row| &row.outlook.fight));
    finding.plot = Some(Plot { x_axis, ..Plot::of_deaths(&deaths.collect::<Vec<_>>()) });
    let mut order: Vec<&Entry> = finding.rows.iter().collect();
    order.arrange_by(|a, b| a.outlook.better(&b.outlook));
    finding.verdict = verdict(&order);
    if order.len() > 1 {
        for (row, entry) in finding.table.rows.iter_mut().zip(&finding.rows) {
            row.cells[0].is_best = entry.outlook.ties(&order[0].outlook);
        }
    }
    Ok(finding)
}

/// The verdict on set-ups that are in order, the best first.
fn verdict(order: &[&Entry]) -> String {
    let (ranked, apart) = order.split_at(ranked(order.iter().copied()));
    let (name, ours) = (capitalized(&ranked[0].name), &ranked[0].outlook);
    let figure = ours.headline();
    let mut verdict = match ranked.get(1) {
        None if apart.is_empty() => {
            format!(
                "{}. Duplicate the set-up and change something to compare.",
                capitalized(&figure)
            )
        }
        None => format!("{name}: {figure}."),
        Some(other) if ours.ties(&other.outlook) => {
            format!("{name} and {} are level, at {figure}.", other.name)
        }
        Some(other) => {
            format!("{name} is best: {figure}. With {}: {}.", other.name, other.outlook.headline())
        }
    };
    if let Some(worst) = ours.worst_case {
        verdict += &format!(" The worst case for {} is {worst}.", ranked[0].name);
    }
    if !apart.is_empty() {
        let names: Vec<_> = apart.iter().map(|row| &row.name).collect();
        verdict += &format!(" Not ranked, as not all is worked out: {}.", some_of(&names));
    }
    verdict
}

/// How many of the rows, which are in order, are as well worked out as the first. A verdict is about
/// those alone.
pub fn ranked<'a>(rows: impl Iterator<Item = &'a Entry>) -> usize {
    let mut doubts = rows.map(|row| row.outlook.doubt()).peekable();
    let least = doubts.peek().copied();
    doubts.take_while(|&doubt| Some(doubt) == least).count()
}

/// Says why the last rows of a ranking are out of order, if there are such.
pub fn listed_apart(rows: &[Entry]) -> Option<String> {
    let names: Vec<_> = rows[ranked(rows.iter())..].iter().map(|row| &row.name).collect();
    (!names.is_empty()).then(|| {
        format!(
            "Listed last, whatever their figures, because not all of the fight is worked out: {}.",
            some_of(&names)
        )
    })
}

/// Builds the table of each entry's fight. `heading` is the title of the first column.
pub fn table(heading: &str, entries: &[Entry]) -> Table {
    let row = |entry: &Entry| TableRow::of(&[&entry.outlook], entry.load.clone());
    let mut table = Table { rows: entries.iter().map(row).collect(), ..Table::default() };
    let fights = || entries.iter().map(|entry| entry.outlook.fight.as_ref());
    let cells = |cell: fn(&Odds) -> Cell| fights().map(move |it| it.map_or(Cell::text("?"), cell));

    table.add(heading, entries.iter().map(|entry| Cell::text(&entry.name)));
    table.add("You win", cells(|odds| Cell::chance(odds.chance_won)));
    table.add("You die", cells(|odds| Cell::chance(odds.chance_dead)));
    if fights().flatten().any(|odds| odds.otherwise().is_some()) {
        let cell = |odds: &Odds| match odds.otherwise() {
            Some((chance, name)) => Cell::number(chance, format!("{} ({name})", percent(chance))),
            None => Cell::chance(0.0),
        };
        table.add("Ends otherwise", cells(cell));
    }
    table.add("HP left", cells(|odds| Cell::mean(odds.mean_hp_left)));
    let turns = Odds::heading_of_turns(fights().flatten());
    table.add(&turns, cells(|odds| Cell::mean(odds.mean_turns)));
    table.csv_names.push((turns, "Turns".to_owned()));
    table.add_worst_cases(entries);
    table
}

/// What must be said after the verdict on a sweep of whole fights, which has a run of rows for each
/// set-up: which lines are not exact, and which way they err.
pub fn doubts(runs: &[&[Entry]]) -> String {
    let doubt = |run: &&[Entry]| {
        let mut words =
            leanings(run.iter().flat_map(|row| &row.outlook.fight).flat_map(Odds::marks));
        let is_inexact = |row: &Entry| row.outlook.goal() == Goal::Win && !row.outlook.exact;
        words.extend(run.iter().any(is_inexact).then(|| "not exact".to_owned()));
        let whose = if runs.len() > 1 { format!(" for {}", run[0].name) } else { String::new() };
        (!words.is_empty()).then(|| format!(" The figures{whose} are {}.", list(words, "and")))
    };
    runs.iter().filter_map(doubt).collect()
}
