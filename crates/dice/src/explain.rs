//! Builds the step-by-step explanation of a blow from the logs of all its paths.
//!
//! Different paths log different steps, since a bonus may apply on one and not on another. The logs
//! are merged into a single list. Each line has the chance that its step applies, and the running
//! total averaged over all the paths, including those that skip the step. So the last line agrees
//! with the distribution of the total.
//!
//! For example, if a rule adds d2 and then, one time in four, adds 2, the first line has chance 1
//! and a mean of 1.5, and the second has chance 1/4 and a mean of 2.

use crate::joint_pmf::{ActionResult, HUGE_HIT_POINTS, JointPmf, Key};
use crate::log::Entry;
use crate::outcomes::{BlowPath, OutcomeCache};
use crate::pace::Meter;
use crate::{Blow, Dice, Hit, Operation, Pmf, Roll, Spread, Step, share};

/// Playing or explaining this many paths takes about a millisecond.
const PATHS_BETWEEN_PAUSES: usize = 300;

/// The explanation of one blow of an action.
#[derive(Clone, Debug)]
pub struct Account {
    /// The blow's number within its action, counted from 0.
    pub index: usize,
    /// The chance that it is made.
    pub made: f64,
    /// The chance that it lands, given that it is made. Instant kills count as landing.
    pub hit: f64,
    /// The chance that it kills outright, given that it is made.
    pub instant_kill: f64,
    /// The terms of the to-hit total.
    pub to_hit: Vec<Line>,
    /// The distribution of damage, given a hit that does not kill outright. It is empty if there is
    /// no such hit.
    pub damage: Pmf,
    /// The steps that lead to `damage`.
    pub steps: Vec<Line>,
    /// Each event that the rule can [report](Dice::tell), with its chance given that the blow is
    /// made.
    pub events: Vec<(Step, f64)>,
    /// This blow's contribution to the action's expected damage, given that no blow of the action
    /// kills outright. The contributions of all the blows add up to that expected damage.
    pub adds: f64,
}

/// One step of a total, summarized over every path through the rule.
#[derive(Clone, Debug)]
pub struct Line {
    /// Its name.
    pub step: Step,
    /// What it does, or `None` if that is not always the same.
    pub operation: Option<Operation>,
    /// The chance that it applies.
    pub chance: f64,
    /// The running total after this step, over all paths, whether the step applied on them or not.
    pub total: Spread,
}

/// Explains each blow of one action on a defender with [`HUGE_HIT_POINTS`]. It also returns the
/// result of that action, from which the caller can read the damage.
pub(crate) async fn accounts(outcomes: &mut OutcomeCache) -> (Vec<Account>, ActionResult) {
    let mut joint = JointPmf::with_huge_hit_points(&outcomes.rule.starts());
    let mut after = ActionResult::default();
    let (mut blows, mut meter) = (Vec::new(), Meter::new(PATHS_BETWEEN_PAUSES));
    while !joint.is_empty() {
        let index = blows.len();
        joint = joint.observed(&*outcomes.rule);
        let paths = paths_from(outcomes, index, &joint, &mut meter).await;
        blows.push((paths, after.dead + after.alive.total()));
        joint = joint.apply_blow(outcomes, index, &mut after);
    }

    // `adds` is conditional on no instant kill, so each hit is weighted by the chance that none of
    // the later blows kills outright.
    let survives = after.alive.total();
    let mut survives_from = |index, state| match after.dead > 0.0 {
        true => JointPmf::with_huge_hit_points(&[(state, 1.0)])
            .apply_action(outcomes, index)
            .alive
            .total(),
        false => 1.0,
    };
    let mut accounts = Vec::new();
    for (index, (paths, ended)) in blows.iter().enumerate() {
        let dealt = hits(paths).fold(0.0, |sum, (path, hit)| {
            sum + path.weight * hit.damage.mean() * survives_from(index + 1, path.value.1)
        });
        let adds = if survives > 0.0 { dealt / survives } else { 0.0 };
        accounts.extend(account(index, paths, *ended, adds));
        meter.add(paths.len()).await;
    }
    (accounts, after)
}

