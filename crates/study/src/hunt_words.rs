//! The ranking of an area, as a verdict and a table.

use hitdice_format::report::wording::{counted, fixed, percent};

use super::hunt::{OutOfLine, Quarry};
use super::hunt_levels::LEVELS_APART;
use super::outlook::some_of;
use super::{Cell, Finding, Table, TableRow};

const COLUMNS: [&str; 7] = ["Mob", "You win", "Level", "You die", "Rounds", "HP left", "Vnum"];

/// The least chance to win at which a mob is worth naming as one to hunt.
const SAFE: f64 = 0.95;

const ASSUMED: &str = "Each fight is one against one, starts with the hit points that you have now, \
                       and has all of the mob's gear loaded. Nobody flees or joins in.";

pub fn so_far(rows: Vec<Quarry>, count: usize) -> Finding {
    let verdict = format!("So far, {} of {count} mobs are worked out.", rows.len());
    Finding { verdict, table: table(&rows), ..Finding::default() }
}

pub fn finding(rows: Vec<Quarry>) -> Finding {
    let named = |start: &str, test: &dyn Fn(&Quarry) -> bool| {
        let names: Vec<_> = rows.iter().filter(|row| test(row)).map(with_level).collect();
        (!names.is_empty()).then(|| format!("{start}: {}.", some_of(&names)))
    };
    let sentences = [
        Some(of_the_safe(&rows)),
        named("Hard for the level", &|row| row.for_its_level == Some(OutOfLine::Hard)),
        named("Easy for the level", &|row| row.for_its_level == Some(OutOfLine::Easy)),
        named("Not worked out, and listed last", &|row| row.chance_won.is_none()),
    ];
    let levels = rows.iter().any(|row| row.for_its_level.is_some()).then(|| {
        format!(
            "A mob is hard for its level if it is clearly harder for you than most of those {} to {} \
             levels above it in this area, and easy if it is clearly easier than most of those as \
             far below.",
            LEVELS_APART.start(),
            LEVELS_APART.end()
        )
    });
    Finding {
        verdict: sentences.into_iter().flatten().collect::<Vec<_>>().join(" "),
        remarks: levels.into_iter().chain([ASSUMED.to_owned()]).collect(),
        table: table(&rows),
        mobs: rows,
        ..Finding::default()
    }
}

/// What is left out of a fight may be what kills, so only an exact one is named as a mob to hunt.
fn of_the_safe(rows: &[Quarry]) -> String {
    let (bar, all) = (percent(SAFE), counted(rows.len(), "mob"));
    let safe: Vec<_> = rows.iter().filter(|row| row.chance_won >= Some(SAFE)).collect();
    if safe.is_empty() {
        return match rows.first().and_then(|row| Some((row, row.chance_won?))) {
            Some((row, won)) if won > 0.0 => format!(
                "You beat no mob here {bar} of the time. Your best chance is {}, against {}.",
                percent(won),
                with_level(row)
            ),
            Some(_) => "You win none of the fights that are worked out.".to_owned(),
            None => "No fight in this area is worked out.".to_owned(),
        };
    }
    let mut verdict =
        format!("You win at least {bar} of the time against {} of {all}.", safe.len());
    let doubtful = safe.iter().filter(|row| !row.exact).count();
    if doubtful > 0 {
        verdict +=
            &format!(" Something is left out for {doubtful} of those, so real play may go worse.");
    }
    if let Some(row) = safe.iter().rev().filter(|row| row.exact).max_by_key(|row| row.level) {
        let among = if doubtful > 0 { "the others" } else { "those" };
        let won = percent(row.chance_won.unwrap_or_default());
        verdict += &format!(" The highest of {among} is {}, at {won}.", with_level(row));
    }
    verdict
}

fn with_level(row: &Quarry) -> String {
    format!("{} (level {})", name(row), row.level)
}

fn name(row: &Quarry) -> String {
    if row.name.is_empty() { format!("#{}", row.vnum) } else { row.name.clone() }
}

fn table(rows: &[Quarry]) -> Table {
    let columns = COLUMNS.map(str::to_owned).into();
    Table { columns, rows: rows.iter().map(row).collect(), ..Table::default() }
}

fn row(row: &Quarry) -> TableRow {
    let chance = |chance: Option<f64>| chance.map_or(Cell::text("?"), Cell::chance);
    let mean = |mean: Option<f64>, places| {
        mean.map_or(Cell::text("–"), |mean| Cell::number(mean, fixed(mean, places)))
    };
    let whole = |number: i32| Cell::number(number.into(), number.to_string());
    TableRow {
        cells: vec![
            Cell::text(name(row)),
            chance(row.chance_won),
            whole(row.level),
            chance(row.chance_dead),
            mean(row.rounds, 1),
            // What a win would leave says nothing of a fight that is all but lost.
            mean(row.hp_left.filter(|_| row.chance_won >= Some(0.01)), 0),
            whole(row.vnum),
        ],
        exact: row.exact,
        remark: row.left_out.join(" "),
        badge: row.for_its_level.map(|it| match it {
            OutOfLine::Hard => "hard for its level",
            OutOfLine::Easy => "easy for its level",
        }),
        ..TableRow::of(&[], row.load.clone())
    }
}
