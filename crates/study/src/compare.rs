//! The set-ups side by side, and the chance that one kills sooner than another.

use hitdice_dice::{Kills, Pmf, share};
use hitdice_format::report::wording::{capitalized, decimal, percent};
use hitdice_format::scenario::{Field, Params};
use hitdice_format::{Arrange, Refusal, named};
use hitdice_game::Encounter;

use super::goal::Goal;
use super::job::Pace;
use super::keys::{COMPARED_BY, CURVES};
use super::targets::{Targets, Trials};
use super::{
    Cell, Entry, Finding, Inquiry, Line, Load, Outlook, Plot, Race, Table, failures, wins,
};

named! {
    pub enum Curves { Kill = "kill", Damage = "damage" }
}

/// A curve ends where only this much probability remains. `MOST_VALUES` limits its number of
/// points.
const UNDRAWN: f64 = 0.002;
const MOST_VALUES: i32 = 120;

/// A race is not reported if both fights outlast what is followed with this chance or more, which
/// would show in its percentages.
const UNDECIDED: f64 = 1e-4;

/// The full result of one set-up against one target.
struct Bout {
    outlook: Outlook,
    damage: Pmf,
    kills: Option<Kills>,
}

impl Bout {
    async fn of(mut encounter: Encounter, species: Option<&'static Field>) -> Self {
        let damage = encounter.engine.damage();
        let kills = match &encounter.hit_points {
            Some(full) => encounter.engine.paced_actions_to_kill(full).await.ok(),
            None => None,
        };
        let outlook =
            Outlook::with(encounter, species, &damage, kills.as_ref().map(|kills| kills.length));
        Self { outlook, damage: damage.with_misses(), kills }
    }
}

/// One set-up against each target.
struct Side(Trials<Bout>);

impl Side {
    fn new(mut trials: Trials<Bout>, targets: &Targets) -> Self {
        for (name, trial) in &mut trials {
            trial.iter_mut().for_each(|bout| bout.outlook.weight = targets.weight(*name));
        }
        Self(trials)
    }

    fn total_weight(&self) -> f64 {
        self.bouts().map(|bout| bout.outlook.weight).sum()
    }

    fn bouts(&self) -> impl Iterator<Item = &Bout> {
        self.0.iter().filter_map(|(_, bout)| bout.as_ref().ok())
    }

    /// The average of a figure, if every bout has it.
    fn mean(&self, figure: impl Fn(&Bout) -> Option<f64>) -> Option<f64> {
        let weighed = |bout: &Bout| Some(figure(bout)? * bout.outlook.weight);
        Some(self.bouts().map(weighed).sum::<Option<f64>>()? / self.total_weight())
    }

    /// Returns the chance that this set-up's fight ends in an instant kill, averaged over the
    /// targets.
    fn outright(&self) -> Option<f64> {
        self.mean(|bout| Some(bout.kills.as_ref()?.outright))
    }

    fn outlook(&self) -> Result<Outlook, Refusal> {
        let figures = |bout: &Result<Bout, Refusal>| {
            Ok(bout.as_ref().map_err(Refusal::clone)?.outlook.clone())
        };
        Outlook::average(self.0.iter().map(|(name, bout)| (*name, figures(bout))).collect())
    }

    /// Returns the chances that this set-up's fight ends sooner than `other`'s, and that it ends
    /// later. Only fights against the same target are compared. Returns `None` if too many of them
    /// are too long to tell.
    fn race(&self, other: &Self) -> Option<(f64, f64)> {
        let (mut sooner, mut later, mut level, mut undecided) = (0.0, 0.0, 0.0, 0.0);
        for (name, ours) in &self.0 {
            let theirs = other.0.iter().find(|(known, _)| known == name);
            let (Ok(ours), Some((_, Ok(theirs)))) = (ours, theirs) else { continue };
            let weight = ours.outlook.weight;
            let harmless = [ours, theirs].map(|bout| bout.outlook.is_harmless());
            let (ours, theirs) = (ours.kills.as_ref()?, theirs.kills.as_ref()?);
            sooner += weight * ends_first(ours, theirs);
            later += weight * ends_first(theirs, ours);
            level +=
                weight * ours.chances.iter().map(|(n, p)| p * theirs.chances.at(n)).sum::<f64>();
            let both_go_on = weight * ours.tail * theirs.tail;
            level += both_go_on;
            undecided += if harmless == [true; 2] { 0.0 } else { both_go_on };
        }
        (undecided < UNDECIDED * (sooner + later + level))
            .then(|| (share(sooner, later + level), share(later, sooner + level)))
    }
}

