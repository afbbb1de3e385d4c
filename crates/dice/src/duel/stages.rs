//! Works out and caches what each part of a move can do.
//!
//! A *stage* is as much of a move as can be applied to a plane at once. A run of blows that only
//! hurt the player is one stage, with their total damage, because it makes no difference at which
//! of them the player falls. Any other blow is a stage by itself.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::erased::{Point, Rules, StatusId};
use super::{Act, Health, Side};
use crate::marks::Marks;
use crate::numbered::entry;
use crate::outcomes::{ByState, WORK_PER_PATH};
use crate::{Blow, Dice, Mark, Pmf};

/// What is done with an amount of hit points.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    HurtsPlayer,
    /// The player takes the amount, and is killed outright if they survive that.
    KillsPlayer,
    HealsPlayer,
    HurtsEnemy,
    KillsEnemy,
    HealsEnemy,
    FeedsEnemy,
}

/// What a move has done that is settled only when it is over.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pending {
    pub ending: Option<Mark>,
    /// Whether the mark that this run is tracking has been made.
    pub is_marked: bool,
}

impl Pending {
    pub fn and(self, other: Self) -> Self {
        let ending = self.ending.into_iter().chain(other.ending).min();
        Self { ending, is_marked: self.is_marked || other.is_marked }
    }
}

/// Where a stage can lead.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exit {
    pub change: Change,
    pub point: Point,
    pub is_over: bool,
    pub pending: Pending,
}

/// The exits of a stage that have the same change and distribution of amounts, and so can share one
/// convolution. The ten lengths of a paralysis are such a set.
pub struct Branch {
    pub change: Change,
    /// Its weights add up to 1.
    pub amounts: Pmf,
    pub exits: Vec<(Exit, f64)>,
}

/// The paths through one blow that differ only in the amount.
struct Outcome {
    /// Its `pending` is not filled in yet.
    exit: Exit,
    marks: Marks,
    /// Its weights add up to the chance of these paths.
    amounts: Pmf,
}

pub struct Stages<'a> {
    rules: Rc<dyn Rules + 'a>,
    /// The mark that [`Pending::is_marked`] is about.
    tracked: Option<Mark>,
    blows: ByState<[Outcome]>,
    stages: ByState<[Branch]>,
    partings: ByState<[Branch]>,
    finishes: FxHashMap<(StatusId, usize), StatusId>,
    /// For each point and known maximum, the point after seeing each number of wounds.
    looks: FxHashMap<(usize, Option<i32>), Vec<Option<Point>>>,
    /// The marks that have been seen so far and are no endings, by the side whose phase made them.
    pub marks: [Marks; 2],
    /// The outcomes of each blow that has been seen to make a mark.
    marking: Vec<Rc<[Outcome]>>,
    /// The estimated number of multiplications so far.
    pub work: u64,
}

impl<'a> Stages<'a> {
    pub fn new(rules: Rc<dyn Rules + 'a>) -> Self {
        let (blows, stages, partings, finishes, looks) = Default::default();
        Self {
            rules,
            tracked: None,
            blows,
            stages,
            partings,
            finishes,
            looks,
            marks: Default::default(),
            marking: Vec::new(),
            work: 0,
        }
    }

    /// Chooses the mark to tell apart from now on.
    pub fn track(&mut self, mark: Option<Mark>) {
        if self.tracked != mark {
            (self.tracked, self.stages, self.partings) =
                (mark, ByState::default(), ByState::default());
        }
    }

    pub fn is_tracking(&self) -> bool {
        self.tracked.is_some()
    }

    /// The [`marks`](Self::marks) of both sides.
    pub fn all_marks(&self) -> Marks {
        self.marks[0].and(self.marks[1])
    }

