//! The rows and the table of some outfits, and what a change of outfit is in words.

use std::collections::BTreeMap;

use hitdice_format::Refusal;
use hitdice_format::names::list;
use hitdice_format::report::wording::{capitalized, decimal, fixed, percent};
use hitdice_format::scenario::Params;
use hitdice_game::{ItemKind, Slot, Worth};

use super::dresser::{CARRIED, Dresser, OFFHAND, Outfit, WEAPON};
use super::goal::Goal;
use super::lineup::BARE_HANDS;
use super::outfit_bench::{Bench, NOW};
use super::outlook::some_of;
use super::{Cell, Change, Entry, Finding, Table, TableRow, tags, wins};

const PRESENT: &str = "what you have on now";

/// What it takes to go from the present outfit to another, and what no figure shows of that.
fn change(dresser: &Dresser<'_>, outfit: &Outfit, params: &Params, fields: &Params) -> Change {
    let (now, label) = (&dresser.now, |&thing: &usize| dresser.thing(thing).label());
    let without = |one: &Outfit, other: &Outfit| {
        let mut rest: Vec<_> = one[CARRIED..].iter().flatten().copied().collect();
        for thing in other[CARRIED..].iter().flatten() {
            rest.iter().position(|it| it == thing).map(|place| rest.remove(place));
        }
        rest
    };
    let unseen = |scenario| dresser.outfitter.unseen(scenario);
    let after = dresser.game.checked(params).ok();
    let (had, has) = (unseen(&dresser.scenario), after.as_ref().map(unseen).unwrap_or_default());
    let lacking = |one: &[&str], other: &[&str]| {
        let is_first =
            |&(place, it): &(usize, &&str)| !other.contains(it) && !one[..place].contains(it);
        one.iter().enumerate().filter(is_first).map(|(_, it)| it.to_string()).collect::<Vec<_>>()
    };
    let (taken_off, mut loses) = (without(now, outfit), lacking(&had, &has));
    for thing in taken_off.iter().map(|&thing| dresser.thing(thing)) {
        let worth = dresser.outfitter.appraise(&thing.name, &dresser.scenario).worth;
        if thing.kind == ItemKind::Jewel && matches!(worth, Worth::Uncounted | Worth::Harmful) {
            loses.push(format!("what your {} does", thing.name));
        }
    }
    let is_a_field = |(path, _): &(&str, &str)| !tags::is_one(path);
    Change {
        wield: (outfit[..CARRIED] != now[..CARRIED])
            .then(|| outfit[..CARRIED].iter().flatten().map(label).collect()),
        put_on: without(outfit, now).iter().map(label).collect(),
        take_off: taken_off.iter().map(label).collect(),
        uncounted_gains: lacking(&has, &had),
        uncounted_losses: loses,
        fields: BTreeMap::from_iter(
            fields.iter().filter(is_a_field).map(|(path, text)| (path.into(), text.into())),
        ),
    }
}

/// An outfit as a row's name, such as `+3 katana, speed boots, no small shield`. A piece that another
/// replaces is not named.
fn name(dresser: &Dresser<'_>, outfit: &Outfit, change: &Change) -> String {
    let hands = change.wield.as_ref().map(|weapons| match &weapons[..] {
        [] => BARE_HANDS.to_owned(),
        _ => list(weapons, "and"),
    });
    let emptied = (CARRIED..outfit.len()).filter(|&place| outfit[place].is_none());
    let off =
        emptied.filter_map(|place| Some(format!("no {}", dresser.thing(dresser.now[place]?).name)));
    let parts: Vec<_> = hands.into_iter().chain(change.put_on.clone()).chain(off).collect();
    if parts.is_empty() { PRESENT.to_owned() } else { parts.join(", ") }
}

