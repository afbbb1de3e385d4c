//! What each piece of gear does to a caster, measured by taking it off and leaving the rest on.

use hitdice_format::names;
use hitdice_format::report::wording::capitalized;
use hitdice_game::Caster;

use super::spells::{Column, chance};
use super::{Cell, Load, Table, TableRow};

/// The name of the pieces that hinder casting, when they all come off at once.
const ALL_THAT_HINDERS: &str = "all that hinders";

/// Some gear, and the failure of each spell without it, in percent.
pub struct Removal {
    pub name: String,
    pub failures: Vec<i32>,
    /// Whether it is one piece that makes some spell fail more often, with the other gear or alone.
    hinders: bool,
}

impl Removal {
    /// How much more often each spell fails with this gear on. It is negative where the gear helps.
    pub fn costs<'a>(&'a self, column: &'a Column) -> impl Iterator<Item = i32> {
        column.failures.iter().zip(&self.failures).map(|(with, without)| with - without)
    }

    pub fn is_one_piece(&self) -> bool {
        self.name != ALL_THAT_HINDERS
    }
}

/// Takes off each piece in turn. If several hinder, it then takes those off together, since a spell
/// that always fails may go on failing until the last of them is off.
pub fn removals(caster: &Caster) -> Vec<Removal> {
    let (without, all) = (&caster.failures_without, 0..caster.gear.len());
    let (now, bare) = (without(&[]), without(&all.clone().collect::<Vec<_>>()));
    let is_worse = |one: &[i32], other: &[i32]| one.iter().zip(other).any(|(a, b)| a > b);
    let removal = |(place, name): (usize, &String)| {
        let others: Vec<_> = all.clone().filter(|&other| other != place).collect();
        let failures = without(&[place]);
        let hinders = is_worse(&now, &failures) || is_worse(&without(&others), &bare);
        Removal { name: name.trim_start_matches("The ").to_owned(), failures, hinders }
    };
    let mut removals: Vec<_> = caster.gear.iter().enumerate().map(removal).collect();
    let hindering: Vec<_> = all.filter(|&place| removals[place].hinders).collect();
    if hindering.len() > 1 {
        let (name, failures) = (ALL_THAT_HINDERS.to_owned(), without(&hindering));
        removals.push(Removal { name, failures, hinders: false });
    }
    removals
}

pub fn find<'a>(removals: &'a [Removal], typed: &str) -> Option<&'a Removal> {
    Some(&removals[names::position(removals.iter().map(|it| it.name.as_str()), typed)?])
}

/// A row for each removal: what the gear does to the spell being cast, and to all of them.
pub fn table(column: &Column, removals: &[Removal], is_one_of_several: bool) -> Table {
    let spells = &column.caster.spells;
    let chosen = spells.iter().position(|spell| Some(spell.name) == column.caster.chosen);
    let row = |removal: &Removal| {
        let costs: Vec<_> = removal.costs(column).collect();
        let nothing = if removal.hinders { "none by itself" } else { "none" };
        let of_the_chosen = chosen.map(|place| {
            effect(costs[place], if column.failures[place] > 0 { nothing } else { "none" })
        });
        let greatest = costs.iter().copied().max_by_key(|cost| cost.abs()).unwrap_or(0);
        let changed = costs.iter().filter(|&&cost| cost != 0).count();
        let cells = [
            Some(Cell::text(&removal.name)),
            of_the_chosen,
            Some(effect(greatest, nothing)),
            Some(Cell::number(changed as f64, changed.to_string())),
        ];
        TableRow {
            cells: cells.into_iter().flatten().collect(),
            summary: if removal.is_one_piece() { String::new() } else { hindering(removals) },
            exact: column.is_exact(),
            ..TableRow::of(&[], Load::default())
        }
    };
    let headings = [
        Some(if is_one_of_several { format!("Gear ({})", column.name) } else { "Gear".into() }),
        chosen.map(|place| capitalized(&format!("effect on {}", spells[place].name))),
        Some("Greatest effect".to_owned()),
        Some("Spells changed".to_owned()),
    ];
    Table {
        columns: headings.into_iter().flatten().collect(),
        rows: removals.iter().map(row).collect(),
        ..Table::default()
    }
}

fn effect(cost: i32, nothing: &str) -> Cell {
    let text = match cost {
        0 => nothing.to_owned(),
        1.. => format!("costs {cost}%"),
        _ => format!("saves {}%", -cost),
    };
    Cell::number(chance(cost), text)
}

fn hindering(removals: &[Removal]) -> String {
    names::list(removals.iter().filter(|it| it.hinders).map(|it| &it.name), "and")
}

/// Says how the gear's table is read, if there is one.
pub fn explanation(removals: &[Removal]) -> Vec<String> {
    let measure = "Each piece is measured by taking it off and leaving the rest on. If it costs \
                   40%, a spell that fails 45% of the time would fail 5% without it.";
    let together = removals
        .iter()
        .any(|it| !it.is_one_piece())
        .then(|| format!("{} is your {}.", capitalized(ALL_THAT_HINDERS), hindering(removals)));
    removals.first().map(|_| measure.to_owned()).into_iter().chain(together).collect()
}
