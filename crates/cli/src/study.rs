//! The commands that ask a question: their flags as a script's options, and the finding as text.

use std::io::{self, Write};

use clap::Args;
use hitdice_combat::report::wording::{capitalized, leanings};
use hitdice_combat::script::{
    self, CompareOptions, DangersOptions, OtherMonster, OutfitOptions, PackOptions, Pairs,
    RankOptions, SweepOptions,
};
use hitdice_combat::study::{Finding, Question, Table, keys};
use hitdice_combat::{Problem, Refusal};

use crate::Failure;
use crate::flags::ScenarioFlags;

#[derive(Args)]
pub struct Compare {
    #[command(flatten)]
    setups: Setups,

    #[command(flatten)]
    options: CompareOptions,

    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
pub struct Sweep {
    /// The number or rank to change, as in weapon.enchantment
    input: String,

    #[command(flatten)]
    options: SweepOptions,

    #[command(flatten)]
    setups: Setups,

    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
pub struct Rank {
    /// weapons, offhands, missiles, styles, materials, monsters, or carried for those in the pack
    what: String,

    #[command(flatten)]
    options: RankOptions,

    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
pub struct Spells {
    #[command(flatten)]
    setups: Setups,

    /// Add a column with this piece taken off, or "all that hinders"
    #[arg(long, value_name = "GEAR")]
    without: Option<String>,

    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
pub struct Dangers {
    #[command(flatten)]
    options: DangersOptions,

    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    options: script::TurnOptions,

    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
pub struct Crowd {
    /// The monsters that attack beside the target, as in wolf or "wolf;hp=3". Up to 8
    #[arg(long = "other", value_name = "MONSTER")]
    others: Vec<OtherMonster>,

    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
pub struct Outfit {
    #[command(flatten)]
    options: OutfitOptions,

    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
struct Setups {
    /// Another set-up, as its changes: "weapon=Frost Brand;weapon.enchantment=3;name=cold". Up to 5
    #[arg(long, value_name = "PATH=VALUE;…")]
    with: Vec<String>,
}

#[derive(Args)]
struct Common {
    #[command(flatten)]
    scenario: ScenarioFlags,

    /// Print JSON
    #[arg(long, help_heading = "Output")]
    json: bool,

    /// Print the table as CSV
    #[arg(long, help_heading = "Output", conflicts_with = "json")]
    csv: bool,
}

impl Setups {
    fn pairs(&self) -> Result<Pairs, Problem> {
        let pair = |change: &str| {
            let unread = || Problem::new("--with", format!("Expected PATH=VALUE, not {change:?}."));
            let (path, text) = change.split_once('=').ok_or_else(unread)?;
            Ok((path.trim().to_owned(), text.to_owned()))
        };
        let pairs = |changes: &String| {
            changes.split(';').filter(|change| !change.trim().is_empty()).map(pair).collect()
        };
        script::lettered("--with", self.with.iter().map(pairs).collect::<Result<_, Problem>>()?)
    }
}

impl Compare {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        self.common.run(
            Question::Compare,
            &[self.setups.pairs()?, self.options.pairs()].concat(),
            out,
        )
    }
}

impl Sweep {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let pairs = [self.setups.pairs()?, self.options.pairs(&self.input)].concat();
        self.common.run(Question::Sweep, &pairs, out)
    }
}

impl Rank {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let pairs = self.options.pairs(&self.what);
        self.common.run_with_pack(Question::Rank, &pairs, &self.options.pack, out)
    }
}

impl Spells {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let mut pairs = self.setups.pairs()?;
        pairs.extend(self.without.clone().map(|gear| (keys::WITHOUT.to_owned(), gear)));
        self.common.run(Question::Spells, &pairs, out)
    }
}

impl Dangers {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let mut pairs = self.options.pairs();
        // JSON and CSV have only the rows, and the search for what helps most takes as long again.
        if self.common.json || self.common.csv {
            pairs.push((keys::NO_RELIEF.to_owned(), "yes".to_owned()));
        }
        self.common.run(Question::Dangers, &pairs, out)
    }
}

impl Options {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        self.common.run_with_pack(Question::Options, &self.options.pairs(), &self.options.pack, out)
    }
}

impl Crowd {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        self.common.run(Question::Crowd, &OtherMonster::pairs(&self.others), out)
    }
}

