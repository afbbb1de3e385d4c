//! The distribution over the living states of a duel, and how one phase changes it.

use std::ops::Range;

use super::erased::{Point, Rules, StatusId};
use super::plane::Plane;
use super::pool::Pool;
use super::stages::{Branch, Change, Exit, Pending, Stages};
use super::verdict::Tally;
use super::{Health, Lineup, Side};
use crate::numbered::entry;
use crate::{Dice, Pmf, pace};

/// The work after which a duel is abandoned, in multiplications. It takes about a second in a
/// browser.
pub const MAX_WORK: u64 = 3_000_000_000;

/// About a millisecond of work.
const WORK_BETWEEN_PAUSES: u64 = MAX_WORK / 1_000;

/// The fixed cost of handling one plane, and one of its rows, in multiplications.
const WORK_PER_PLANE: u64 = 1_000;
const WORK_PER_ROW: u64 = 60;

/// A duel is abandoned if its planes hold more cells than this between two phases. Up to about
/// three times as many are in use during one, at 8 bytes each.
const MOST_CELLS: usize = 3_000_000;

/// Why a run stopped without a result.
#[derive(Debug)]
pub enum Halt {
    TooLarge,
    /// The two pools were being followed apart, and turned out to depend on each other.
    Coupled,
}

/// Every part of a state except what the rows and columns of a plane stand for. The moves that are
/// under way come last, and the earliest of them last of all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// The move that is under way, if there is one.
    point: Option<std::cmp::Reverse<Point>>,
    status: StatusId,
    pending: Pending,
    /// What the enemy has healed since its wounds were at their peak.
    healed: i32,
}

/// The planes of one run through a duel.
pub struct Joint {
    planes: Vec<(Key, Plane)>,
    pool: Pool,
    /// The one side whose hit points are followed, if the two are followed apart.
    alone: Option<Side>,
    /// The probability that has been trimmed away as negligible.
    pub lost: f64,
}

impl Joint {
    /// The start of a duel, with the probability `chance`.
    pub fn new(
        lineup: &Lineup,
        status: StatusId,
        maximum: Pmf,
        chance: f64,
        alone: Option<Side>,
    ) -> Self {
        let key = Key { point: None, status, pending: Pending::default(), healed: 0 };
        let plane = Plane::point(lineup.enemy_wounds, lineup.player_hit_points, chance);
        Self { planes: vec![(key, plane)], pool: Pool::new(maximum), alone, lost: 0.0 }
    }

    /// The distribution of the player's hit points. Its weights add up to the chance that the duel
    /// is still going.
    pub fn players_hit_points(&self) -> Pmf {
        let mut all = Pmf::default();
        self.planes.iter().for_each(|(_, plane)| all.merge(self.living(plane)));
        all
    }

    fn living(&self, plane: &Plane) -> Pmf {
        plane.column_totals(&|peak| self.pool.survival(peak))
    }

    /// Cuts off what is at most `negligible` from the edges of each plane, and returns the chance
    /// that the duel is still going.
    pub fn trim(&mut self, negligible: f64) -> f64 {
        let mut going = 0.0;
        self.planes.retain_mut(|(_, plane)| {
            let (kept, lost) = plane.trim(&|peak| self.pool.survival(peak), negligible);
            going += kept;
            self.lost += lost;
            plane.size() > 0
        });
        going
    }

    fn at(&mut self, key: Key) -> &mut Plane {
        entry(&mut self.planes, key)
    }

    /// Fails if the other side is being followed alone.
    fn touches(&self, side: Side) -> Result<(), Halt> {
        if self.alone.is_some_and(|alone| alone != side) { Err(Halt::Coupled) } else { Ok(()) }
    }
}

/// Plays the phases of one duel, and keeps count of the work.
pub struct Stepper<'a> {
    pub rules: &'a dyn Rules,
    pub lineup: &'a Lineup,
    pub stages: Stages<'a>,
    next_pause: u64,
}