/// Computes the distribution and the explanation of a total that starts from [`Dice::total`], such
/// as a number of shots. An action can call the same `rule` and [`reveal`](Roll::reveal) its
/// result.
pub fn explained(rule: impl Fn(&Dice) -> Roll<'_>) -> (Pmf, Vec<Line>) {
    let paths = Dice::every_path(true, |dice| rule(dice).into_pmf());
    let mut total = Pmf::default();
    paths.iter().for_each(|path| total.mix(&path.value, path.weight));
    let cursors = paths.iter().map(|path| Cursor {
        weight: path.weight,
        entries: &path.log.other,
        end: Spread::of(&path.value),
    });
    (total, lines(cursors.collect()))
}

/// Every path through blow `index` from each state in `joint`. Each path's weight is multiplied by
/// the probability of its state.
async fn paths_from(
    outcomes: &mut OutcomeCache,
    index: usize,
    joint: &JointPmf,
    meter: &mut Meter,
) -> Vec<BlowPath> {
    let mut all = Vec::new();
    let joint: Vec<_> = joint.iter().collect();
    for same_state in joint.chunk_by(|a, b| a.0.state == b.0.state) {
        let reached: f64 = same_state.iter().map(|(_, hit_points)| hit_points.total()).sum();
        let mut missing = Pmf::default();
        let paths = outcomes.logged_paths(index, same_state[0].0.state);
        meter.add(paths.len()).await;
        for mut path in paths {
            path.weight *= reached;
            if let Some(Blow::Hit(hit @ Hit { drain: Some(_), .. })) = &mut path.value.0 {
                if missing.is_empty() {
                    missing = same_state
                        .iter()
                        .flat_map(|(key, left)| missing_hit_points(key, left))
                        .collect();
                }
                path.log.damage.extend(add_loss_from_drain(hit, &missing));
            }
            all.push(path);
        }
    }
    all
}

/// The distribution of how far the hit points in one array are below their maximum.
fn missing_hit_points(key: &Key, hit_points: &Pmf) -> impl Iterator<Item = (i32, f64)> {
    let maximum = key.maximum.unwrap_or(HUGE_HIT_POINTS);
    hit_points.iter().map(move |(left, chance)| (maximum - left, chance))
}

