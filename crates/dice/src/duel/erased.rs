//! A [`Duel`] with its statuses and moves replaced by numbers, so that the solver is compiled once.

use super::{Act, Duel, Health, Side};
use crate::numbered::Numbered;
use crate::{Blow, Dice, Mark};

/// A number that stands for a [`Duel::Status`].
pub type StatusId = usize;

/// A move that is about to play one of its blows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub index: usize,
    /// A number that stands for the move together with `index`.
    pub id: usize,
}

/// The functions of a [`Duel`], over numbers.
pub trait Rules {
    fn phases(&self) -> &[Side];
    fn start(&self, offense: usize, defense: i32) -> StatusId;
    fn begin(
        &self,
        dice: &Dice,
        turn: i32,
        phase: usize,
        status: StatusId,
    ) -> (StatusId, Option<Point>);
    /// The blow, and the point after it.
    fn blow(&self, dice: &Dice, point: Point) -> (Option<Act>, Point);
    fn finish(&self, status: StatusId, point: Point) -> StatusId;
    fn parting_blow(&self, dice: &Dice, point: Point) -> Blow;
    fn watches(&self, point: Point) -> Option<Side>;
    fn observe(&self, point: Point, side: Side, health: Health) -> Point;
    fn couples(&self, status: StatusId) -> bool;
    fn is_an_ending(&self, mark: Mark) -> bool;
}

pub struct Erased<'a, D: Duel> {
    duel: &'a D,
    statuses: Numbered<D::Status>,
    moves: Numbered<(usize, D::Move)>,
}

impl<'a, D: Duel> Erased<'a, D> {
    pub fn new(duel: &'a D) -> Self {
        Self { duel, statuses: Numbered::default(), moves: Numbered::default() }
    }

    fn point(&self, index: usize, made: D::Move) -> Point {
        Point { index, id: self.moves.id((index, made)) }
    }

    fn move_at(&self, point: Point) -> D::Move {
        self.moves.get(point.id).1
    }
}

impl<D: Duel> Rules for Erased<'_, D> {
    fn phases(&self) -> &[Side] {
        self.duel.phases()
    }

    fn start(&self, offense: usize, defense: i32) -> StatusId {
        self.statuses.id(self.duel.start(offense, defense))
    }

    fn begin(
        &self,
        dice: &Dice,
        turn: i32,
        phase: usize,
        status: StatusId,
    ) -> (StatusId, Option<Point>) {
        let mut status = self.statuses.get(status);
        let made = self.duel.begin(dice, turn, phase, &mut status);
        (self.statuses.id(status), made.map(|made| self.point(0, made)))
    }

    fn blow(&self, dice: &Dice, point: Point) -> (Option<Act>, Point) {
        let mut made = self.move_at(point);
        let act = self.duel.blow(dice, point.index, &mut made);
        (act, self.point(point.index + 1, made))
    }

    fn finish(&self, status: StatusId, point: Point) -> StatusId {
        let mut status = self.statuses.get(status);
        self.duel.finish(&mut status, &self.move_at(point));
        self.statuses.id(status)
    }

    fn parting_blow(&self, dice: &Dice, point: Point) -> Blow {
        self.duel.parting_blow(dice, &self.move_at(point))
    }

    fn watches(&self, point: Point) -> Option<Side> {
        self.duel.watches(point.index, &self.move_at(point))
    }

    fn observe(&self, point: Point, side: Side, health: Health) -> Point {
        let mut made = self.move_at(point);
        self.duel.observe(&mut made, side, health);
        self.point(point.index, made)
    }

    fn couples(&self, status: StatusId) -> bool {
        self.duel.couples(&self.statuses.get(status))
    }

    fn is_an_ending(&self, mark: Mark) -> bool {
        self.duel.is_an_ending(mark)
    }
}
