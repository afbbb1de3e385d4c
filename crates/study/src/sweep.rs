//! Works out each set-up for every value of one input, which is a number or a skill rank.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::item::DETAILS;
use hitdice_format::report::wording::{capitalized, endless};
use hitdice_format::scenario::{FieldRole, Kind, NAME, Params, Strength, Sweep, Trail, join};
use hitdice_format::{Arrange, Refusal, named, names};
use hitdice_game::page::{Control, Widget};

use super::crossings::{self, Merit};
use super::goal::{Goal, require_a_spell};
use super::inquiry::StudiedGame;
use super::job::Pace;
use super::keys::{AXIS, FROM, MEASURE, TO};
use super::targets::Targets;
use super::{
    Cell, Entry, Finding, Inquiry, Line, Load, Outlook, Plot, Question, Study, Table, TableRow,
    wins,
};

named! {
    pub enum Measure { Actions = "actions", Damage = "damage", Hit = "hit", Win = "win", Failure = "failure", Effect = "effect" }
}

/// A wider range than this is sampled at intervals, so that a sweep has at most this many steps.
const MOST_STEPS: u32 = 100;

/// What players sweep most: their weapon's enchantment, and where the monster strikes, their
/// armor class.
const LIKELIEST: [[FieldRole; 2]; 2] =
    [[FieldRole::Weapon, FieldRole::Enchantment], [FieldRole::Hero, FieldRole::ArmorClass]];

/// The input that is swept.
pub struct Axis {
    pub path: String,
    pub values: Vec<String>,
}

impl Axis {
    /// The paths of the numbers and ranks that the set-ups' forms show, the likeliest first.
    pub fn offered(study: &Inquiry, game: StudiedGame) -> Vec<String> {
        let mut paths: Vec<String> = Vec::new();
        for control in controls(study) {
            let trail = game.schema().trail(&control.path);
            let can_be_swept = match control.widget {
                Widget::Select(_) => trail.has(FieldRole::Skills),
                Widget::Stepper { .. } => {
                    trail.field().is_none_or(|field| field.sweep != Sweep::Never)
                }
                _ => false,
            };
            if can_be_swept && !paths.contains(&control.path) {
                paths.push(control.path);
            }
        }
        let mut likeliest = LIKELIEST.map(|roles| game.schema().path_of(&roles));
        match Measure::of(study) {
            Ok(Measure::Failure) => likeliest = [casting_attribute(study), None],
            _ if study.zaps(game) => {
                likeliest =
                    [game.schema().path_of(&[FieldRole::Target, FieldRole::Distance]), None];
            }
            Ok(Measure::Effect) => likeliest = [casting_attribute(study), None],
            Ok(Measure::Win) => {}
            _ if study.is_peril(game) => {}
            _ => likeliest[1] = None,
        }
        paths.arrange_by_key(|path| !likeliest.iter().flatten().any(|likely| likely == path));
        paths
    }

    /// Returns the input chosen in the options, or else the first one offered, with its default
    /// range of values. The `from` and `to` options are not applied.
    pub fn usual(study: &Inquiry, game: StudiedGame) -> Result<(Self, Kind), Refusal> {
        let offered = Self::offered(study, game);
        let typed = study.options.filled(AXIS).or(offered.first().map(String::as_str));
        let (path, kind) = game
            .schema()
            .resolve(typed.unwrap_or_default())
            .map_err(|problem| Invalid.on(AXIS, problem.message))?;
        let trail = game.schema().trail(&path);
        let values = match kind {
            Kind::Integer { min, max, .. } => {
                let (from, to) = usual_range(&trail, min, max);
                numbers(from, to)
            }
            Kind::Strength => {
                let mut ladder: Vec<_> = Strength::ladder().collect();
                ladder.arrange();
                ladder.iter().map(Strength::to_string).collect()
            }
            Kind::Choice { options, .. } if trail.has(FieldRole::Skills) => {
                match controls(study).find(|control| control.path == path).map(|it| it.widget) {
                    Some(Widget::Select(ranks)) => {
                        ranks.into_iter().map(|rank| rank.value).collect()
                    }
                    _ => options.iter().map(ToString::to_string).collect(),
                }
            }
            _ => {
                let field = study.label(&path);
                return Err(Invalid.on(AXIS, format!("{field} is neither a number nor a rank.")));
            }
        };
        Ok((Self { path, values }, kind))
    }