impl<'a> Stepper<'a> {
    pub fn new(rules: &'a dyn Rules, lineup: &'a Lineup) -> Self {
        Self { rules, lineup, stages: Stages::new(rules), next_pause: WORK_BETWEEN_PAUSES }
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
        while let Some((key, plane)) = joint.planes.pop_if(|(key, _)| key.point.is_some()) {
            Step { stepper: self, joint, tally, side }.advance(key, plane)?;
            if self.stages.work > self.next_pause {
                self.next_pause = self.stages.work + WORK_BETWEEN_PAUSES;
                let cells: usize = joint.planes.iter().map(|(_, plane)| plane.size()).sum();
                if self.stages.work > MAX_WORK || cells > MOST_CELLS {
                    return Err(Halt::TooLarge);
                }
                pace::pause().await;
            }
        }
        Ok(())
    }

    /// Starts the move of this phase in each status that has one.
    fn begin(&mut self, joint: &mut Joint, turn: i32, phase: usize) -> Result<(), Halt> {
        let (mut ways, mut last_status) = (Vec::new(), None);
        for (key, mut plane) in std::mem::take(&mut joint.planes) {
            if last_status.replace(key.status) != Some(key.status) {
                ways =
                    crate::chances(|dice: &Dice| self.rules.begin(dice, turn, phase, key.status));
            }
            for (place, &((status, point), chance)) in ways.iter().enumerate() {
                if joint.alone.is_some() && self.rules.couples(status) {
                    return Err(Halt::Coupled);
                }
                self.stages.work += WORK_PER_PLANE + 2 * plane.size() as u64;
                let to = joint.at(Key { point: point.map(std::cmp::Reverse), status, ..key });
                match place + 1 == ways.len() {
                    true => to.absorb(std::mem::take(&mut plane), chance),
                    false => to.add(&plane, chance),
                }
            }
        }
        Ok(())
    }
}

/// One stage of a move, being applied to one plane.
struct Step<'s, 'a> {
    stepper: &'s mut Stepper<'a>,
    joint: &'s mut Joint,
    tally: &'s mut Tally,
    /// The side that the phase belongs to.
    side: Side,
}

impl Step<'_, '_> {
    /// Lets the move see what it watches, and applies the stage that follows from that.
    fn advance(&mut self, key: Key, plane: Plane) -> Result<(), Halt> {
        let (Some(std::cmp::Reverse(point)), rules) = (key.point, self.stepper.rules) else {
            return Ok(());
        };
        let Some(watched) = rules.watches(point) else { return self.apply(key, point, plane) };
        self.joint.touches(watched)?;
        let lineup = self.stepper.lineup;
        let enemy_maximum = self.joint.pool.known_maximum().filter(|_| lineup.shows_enemy_maximum);
        let health = |place: i32| match watched {
            Side::Player => Health { wounds: lineup.player_maximum - place, left: Some(place) },
            Side::Enemy => {
                let wounds = place - key.healed;
                Health { wounds, left: enemy_maximum.map(|maximum| maximum - wounds) }
            }
        };
        let places = if watched == Side::Player { plane.columns() } else { plane.rows() };
        self.stepper.stages.work += 4 * WORK_PER_ROW * places.len() as u64;
        let runs = runs(places, &|place| rules.observe(point, watched, health(place)));
        if let [(_, point)] = runs[..] {
            return self.apply(key, point, plane);
        }
        runs.into_iter().try_for_each(|(run, point)| {
            let part = match watched {
                Side::Player => plane.part(plane.rows(), run),
                Side::Enemy => plane.part(run, plane.columns()),
            };
            self.apply(key, point, part)
        })
    }

