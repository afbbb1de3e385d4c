//! One stage of a move, worked out for all of one side's hit points at once.

use super::Side;
use super::erased::Point;
use super::phase::WORK_PER_LOOK;
use super::rise::Rise;
use super::stages::{Branch, Change, Pending, Stages};
use super::step::runs;
use crate::Pmf;
use crate::numbered::entry;

/// Where a stage leads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Goal {
    pub point: Point,
    pub is_over: bool,
    pub pending: Pending,
}

/// All that a stage does to the side that is followed. Both fields go by that side's wounds.
#[derive(Default)]
pub struct Legs {
    /// For each goal, how the wounds rise on the way there.
    pub to: Vec<(Goal, Vec<Rise>)>,
    /// The chance that the stage kills.
    pub deadly: Pmf,
}

impl Legs {
    /// The stage at `point`, for a `side` that dies of `maximum` wounds. If the move `is_watching`
    /// that side, it can go another way for each number of wounds.
    pub fn new(
        stages: &mut Stages<'_>,
        point: Point,
        side: Side,
        maximum: i32,
        is_watching: bool,
    ) -> Self {
        let runs = if is_watching {
            stages.work += WORK_PER_LOOK * maximum as u64;
            runs(0..maximum, &mut stages.observer(point, side, Some(maximum)))
        } else {
            vec![(0..maximum, point)]
        };
        let mut legs = Self::default();
        for (rows, point) in runs {
            for branch in stages.at(point, side).iter() {
                let chance: f64 = branch.exits.iter().map(|(_, chance)| chance).sum();
                let amounts = wounds_from(branch, side, maximum);
                // Going up through the rows, each makes one more amount deadly.
                let first = rows.start.max(maximum - amounts.max());
                let mut deadly = amounts.total_where(|amount| amount > maximum - first);
                for row in first..rows.end {
                    deadly += amounts.at(maximum - row);
                    legs.deadly.add_at(row, deadly * chance);
                }
                for (exit, chance) in &branch.exits {
                    let goal =
                        Goal { point: exit.point, is_over: exit.is_over, pending: exit.pending };
                    entry(&mut legs.to, goal).push(Rise::new(rows.clone(), &amounts, *chance));
                }
            }
        }
        legs
    }
}

/// The wounds that a branch gives to `side`. A kill gives the `maximum`.
fn wounds_from(branch: &Branch, side: Side, maximum: i32) -> Pmf {
    match (branch.change, side) {
        (Change::KillsPlayer, Side::Player) | (Change::KillsEnemy, Side::Enemy) => {
            Pmf::certain(maximum)
        }
        (Change::HurtsPlayer, Side::Player) | (Change::HurtsEnemy, Side::Enemy) => {
            branch.amounts.clone()
        }
        (Change::HurtsPlayer | Change::HurtsEnemy, _) if branch.amounts.max() == 0 => {
            Pmf::certain(0)
        }
        _ => unreachable!("the phases that a Solo plays may only strike the side that it follows"),
    }
}