fn ends_first(one: &Kills, other: &Kills) -> f64 {
    let longer = |actions| other.chances.total_where(|theirs| theirs > actions) + other.tail;
    one.chances.iter().map(|(actions, chance)| chance * longer(actions)).sum()
}

pub async fn run(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    match study.goal(COMPARED_BY, &study.places())? {
        Goal::Win => return wins::compare(study, pace).await,
        goal @ (Goal::Failure | Goal::Effect) => return failures::compare(study, goal, pace).await,
        Goal::Actions => {}
    }
    let (curves, names) = (study.choice(CURVES)?, study.names());
    let (mut finding, mut sides) = (Finding::default(), Vec::new());
    for (setup, name) in names.iter().enumerate() {
        let (game, params) = (study.game(setup)?, study.params(setup));
        let targets = Targets::of(study, game)?;
        pace.plan(names.len() * targets.count());
        let of_this = |problem: Refusal| study.of_setup(setup, problem);
        let trials = targets.try_each(game, &params, pace, Bout::of).await.map_err(of_this)?;
        let side = Side::new(trials, &targets);
        let load = Load { setup, changes: Params::default() };
        finding.rows.push(Entry::new(name, side.outlook().map_err(of_this)?, load));
        finding.remarks = targets.remarks(game, &params);
        sides.push(side);
    }

    finding.table = Table::of("Set-up", &finding.rows);
    if finding.rows.iter().any(|row| row.outlook.instant_kill > 0.0) {
        let cells = sides.iter().map(|side| side.outright().map_or(Cell::text("–"), Cell::chance));
        finding.table.add("Fights that end in one", cells);
    }
    finding.plot = Some(plot(curves, &finding.rows, &sides));
    judge(&mut finding, &sides);
    Ok(finding)
}

/// Highlights the best set-up in the table, and writes the verdict.
fn judge(finding: &mut Finding, sides: &[Side]) {
    let rows = &finding.rows;
    let mut order: Vec<usize> = (0..rows.len()).collect();
    order.arrange_by(|&a, &b| rows[a].outlook.sooner(&rows[b].outlook));
    let is_peril = rows[0].outlook.is_peril;
    if rows.iter().any(|row| row.outlook.is_peril != is_peril) {
        finding.verdict =
            "These cannot be ranked: in some you attack, and in some the monster does.".into();
        return;
    }
    if is_peril {
        order.reverse();
    }
    let (best, Some(second)) = (&rows[order[0]], order.get(1).map(|&place| &rows[place])) else {
        finding.verdict =
            "There is one set-up. Duplicate it and change something to compare them.".into();
        return;
    };
    if rows.iter().all(|row| row.outlook.is_harmless()) {
        finding.verdict = "No damage is counted with any of these.".into();
        return;
    }
    for (row, entry) in finding.table.rows.iter_mut().zip(rows) {
        row.cells[0].is_best = entry.outlook.ties(&best.outlook);
    }
    let race = |&place: &usize| {
        let (sooner, later) = sides[order[0]].race(&sides[place])?;
        Some(Race { first: best.name.clone(), second: rows[place].name.clone(), sooner, later })
    };
    finding.races = order[1..].iter().filter_map(race).collect();

    let mut races = finding.races.iter().map(|race| (race, odds(race, is_peril))).peekable();
    finding.verdict = lead(best, second);
    if let Some((_, odds)) = races.next_if(|(race, _)| race.second == second.name) {
        finding.verdict += &format!(" {odds}");
    } else if order[..2].iter().all(|&it| sides[it].bouts().all(|bout| bout.kills.is_some())) {
        finding.verdict += " The fights may go on too long to tell how often each ends sooner.";
    }
    finding.remarks.extend(races.map(|(race, odds)| {
        format!("{} against {}. {odds}", capitalized(&race.first), race.second)
    }));
    if let Some(chance) = sides[order[0]].outright().filter(|&chance| chance > 0.0 && !is_peril) {
        finding.verdict += &format!(" An instant kill ends {} of its fights.", percent(chance));
    }
    if let (Some(worst), false) = (best.outlook.worst_case, is_peril) {
        finding.verdict += &format!(" Its worst case is {worst}.");
    }
}

