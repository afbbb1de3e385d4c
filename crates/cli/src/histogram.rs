//! A distribution as rows of text.

use std::io::{self, Write};

use hitdice_combat::page::{Bar, BarKind, Bars, Reading};
use hitdice_combat::report::Distribution;
use hitdice_combat::report::wording::{but_for_endless, fixed, percent};

const MOST_ROWS: usize = 30;
const WIDEST_BAR: f64 = 40.0;

/// What follows the heading: the mean, the deviation and the median, if there are such.
pub fn figures(distribution: &Distribution) -> String {
    let Some((mean, deviation)) = distribution.usual_mean().zip(distribution.usual_deviation())
    else {
        return String::new();
    };
    let left_out = but_for_endless(distribution.left_out());
    let median = distribution.median.map(|median| format!(", median {median}")).unwrap_or_default();
    format!(": mean {}, deviation {}{median}{left_out}", fixed(mean, 2), fixed(deviation, 2))
}

pub fn histogram(out: &mut impl Write, bars: &Bars) -> io::Result<()> {
    let span = bars.span;
    let is_value = |bar: &Bar| matches!(bar.kind, BarKind::Value(_));
    let per_row = bars.bars.iter().filter(|bar| is_value(bar)).count().div_ceil(MOST_ROWS).max(1);
    let runs = bars.bars.chunk_by(|a, b| is_value(a) && is_value(b));
    let row = |bars: &[Bar]| {
        let chance: f64 = bars.iter().map(|bar| bar.chance(Reading::Exactly)).sum();
        match bars {
            [
                Bar { kind: BarKind::Value(first), .. },
                ..,
                Bar { kind: BarKind::Value(last), .. },
            ] => (format!("{first}–{}", last + span - 1), chance),
            _ => (bars[0].label(), chance),
        }
    };
    let rows: Vec<_> =
        runs.flat_map(|run| run.chunks(per_row)).map(row).filter(|row| row.1 > 0.0).collect();
    let tallest = rows.iter().map(|row| row.1).fold(0.0, f64::max);
    for (label, chance) in rows {
        let bar = "#".repeat((chance / tallest * WIDEST_BAR).round() as usize);
        writeln!(out, "{}", format!("{label:>9} {:>8}  {bar}", percent(chance)).trim_end())?;
    }
    Ok(())
}
