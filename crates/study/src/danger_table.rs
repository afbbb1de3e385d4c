//! The dangers as a table.

use super::danger::{Danger, total};
use super::danger_arena::Meeting;
use super::danger_verdict::gravest;
use super::outlook::some_of;
use super::{Cell, Table, TableRow};

const COLUMNS: [&str; 7] =
    ["Monster", "Met", "You lose", "Of the danger", "Faster", "Elbereth", "How you lose"];

/// An inexact fight keeps its rank only among the species that make up this share of the danger.
const GRAVE: f64 = 0.8;

/// Returns the table, and a remark that names the rows which are listed apart at its end. What is
/// left out of a fight may be what kills, so an inexact one is never ranked as mild.
pub fn of(dangers: &[Danger], meeting: &Meeting) -> (Table, Option<String>) {
    let (grave, all) = (gravest(dangers, GRAVE).len(), total(dangers));
    // If no fight is exact, the doubt is about the hero, and sets no species apart.
    let is_any_exact = dangers.iter().any(|danger| danger.exact);
    let (apart, ranked): (Vec<_>, Vec<_>) = dangers.iter().enumerate().partition(|(place, it)| {
        it.chance_lost.is_none() || (is_any_exact && !it.exact && *place >= grave)
    });
    let share = |danger: &Danger| Cell::chance(if all > 0.0 { danger.risk() / all } else { 0.0 });
    let rows = (ranked.iter().map(|(_, it)| row(it, share(it), meeting)))
        .chain(apart.iter().map(|(_, it)| row(it, Cell::text("?"), meeting)));
    let mut table = Table::default();
    table.columns.extend(COLUMNS.map(str::to_owned));
    table.rows.extend(rows);

    let names: Vec<_> = apart.iter().map(|(_, danger)| danger.name).collect();
    let remark = (!names.is_empty()).then(|| {
        format!(
            "Listed apart at the end, and perhaps worse than they look, because not all of the fight \
             is worked out: {}.",
            some_of(&names)
        )
    });
    (table, remark)
}

fn row(danger: &Danger, share: Cell, meeting: &Meeting) -> TableRow {
    let how = danger.how.join(". ");
    let facts = [
        danger.faster.then_some("Faster than you"),
        (!danger.respects_elbereth).then_some("Ignores Elbereth"),
        (!how.is_empty()).then_some(&how),
    ];
    // The verdict says once what stands in for the hero's action.
    let own = danger.left_out.iter().filter(|&it| Some(it) != meeting.stand_in.as_ref());
    TableRow {
        summary: facts.into_iter().flatten().collect::<Vec<_>>().join(". "),
        cells: vec![
            Cell::text(danger.name),
            Cell::chance(danger.chance_met),
            danger.chance_lost.map_or(Cell::text("?"), Cell::chance),
            share,
            Cell::text(if danger.faster { "faster" } else { "no" }),
            Cell::text(if danger.respects_elbereth { "respects" } else { "ignores" }),
            Cell::text(if how.is_empty() { "–" } else { &how }),
        ],
        exact: danger.exact,
        remark: own.cloned().collect::<Vec<_>>().join(" "),
        caveats: danger.marks().cloned().collect(),
        ..TableRow::of(&[], meeting.load(danger.name))
    }
}
