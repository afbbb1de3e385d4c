//! `hitdice table`: the tables that a wiki's articles hold.

use std::io::{self, Write};

use clap::Args;
use hitdice_combat::script::{self, TableOptions, WikiTables};
use hitdice_combat::wiki::{Article, Column, Grid};
use hitdice_combat::{Problem, Refusal, RefusalKind, Scenario};
use serde_json::{Value, json};

use crate::Failure;
use crate::flags::{self, pair};

const WEAPON: &str = "weapon";

#[derive(Args)]
pub struct Table {
    /// weapon, monster, style or launcher [default: what the flags name]
    topic: Option<String>,

    #[command(flatten)]
    subject: Subject,

    #[command(flatten, next_help_heading = "Table")]
    options: TableOptions,

    /// Make the table of every artifact weapon of the game
    #[arg(long, conflicts_with_all = ["topic", "weapon", "ammo", "monster", "style"])]
    all_artifacts: bool,

    #[command(flatten)]
    format: Format,
}

#[derive(Args)]
#[command(next_help_heading = "Subject")]
struct Subject {
    /// The game [default: nethack-3.6.7]
    #[arg(long, value_name = "ID")]
    game: Option<String>,

    /// The weapon, launcher or missile
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    weapon: Option<String>,

    /// What the launcher shoots [default: its usual ammunition]
    #[arg(long, value_name = "NAME")]
    ammo: Option<String>,

    /// The monster
    #[arg(long, value_name = "NAME")]
    monster: Option<String>,

    /// The fighting style [default: every style]
    #[arg(long, value_name = "NAME")]
    style: Option<String>,

    /// Another field by its dotted path, as in monster.level=20 or rules=wiki. May be repeated
    #[arg(long, value_name = "PATH=VALUE", value_parser = pair)]
    set: Vec<(String, String)>,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
#[group(multiple = false)]
struct Format {
    /// Print JSON: a list of hits for a weapon, and the tables for anything else
    #[arg(long)]
    json: bool,

    /// Print wikitext
    #[arg(long)]
    wikitext: bool,

    /// Print Markdown
    #[arg(long)]
    markdown: bool,

    /// Print CSV
    #[arg(long)]
    csv: bool,
}

impl Subject {
    fn scenario(&self) -> Result<Scenario, Problem> {
        let named = [
            ("game", &self.game),
            ("weapon.name", &self.weapon),
            ("ammo.name", &self.ammo),
            ("monster.name", &self.monster),
            ("style.name", &self.style),
        ];
        let named = named.into_iter().filter_map(|(path, text)| Some((path, text.as_deref()?)));
        let set = self.set.iter().map(|(path, text)| (path.as_str(), text.as_str()));
        flags::scenario_of(named.chain(set).map(|(path, text)| (path.to_owned(), text)).collect())
    }

    fn topic(&self) -> &'static str {
        match self {
            Self { style: Some(_), .. } => "style",
            Self { monster: Some(_), weapon: None, ammo: None, .. } => "monster",
            _ => WEAPON,
        }
    }
}

impl Table {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let outcome = if self.all_artifacts { self.of_artifacts(out) } else { self.of_one(out) };
        match &outcome {
            Err(Failure::Refused(error)) if self.format.json => {
                writeln!(out, "{}", json!({ "error": error }))?;
            }
            Ok(())
                if self.options.site.is_none()
                    && (self.format.wikitext || self.format.markdown) =>
            {
                crate::tell("Give the page's address with --site, and each table will link to it.");
            }
            _ => {}
        }
        outcome
    }

    fn of_one(&self, out: &mut impl Write) -> Result<(), Failure> {
        let topic = self.topic.as_deref().unwrap_or(self.subject.topic());
        let tables = script::table(&self.subject.scenario()?, topic, &self.options)?;
        let article = &tables.article;
        if !self.format.json {
            return Ok(self.print(out, &tables)?);
        }
        let json = match &article.hits[..] {
            [] => serde_json::to_string(article),
            hits => {
                // The list has no room for the notes.
                article.left_out.iter().for_each(crate::tell);
                serde_json::to_string(hits)
            }
        };
        Ok(writeln!(out, "{}", json.map_err(io::Error::from)?)?)
    }

    /// An artifact that has no table is named on standard error, and in JSON has an `error`.
    fn of_artifacts(&self, out: &mut impl Write) -> Result<(), Failure> {
        let (mut listed, mut inexact) = (Vec::<Value>::new(), Vec::new());
        let artifacts = script::with_each_artifact(&self.subject.scenario()?)?;
        if artifacts.is_empty() {
            return Err(Problem::new("game", "This game has no artifact weapons.").into());
        }
        for (name, scenario) in artifacts {
            match script::table(&scenario, WEAPON, &self.options) {
                Ok(tables) => {
                    inexact.extend((!tables.article.left_out.is_empty()).then_some(name));
                    match self.format.json {
                        true => listed.push(json!(tables.article)),
                        false => self.print(out, &tables).and_then(|()| writeln!(out))?,
                    }
                }
                Err(refusal) if is_of_an_option(&refusal) => return Err(refusal.into()),
                Err(error) => {
                    crate::tell(format!("{name} has no table. {}", error.problem.message));
                    listed.push(json!({ "title": name, "error": error }));
                }
            }
        }
        if !inexact.is_empty() {
            crate::tell(format!(
                "These tables are not exact, and say why: {}.",
                inexact.join(", ")
            ));
        }
        if self.format.json {
            writeln!(out, "{}", Value::from(listed))?;
        }
        Ok(())
    }

    fn print(&self, out: &mut impl Write, tables: &WikiTables) -> io::Result<()> {
        match self.format {
            Format { wikitext: true, .. } => write!(out, "{}", tables.wikitext),
            Format { markdown: true, .. } => write!(out, "{}", tables.markdown),
            Format { csv: true, .. } => write!(out, "{}", tables.csv),
            _ => as_text(out, &tables.article, self.options.site.as_deref()),
        }
    }
}

/// Whether a refusal would be the same for every artifact.
fn is_of_an_option(refusal: &Refusal) -> bool {
    refusal.kind != RefusalKind::NotWorkedOut
}

fn as_text(out: &mut impl Write, article: &Article, site: Option<&str>) -> io::Result<()> {
    for table in &article.tables {
        writeln!(out, "{}\n", article.caption(table))?;
        if !table.rows.is_empty() {
            writeln!(out, "{}", aligned(table))?;
        }
    }
    article.notes().try_for_each(|note| writeln!(out, "{note}"))?;
    writeln!(
        out,
        "{}",
        site.map_or_else(|| article.without_a_link(), |site| article.link(site.trim()))
    )
}

fn aligned(table: &Grid) -> String {
    // A group's heading stands over its first column.
    let over = |run: &[Column]| {
        let mut cells = vec![String::new(); run.len()];
        cells[0] = run[0].group.clone().unwrap_or_default();
        cells
    };
    let upper: Vec<_> = table.runs().flat_map(over).collect();
    let lower: Vec<_> = table.columns.iter().map(|column| column.heading.clone()).collect();
    let lines =
        [&upper].into_iter().filter(|_| table.has_groups()).chain([&lower]).chain(&table.rows);
    let width = |at: usize| lines.clone().map(|cells| cells[at].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..lower.len()).map(width).collect();
    let line = |cells: &Vec<String>| {
        let padded = cells.iter().zip(&widths).map(|(cell, &width)| format!("{cell:<width$}  "));
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    lines.clone().map(line).collect()
}
