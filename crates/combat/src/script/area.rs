//! A MUD's area file: its mobs, and their ranking.

use hitdice_format::Refusal;
use hitdice_format::scenario::Params;
use serde::Serialize;

use crate::area::{self, Area};
use crate::games;
use crate::scenario::{InGame, Scenario};
use crate::study::{self, Finding, Quarry};

/// How a character fares against each mob of an area.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AreaRanking {
    /// What is safe to hunt, and which mobs are out of line for their level.
    pub verdict: String,
    /// What else to know of the figures. If the file is broken, the first says where.
    pub remarks: Vec<String>,
    /// The mobs, the safest first.
    pub rows: Vec<Quarry>,
}

impl From<Finding> for AreaRanking {
    fn from(Finding { verdict, remarks, mobs, .. }: Finding) -> Self {
        Self { verdict, remarks, rows: mobs }
    }
}

/// Reads the bytes of a ROM area file.
pub fn mobs(file: &[u8]) -> Area {
    area::read(games::bundled(area::usual_game()), file).unwrap_or_default()
}

/// Fights each mob of an area with the scenario's player. The scenario needs no mob.
pub fn rank_area(scenario: &Scenario, area: Area) -> Result<Finding, Refusal> {
    games::bundled(scenario.game()?);
    let fault = area.error.iter().map(|fault| fault.problem.message.clone());
    let of_the_file: Vec<_> = fault.chain(area.notes.clone()).collect();
    let study = study::of(Params::of(scenario)?);
    let mut finding = study::inquiry(&study).rank_area(area.into()).finish()?;
    finding.remarks.splice(0..0, of_the_file);
    Ok(finding)
}
