//! A result for people: the sentence, histograms and the explanation.

use std::io::{self, Write};

use hitdice_combat::page::{Bar, BarKind, Bars, Reading};
use hitdice_combat::report::wording::{
    aim, but_for_endless, capitalized, decimal, fixed, how_often, percent, range,
};
use hitdice_combat::report::{Block, Distribution, StepLine, Swing, Transcript};
use hitdice_combat::{NoteKind, Report};

const MOST_ROWS: usize = 30;
const WIDEST_BAR: f64 = 40.0;

pub fn report(out: &mut impl Write, report: &Report) -> io::Result<()> {
    writeln!(out, "{}", report.summary)?;
    for figure in &report.figures {
        writeln!(out, "{} {}", figure.text, figure.label)?;
    }
    for variant in &report.beside {
        writeln!(out, "{}", variant.describe(report))?;
    }
    for note in &report.notes {
        let heading = if note.kind == NoteKind::LeftOut { "Not exact" } else { "Note" };
        writeln!(out, "{heading} ({}): {}", note.field, note.message)?;
    }
    writeln!(out, "\nDamage of one {}{}", report.action_name, figures(&report.damage))?;
    histogram(out, &Bars::damage(report, true))?;
    if let Some((kills, bars)) = report.actions_to_kill.as_ref().zip(Bars::actions_to_kill(report))
    {
        writeln!(out, "\n{}s to kill{}", capitalized(report.action_name), figures(kills))?;
        histogram(out, &bars)?;
    }
    report.runs_of_swings().try_for_each(|run| swings(out, run))?;
    for panel in &report.panels {
        writeln!(out, "\n{}", panel.title)?;
        panel.blocks.iter().try_for_each(|each| block(out, each))?;
    }
    Ok(())
}

fn block(out: &mut impl Write, block: &Block) -> io::Result<()> {
    match block {
        Block::Text { text } => writeln!(out, "  {text}"),
        Block::Steps { title, steps: lines } => steps(out, title, lines),
        Block::Chart { axis, distribution } => {
            writeln!(out, "  {axis}{}", figures(distribution))?;
            histogram(out, &Bars::of(distribution))
        }
        Block::Table { columns, rows } => {
            let lines = || std::iter::once(columns).chain(rows.iter().map(|row| &row.cells));
            let width = |place: usize| {
                lines().filter_map(|cells| Some(cells.get(place)?.chars().count())).max()
            };
            lines().try_for_each(|cells| {
                let padded = cells
                    .iter()
                    .enumerate()
                    .map(|(place, cell)| format!("  {cell:0$}", width(place).unwrap_or(0)));
                writeln!(out, "{}", padded.collect::<String>().trim_end())
            })
        }
    }
}

fn figures(distribution: &Distribution) -> String {
    let Some((mean, deviation)) = distribution.usual_mean().zip(distribution.usual_deviation())
    else {
        return String::new();
    };
    let left_out = but_for_endless(distribution.left_out());
    let median = distribution.median.map(|median| format!(", median {median}")).unwrap_or_default();
    format!(": mean {}, deviation {}{median}{left_out}", fixed(mean, 2), fixed(deviation, 2))
}

fn histogram(out: &mut impl Write, bars: &Bars) -> io::Result<()> {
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

fn swings(out: &mut impl Write, run: &[Swing]) -> io::Result<()> {
    let swing = &run[0];
    let made = how_often(run).map(|how_often| format!(", {how_often}")).unwrap_or_default();
    writeln!(out, "\n{}{made}. {}", capitalized(&swing.name), aim(swing))?;
    steps(out, "To hit", &swing.to_hit)?;
    steps(out, "Damage of a hit", &swing.steps)?;
    for event in &swing.events {
        writeln!(out, "  {} of the time: {}", percent(event.chance), event.label)?;
    }
    writeln!(
        out,
        "  It adds {} to the mean damage.",
        decimal(run.iter().map(|swing| swing.adds).sum(), 2)
    )
}

fn steps(out: &mut impl Write, title: &str, steps: &[StepLine]) -> io::Result<()> {
    if steps.is_empty() {
        return Ok(());
    }
    writeln!(out, "  {title:<44} {:>8} {:>7}  {:<10}  source", "", "mean", "range")?;
    for step in steps {
        let when =
            if step.chance < 1.0 { format!(" ({})", percent(step.chance)) } else { String::new() };
        let source = step.source.as_ref().map(|link| format!("{} {}", link.file, link.function));
        writeln!(
            out,
            "    {:<42} {:>8} {:>7.2}  {:<10}  {}",
            [step.label, &when].concat(),
            step.dice,
            step.mean,
            range(step.min, step.max),
            source.unwrap_or_default()
        )?;
    }
    Ok(())
}

pub fn transcript(out: &mut impl Write, fight: &Transcript) -> io::Result<()> {
    writeln!(out, "\n{}", fight.opening)?;
    for (number, blows) in (1..).zip(&fight.actions) {
        for blow in blows {
            let left = blow.left.map(|left| format!(" {left} left.")).unwrap_or_default();
            writeln!(out, "{number:>4}. {}{left}\n      {}", blow.outcome, blow.rolls)?;
        }
    }
    writeln!(out, "{}", fight.ending)
}
