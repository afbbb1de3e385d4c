//! Each set-up as one number or rank runs through its values.

use super::job::Pace;
use super::options::{AXIS, FROM, MEASURE, TO};
use super::outlook::is_same;
use super::targets::Targets;
use super::{Cell, Entry, Finding, Line, Load, Outlook, Plot, Study, Table, TableRow, crossings};
use crate::arrange::Arrange;
use crate::games::Game;
use crate::named::named;
use crate::page::{Control, Widget};
use crate::report::wording::capitalized;
use crate::scenario::field::Kind;
use crate::scenario::{Strength, resolve};
use crate::{Params, Problem, names};

named! {
    pub enum Measure { Actions = "actions", Damage = "damage", Hit = "hit" }
}

/// A longer run of numbers is taken in steps.
const MOST_STEPS: u32 = 100;

/// Numbers of a form that change no fight.
const IDLE: [&str; 3] = ["goal", "attacker.intelligence", "defender.intelligence"];

/// The input that is swept.
pub struct Axis {
    pub path: String,
    pub values: Vec<String>,
}

impl Axis {
    /// The paths of the numbers and ranks that the set-ups' forms show, the likeliest first.
    pub fn offered(study: &Study) -> Vec<String> {
        let mut paths: Vec<String> = Vec::new();
        for control in controls(study) {
            let is_rank = matches!(control.widget, Widget::Select(_)) && is_a_skill(&control.path);
            if (is_rank || matches!(control.widget, Widget::Stepper { .. }))
                && !paths.contains(&control.path)
                && !IDLE.contains(&control.path.as_str())
            {
                paths.push(control.path);
            }
        }
        paths.arrange_by_key(|path| !["weapon.enchantment", "hero.ac"].contains(&path.as_str()));
        paths
    }

    /// The input that the study names, with all its values or its usual ones.
    pub fn usual(study: &Study, game: Game) -> Result<(Self, Kind), Problem> {
        let offered = Self::offered(study);
        let typed = study.options.filled(AXIS).or(offered.first().map(String::as_str));
        let (path, kind) = resolve(game.listing.fields, typed.unwrap_or_default())
            .map_err(|problem| Problem::new(AXIS, problem.message))?;
        let values = match kind {
            Kind::Integer { min, max, .. } => {
                let (from, to) = usual_range(&path, min, max);
                numbers(from, to)
            }
            Kind::Strength => {
                let mut ladder: Vec<_> = Strength::ladder().collect();
                ladder.arrange();
                ladder.iter().map(Strength::to_string).collect()
            }
            Kind::Choice { options, .. } if is_a_skill(&path) => {
                match controls(study).find(|control| control.path == path).map(|it| it.widget) {
                    Some(Widget::Select(ranks)) => {
                        ranks.into_iter().map(|rank| rank.value).collect()
                    }
                    _ => options.iter().map(ToString::to_string).collect(),
                }
            }
            _ => return Err(Problem::new(AXIS, format!("{path} is neither a number nor a rank."))),
        };
        Ok((Self { path, values }, kind))
    }

    fn of(study: &Study, game: Game) -> Result<Self, Problem> {
        let (Self { path, mut values }, kind) = Self::usual(study, game)?;
        let ends = [(FROM, 0), (TO, values.len() - 1)];
        if let Kind::Integer { min, max, .. } = kind {
            let [from, to] = ends.map(|(key, usual)| match study.number(key)? {
                Some(end) if (min..=max).contains(&end) => Ok(end),
                Some(_) => {
                    Err(Problem::new(key, format!("Expected a number from {min} to {max}.")))
                }
                None => Ok(values[usual].parse().unwrap_or(min)),
            });
            return Ok(Self { path, values: numbers(from?, to?) });
        }
        let known = || values.iter().map(String::as_str);
        let [from, to] = ends.map(|(key, usual)| {
            let Some(typed) = study.options.filled(key) else { return Ok(usual) };
            names::find("value", known(), typed).map_err(|message| Problem::new(key, message))
        });
        let (from, to) = (from?, to?);
        values = values[from.min(to)..=from.max(to)].to_vec();
        if from > to {
            values.reverse();
        }
        Ok(Self { path, values })
    }

    fn shown(&self, value: &str) -> String {
        let is_signed = self.path.ends_with(".enchantment") && !value.starts_with('-');
        if is_signed { format!("+{value}") } else { capitalized(value) }
    }
}

fn controls(study: &Study) -> impl Iterator<Item = Control> {
    let form = |place| Some(study.game(place).ok()?.form(&study.params(place)));
    let sections = (0..study.setups().len()).filter_map(form).flatten();
    sections.flat_map(|section| section.rows.into_iter().chain(section.more).flatten())
}

pub fn is_a_skill(path: &str) -> bool {
    path.contains(".skills.")
}

/// `Weapon enchantment`, `Long sword skill`, `Monster AC`.
pub fn label(path: &str) -> String {
    let words = match path.split_once(".skills.") {
        Some(("defender", skill)) => format!("defender's {skill} skill"),
        Some((_, skill)) => format!("{skill} skill"),
        None => {
            let word = |key| match key {
                "ac" => "AC",
                "hp" => "hit points",
                "ammo" => "missile",
                _ => key,
            };
            path.split(['.', '_']).map(word).collect::<Vec<_>>().join(" ")
        }
    };
    capitalized(&words)
}