    fn apply(&mut self, key: Key, point: Point, mut plane: Plane) -> Result<(), Halt> {
        let branches = self.stepper.stages.at(point, self.side);
        for (place, branch) in branches.iter().enumerate() {
            let (size, rows) = (plane.size() as u64, plane.rows().len() as u64);
            self.stepper.stages.work +=
                (WORK_PER_PLANE + WORK_PER_ROW * rows + 3 * size) * branch.exits.len() as u64;
            match branch.change {
                // Nothing changes but the key, and no other branch needs the plane.
                Change::HurtsPlayer
                | Change::HealsPlayer
                | Change::HurtsEnemy
                | Change::HealsEnemy
                    if branch.amounts.max() == 0 =>
                {
                    let is_last = place + 1 == branches.len();
                    let plane = if is_last { std::mem::take(&mut plane) } else { plane.clone() };
                    self.deliver(key, plane, &branch.exits)?;
                }
                Change::HurtsPlayer | Change::KillsPlayer | Change::HealsPlayer => {
                    self.change_player(key, &plane, branch)?;
                }
                Change::HurtsEnemy => self.hurt_enemy(key, &plane, branch)?,
                Change::KillsEnemy => {
                    self.joint.touches(Side::Enemy)?;
                    self.bury_enemy(key, &self.joint.living(&plane), &branch.exits)?;
                }
                Change::HealsEnemy | Change::FeedsEnemy => self.heal_enemy(key, &plane, branch)?,
            }
        }
        Ok(())
    }

    /// The key that an exit leads to, or `None` if the run ends there.
    fn destination(&self, key: Key, exit: &Exit) -> Result<Option<Key>, Halt> {
        let (rules, pending) = (self.stepper.rules, key.pending.and(exit.pending));
        if !exit.is_over {
            return Ok(Some(Key { point: Some(std::cmp::Reverse(exit.point)), pending, ..key }));
        }
        if pending != Pending::default() {
            return Ok(None);
        }
        let status = rules.finish(key.status, exit.point);
        if self.joint.alone.is_some() && rules.couples(status) {
            return Err(Halt::Coupled);
        }
        Ok(Some(Key { point: None, status, ..key }))
    }

    /// Ends the run for a move that is over with an ending or the tracked mark pending.
    fn settle(&mut self, pending: Pending, chance: f64) {
        match pending.ending {
            Some(ending) if !pending.is_marked => self.tally.endings.add_at(ending.into(), chance),
            _ => self.tally.marked += chance,
        }
    }

    /// Shares out a plane among the exits.
    fn deliver(&mut self, key: Key, mut plane: Plane, exits: &[(Exit, f64)]) -> Result<(), Halt> {
        if plane.size() == 0 {
            return Ok(());
        }
        for (place, (exit, chance)) in exits.iter().enumerate() {
            match self.destination(key, exit)? {
                Some(to) if place + 1 == exits.len() => {
                    self.joint.at(to).absorb(std::mem::take(&mut plane), *chance)
                }
                Some(to) => self.joint.at(to).add(&plane, *chance),
                None => self.settle(
                    key.pending.and(exit.pending),
                    self.joint.living(&plane).total() * chance,
                ),
            }
        }
        Ok(())
    }

    fn change_player(&mut self, key: Key, plane: &Plane, branch: &Branch) -> Result<(), Halt> {
        self.joint.touches(Side::Player)?;
        let chance: f64 = branch.exits.iter().map(|(_, chance)| chance).sum();
        let mut change = branch.amounts.clone();
        if branch.change != Change::HealsPlayer {
            change = change.negated();
            let (survivors, dead) = self.joint.living(plane).survivors_and_deaths(&change);
            self.tally.died += dead * chance;
            if branch.change == Change::KillsPlayer {
                self.tally.killed_outright += survivors.total() * chance;
                return Ok(());
            }
            // Where the run ends at every exit, the enemy's hit points no longer matter.
            let pending = |exit: &Exit| key.pending.and(exit.pending);
            if branch
                .exits
                .iter()
                .all(|(exit, _)| exit.is_over && pending(exit) != Pending::default())
            {
                for (exit, chance) in &branch.exits {
                    self.settle(pending(exit), survivors.total() * chance);
                }
                return Ok(());
            }
        }
        let survivable = change.weights().len().min(plane.columns().end as usize);
        self.stepper.stages.work += plane.size() as u64 * survivable as u64 * 2 / 3;
        let changed = plane.with_columns_changed(&change, self.stepper.lineup.player_maximum);
        self.deliver(key, changed, &branch.exits)
    }

