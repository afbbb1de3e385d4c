//! Every spell's failure in each set-up, like the game's own menu of spells.

use hitdice_format::RefusalKind::NotWorkedOut;
use hitdice_format::names::{list, quoted};
use hitdice_format::scenario::{GAME, Group, Params};
use hitdice_format::{Arrange, NoteKind, Problem, Refusal};
use hitdice_game::{Caster, Spell, Spellbook};

use super::inquiry::StudiedGame;
use super::job::Pace;
use super::keys::WITHOUT;
use super::spell_gear::{self, Removal, removals};
use super::spell_verdict;
use super::{Cell, Finding, Inquiry, Load, SpellEntry, Table, TableRow, Without};

/// The spells of one set-up, each with its failure in percent.
pub struct Column {
    setup: usize,
    pub name: String,
    book: &'static dyn Spellbook,
    pub caster: Caster,
    pub failures: Vec<i32>,
}

impl Column {
    /// The named spell and its failure, if this set-up's game has it.
    pub fn find(&self, name: &str) -> Option<(&Spell, i32)> {
        let place = self.caster.spells.iter().position(|spell| spell.name == name)?;
        Some((&self.caster.spells[place], self.failures[place]))
    }

    pub fn is_exact(&self) -> bool {
        self.caster.notes.iter().all(|note| note.kind != NoteKind::LeftOut)
    }
}

impl StudiedGame {
    pub fn spellbook(self) -> Result<&'static dyn Spellbook, Refusal> {
        let missing = || format!("Spells are not worked out in {}.", self.listing.name);
        self.roster.spellbook().ok_or_else(|| NotWorkedOut.on(GAME.key, missing()))
    }

    pub fn checked(self, params: &Params) -> Result<Group, Problem> {
        self.listing.checked(params)
    }

    pub fn caster(self, params: &Params) -> Result<Caster, Refusal> {
        self.spellbook()?.caster(&self.checked(params)?)
    }
}

pub async fn run(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    let (names, in_hand) = (study.names(), study.in_hand());
    let (mut finding, mut columns, mut own) = (Finding::default(), Vec::new(), 0);
    pace.plan(names.len());
    for (setup, name) in names.into_iter().enumerate() {
        let game = study.game(setup)?;
        let book = match game.spellbook() {
            Ok(book) => book,
            Err(refusal) if setup == in_hand => return Err(refusal),
            Err(refusal) => {
                finding.remarks.push(refusal.problem.message);
                continue;
            }
        };
        let caster = game.caster(&study.params(setup)).map_err(|it| study.of_setup(setup, it))?;
        let failures = (caster.failures_without)(&[]);
        own = if setup == in_hand { columns.len() } else { own };
        columns.push(Column { setup, name, book, caster, failures });
        pace.pause().await;
    }

    let removed: Vec<_> = columns.iter().map(|column| removals(&column.caster)).collect();
    for (column, removed) in columns.iter().zip(&removed) {
        finding.spells.extend(entries(column, removed));
    }
    let (spells, column, removed) = (listed(&columns), &columns[own], &removed[own]);
    // A spell that only another set-up's game has is cast in that set-up.
    let load = |spell: &Spell| {
        let owner = columns.iter().find(|it| it.find(spell.name).is_some());
        let Column { setup, book, .. } = match owner {
            Some(owner) if column.find(spell.name).is_none() => owner,
            _ => column,
        };
        Load { setup: *setup, changes: book.to_cast(spell.name, &study.said(*setup)) }
    };
    finding.table = table(&spells, &columns, &load);
    if let Some(wanted) = study.options.filled(WITHOUT) {
        match spell_gear::find(removed, wanted) {
            Some(removal) => {
                let heading = match columns.len() {
                    1 => format!("Without {}", removal.name),
                    _ => format!("Fail: {}, without {}", column.name, removal.name),
                };
                finding.table.add(&heading, spells.iter().map(|it| without(column, removal, it)));
            }
            None => finding.remarks.push(format!("You have no {} to take off.", quoted(wanted))),
        }
    }
    finding.verdict = match &columns[..] {
        [only] => spell_verdict::of_one(only, removed),
        _ => spell_verdict::of_several(&columns, column),
    };
    finding.gear = spell_gear::table(column, removed, columns.len() > 1);
    finding.remarks.extend(spell_gear::explanation(removed));
    finding.remarks.extend(remarks(&columns));
    Ok(finding)
}

