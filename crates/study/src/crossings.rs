//! Finds where the lines of a sweep cross, and describes the lines in words.

use std::cmp::Ordering;

use hitdice_format::names::list;
use hitdice_format::report::wording::{capitalized, fixed, percent};

use super::outlook::is_same;
use super::{Line, Plot};

/// Says whether lower or higher values are better for the player.
#[derive(Clone, Copy)]
pub struct Merit {
    pub is_low_better: bool,
    /// What a missing value counts as. The length of a fight that never ends is infinite, and a
    /// chance to win that is not worked out is below any other.
    pub missing: f64,
}

impl Merit {
    /// Returns `Less` if `a` is better than `b`.
    pub fn order(self, a: Option<f64>, b: Option<f64>) -> Ordering {
        let order = a.unwrap_or(self.missing).total_cmp(&b.unwrap_or(self.missing));
        match (is_same(a, b), self.is_low_better) {
            (true, _) => Ordering::Equal,
            (false, true) => order,
            (false, false) => order.reverse(),
        }
    }
}

/// Records the crossings in the plot, and returns a description of the lines for the verdict.
/// `best` has the indexes of the lines that are best at each value.
pub fn mark(plot: &mut Plot, merit: Merit, best: &[Vec<usize>]) -> String {
    let mut crossings = Vec::new();
    for (place, one) in plot.lines.iter().enumerate() {
        for other in &plot.lines[place + 1..] {
            crossings.extend(between(one, other, merit));
        }
    }
    plot.crossings = crossings;
    match &plot.lines[..] {
        [line] => course(plot, line),
        _ => leaders(plot, best),
    }
}

/// Returns each point where the two lines cross, as a fractional index into the values and a
/// height.
fn between(one: &Line, other: &Line, merit: Merit) -> Vec<(f64, f64)> {
    let both = one.heights.iter().zip(&other.heights).enumerate();
    let apart: Vec<_> = both
        .filter_map(|(place, (&a, &b))| Some((place, merit.order(a, b), a?, b?)))
        .filter(|(_, order, ..)| order.is_ne())
        .collect();
    let crossing = |pair: &[(usize, Ordering, f64, f64)]| {
        let [(before, was, a, b), (after, is, next_a, next_b)] = *pair else { return None };
        if after > before + 1 {
            return (was != is).then_some(((before + 1) as f64, one.heights[before + 1]?));
        }
        let part = (a - b) / ((a - b) - (next_a - next_b));
        (was != is).then_some((before as f64 + part, a + part * (next_a - a)))
    };
    apart.windows(2).filter_map(crossing).collect()
}

/// Describes which set-up is best over each range of values.
fn leaders(plot: &Plot, best: &[Vec<usize>]) -> String {
    let names = |lines: &Vec<usize>| lines.iter().map(|&it| plot.lines[it].name.as_str()).collect();
    let bests: Vec<(usize, Vec<&str>)> = best.iter().map(names).enumerate().collect();
    let sentence = |run: &[(usize, Vec<&str>)]| {
        let (first, last) = (run[0].0, run[run.len() - 1].0);
        let (from, to) = (&plot.values[first], &plot.values[last]);
        let stretch = match (first == 0, last + 1 == plot.values.len()) {
            (true, true) => format!("all the way from {from} to {to}"),
            (false, true) if first < last => format!("from {from} on"),
            _ if first == last => format!("at {from}"),
            _ => format!("from {from} to {to}"),
        };
        let verb = if run[0].1.len() == 1 { "is best" } else { "are level" };
        format!("{} {verb} {stretch}.", capitalized(&list(&run[0].1, "and")))
    };
    bests.chunk_by(|a, b| a.1 == b.1).map(sentence).collect::<Vec<_>>().join(" ")
}

/// Describes a single line: its first and last heights, where it has halved or doubled (or changed
/// tenfold), and where it stops changing.
fn course(plot: &Plot, line: &Line) -> String {
    const LANDMARKS: [(f64, &str); 4] =
        [(0.5, "halved"), (0.1, "down to a tenth"), (2.0, "doubled"), (10.0, "ten times as much")];
    let (heights, last) = (&line.heights, line.heights.len() - 1);
    let at = |place: usize| match heights[place] {
        Some(chance) if plot.is_chance => format!("{} at {}", percent(chance), plot.values[place]),
        Some(mean) => format!("{} at {}", fixed(mean, 2), plot.values[place]),
        None if plot.is_chance => format!("not worked out at {}", plot.values[place]),
        None => format!("no end at {}", plot.values[place]),
    };
    // Finds the value from which `holds` is true of all the remaining heights. It gives `None` if
    // `holds` is true of the whole line, or false at its end.
    let onward = |holds: &dyn Fn(Option<f64>) -> bool| {
        let place = heights.iter().rposition(|&height| !holds(height))?;
        plot.values.get(place + 1).map(|value| (place + 1, value))
    };
    let mut marks = Vec::new();
    for (factor, word) in LANDMARKS {
        let is_past = |height: Option<f64>| {
            let mark = heights[0].filter(|&start| start > 0.0).map(|start| start * factor);
            height.zip(mark).is_some_and(
                |(height, mark)| if factor < 1.0 { height <= mark } else { height >= mark },
            )
        };
        marks.extend(onward(&is_past).map(|(_, value)| format!("{word} from {value} on")));
    }
    let flat = onward(&|height| is_same(height, heights[last])).filter(|(place, _)| *place < last);
    marks.extend(flat.map(|(_, value)| format!("the same from {value} on")));
    let more =
        if marks.is_empty() { String::new() } else { format!(" It is {}.", list(marks, "and")) };
    format!("{}: {}, and {}.{more}", plot.y_axis, at(0), at(last))
}
