//! The table of spells in a sentence or two.

use hitdice_format::names::list;
use hitdice_format::report::wording::{capitalized, counted, how_often_it_fails};

use super::spell_gear::Removal;
use super::spells::{Column, chance};

/// How many spells are safe and how many hopeless, and which piece costs most.
pub fn of_one(column: &Column, removals: &[Removal]) -> String {
    let count = |test: fn(i32) -> bool| column.failures.iter().filter(|&&it| test(it)).count();
    let counts = [
        (count(|failure| failure == 0), "never"),
        (count(|failure| (1..100).contains(&failure)), "sometimes"),
        (count(|failure| failure == 100), "always"),
    ];
    let all = column.failures.len();
    let is_hopeless = !removals.is_empty()
        && counts[2].0 == all
        && removals.iter().all(|removal| removal.failures == column.failures)
        && (column.caster.failures_without)(&Vec::from_iter(0..column.caster.gear.len()))
            == column.failures;
    let counts = match counts.iter().find(|(count, _)| *count == all) {
        Some(_) if is_hopeless => format!("All {all} spells always fail, even without your gear."),
        Some((_, how_often)) => format!("All {all} spells {how_often} fail."),
        None => {
            let some = counts.iter().filter(|(count, _)| *count > 0).map(|(count, how_often)| {
                format!("{count} {how_often} {}", if *count == 1 { "fails" } else { "fail" })
            });
            format!("Of {all} spells, {}.", list(some, "and"))
        }
    };
    let chosen = column.caster.chosen.and_then(|name| column.find(name));
    let chosen = chosen.map(|(spell, it)| {
        format!("{} {}.", capitalized(spell.name), how_often_it_fails(chance(it)))
    });
    let cost = |removal: &Removal| removal.costs(column).sum::<i32>();
    let pieces = removals.iter().filter(|it| it.is_one_piece() && cost(it) > 0);
    let dearest = pieces.max_by_key(|it| cost(it)).map(|piece| {
        let helped = counted(piece.costs(column).filter(|&cost| cost > 0).count(), "spell");
        format!("Taking off your {} would help {helped}.", piece.name)
    });
    [chosen, Some(counts), dearest].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Which set-up casts best, by the spells that they all have. `own` is the selected one.
pub fn of_several(columns: &[Column], own: &Column) -> String {
    let in_each = |name: &str| -> Option<Vec<i32>> {
        columns.iter().map(|column| Some(column.find(name)?.1)).collect()
    };
    let shared: Vec<_> = own.caster.spells.iter().filter_map(|it| in_each(it.name)).collect();
    let is_never_beaten =
        |&place: &usize| shared.iter().all(|each| each.iter().all(|&other| each[place] <= other));
    let best: Vec<_> = (0..columns.len()).filter(is_never_beaten).collect();
    let names = capitalized(&list(best.iter().map(|&place| &columns[place].name), "and"));
    let overall = match best[..] {
        [] => "No set-up is best for every spell.".to_owned(),
        _ if best.len() == columns.len() => {
            "These set-ups are level on every spell that they share.".to_owned()
        }
        [first, ..] => {
            let gains = shared.iter().filter(|each| each.iter().any(|&other| other > each[first]));
            let (verb, gains) = (if best.len() == 1 { "is" } else { "are" }, gains.count());
            format!(
                "{names} {verb} best: better for {}, and worse for none.",
                counted(gains, "spell")
            )
        }
    };
    let chosen = own.caster.chosen.and_then(|name| {
        let with = |(failure, column): (&i32, &Column)| format!("{failure}% with {}", column.name);
        let failures = list(in_each(name)?.iter().zip(columns).map(with), "and");
        Some(format!(" {} fails {failures}.", capitalized(name)))
    });
    overall + &chosen.unwrap_or_default()
}