    fn of(study: &Inquiry, game: StudiedGame) -> Result<Self, Refusal> {
        let (Self { path, mut values }, kind) = Self::usual(study, game)?;
        let ends = [(FROM, 0), (TO, values.len() - 1)];
        if let Kind::Integer { min, max, .. } = kind {
            let [from, to] = ends.map(|(key, usual)| match study.number(key)? {
                Some(end) if (min..=max).contains(&end) => Ok(end),
                Some(_) => Err(Invalid.on(key, format!("Expected a number from {min} to {max}."))),
                None => Ok(values[usual].parse().unwrap_or(min)),
            });
            return Ok(Self { path, values: numbers(from?, to?) });
        }
        let known = || values.iter().map(String::as_str);
        let [from, to] = ends.map(|(key, usual)| {
            let Some(typed) = study.options.filled(key) else { return Ok(usual) };
            names::find("value", known(), typed).map_err(|refusal| refusal.at(key))
        });
        let (from, to) = (from?, to?);
        values = values[from.min(to)..=from.max(to)].to_vec();
        if from > to {
            values.reverse();
        }
        Ok(Self { path, values })
    }
}

/// The path of what the selected set-up's hero casts with, such as Intelligence.
fn casting_attribute(study: &Inquiry) -> Option<String> {
    study.caster()?.attributes.into_iter().next().map(|control| control.path)
}

/// A value as the axis shows it.
fn shown(trail: &Trail<'_>, value: &str) -> String {
    let is_signed = trail.role() == FieldRole::Enchantment && !value.starts_with('-');
    if is_signed { format!("+{value}") } else { capitalized(value) }
}

fn controls(study: &Inquiry) -> impl Iterator<Item = Control> {
    let form = |place| Some(study.game(place).ok()?.form(&study.params(place)));
    let sections = (0..study.setups().len()).filter_map(form).flatten();
    sections.flat_map(|section| section.rows.into_iter().chain(section.more).flatten())
}

/// Returns the default range of a sweep. This is the field's declared usual range if it has one.
/// Otherwise it is the field's whole range, or the part from 0 to 30 if that is very wide.
fn usual_range(trail: &Trail<'_>, min: i32, max: i32) -> (i32, i32) {
    match trail.field().map(|field| field.sweep) {
        Some(Sweep::Usually(from, to)) => (from, to),
        _ if max - min > MOST_STEPS as i32 => (min.max(0), max.min(30)),
        _ => (min, max),
    }
}

fn numbers(from: i32, to: i32) -> Vec<String> {
    let step = from.abs_diff(to).div_ceil(MOST_STEPS).max(1);
    let number = |count: u32| from + (count * step) as i32 * (to - from).signum();
    let before_the_end = (0..from.abs_diff(to).div_ceil(step)).map(number);
    before_the_end.chain([to]).map(|number| number.to_string()).collect()
}

impl Measure {
    /// What a sweep follows if nothing is chosen.
    pub fn usual(study: &Inquiry) -> Self {
        match study.usual_goal(&study.places()) {
            Goal::Failure => Self::Failure,
            Goal::Effect => Self::Effect,
            Goal::Actions | Goal::Win => Self::Actions,
        }
    }

    pub fn of(study: &Inquiry) -> Result<Self, Refusal> {
        study
            .options
            .filled(MEASURE)
            .map_or_else(|| Ok(Self::usual(study)), |_| study.choice(MEASURE))
    }

    fn cell(self, outlook: &Outlook) -> Cell {
        match self {
            Self::Actions => Cell::actions(outlook),
            Self::Damage => Cell::mean(outlook.mean_damage),
            Self::Hit => Cell::chance(outlook.hit_chance),
            Self::Effect => Cell::effect(outlook),
            Self::Failure => Cell::failure(outlook),
            Self::Win => {
                outlook.fight.as_ref().map_or(Cell::text("?"), |odds| Cell::chance(odds.chance_won))
            }
        }
    }

