//! `hitdice mobs` and `hitdice rank-area`: the mobs of a MUD's area file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use hitdice_combat::Refusal;
use hitdice_combat::area::{Area, MOST_AREA_BYTES, Mob};
use hitdice_combat::report::wording::fixed;
use hitdice_combat::script::{self, AreaRanking};
use serde_json::json;

use crate::flags::ScenarioFlags;
use crate::{Failure, study, tell};

#[derive(Args)]
pub struct Mobs {
    /// A ROM area file of up to 2 MiB, or - for standard input
    file: PathBuf,

    /// Print JSON, with each mob's fields for a scenario
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct RankArea {
    /// A ROM area file of up to 2 MiB
    area: PathBuf,

    #[command(flatten)]
    scenario: ScenarioFlags,

    /// Print JSON
    #[arg(long, help_heading = "Output")]
    json: bool,

    /// Print the table as CSV
    #[arg(long, help_heading = "Output", conflicts_with = "json")]
    csv: bool,
}

impl Mobs {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let area = read(&self.file)?;
        if self.json {
            writeln!(out, "{}", serde_json::to_string(&area).map_err(io::Error::from)?)?;
        } else if !area.mobs.is_empty() {
            print(out, &area.mobs)?;
            area.notes.iter().try_for_each(|note| writeln!(out, "\n{note}"))?;
        } else {
            area.notes.iter().for_each(tell);
            if area.error.is_none() {
                writeln!(out, "This area has no mobs.")?;
            }
        }
        area.error.map_or(Ok(()), |fault| Err(fault.problem.into()))
    }
}

impl RankArea {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let area = read(&self.area)?;
        let fault = area.error.clone();
        let scenario = self.scenario.scenario_or_input()?.map_err(Refusal::from);
        let finding = scenario.and_then(|scenario| script::rank_area(&scenario, area));
        if self.json {
            let json = match &finding {
                Ok(finding) => serde_json::to_string(&AreaRanking::from(finding.clone())),
                Err(error) => serde_json::to_string(&json!({ "error": error })),
            };
            writeln!(out, "{}", json.map_err(io::Error::from)?)?;
        }
        let finding = finding?;
        if self.csv {
            write!(out, "{}", finding.table.csv(&finding.table.view("", None)))?;
            // The first remark on a broken file is its fault, which is told last.
            finding.remarks.iter().skip(fault.iter().len()).for_each(tell);
        } else if !self.json {
            study::print(out, &finding)?;
        }
        fault.map_or(Ok(()), |fault| Err(fault.problem.into()))
    }
}

fn read(path: &Path) -> io::Result<Area> {
    let named =
        |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
    let input: Box<dyn Read> = match path.as_os_str() == "-" {
        true => Box::new(io::stdin().lock()),
        false => Box::new(File::open(path).map_err(named)?),
    };
    let mut bytes = Vec::new();
    input.take(MOST_AREA_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(named)?;
    Ok(script::mobs(&bytes))
}

fn print(out: &mut impl Write, mobs: &[Mob]) -> io::Result<()> {
    /// A longer name pushes the rest of its own line along.
    const WIDEST: usize = 40;
    let width = mobs.iter().map(|mob| mob.name.chars().count()).fold(3, usize::max).min(WIDEST);
    writeln!(out, "{:>6}  {:<width$}  Level  Mean HP  Fights with", "Vnum", "Mob")?;
    for Mob { vnum, name, level, hit_points, facts, missing, .. } in mobs {
        let hit_points = fixed(*hit_points, 0);
        write!(out, "{vnum:>6}  {name:<width$}  {level:>5}  {hit_points:>7}  {facts}")?;
        let missing: Vec<_> = missing.iter().map(|vnum| format!("#{vnum}")).collect();
        match missing.is_empty() {
            true => writeln!(out)?,
            false => writeln!(out, " (not counted, from other files: {})", missing.join(", "))?,
        }
    }
    Ok(())
}
