//! The logs of every way through a blow, merged into one list of steps that adds up.

use crate::log::Entry;
use crate::outcomes::{Outcomes, Way};
use crate::planes::{Aftermath, Key, PLENTY, Planes};
use crate::{Blow, Dice, Hit, Operation, Pmf, Roll, Spread, Step, share};

/// The explanation of one blow of an action.
#[derive(Clone, Debug)]
pub struct Account {
    /// Which blow, from 0.
    pub index: usize,
    /// The chance that it is made.
    pub made: f64,
    /// The chance that it lands, once made. Instant kills count.
    pub hit: f64,
    /// The chance that it kills outright, once made.
    pub instant_kill: f64,
    /// The terms of the to-hit total.
    pub to_hit: Vec<Line>,
    /// The damage of a hit that does not kill outright. Empty if there is no such hit.
    pub damage: Pmf,
    /// The steps that lead to `damage`.
    pub steps: Vec<Line>,
    /// What else can happen, with its chance once the blow is made.
    pub events: Vec<(Step, f64)>,
    /// This blow's part of the mean damage of the actions that do not kill outright.
    pub adds: f64,
}

/// One step of a total, over every way through the rule.
#[derive(Clone, Debug)]
pub struct Line {
    /// Its name.
    pub step: Step,
    /// What it does, or `None` if that is not always the same.
    pub operation: Option<Operation>,
    /// The chance that it applies.
    pub chance: f64,
    /// The total after it, whether it applied or not.
    pub total: Spread,
}

/// An account of each blow, and where they leave a [sturdy](Planes::sturdy) defender.
pub(crate) fn accounts(outcomes: &mut Outcomes) -> (Vec<Account>, Aftermath) {
    let mut planes = Planes::sturdy(&outcomes.rule.starts());
    let mut after = Aftermath::default();
    let mut blows = Vec::new();
    while !planes.is_empty() {
        let index = blows.len();
        planes = planes.noticed(&*outcomes.rule);
        blows.push((ways_from(outcomes, index, &planes), after.dead + after.alive.total()));
        planes = planes.strike(outcomes, index, &mut after);
    }

    let survives = after.alive.total();
    let mut survives_from = |index, state| match after.dead > 0.0 {
        true => Planes::sturdy(&[(state, 1.0)]).act(outcomes, index).alive.total(),
        false => 1.0,
    };
    let mut accounts = Vec::new();
    for (index, (ways, ended)) in blows.iter().enumerate() {
        let dealt = hits(ways).fold(0.0, |sum, (way, hit)| {
            sum + way.weight * hit.damage.mean() * survives_from(index + 1, way.value.1)
        });
        let adds = if survives > 0.0 { dealt / survives } else { 0.0 };
        accounts.extend(account(index, ways, *ended, adds));
    }
    (accounts, after)
}

/// The distribution and the steps of a total that starts from [`Dice::total`]: a number of shots,
/// a chance to cast. An action can call the same `rule` and [`reveal`](Roll::reveal) what it gives.
pub fn explained(rule: impl Fn(&Dice) -> Roll<'_>) -> (Pmf, Vec<Line>) {
    let paths = Dice::every_path(true, |dice| rule(dice).into_pmf());
    let mut total = Pmf::default();
    paths.iter().for_each(|path| total.mix(&path.value, path.weight));
    let runs = paths.iter().map(|path| Run {
        weight: path.weight,
        entries: &path.log.aside,
        end: Spread::of(&path.value),
    });
    (total, lines(runs.collect()))
}

/// Every way through blow `index` for the defenders in `planes`, weighted by their chance.
fn ways_from(outcomes: &mut Outcomes, index: usize, planes: &Planes) -> Vec<Way> {
    let mut all = Vec::new();
    let planes: Vec<_> = planes.iter().collect();
    for alike in planes.chunk_by(|a, b| a.0.state == b.0.state) {
        let reached: f64 = alike.iter().map(|(_, hit_points)| hit_points.total()).sum();
        let mut missing = Pmf::default();
        for mut way in outcomes.logged_ways(index, alike[0].0.state) {
            way.weight *= reached;
            if let Some(Blow::Hit(hit @ Hit { drain: Some(_), .. })) = &mut way.value.0 {
                if missing.is_empty() {
                    missing = alike.iter().flat_map(|(key, left)| wounds(key, left)).collect();
                }
                way.log.damage.extend(fall_to_maximum(hit, &missing));
            }
            all.push(way);
        }
    }
    all
}

/// How far below their maximum the defenders of one plane are.
fn wounds(key: &Key, hit_points: &Pmf) -> impl Iterator<Item = (i32, f64)> {
    let maximum = key.maximum.unwrap_or(PLENTY);
    hit_points.iter().map(move |(left, chance)| (maximum - left, chance))
}