    fn title(self, rows: &[Entry]) -> String {
        let outlook = &rows[0].outlook;
        match self {
            Self::Actions => capitalized(&outlook.fight()),
            Self::Damage => format!("Damage per {}", outlook.action),
            Self::Hit => {
                format!("Chance {}", Outlook::hit_label(rows.iter().map(|it| &it.outlook)))
            }
            Self::Effect => Outlook::effect_heading(rows.iter().map(|it| &it.outlook)),
            Self::Failure => "Spell failure".to_owned(),
            Self::Win => "Chance to win".to_owned(),
        }
    }

    pub fn goal(self) -> Goal {
        match self {
            Self::Win => Goal::Win,
            Self::Failure => Goal::Failure,
            Self::Effect => Goal::Effect,
            Self::Actions | Self::Damage | Self::Hit => Goal::Actions,
        }
    }

    /// The indexes of the best of these results. Lengths go by the order of a comparison, which
    /// also tells apart those that have no mean, or that kill different numbers of a set.
    fn best(self, outlooks: &[&Outlook]) -> Vec<usize> {
        let merit = self.merit(outlooks[0].is_peril);
        let is_no_worse = |one: &Outlook, other: &Outlook| match self {
            Self::Actions => one.ties(other) || one.better(other).is_le(),
            _ => merit.order(self.cell(one).value, self.cell(other).value).is_le(),
        };
        let is_best = |&place: &usize| outlooks.iter().all(|it| is_no_worse(outlooks[place], it));
        (0..outlooks.len()).filter(is_best).collect()
    }

    fn merit(self, is_peril: bool) -> Merit {
        match self {
            Self::Win | Self::Effect => Merit { is_low_better: false, missing: f64::NEG_INFINITY },
            Self::Failure => Merit { is_low_better: true, missing: f64::INFINITY },
            _ => {
                Merit { is_low_better: (self == Self::Actions) != is_peril, missing: f64::INFINITY }
            }
        }
    }
}

pub async fn run(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    let game = study.game(study.in_hand())?;
    let (mut axis, mut measure) = (Axis::of(study, game)?, Measure::of(study)?);
    let (names, goal, mut finding) = (names(study, &axis.path), measure.goal(), Finding::default());
    let targets_of = |setup| goal.targets(study, study.game(setup)?);
    let targets: Vec<_> = study.places().into_iter().map(targets_of).collect::<Result<_, _>>()?;
    pace.plan(targets.iter().map(Targets::count).sum::<usize>() * axis.values.len());
    let (mut runs, mut refusal) = (vec![Vec::new(); names.len()], None);
    for value in std::mem::take(&mut axis.values) {
        match at(study, &names, &targets, (&axis.path, &value), goal, pace).await {
            Ok(entries) => {
                runs.iter_mut().zip(entries).for_each(|(run, entry)| run.push(entry));
                axis.values.push(value);
            }
            Err(problem) => refusal = refusal.or(Some(problem)),
        }
    }
    match refusal {
        Some(problem) if axis.values.is_empty() => return Err(problem),
        Some(problem) => {
            let why = study.explain(Question::Sweep, &problem);
            finding.remarks.push(format!("Some values are left out. {why}"));
        }
        None => {}
    }
    let own = &targets[study.in_hand()];
    let params = study.params_with(study.in_hand(), &runs[study.in_hand()][0].load.changes);
    finding.remarks.extend(own.remarks(game, &params));
    finding.remarks.extend(own.unarmed(game, &params).filter(|_| goal == Goal::Win));
    finding.rows = runs.concat();
    wins::require_a_fight(&finding.rows, MEASURE)?;
    require_a_spell(&finding.rows, MEASURE)?;
    if measure == Measure::Actions && finding.rows.iter().all(|row| row.outlook.actions().is_none())
    {
        finding.remarks.push("A kill may never come here, so this shows damage.".to_owned());
        measure = Measure::Damage;
    }

    let runs: Vec<&[Entry]> = finding.rows.chunks(axis.values.len()).collect();
    let first = &runs[0][0].outlook;
    let line = |run: &&[Entry]| Line {
        name: run[0].name.clone(),
        heights: run.iter().map(|entry| measure.cell(&entry.outlook).value).collect(),
    };
    let trail = game.schema().trail(&axis.path);
    let mut plot = Plot {
        x_axis: study.label(&axis.path),
        y_axis: measure.title(&finding.rows),
        is_chance: matches!(
            measure,
            Measure::Hit | Measure::Win | Measure::Failure | Measure::Effect
        ),
        values: axis.values.iter().map(|value| shown(&trail, value)).collect(),
        lines: runs.iter().map(line).collect(),
        crossings: Vec::new(),
    };
    let best_at = |place: usize| {
        measure.best(&runs.iter().map(|run| &run[place].outlook).collect::<Vec<_>>())
    };
    let best: Vec<_> = (0..axis.values.len()).map(best_at).collect();
    finding.verdict = crossings::mark(&mut plot, measure.merit(first.is_peril), &best);
    if measure == Measure::Actions
        && runs.iter().flat_map(|run| *run).any(|row| !row.outlook.unkilled.is_empty())
    {
        finding.verdict += match runs.len() > 1 && !first.is_peril {
            true => {
                " What can kill more of the set is better, and each mean is among those it kills."
            }
            false => " Monsters with whom the fight may never end are left out of the means.",
        };
    }
    let left_out = finding.rows.iter().filter_map(|row| row.outlook.left_out()).reduce(f64::max);
    if let Some(chance) = left_out.filter(|_| measure == Measure::Actions) {
        finding.verdict += &format!(" At worst {}, and those are left out.", endless(chance));
    }
    finding.verdict += &wins::doubts(&runs);
    finding.table = table(&plot, &runs, measure, &best);
    if game.schema().path_of(&[FieldRole::Hero, FieldRole::IsAMob]).is_some() {
        // A MUD's CSV goes by the attacker and the defender, whichever of them is the player.
        let name = Params::default().in_a_players_words(game.schema(), &axis.path);
        finding.table.csv_names.push((plot.x_axis.clone(), capitalized(&name)));
    }
    finding.plot = Some(plot);
    Ok(finding)
}

