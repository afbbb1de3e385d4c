//! A result for people: the sentence, histograms and the explanation.

use std::io::{self, Write};

use hitdice_combat::page::Bars;
use hitdice_combat::report::wording::{capitalized, decimal, fixed, percent, range};
use hitdice_combat::report::{Alike, Block, StepLine, Transcript};
use hitdice_combat::{NoteKind, Report};

use crate::fight;
use crate::histogram::{figures, histogram};

pub fn report(out: &mut impl Write, report: &Report) -> io::Result<()> {
    report.fight.iter().try_for_each(|whole| fight::verdict(out, whole))?;
    writeln!(out, "{}", report.summary_of_the_damage())?;
    for hazard in &report.hazards {
        writeln!(out, "{}", hazard.describe(report.action_name))?;
    }
    report.describe_damage_taken().iter().try_for_each(|cost| writeln!(out, "{cost}"))?;
    for figure in &report.figures {
        writeln!(out, "{} {}", figure.text, figure.label)?;
    }
    for variant in &report.beside {
        writeln!(out, "{}", variant.describe(report))?;
    }
    report.describe_worth().iter().try_for_each(|text| writeln!(out, "{text}"))?;
    for note in &report.notes {
        let heading = if note.kind == NoteKind::LeftOut { "Not exact" } else { "Note" };
        writeln!(out, "{heading} ({}): {}", note.field, note.message)?;
    }
    report.fight.iter().try_for_each(|whole| fight::details(out, whole))?;
    let has_damage = report.main_effect.is_none();
    if has_damage {
        charts(out, report)?;
    }
    let total = has_damage.then_some("the mean damage");
    report.alike_swings().iter().try_for_each(|run| swings(out, run, total))?;
    report.rolls.iter().try_for_each(|each| block(out, each))?;
    report.describe_several_swings().iter().try_for_each(|text| writeln!(out, "\n{text}"))?;
    if !report.replies.is_empty() {
        writeln!(out, "\nWhat it does to you when you strike it")?;
    }
    report
        .alike_replies()
        .iter()
        .try_for_each(|reply| swings(out, reply, Some("the damage that you take")))?;
    for panel in &report.panels {
        writeln!(out, "\n{}", panel.title)?;
        panel.blocks.iter().try_for_each(|each| block(out, each))?;
    }
    Ok(())
}

fn charts(out: &mut impl Write, report: &Report) -> io::Result<()> {
    writeln!(out, "\nDamage of one {}{}", report.action_name, figures(&report.damage))?;
    histogram(out, &Bars::damage(report, true))?;
    if let Some((kills, bars)) = report.actions_to_kill.as_ref().zip(Bars::actions_to_kill(report))
    {
        let action = capitalized(report.action_name);
        writeln!(out, "\n{action}s to {}{}", report.ending(), figures(kills))?;
        histogram(out, &bars)?;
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

/// `total` names the damage that they add to, if they can do any.
fn swings(out: &mut impl Write, alike: &Alike<'_>, total: Option<&str>) -> io::Result<()> {
    let named = |(name, how_often): (&str, Option<String>)| match how_often {
        Some(how_often) => format!("{name}, {how_often}"),
        None => name.to_owned(),
    };
    let names = capitalized(&alike.names().into_iter().map(named).collect::<Vec<_>>().join("; "));
    writeln!(out, "\n{names}. {}", alike.aim())?;
    steps(out, "To hit", &alike.first().to_hit)?;
    steps(out, "Damage of a hit", &alike.first().steps)?;
    for (event, chances) in alike.events() {
        writeln!(out, "  {chances} of the time: {}", event.label)?;
    }
    total
        .iter()
        .try_for_each(|total| writeln!(out, "  It adds {} to {total}.", decimal(alike.adds(), 2)))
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
            "    {:<42} {:>8} {:>7}  {:<10}  {}",
            [step.label, &when].concat(),
            step.dice,
            fixed(step.mean, 2),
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
            let whose = match fight.hero_hit_points {
                Some(_) if blow.on_the_hero => " You have",
                Some(_) => " It has",
                None => "",
            };
            let left = blow.left.map(|left| format!("{whose} {left} left.")).unwrap_or_default();
            writeln!(out, "{number:>4}. {}{left}", blow.outcome)?;
            if !blow.rolls.is_empty() {
                writeln!(out, "      {}", blow.rolls)?;
            }
        }
    }
    writeln!(out, "{}", fight.ending)
}