fn lead(best: &Entry, second: &Entry) -> String {
    let (ours, theirs, other) = (&best.outlook, &second.outlook, &second.name);
    let (name, figure) = (capitalized(&best.name), ours.headline());
    if ours.ties(theirs) {
        return format!("{name} and {other} are level, at {figure}.");
    }
    match ours.actions().zip(theirs.actions()) {
        _ if ours.unkilled.len() != theirs.unkilled.len() && !ours.is_peril => {
            format!("{name} is best: it can kill more of these than {other}.")
        }
        Some((mean, next)) => {
            let (part, way) =
                ((mean / next - 1.0).abs(), if mean < next { "fewer" } else { "more" });
            format!(
                "{name} is best: {figure}, {}% {way} than with {other}.",
                decimal(part * 100.0, 1)
            )
        }
        None => format!("{name} is best: {figure}, against {} with {other}.", theirs.headline()),
    }
}

fn odds(race: &Race, is_peril: bool) -> String {
    let (sooner, later) = (percent(race.sooner), percent(race.later));
    match is_peril {
        true => format!("You last longer {later} of the time, and die sooner {sooner}."),
        false => format!("It kills sooner {sooner} of the time, and later {later}."),
    }
}

fn plot(curves: Curves, rows: &[Entry], sides: &[Side]) -> Plot {
    let first = &rows[0].outlook;
    let has_fights = sides.iter().flat_map(Side::bouts).any(|bout| bout.kills.is_some());
    let is_of_kills = curves == Curves::Kill && has_fights;
    // Gives a set-up's distribution and its chance of an instant kill, both averaged over the
    // targets. On a damage curve, an instant kill counts as more than any damage.
    let mixed = |side: &Side| {
        let (mut all, total) = (Pmf::default(), side.total_weight());
        for bout in side.bouts() {
            let own = if is_of_kills { &bout.kills.as_ref()?.chances } else { &bout.damage };
            all.mix(own, bout.outlook.weight / total);
        }
        Some((all, side.mean(|bout| Some(bout.outlook.instant_kill))?))
    };
    let mixtures: Vec<_> = sides.iter().map(mixed).collect();
    let ends = mixtures
        .iter()
        .flatten()
        .filter_map(|(all, _)| all.quantile(all.total() * (1.0 - UNDRAWN)));
    let last = ends.max().unwrap_or(1).max(1) + i32::from(!is_of_kills);
    let step = (last as usize).div_ceil(MOST_VALUES as usize);
    let values = || (0..last + step as i32).step_by(step);
    let height = |(all, outright): &(Pmf, f64), value| match is_of_kills {
        true => share(
            all.total_where(|n| n <= value),
            (1.0 - all.total_where(|n| n <= value)).max(all.total_where(|n| n > value)),
        ),
        false => share(all.total_where(|n| n >= value) + outright, all.total_where(|n| n < value)),
    };
    let line = |(row, mixture): (&Entry, &Option<_>)| Line {
        name: row.name.clone(),
        heights: values().map(|value| Some(height(mixture.as_ref()?, value))).collect(),
    };
    let (x_axis, y_axis) = match (is_of_kills, first.is_peril) {
        (true, true) => (capitalized(first.action) + "s", "Chance of being dead by then"),
        (true, false) => (capitalized(first.action) + "s", "Chance of a kill by then"),
        (false, _) => (format!("Damage of one {}", first.action), "Chance of at least this"),
    };
    Plot {
        x_axis,
        y_axis: y_axis.to_owned(),
        is_chance: true,
        values: values().map(|value| value.to_string()).collect(),
        lines: rows.iter().zip(&mixtures).map(line).collect(),
        crossings: Vec::new(),
    }
}