    /// Whether, in every blow that has been seen, two marks are as likely and have the same consequences.
    /// Two spells that do no damage and are cast equally often are such a pair. A run that tracks one of
    /// them then gives the same chance as one that tracks the other.
    pub fn are_interchangeable(&self, one: Mark, other: Mark) -> bool {
        self.marking.iter().all(|outcomes| {
            let [ones, others] = [one, other].map(|mark| {
                let mut exits: Vec<(Exit, Pmf)> = Vec::new();
                for Outcome { exit, marks, amounts } in
                    outcomes.iter().filter(|it| it.marks.has(mark))
                {
                    let ending = marks.iter().find(|&mark| self.rules.is_an_ending(mark));
                    let pending = Pending { ending, is_marked: true };
                    entry(&mut exits, Exit { pending, ..*exit }).mix(amounts, 1.0);
                }
                exits
            });
            ones.len() == others.len()
                && ones.iter().zip(&others).all(|(a, b)| a.0 == b.0 && is_alike(&a.1, &b.1))
        })
    }

    /// The stage that starts at `point`, in a phase of `side`.
    pub fn at(&mut self, point: Point, side: Side) -> Rc<[Branch]> {
        if let Some(known) = self.stages.at(point.id) {
            return Rc::clone(known);
        }
        let first = self.blow(point);
        let exits = match only_hurts_player(&first) {
            true => self.run_of_blows(point, side),
            false => self.exits(&first, side),
        };
        Rc::clone(self.stages.at(point.id).insert(branches(exits)))
    }

    /// The parting blow of an enemy that was killed just before `point`.
    pub fn parting(&mut self, point: Point, side: Side) -> Rc<[Branch]> {
        if let Some(known) = self.partings.at(point.id) {
            return Rc::clone(known);
        }
        let rules = Rc::clone(&self.rules);
        let outcomes = self.outcomes(&|dice| {
            (Some(Act::Strike(Side::Player, rules.parting_blow(dice, point))), point)
        });
        let exits = self.exits(&outcomes, side);
        Rc::clone(self.partings.at(point.id).insert(branches(exits)))
    }

    /// The status after a move that is over at `point`.
    pub fn finish(&mut self, status: StatusId, point: Point) -> StatusId {
        *self.finishes.entry((status, point.id)).or_insert_with(|| self.rules.finish(status, point))
    }

    /// Returns a function that gives the point that a move is at once it has seen the wounds of the
    /// `side` that it watches. `maximum` is that side's, if the move may know it.
    pub fn observer(
        &mut self,
        point: Point,
        side: Side,
        maximum: Option<i32>,
    ) -> impl FnMut(i32) -> Point {
        let (rules, known) = (&self.rules, self.looks.entry((point.id, maximum)).or_default());
        move |wounds| {
            let health = Health { wounds, left: maximum.map(|maximum| maximum - wounds) };
            let look = || rules.observe(point, side, health);
            let Ok(place) = usize::try_from(wounds) else { return look() };
            if known.len() <= place {
                known.resize(place + 1, None);
            }
            *known[place].get_or_insert_with(look)
        }
    }

    fn blow(&mut self, point: Point) -> Rc<[Outcome]> {
        if let Some(known) = self.blows.at(point.id) {
            return Rc::clone(known);
        }
        let rules = Rc::clone(&self.rules);
        let outcomes = self.outcomes(&|dice| rules.blow(dice, point));
        Rc::clone(self.blows.at(point.id).insert(outcomes))
    }

    fn outcomes(&mut self, rule: &dyn Fn(&Dice) -> (Option<Act>, Point)) -> Rc<[Outcome]> {
        let mut merged: Vec<Outcome> = Vec::new();
        for path in Dice::every_path(false, rule) {
            self.work += WORK_PER_PATH;
            let ((act, point), marks) = (path.value, path.marks);
            let is_over = act.is_none();
            let (change, amounts) = change_of(act.unwrap_or(Act::SKIPPED));
            let exit = Exit { change, point, is_over, pending: Pending::default() };
            let same = merged.iter().rposition(|old| (old.exit, old.marks) == (exit, marks));
            let place = same.unwrap_or_else(|| {
                merged.push(Outcome { exit, marks, amounts: Pmf::default() });
                merged.len() - 1
            });
            merged[place].amounts.mix(&amounts, path.weight);
        }
        let merged: Rc<[Outcome]> = merged.into();
        if merged.iter().any(|outcome| outcome.marks != Marks::default()) {
            self.marking.push(Rc::clone(&merged));
        }
        merged
    }