impl Change {
    /// The change as sentences that say what to do.
    pub(super) fn orders(&self, had_two_weapons: bool) -> String {
        let hands = self.wield.as_ref().map(|weapons| match &weapons[..] {
            [] => "Fight with bare hands.".to_owned(),
            [only] if had_two_weapons => format!("Wield your {only} alone."),
            [only] => format!("Wield your {only}."),
            _ => format!("Wield your {}, in that order, as two weapons.", list(weapons, "and")),
        });
        let order = |verb, pieces: &Vec<String>| {
            (!pieces.is_empty()).then(|| format!("{verb} your {}.", list(pieces, "and")))
        };
        let all = [order("Take off", &self.take_off), order("Put on", &self.put_on), hands];
        all.into_iter().flatten().collect::<Vec<_>>().join(" ").replace("your The ", "the ")
    }

    /// The sentence that warns of what is given up and not counted, if anything is.
    fn warning(&self) -> Option<String> {
        let lost = list(&self.uncounted_losses, "and");
        (!lost.is_empty())
            .then(|| format!("You would give up {lost}, which no figure here counts."))
    }
}

/// The row of a trial that has met all the targets.
pub fn row(bench: &Bench<'_>, trial: usize) -> Result<Entry, Refusal> {
    let tried = &bench.trials[trial];
    let load = bench.dresser.load(&tried.outfit, &tried.dressed);
    let change = change(bench.dresser, &tried.outfit, &tried.dressed.params, &load.changes);
    let mut row =
        Entry::new(name(bench.dresser, &tried.outfit, &change), bench.outlook(trial)?, load);
    row.badge.clone_from(&tried.badge);
    row.outlook.failure = tried.failure.map(|it| f64::from(it) / 100.0).or(row.outlook.failure);
    row.hit_points_lost = bench.toll(trial).filter(|_| bench.goal != Goal::Win);
    Ok(Entry { change: Some(change), ..row })
}

/// The figure that a row is ranked by, in words.
pub fn headline(row: &Entry) -> String {
    match row.hit_points_lost {
        Some(lost) => format!("{} hit points lost in {}", decimal(lost, 1), row.outlook.headline()),
        None => row.outlook.headline(),
    }
}

/// What a verdict must add about the row that it advises: an obstacle, what is given up and not
/// counted, and a greater chance of death, which can go with a greater chance to win.
pub fn cautions(row: &Entry, now: &Entry) -> Vec<String> {
    let mut sentences = Vec::from_iter(row.badge.as_ref().map(|badge| badge.reason.clone()));
    sentences.extend(row.change.as_ref().and_then(Change::warning));
    if let Some((is, was)) = row.outlook.fight.as_ref().zip(now.outlook.fight.as_ref())
        && is.chance_won > was.chance_won
        && is.chance_dead > was.chance_dead
        && percent(is.chance_dead) != percent(was.chance_dead)
    {
        let [was, is] = [was, is].map(|odds| percent(odds.chance_dead));
        sentences.push(format!("Your chance to die goes up too, from {was} to {is}."));
    }
    sentences
}

/// Whether the present outfit has a weapon in each hand.
pub fn has_two_weapons(dresser: &Dresser<'_>) -> bool {
    dresser.now[WEAPON].and(dresser.now[OFFHAND]).is_some()
}

/// The finding that has these rows, each with the index of its trial. One is the present outfit's.
pub fn finding(bench: &Bench<'_>, heading: &str, all: Vec<(usize, Entry)>) -> Finding {
    let (trials, rows): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    let now = &rows[trials.iter().position(|&trial| trial == NOW).unwrap_or_default()];
    let mut table = match bench.goal {
        Goal::Win => wins::table(heading, &rows),
        _ => tolls(heading, &rows),
    };
    let ac = |&trial: &usize| {
        let ac = bench.trials[trial].armor_class;
        Cell::number(ac.into(), ac.to_string())
    };
    insert(&mut table, 1, "Gain", rows.iter().map(|row| gain(now, row)));
    let end = table.columns.len() - usize::from(now.outlook.worst_case.is_some());
    if bench.limit.is_some() {
        insert(&mut table, end, "Spell fails", rows.iter().map(|row| Cell::failure(&row.outlook)));
    }
    insert(&mut table, end, "AC", trials.iter().map(ac));
    for (shown, row) in table.rows.iter_mut().zip(&rows) {
        row.badge.iter().for_each(|badge| shown.wear(badge));
        if let Some(warning) = row.change.as_ref().and_then(Change::warning) {
            shown.remark = format!("{} {warning}", shown.remark).trim().to_owned();
        }
    }
    Finding { rows, table, ..Finding::default() }
}

