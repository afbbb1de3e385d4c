//! Follows one side of a duel, a phase at a time, for a game that puts the two sides together itself.

use std::rc::Rc;

use super::cohorts::Cohorts;
use super::erased::{Erased, Point, Rules, StatusId};
use super::legs::{Goal, Legs};
use super::phase::{MOST_CELLS, WORK_PER_PLANE, WORK_PER_STATUS};
use super::plane::Plane;
use super::stages::{Pending, Stages};
use super::{Budget, Duel, Side};
use crate::numbered::entry;
use crate::outcomes::ByState;
use crate::{Mark, Pmf, TooLarge, chances};

/// One side of a duel in which nobody heals.
///
/// [`solve`](super::solve) follows the two sides apart only if nothing at all couples them. A game
/// may know how to put them together in other cases, such as where one who is badly hurt stops
/// striking. It can then step each side with a `Solo`, and weigh the [`Cohorts`] between the phases.
///
/// The phases that are played must strike only this side. A move that watches the other side is shown
/// nothing, and goes on as it is.
pub struct Solo<'a> {
    rules: Rc<dyn Rules + 'a>,
    stages: Stages<'a>,
    legs: ByState<Legs>,
    side: Side,
    maximum: i32,
    /// See [`drop_blows_below`](Self::drop_blows_below).
    negligible_blow: f64,
}

/// The probability that has left the cohorts in one phase.
#[derive(Default)]
pub struct Losses {
    /// That of a death in either way, by the number of the cohort.
    pub dead: Pmf,
    /// That of each ending, by its mark.
    pub endings: Pmf,
    /// That of making the mark that is [tracked](Solo::track).
    pub marked: f64,
}

/// The planes in which a move is under way, sorted so that the earliest blow comes first.
type Moving = Vec<((Point, StatusId, Pending), Plane)>;

impl<'a> Solo<'a> {
    /// `maximum` is the most hit points that `side` can have.
    pub fn new(duel: &'a impl Duel, side: Side, maximum: i32) -> Self {
        let rules: Rc<dyn Rules> = Rc::new(Erased::new(duel));
        let stages = Stages::new(Rc::clone(&rules));
        Self { rules, stages, legs: ByState::default(), side, maximum, negligible_blow: 0.0 }
    }

    /// Saves work on the hardest blows, as far as each amount of damage has less than this `chance`. The
    /// deaths that they cause are still counted, but those who survive them are dropped.
    pub fn drop_blows_below(self, chance: f64) -> Self {
        Self { negligible_blow: chance, legs: ByState::default(), ..self }
    }

    /// Cohorts with no probability in them.
    pub fn nobody(&self) -> Cohorts {
        Cohorts { maximum: self.maximum, planes: Vec::new() }
    }

    /// The start of a duel with the kit of this `offense` and `defense`. The `hit_points` must be from
    /// 1 to the maximum.
    pub fn start(&self, offense: usize, defense: i32, hit_points: &Pmf) -> Cohorts {
        let plane = Plane::column(&hit_points.map(|left| self.maximum - left), 0);
        Cohorts { planes: vec![(self.rules.start(offense, defense), plane)], ..self.nobody() }
    }

    /// From now on, a move that makes this mark takes its probability out of the cohorts.
    pub fn track(&mut self, mark: Mark) {
        self.stages.track(Some(mark));
        self.legs = ByState::default();
    }

    /// Takes out of `cohorts` all that has a status which [couples](Duel::couples) the two sides.
    pub fn take_coupled(&self, cohorts: &mut Cohorts) -> Cohorts {
        let coupled = cohorts.planes.extract_if(.., |(status, _)| self.rules.couples(*status));
        Cohorts { planes: coupled.collect(), ..self.nobody() }
    }

    /// Plays one phase of `turn`. It [pauses](crate::pace) about every millisecond.
    pub async fn play(
        &mut self,
        cohorts: &mut Cohorts,
        turn: i32,
        phase: usize,
        budget: &mut Budget,
    ) -> Result<Losses, TooLarge> {
        let mut losses = Losses::default();
        for (status, plane) in std::mem::take(&mut cohorts.planes) {
            let mut moving = self.begin(turn, phase, status, plane, cohorts);
            while !moving.is_empty() {
                let (key, plane) = moving.remove(0);
                self.advance(key, plane, &mut moving, cohorts, &mut losses);
                budget.spend(std::mem::take(&mut self.stages.work)).await?;
            }
        }
        cohorts.drop_empty_planes();
        if cohorts.cells() > MOST_CELLS { Err(TooLarge) } else { Ok(losses) }
    }

    /// Shares out a plane among the moves that can begin. Where none does, it goes to `resting`.
    fn begin(
        &mut self,
        turn: i32,
        phase: usize,
        status: StatusId,
        mut plane: Plane,
        resting: &mut Cohorts,
    ) -> Moving {
        self.stages.work += WORK_PER_STATUS;
        let ways = chances(|dice| self.rules.begin(dice, turn, phase, status));
        let mut moving = Moving::new();
        for (place, &((status, point), chance)) in ways.iter().enumerate() {
            let to = match point {
                Some(point) => entry(&mut moving, (point, status, Pending::default())),
                None => entry(&mut resting.planes, status),
            };
            match place + 1 == ways.len() {
                true => to.absorb(std::mem::take(&mut plane), chance),
                false => to.add(&plane, chance),
            }
        }
        moving
    }

    /// Applies one stage to one plane.
    fn advance(
        &mut self,
        (point, status, pending): (Point, StatusId, Pending),
        mut plane: Plane,
        moving: &mut Moving,
        resting: &mut Cohorts,
        losses: &mut Losses,
    ) {
        if plane.size() == 0 {
            return;
        }
        let legs = self.legs_at(point);
        losses.dead.merge(plane.columns_weighted_by(&legs.deadly));
        for (Goal { point, is_over, pending: more }, rises) in &legs.to {
            let (pending, mut ended) = (pending.and(*more), Plane::default());
            let to = match is_over {
                false => entry(moving, (*point, status, pending)),
                true if pending != Pending::default() => &mut ended,
                true => entry(&mut resting.planes, self.stages.finish(status, *point)),
            };
            let products: usize = rises.iter().map(|rise| rise.work(&plane)).sum();
            self.stages.work += WORK_PER_PLANE + (products / 2 + plane.size()) as u64;
            let is_alone = legs.to.len() == 1 && rises.len() == 1;
            match rises[0].weight_of_staying(&plane).filter(|_| is_alone) {
                Some(weight) => to.absorb(std::mem::take(&mut plane), weight),
                None => to.add_risen(&plane, rises, self.maximum),
            }
            match pending.ending {
                Some(ending) if !pending.is_marked => {
                    losses.endings.add_at(ending.into(), ended.total());
                }
                _ => losses.marked += ended.total(),
            }
        }
    }

    fn legs_at(&mut self, point: Point) -> Rc<Legs> {
        Rc::clone(self.legs.at(point.id).get_or_insert_with(|| {
            let is_watching = self.rules.watches(point) == Some(self.side);
            let mut legs = Legs::new(&mut self.stages, point, self.side, self.maximum, is_watching);
            let rises = legs.to.iter_mut().flat_map(|(_, rises)| rises);
            rises.for_each(|rise| rise.drop_rare_amounts(self.negligible_blow));
            legs.into()
        }))
    }
}
