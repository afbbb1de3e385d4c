//! Plays one phase of a turn over all the planes, and keeps count of the work.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Lineup;
use super::erased::{Point, Rules, StatusId};
use super::joint::{Halt, Joint, Key};
use super::stages::Stages;
use super::step::Step;
use super::verdict::Tally;
use crate::{Dice, Mark, chances, pace};

/// The work after which a duel is abandoned, in multiplications. It takes most of a second.
pub const MAX_WORK: u64 = 5_100_000_000;

/// About a millisecond of work.
pub const WORK_BETWEEN_PAUSES: u64 = MAX_WORK / 1_000;

/// The fixed cost of handling one plane, and one of its rows, in multiplications.
pub const WORK_PER_PLANE: u64 = 850;
pub const WORK_PER_ROW: u64 = 60;

/// The cost of asking the rules how a phase begins in one status.
pub const WORK_PER_STATUS: u64 = 2_000;

/// The cost of showing a move one number of hit points.
pub const WORK_PER_LOOK: u64 = 400;

/// A duel is abandoned if its planes hold more cells than this, at 8 bytes each. While a blow is
/// applied, the planes from before it are in memory as well.
pub const MOST_CELLS: usize = 4_000_000;

/// More cells than this do not fit in a processor's nearer caches, and work on them counts a third more.
const CACHED_CELLS: usize = 250_000;

/// An exact duel stops once less than this is left, over all the ways in which it can start. With what
/// is trimmed, that keeps the undecided part below 1e-9.
const CUTOFF: f64 = 5e-10;

/// How much of a verdict the caller needs.
#[derive(Clone, Copy)]
pub enum Wanted {
    /// All of it, exactly.
    Everything,
    /// The exact chance of each way to end, and not that of each mark.
    Endings,
    /// Those chances, with about this much of the probability left undecided. That is several times as
    /// quick, because most of an exact duel's work goes into its rarest turns.
    Estimate(f64),
}

impl Wanted {
    /// The probability that may be left when a duel stops.
    pub fn cutoff(self) -> f64 {
        match self {
            Self::Estimate(tolerance) => (tolerance / 2.0).max(CUTOFF),
            Self::Everything | Self::Endings => CUTOFF,
        }
    }

    /// A row or a column at the edge of a plane is trimmed if it holds no more than this.
    pub fn negligible(self) -> f64 {
        4e-5 * self.cutoff()
    }
}

/// A way in which a phase can begin: the status after that, the move if there is one, and the chance.
type Beginning = ((StatusId, Option<Point>), f64);

pub struct Stepper<'a> {
    pub rules: &'a dyn Rules,
    pub lineup: &'a Lineup,
    pub stages: Stages<'a>,
    /// The work after which this duel is abandoned.
    pub most_work: u64,
    pub wanted: Wanted,
    next_pause: u64,
}

impl<'a> Stepper<'a> {
    pub fn new(
        rules: &'a Rc<dyn Rules + 'a>,
        lineup: &'a Lineup,
        most_work: u64,
        wanted: Wanted,
    ) -> Self {
        Self {
            rules: rules.as_ref(),
            lineup,
            stages: Stages::new(Rc::clone(rules)),
            most_work,
            wanted,
            next_pause: WORK_BETWEEN_PAUSES,
        }
    }

    /// The probability that may be left when the duel stops.
    pub fn cutoff(&self) -> f64 {
        self.wanted.cutoff()
    }

    /// The marks that may get a run of their own.
    pub fn marks(&self) -> Vec<Mark> {
        match self.wanted {
            Wanted::Estimate(_) => Vec::new(),
            Wanted::Everything | Wanted::Endings => self.stages.all_marks().iter().collect(),
        }
    }

    /// The marks that get a run of their own, once the first run is done. If they are not needed,
    /// there are none, unless those runs could make the duel too large.
    pub fn marks_to_track(&self) -> Vec<Mark> {
        let marks = self.marks();
        let would_fit = self.stages.work * (1 + marks.len() as u64) <= self.most_work;
        if would_fit && matches!(self.wanted, Wanted::Endings) { Vec::new() } else { marks }
    }

    /// The chance of `mark`, if it must be that of one of the marks which are `known`.
    pub fn chance_of_a_twin(&self, mark: Mark, known: &[(Mark, f64)]) -> Option<f64> {
        known
            .iter()
            .find(|(other, _)| self.stages.are_interchangeable(mark, *other))
            .map(|twin| twin.1)
    }

    /// Plays one phase. What it absorbs is added to `tally`.
    pub async fn play(
        &mut self,
        joint: &mut Joint,
        turn: i32,
        phase: usize,
        tally: &mut Tally,
    ) -> Result<(), Halt> {
        self.begin(joint, turn, phase)?;
        let side = self.rules.phases()[phase];
        while let Some(planes) = joint.take_moving() {
            for (key, plane) in planes {
                Step { stepper: self, joint, tally, side }.advance(key, plane)?;
                if self.stages.work > self.next_pause {
                    let cells = joint.cells();
                    if cells > CACHED_CELLS {
                        let last_pause = self.next_pause - WORK_BETWEEN_PAUSES;
                        self.stages.work += (self.stages.work - last_pause) / 3;
                    }
                    self.next_pause = self.stages.work + WORK_BETWEEN_PAUSES;
                    if self.stages.work > self.most_work || cells > MOST_CELLS {
                        return Err(Halt::TooLarge);
                    }
                    pace::pause().await;
                }
            }
        }
        Ok(())
    }

    /// Starts the move of this phase in each status that has one.
    fn begin(&mut self, joint: &mut Joint, turn: i32, phase: usize) -> Result<(), Halt> {
        let mut known: FxHashMap<StatusId, Vec<Beginning>> = FxHashMap::default();
        for (key, mut plane) in joint.take_resting() {
            let begin = |dice: &Dice| self.rules.begin(dice, turn, phase, key.status);
            let ways = known.entry(key.status).or_insert_with(|| {
                self.stages.work += WORK_PER_STATUS;
                chances(begin)
            });
            for (place, &((status, point), chance)) in ways.iter().enumerate() {
                if joint.alone.is_some() && self.rules.couples(status) {
                    return Err(Halt::Coupled);
                }
                self.stages.work +=
                    WORK_PER_PLANE + if chance < 1.0 { 2 * plane.size() as u64 } else { 0 };
                let to = joint.at(Key { point, status, ..key });
                match place + 1 == ways.len() {
                    true => to.absorb(std::mem::take(&mut plane), chance),
                    false => to.add(&plane, chance),
                }
            }
        }
        Ok(())
    }
}