fn insert(table: &mut Table, column: usize, heading: &str, cells: impl Iterator<Item = Cell>) {
    table.columns.insert(column, heading.to_owned());
    table.rows.iter_mut().zip(cells).for_each(|(row, cell)| row.cells.insert(column, cell));
}

/// The table of a game without whole fights.
fn tolls(heading: &str, rows: &[Entry]) -> Table {
    let row = |entry: &Entry| TableRow::of(&[&entry.outlook], entry.load.clone());
    let mut table = Table { rows: rows.iter().map(row).collect(), ..Table::default() };
    table.add(heading, rows.iter().map(|row| Cell::text(&row.name)));
    table.add("HP lost", rows.iter().map(|row| Cell::mean(row.hit_points_lost)));
    let length = capitalized(&rows[0].outlook.fight());
    table.add(&length, rows.iter().map(|row| Cell::actions(&row.outlook)));
    table.add_worst_cases(rows);
    table
}

/// What a row gains over the present outfit: in the chance to win if that shows, else in hit points.
fn gain(now: &Entry, row: &Entry) -> Cell {
    let signed = |gain: f64, places, unit| {
        format!("{}{}{unit}", if gain < 0.0 { '−' } else { '+' }, fixed(gain.abs(), places))
    };
    let (won, hit_points) = match now.outlook.fight.as_ref().zip(row.outlook.fight.as_ref()) {
        Some((was, is)) => {
            (Some(is.chance_won - was.chance_won), is.mean_hp_left.zip(was.mean_hp_left))
        }
        None => (None, now.hit_points_lost.zip(row.hit_points_lost)),
    };
    match (won, hit_points.map(|(more, less)| more - less)) {
        _ if std::ptr::eq(now, row) => Cell::number(0.0, "–"),
        (Some(won), _) if won.abs() >= 5e-5 => Cell::number(won, signed(won * 100.0, 2, "%")),
        (_, Some(saved)) => Cell::number(won.unwrap_or(saved), signed(saved, 1, " HP")),
        _ => Cell::text("?"),
    }
}

/// Names the targets in the verdict, and adds the remarks that every answer about outfits has.
pub fn conclude(bench: &Bench<'_>, finding: &mut Finding) {
    let Dresser { study, game, outfitter, scenario, reasons, .. } = bench.dresser;
    let params = &bench.trials[NOW].dressed.params;
    match game.name_path(Slot::Monsters).and_then(|path| params.filled(&path)) {
        Some(name) if bench.targets.name(0).is_none() => {
            finding.verdict += &format!(" Measured against {name}.");
        }
        _ => finding.name_the_set(study),
    }
    finding.remarks.extend(reasons.iter().cloned().chain(outfitter.assumptions(scenario)));
    finding.remarks.push(match bench.goal {
        Goal::Win => {
            "This goes by the chance to win a whole fight, one against one and side by side, then by \
             the hit points left, and then by the quicker kill."
        }
        _ => {
            "Whole fights are not worked out here. This goes by the hit points that a kill \
             costs: your attacks to kill, times the monster's melee damage in a round."
        }
    }.to_owned());
    finding.remarks.extend(bench.targets.remarks(*game, params));
    finding
        .remarks
        .extend(bench.targets.unarmed(*game, params).filter(|_| bench.goal == Goal::Win));
}

/// Names the panel, as in `the 4 gravest targets (a, b, c and 1 more)`.
pub fn panel(bench: &Bench<'_>) -> String {
    format!("the {} gravest targets ({})", bench.panel.len(), some_of(&bench.panel_names()))
}