/// What the lines are called. The input that is swept no longer sets any of them apart.
fn names(study: &Study, path: &str) -> Vec<String> {
    let mut study = study.clone();
    study.setups.iter_mut().for_each(|setup| setup.changes.remove(path));
    study.names()
}

/// Whether `path` is a detail of an item that this set-up lacks and another has, as a weapon's
/// enchantment is for bare hands. Its line is then flat.
fn lacks_the_item(study: &Inquiry, setup: usize, path: &str) -> bool {
    let Some((item, _)) = path.rsplit_once('.').filter(|(_, key)| DETAILS.contains(key)) else {
        return false;
    };
    let has_it = |place| study.params(place).filled(&join(item, NAME.key)).is_some();
    !has_it(setup) && study.places().into_iter().any(has_it)
}

/// Works out every set-up with the field at `path` set to `value`.
async fn at(
    study: &Inquiry,
    names: &[String],
    targets: &[Targets],
    (path, value): (&str, &str),
    goal: Goal,
    pace: &Pace,
) -> Result<Vec<Entry>, Refusal> {
    let mut entries = Vec::new();
    for (setup, name) in names.iter().enumerate() {
        let change = (!lacks_the_item(study, setup, path)).then_some((path, value));
        let changes = Params::default().with(change);
        let params = study.params_with(setup, &changes);
        let outlook =
            Outlook::against(&targets[setup], goal, study.game(setup)?, &params, pace).await;
        let outlook = outlook.map_err(|problem| study.of_setup(setup, problem))?;
        entries.push(Entry {
            at: Some(value.into()),
            ..Entry::new(name, outlook, Load { setup, changes })
        });
    }
    Ok(entries)
}

/// Builds a table with a row for each value and a column for each set-up. Choosing a row loads the
/// set-up that is best at that value.
fn table(plot: &Plot, runs: &[&[Entry]], measure: Measure, best: &[Vec<usize>]) -> Table {
    let names =
        plot.lines.iter().map(|line| if runs.len() > 1 { &line.name } else { &plot.y_axis });
    let row = |(place, shown): (usize, &String)| {
        let entries: Vec<&Entry> = runs.iter().map(|run| &run[place]).collect();
        let mut cells: Vec<_> = entries.iter().map(|entry| measure.cell(&entry.outlook)).collect();
        best[place].iter().for_each(|&line| cells[line].is_best = runs.len() > 1);
        let best = best[place].first().copied().unwrap_or(0);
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
        ..Table::default()
    }
}