/// Where play takes a number that its field lets go much further. AC runs from worse to better.
fn usual_range(path: &str, min: i32, max: i32) -> (i32, i32) {
    match path.rsplit('.').next().unwrap_or(path) {
        "enchantment" => (0, 7),
        "ac" if min < -200 => (100, -400),
        "ac" => (10, -30),
        "distance" => (1, 12),
        "hp" => (5, 505),
        "level" if max > 60 => (0, 49),
        _ if max - min > MOST_STEPS as i32 => (min.max(0), max.min(30)),
        _ => (min, max),
    }
}

fn numbers(from: i32, to: i32) -> Vec<String> {
    let step = from.abs_diff(to).div_ceil(MOST_STEPS).max(1);
    let number = |count: u32| from + (count * step) as i32 * (to - from).signum();
    (0..=from.abs_diff(to) / step).map(|count| number(count).to_string()).collect()
}

impl Measure {
    fn cell(self, outlook: &Outlook) -> Cell {
        match self {
            Self::Actions => Cell::actions(outlook),
            Self::Damage => Cell::mean(outlook.mean_damage),
            Self::Hit => Cell::chance(outlook.hit_chance),
        }
    }

    fn title(self, outlook: &Outlook) -> String {
        match self {
            Self::Actions => capitalized(&outlook.fight()),
            Self::Damage => format!("Damage per {}", outlook.action),
            Self::Hit => "Chance to hit".to_owned(),
        }
    }
}

pub async fn run(study: &Study, pace: &Pace) -> Result<Finding, Problem> {
    let (mut axis, names) = (Axis::of(study, study.game(study.in_hand())?)?, study.names());
    let (mut measure, mut finding) = (study.choice(MEASURE)?, Finding::default());
    pace.plan(names.len() * axis.values.len());
    let (mut runs, mut refusal) = (vec![Vec::new(); names.len()], None);
    for value in std::mem::take(&mut axis.values) {
        match at(study, &names, (&axis.path, &value), pace).await {
            Ok(entries) => {
                runs.iter_mut().zip(entries).for_each(|(run, entry)| run.push(entry));
                axis.values.push(value);
            }
            Err(problem) => refusal = refusal.or(Some(problem)),
        }
    }
    match refusal {
        Some(problem) if axis.values.is_empty() => return Err(problem),
        Some(problem) => finding.remarks.push(format!("Some values are left out. {problem}")),
        None => {}
    }
    finding.rows = runs.concat();
    if measure == Measure::Actions
        && finding.rows.iter().all(|row| row.outlook.mean_actions.is_none())
    {
        finding.remarks.push("No fight has a mean length here, so this shows damage.".to_owned());
        measure = Measure::Damage;
    }

    let runs: Vec<&[Entry]> = finding.rows.chunks(axis.values.len()).collect();
    let first = &runs[0][0].outlook;
    let line = |run: &&[Entry]| Line {
        name: run[0].name.clone(),
        heights: run.iter().map(|entry| measure.cell(&entry.outlook).value).collect(),
    };
    let mut plot = Plot {
        x_axis: label(&axis.path),
        y_axis: measure.title(first),
        is_chance: measure == Measure::Hit,
        values: axis.values.iter().map(|value| axis.shown(value)).collect(),
        lines: runs.iter().map(line).collect(),
        crossings: Vec::new(),
    };
    let merit = crossings::Merit { is_low_better: (measure == Measure::Actions) != first.is_peril };
    finding.verdict = crossings::mark(&mut plot, merit);
    finding.table = table(&plot, &runs, measure, merit);
    finding.plot = Some(plot);
    Ok(finding)
}

/// Every set-up with one value at `path`.
async fn at(
    study: &Study,
    names: &[String],
    (path, value): (&str, &str),
    pace: &Pace,
) -> Result<Vec<Entry>, Problem> {
    let mut entries = Vec::new();
    for (setup, name) in names.iter().enumerate() {
        let changes = Params::default().with([(path, value)]);
        let params = study.params(setup).with(changes.iter());
        let outlook =
            Outlook::against(&Targets::default(), study.game(setup)?, &params, pace).await;
        let outlook = outlook.map_err(|problem| problem.of_setup(name))?;
        entries.push(Entry {
            at: Some(value.into()),
            ..Entry::new(name, outlook, Load { setup, changes })
        });
    }
    Ok(entries)
}

/// A row for each value, and a column for each set-up. A row loads its best.
fn table(plot: &Plot, runs: &[&[Entry]], measure: Measure, merit: crossings::Merit) -> Table {
    let names =
        plot.lines.iter().map(|line| if runs.len() > 1 { &line.name } else { &plot.y_axis });
    let row = |(place, shown): (usize, &String)| {
        let entries: Vec<&Entry> = runs.iter().map(|run| &run[place]).collect();
        let mut cells: Vec<_> = entries.iter().map(|entry| measure.cell(&entry.outlook)).collect();
        let best = (0..cells.len())
            .min_by(|&a, &b| merit.order(cells[a].value, cells[b].value))
            .unwrap_or(0);
        let height = cells[best].value;
        cells
            .iter_mut()
            .for_each(|cell| cell.is_best = runs.len() > 1 && is_same(cell.value, height));
        let is_numeric = plot.values.iter().all(|value| value.parse::<f64>().is_ok());
        cells.insert(
            0,
            Cell { value: shown.parse().ok().filter(|_| is_numeric), ..Cell::text(shown) },
        );
        let outlooks: Vec<_> = entries.iter().map(|entry| &entry.outlook).collect();
        TableRow { cells, ..TableRow::of(&outlooks, entries[best].load.clone()) }
    };
    Table {
        columns: std::iter::once(&plot.x_axis).chain(names).cloned().collect(),
        rows: plot.values.iter().enumerate().map(row).collect(),
    }
}