    fn hurt_enemy(&mut self, key: Key, plane: &Plane, branch: &Branch) -> Result<(), Halt> {
        self.joint.touches(Side::Enemy)?;
        // Damage first undoes what was healed, and only the rest raises the peak.
        let (slight, mut rise) = branch.amounts.clone().split_above(key.healed - 1);
        for (damage, slight_chance) in slight.iter() {
            self.stepper.stages.work += WORK_PER_PLANE + 2 * plane.size() as u64;
            self.move_rows(
                Key { healed: key.healed - damage, ..key },
                plane,
                plane.rows(),
                0,
                slight_chance,
                &branch.exits,
            )?;
        }
        if rise.is_empty() {
            return Ok(());
        }
        rise.shift(-key.healed);
        self.stepper.stages.work +=
            (plane.size() + plane.rows().len()) as u64 * rise.weights().len() as u64;
        let dead = plane.column_totals(&self.joint.pool.deaths(&rise));
        self.bury_enemy(key, &dead, &branch.exits)?;
        let changed = plane.with_rows_changed(&rise, self.joint.pool.end());
        self.deliver(Key { healed: 0, ..key }, changed, &branch.exits)
    }

    fn heal_enemy(&mut self, key: Key, plane: &Plane, branch: &Branch) -> Result<(), Halt> {
        self.joint.touches(Side::Enemy)?;
        for (amount, chance) in branch.amounts.iter() {
            let moved = |peak: i32| {
                let wounds = peak - key.healed;
                let least =
                    if branch.change == Change::FeedsEnemy { i32::MIN } else { wounds.min(0) };
                let (healed, row) = self.joint.pool.place(peak, (wounds - amount).max(least));
                (healed, row - peak)
            };
            let runs = runs(plane.rows(), &moved);
            self.stepper.stages.work +=
                WORK_PER_PLANE / 2 * runs.len() as u64 + 3 * plane.size() as u64;
            for (rows, (healed, shift)) in runs {
                self.move_rows(Key { healed, ..key }, plane, rows, shift, chance, &branch.exits)?;
            }
        }
        Ok(())
    }

    /// Shares out some rows among the exits of a blow, after which the move always goes on.
    fn move_rows(
        &mut self,
        key: Key,
        plane: &Plane,
        rows: Range<i32>,
        shift: i32,
        factor: f64,
        exits: &[(Exit, f64)],
    ) -> Result<(), Halt> {
        for (exit, chance) in exits {
            if let Some(to) = self.destination(key, exit)? {
                self.joint.at(to).add_rows(plane, rows.clone(), shift, factor * chance);
            }
        }
        Ok(())
    }

    /// Plays the parting blow of a dead enemy. `hit_points` are the player's.
    fn bury_enemy(
        &mut self,
        key: Key,
        hit_points: &Pmf,
        exits: &[(Exit, f64)],
    ) -> Result<(), Halt> {
        if hit_points.is_empty() {
            return Ok(());
        }
        for (exit, chance) in exits {
            for parting in self.stepper.stages.parting(exit.point, self.side).iter() {
                if parting.change == Change::KillsPlayer || parting.amounts.max() > 0 {
                    self.joint.touches(Side::Player)?;
                }
                let (survivors, dead) =
                    hit_points.survivors_and_deaths(&parting.amounts.clone().negated());
                for (last, last_chance) in &parting.exits {
                    let chance = chance * last_chance;
                    self.tally.died += dead * chance;
                    if parting.change == Change::KillsPlayer {
                        self.tally.killed_outright += survivors.total() * chance;
                    } else if key.pending.and(exit.pending).and(last.pending).is_marked {
                        self.tally.marked += survivors.total() * chance;
                    } else {
                        self.tally.won.mix(&survivors, chance);
                    }
                }
            }
        }
        Ok(())
    }
}

/// Splits `places` into the longest runs in which `value` stays the same.
fn runs<T: PartialEq>(places: Range<i32>, value: &dyn Fn(i32) -> T) -> Vec<(Range<i32>, T)> {
    let mut runs: Vec<(Range<i32>, T)> = Vec::new();
    for place in places {
        let value = value(place);
        match runs.last_mut() {
            Some((run, last)) if *last == value => run.end += 1,
            _ => runs.push((place..place + 1, value)),
        }
    }
    runs
}