/// Counts as damage the hit points that a drain leaves above the maximum, if there can be any.
/// The defender is `missing` so many of them.
pub(crate) fn fall_to_maximum(hit: &mut Hit, missing: &Pmf) -> Option<Entry> {
    let drain = hit.drain.filter(|drain| drain.amount - missing.min() > hit.damage.min())?;
    let (mut lost, mut falls, mut stays) = (Pmf::default(), 0.0, 0.0);
    for (missing, chance) in missing.iter() {
        let excess = drain.amount - missing;
        lost.mix(&hit.damage.map(|damage| damage.max(excess)), chance);
        let (below, enough) = hit.damage.totals_by(|damage| damage < excess);
        falls += chance * below;
        stays += chance * enough;
    }
    (falls > 0.0).then(|| {
        let before = Spread::of(&hit.damage);
        hit.damage = lost.normalized();
        Entry {
            step: drain.step,
            operation: Operation::Other("≥ drain"),
            chance: share(falls, stays),
            before,
            after: Spread::of(&hit.damage),
        }
    })
}

fn hits(ways: &[Way]) -> impl Iterator<Item = (&Way, &Hit)> {
    ways.iter().filter_map(|way| match &way.value.0 {
        Some(Blow::Hit(hit)) => Some((way, hit)),
        _ => None,
    })
}

/// The account of one blow, unless it is never made. `ended` is the chance of not getting this far.
fn account(index: usize, ways: &[Way], ended: f64, adds: f64) -> Option<Account> {
    let (made, unmade): (Vec<&Way>, Vec<&Way>) =
        ways.iter().partition(|way| !matches!(way.value.0, None | Some(Blow::Skipped)));
    if made.is_empty() {
        return None;
    }
    let weight = |ways: &[&Way]| ways.iter().map(|way| way.weight).sum::<f64>();
    let chance_that = |test: &dyn Fn(&Way) -> bool| {
        let (yes, no): (Vec<&Way>, Vec<&Way>) = made.iter().partition(|way| test(way));
        share(weight(&yes), weight(&no))
    };

    let mut damage = Pmf::default();
    hits(ways).for_each(|(way, hit)| damage.mix(&hit.damage, way.weight));
    let to_hit = made.iter().filter_map(|way| {
        let end = way.log.to_hit.last()?.after;
        Some(Run { weight: way.weight, entries: &way.log.to_hit, end })
    });
    let steps = hits(ways).map(|(way, hit)| Run {
        weight: way.weight,
        entries: &way.log.damage,
        end: Spread::of(&hit.damage),
    });
    let mut events: Vec<(Step, f64)> = Vec::new();
    for &event in made.iter().flat_map(|way| &way.log.events) {
        if events.iter().all(|&(known, _)| known != event) {
            events.push((event, chance_that(&|way| way.log.events.contains(&event))));
        }
    }
    Some(Account {
        index,
        made: share(weight(&made), weight(&unmade) + ended),
        hit: chance_that(&|way| !matches!(way.value.0, Some(Blow::Miss))),
        instant_kill: chance_that(&|way| matches!(way.value.0, Some(Blow::Kill))),
        to_hit: lines(to_hit.collect()),
        damage: damage.normalized(),
        steps: lines(steps.collect()),
        events,
        adds,
    })
}

/// What is still to be merged of one way's steps.
struct Run<'a> {
    weight: f64,
    entries: &'a [Entry],
    end: Spread,
}

/// Merges runs that each have some of the steps, keeping the order of every one.
fn lines(mut runs: Vec<Run<'_>>) -> Vec<Line> {
    let mut lines = Vec::new();
    while let Some(step) = next_step(&runs) {
        lines.push(take_line(step, &mut runs));
    }
    lines
}

/// A step that some run has next, and no run has later.
fn next_step(runs: &[Run<'_>]) -> Option<Step> {
    let mut heads = runs.iter().filter_map(|run| Some(run.entries.first()?.step));
    let comes_later = |step: &Step| {
        runs.iter().any(|run| run.entries.iter().skip(1).any(|entry| entry.step == *step))
    };
    let first = heads.next()?;
    Some(std::iter::once(first).chain(heads).find(|step| !comes_later(step)).unwrap_or(first))
}

fn take_line(step: Step, runs: &mut [Run<'_>]) -> Line {
    let mut total = Spread { mean: 0.0, min: i32::MAX, max: i32::MIN };
    let (mut applies, mut passes) = (0.0, 0.0);
    let mut operations = Vec::new();
    for run in runs {
        let (chance, spread) = match run.entries {
            [entry, rest @ ..] if entry.step == step => {
                run.entries = rest;
                operations.push(entry.operation);
                (entry.chance, entry.after)
            }
            // The next entry's start, not the last one's end: the test that skipped this step
            // may have narrowed the total since.
            [later, ..] => (0.0, later.before),
            [] => (0.0, run.end),
        };
        applies += run.weight * chance;
        passes += run.weight * (1.0 - chance);
        total.mean += run.weight * spread.mean;
        (total.min, total.max) = (total.min.min(spread.min), total.max.max(spread.max));
    }
    total.mean = (total.mean / (applies + passes)).clamp(total.min.into(), total.max.into());
    operations.dedup();
    let operation = if let [only] = operations[..] { Some(only) } else { None };
    Line { step, operation, chance: share(applies, passes), total }
}