/// Each spell of any set-up once, by level and then by name.
fn listed(columns: &[Column]) -> Vec<Spell> {
    let mut spells: Vec<Spell> = Vec::new();
    for spell in columns.iter().flat_map(|column| &column.caster.spells) {
        if spells.iter().all(|known| known.name != spell.name) {
            spells.push(*spell);
        }
    }
    spells.arrange_by_key(|spell| (spell.level, spell.name));
    spells
}

fn entries(column: &Column, removed: &[Removal]) -> Vec<SpellEntry> {
    let entry = |(place, spell): (usize, &Spell)| {
        let without =
            |it: &Removal| Without { gear: it.name.clone(), failure: chance(it.failures[place]) };
        SpellEntry {
            setup: column.name.clone(),
            name: spell.name,
            level: spell.level,
            school: school(spell),
            power: spell.power,
            failure: chance(column.failures[place]),
            without: removed.iter().map(without).collect(),
            exact: column.is_exact(),
        }
    };
    column.caster.spells.iter().enumerate().map(entry).collect()
}

fn table(spells: &[Spell], columns: &[Column], load: &dyn Fn(&Spell) -> Load) -> Table {
    let row = |spell: &Spell| {
        let found: Vec<_> = columns.iter().map(|column| column.find(spell.name)).collect();
        // Two games may give one spell different levels.
        let fact = |of: fn(&Spell) -> String| {
            let mut values: Vec<_> = found.iter().flatten().map(|(spell, _)| of(spell)).collect();
            values.arrange_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
            values.dedup();
            Cell { value: values[0].parse().ok(), ..Cell::text(list(&values, "or")) }
        };
        let level = fact(|spell| spell.level.to_string());
        let school = fact(|spell| school(spell).to_owned());
        let power = fact(|spell| spell.power.to_string());
        let summary = format!("level {} {}, {} Pw", level.text, school.text, power.text);

        let failures = || found.iter().flatten().map(|&(_, failure)| failure);
        let best = failures().min().filter(|_| failures().min() != failures().max());
        let cell = |found: &Option<(&Spell, i32)>| match *found {
            Some((_, failure)) => {
                Cell { is_best: Some(failure) == best, ..Cell::chance(chance(failure)) }
            }
            None => Cell::text("–"),
        };
        let facts = [Cell::text(spell.name), level, school, power];
        TableRow {
            cells: facts.into_iter().chain(found.iter().map(cell)).collect(),
            exact: columns.iter().all(Column::is_exact),
            summary,
            ..TableRow::of(&[], load(spell))
        }
    };
    let heading = |column: &Column| match columns.len() {
        1 => "Fail".to_owned(),
        _ => format!("Fail: {}", column.name),
    };
    let facts = ["Spell", "Level", "School", "Power"].map(str::to_owned);
    Table {
        columns: facts.into_iter().chain(columns.iter().map(heading)).collect(),
        rows: spells.iter().map(row).collect(),
        ..Table::default()
    }
}

fn without(column: &Column, removal: &Removal, spell: &Spell) -> Cell {
    let place = column.caster.spells.iter().position(|own| own.name == spell.name);
    place.map_or(Cell::text("–"), |place| Cell::chance(chance(removal.failures[place])))
}

/// Each note and remark once. One that only some set-ups have names them.
fn remarks(columns: &[Column]) -> Vec<String> {
    let said = |column: &'_ Column| {
        let notes = column.caster.notes.iter().map(|note| note.message.clone());
        notes.chain(column.caster.remarks.clone()).collect::<Vec<_>>()
    };
    let mut remarks = Vec::new();
    for text in columns.iter().flat_map(said) {
        let having = columns.iter().filter(|column| said(column).contains(&text));
        let remark = match having.map(|column| &column.name).collect::<Vec<_>>() {
            names if names.len() == columns.len() => text,
            names => format!("For {}: {text}", list(names, "and")),
        };
        if !remarks.contains(&remark) {
            remarks.push(remark);
        }
    }
    remarks
}

/// The school as the game's menu gives it: `attack`, for the skill in attack spells.
fn school(spell: &Spell) -> &'static str {
    spell.skill.split(' ').next().unwrap_or_default()
}

pub fn chance(percent: i32) -> f64 {
    f64::from(percent) / 100.0
}