    /// The exits of one blow, with its marks turned into what is pending.
    fn exits(&mut self, outcomes: &[Outcome], side: Side) -> Vec<(Exit, Pmf)> {
        let mut exits: Vec<(Exit, Pmf)> = Vec::new();
        for outcome in outcomes {
            let mut pending = Pending::default();
            for mark in outcome.marks.iter() {
                if self.rules.is_an_ending(mark) {
                    pending.ending = pending.ending.or(Some(mark));
                } else {
                    self.marks[side as usize] = self.marks[side as usize].with(mark);
                    pending.is_marked |= self.tracked == Some(mark);
                }
            }
            entry(&mut exits, Exit { pending, ..outcome.exit }).mix(&outcome.amounts, 1.0);
        }
        exits
    }

    /// Adds up the blows from `start` on, for as long as they only hurt the player.
    fn run_of_blows(&mut self, start: Point, side: Side) -> Vec<(Exit, Pmf)> {
        let mut done: Vec<(Exit, Pmf)> = Vec::new();
        let first = Exit {
            change: Change::HurtsPlayer,
            point: start,
            is_over: false,
            pending: Pending::default(),
        };
        let mut going = vec![(first, Pmf::certain(0))];
        while !going.is_empty() {
            for (so_far, damage) in std::mem::take(&mut going) {
                let point = so_far.point;
                let goes_on = !so_far.is_over
                    && so_far.change == Change::HurtsPlayer
                    && (point == start || self.rules.watches(point).is_none());
                let next = goes_on.then(|| self.blow(point)).filter(|next| only_hurts_player(next));
                let Some(next) = next else {
                    entry(&mut done, so_far).merge(damage);
                    continue;
                };
                for (exit, amounts) in self.exits(&next, side) {
                    self.work += (damage.weights().len() * amounts.weights().len()) as u64 + 500;
                    let exit = Exit { pending: so_far.pending.and(exit.pending), ..exit };
                    entry(&mut going, exit).merge(damage.plus(&amounts));
                }
            }
        }
        done
    }
}

fn only_hurts_player(outcomes: &[Outcome]) -> bool {
    outcomes.iter().all(|outcome| outcome.exit.change <= Change::KillsPlayer)
}

/// A miss counts as a hit for 0, so that it shares a convolution with the hits.
fn change_of(act: Act) -> (Change, Pmf) {
    match act {
        Act::Strike(side, blow) => {
            let change = match (side, matches!(blow, Blow::Kill)) {
                (Side::Player, false) => Change::HurtsPlayer,
                (Side::Player, true) => Change::KillsPlayer,
                (Side::Enemy, false) => Change::HurtsEnemy,
                (Side::Enemy, true) => Change::KillsEnemy,
            };
            (change, if let Blow::Hit(hit) = blow { hit.damage } else { Pmf::certain(0) })
        }
        Act::Heal(Side::Player, amounts) => (Change::HealsPlayer, amounts),
        Act::Heal(Side::Enemy, amounts) => (Change::HealsEnemy, amounts),
        Act::Feed(amount) => (Change::FeedsEnemy, Pmf::certain(amount)),
    }
}

/// Whether two distributions are equal, to within rounding.
fn is_alike(a: &Pmf, b: &Pmf) -> bool {
    (a.min(), a.max()) == (b.min(), b.max())
        && a.weights().iter().zip(b.weights()).all(|(a, b)| (a - b).abs() <= 1e-14 * a)
}

/// Groups the exits whose amounts are distributed alike.
fn branches(exits: Vec<(Exit, Pmf)>) -> Rc<[Branch]> {
    let mut branches: Vec<Branch> = Vec::new();
    for (exit, amounts) in exits.into_iter().filter(|(_, amounts)| !amounts.is_empty()) {
        let (chance, amounts) = (amounts.total(), amounts.normalized());
        match branches
            .iter_mut()
            .find(|it| it.change == exit.change && is_alike(&it.amounts, &amounts))
        {
            Some(branch) => branch.exits.push((exit, chance)),
            None => {
                branches.push(Branch { change: exit.change, amounts, exits: vec![(exit, chance)] })
            }
        }
    }
    branches.into()
}