impl Outfit {
    pub fn run(&self, is_for_wishes: bool, out: &mut impl Write) -> Result<(), Failure> {
        let pairs = self.options.pairs(is_for_wishes);
        self.common.run_with_pack(Question::Outfit, &pairs, &self.options.pack, out)
    }
}

impl Common {
    fn run(&self, question: Question, pairs: &Pairs, out: &mut impl Write) -> Result<(), Failure> {
        self.run_with_pack(question, pairs, &PackOptions::default(), out)
    }

    fn run_with_pack(
        &self,
        question: Question,
        pairs: &Pairs,
        pack: &PackOptions,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let scenario = self.scenario.scenario_or_input()?;
        let finding = scenario
            .map_err(Refusal::from)
            .and_then(|scenario| script::ask_with_pack(&scenario, question, pairs, pack));
        if self.json {
            let json = match &finding {
                Ok(finding) if question == Question::Rank => serde_json::to_string(&finding.rows),
                Ok(finding) if question == Question::Dangers => {
                    serde_json::to_string(&finding.dangers)
                }
                Ok(finding) if question == Question::Options => {
                    serde_json::to_string(&script::Tactics::from(finding.clone()))
                }
                Ok(finding) if question == Question::Crowd => {
                    serde_json::to_string(&script::SeveralAttackers::from(finding.clone()))
                }
                Ok(finding) => serde_json::to_string(finding),
                Err(error) => serde_json::to_string(&serde_json::json!({ "error": error })),
            };
            writeln!(out, "{}", json.map_err(io::Error::from)?)?;
        }
        let finding = finding?;
        if self.csv {
            write!(out, "{}", finding.table.csv(&finding.table.view("", None)))?;
        } else if !self.json {
            return Ok(print(out, &finding)?);
        }
        finding.remarks.iter().for_each(crate::tell);
        Ok(())
    }
}

pub fn print(out: &mut impl Write, finding: &Finding) -> io::Result<()> {
    writeln!(out, "{}\n", finding.verdict)?;
    print_table(out, &finding.table, !finding.tactics.is_empty() || !finding.mobs.is_empty())?;
    if !finding.gear.rows.is_empty() {
        writeln!(out)?;
        print_table(out, &finding.gear, false)?;
    }
    let reasons = Table::reasons(&finding.table.view("", None));
    reasons.iter().chain(&finding.remarks).try_for_each(|remark| writeln!(out, "\n{remark}"))
}

/// Most tables' summaries only repeat their cells, and are printed only `with_summaries`.
fn print_table(
    out: &mut impl Write,
    Table { columns, rows, .. }: &Table,
    with_summaries: bool,
) -> io::Result<()> {
    let mut lines = vec![(columns.clone(), String::new())];
    lines.extend(rows.iter().map(|row| {
        let cells = row
            .cells
            .iter()
            .map(|cell| [if cell.is_best { "* " } else { "" }, &cell.text].concat());
        let marks = leanings(&row.caveats).into_iter().map(|word| capitalized(&word) + ". ");
        let marks: String = marks.collect();
        let facts = row.badge.into_iter().chain([&*row.summary]).filter(|_| with_summaries);
        let facts: String =
            facts.filter(|it| !it.is_empty()).map(|it| capitalized(it) + ". ").collect();
        (
            cells.collect(),
            [facts.as_str(), &marks, if row.exact { "" } else { "Not exact. " }, &row.remark]
                .concat(),
        )
    }));
    let width = |column: usize| lines.iter().map(|(cells, _)| cells[column].chars().count()).max();
    let widths: Vec<_> = (0..columns.len()).filter_map(width).collect();

    for (cells, remark) in &lines {
        let mut line = String::new();
        for (place, (cell, &width)) in cells.iter().zip(&widths).enumerate() {
            line +=
                &if place == 0 { format!("{cell:<width$}") } else { format!("  {cell:>width$}") };
        }
        writeln!(out, "{}", format!("{line}  {remark}").trim_end())?;
    }
    Ok(())
}