/// Raises a hit's damage to include the hit points lost because the maximum fell below them, and
/// returns the log entry for that. Returns `None`, and changes nothing, if that cannot happen.
///
/// `missing` is the distribution of how far the defender is below its maximum before the hit. The
/// loss is the greater of the damage and `drain - missing`. For example, at 9 of 10 hit points, 2
/// damage with a drain of 5 costs 4.
pub(crate) fn add_loss_from_drain(hit: &mut Hit, missing: &Pmf) -> Option<Entry> {
    let drain = hit.drain.filter(|drain| drain.amount - missing.min() > hit.damage.min())?;
    let (mut lost, mut falls, mut stays) = (Pmf::default(), 0.0, 0.0);
    for (missing, chance) in missing.iter() {
        let excess = drain.amount - missing;
        lost.mix(&hit.damage.map(|damage| damage.max(excess)), chance);
        let (below, enough) = hit.damage.partition_totals(|damage| damage < excess);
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

/// The paths that end in a hit, each with its hit. Instant kills are not included.
fn hits(paths: &[BlowPath]) -> impl Iterator<Item = (&BlowPath, &Hit)> {
    paths.iter().filter_map(|path| match &path.value.0 {
        Some(Blow::Hit(hit)) => Some((path, hit)),
        _ => None,
    })
}

/// Builds the account of one blow, or returns `None` if the blow is never made. `ended` is the
/// chance that the action ended before reaching it.
fn account(index: usize, paths: &[BlowPath], ended: f64, adds: f64) -> Option<Account> {
    let (made, unmade): (Vec<&BlowPath>, Vec<&BlowPath>) =
        paths.iter().partition(|path| !matches!(path.value.0, None | Some(Blow::Skipped)));
    if made.is_empty() {
        return None;
    }
    let weight = |paths: &[&BlowPath]| paths.iter().map(|path| path.weight).sum::<f64>();
    let chance_that = |test: &dyn Fn(&BlowPath) -> bool| {
        let (yes, no): (Vec<&BlowPath>, Vec<&BlowPath>) = made.iter().partition(|path| test(path));
        share(weight(&yes), weight(&no))
    };

    let mut damage = Pmf::default();
    hits(paths).for_each(|(path, hit)| damage.mix(&hit.damage, path.weight));
    let to_hit = made.iter().filter_map(|path| {
        let end = path.log.to_hit.last()?.after;
        Some(Cursor { weight: path.weight, entries: &path.log.to_hit, end })
    });
    let steps = hits(paths).map(|(path, hit)| Cursor {
        weight: path.weight,
        entries: &path.log.damage,
        end: Spread::of(&hit.damage),
    });
    let mut events: Vec<(Step, f64)> = Vec::new();
    for &event in made.iter().flat_map(|path| &path.log.events) {
        if events.iter().all(|&(known, _)| known != event) {
            events.push((event, chance_that(&|path| path.log.events.contains(&event))));
        }
    }
    Some(Account {
        index,
        made: share(weight(&made), weight(&unmade) + ended),
        hit: chance_that(&|path| !matches!(path.value.0, Some(Blow::Miss))),
        instant_kill: chance_that(&|path| matches!(path.value.0, Some(Blow::Kill))),
        to_hit: lines(to_hit.collect()),
        damage: damage.normalized(),
        steps: lines(steps.collect()),
        events,
        adds,
    })
}

/// The log entries of one path that have not been merged yet, with the path's probability and its
/// final total.
struct Cursor<'a> {
    weight: f64,
    entries: &'a [Entry],
    end: Spread,
}

/// Merges the logs of several paths into one list, keeping the order of the steps within each. For
/// example, the logs `A, C` and `A, B, C` merge into `A, B, C`.
fn lines(mut cursors: Vec<Cursor<'_>>) -> Vec<Line> {
    let mut lines = Vec::new();
    while let Some(step) = next_step(&cursors) {
        lines.push(take_line(step, &mut cursors));
    }
    lines
}

/// Chooses the next step to merge: one that is next in some log and comes later in none. If the
/// logs disagree about the order, so that there is no such step, it takes the first one on offer.
fn next_step(cursors: &[Cursor<'_>]) -> Option<Step> {
    let mut heads = cursors.iter().filter_map(|cursor| Some(cursor.entries.first()?.step));
    let comes_later = |step: &Step| {
        cursors.iter().any(|cursor| cursor.entries.iter().skip(1).any(|entry| entry.step == *step))
    };
    let first = heads.next()?;
    Some(std::iter::once(first).chain(heads).find(|step| !comes_later(step)).unwrap_or(first))
}

/// Builds the line for `step`, and advances each cursor that has that step next.
fn take_line(step: Step, cursors: &mut [Cursor<'_>]) -> Line {
    let mut total = Spread { mean: 0.0, min: i32::MAX, max: i32::MIN };
    let (mut applies, mut skipped) = (0.0, 0.0);
    let mut operations = Vec::new();
    for cursor in cursors {
        let (chance, spread) = match cursor.entries {
            [entry, rest @ ..] if entry.step == step => {
                cursor.entries = rest;
                operations.push(entry.operation);
                (entry.chance, entry.after)
            }
            // This path skips the step. Use the total before its next entry, not after its previous
            // one, because a question in between may have conditioned the total.
            [later, ..] => (0.0, later.before),
            [] => (0.0, cursor.end),
        };
        applies += cursor.weight * chance;
        skipped += cursor.weight * (1.0 - chance);
        total.mean += cursor.weight * spread.mean;
        (total.min, total.max) = (total.min.min(spread.min), total.max.max(spread.max));
    }
    total.mean = (total.mean / (applies + skipped)).clamp(total.min.into(), total.max.into());
    operations.dedup();
    let operation = if let [only] = operations[..] { Some(only) } else { None };
    Line { step, operation, chance: share(applies, skipped), total }
}
