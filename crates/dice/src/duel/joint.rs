//! The distribution over the living states of a duel: a plane of hit points for each key.

use rustc_hash::FxHashMap;

use super::erased::{Point, StatusId};
use super::plane::Plane;
use super::pool::Pool;
use super::stages::Pending;
use super::{Lineup, Side};
use crate::Pmf;

/// Why a run stopped without a result.
#[derive(Debug)]
pub enum Halt {
    TooLarge,
    /// The two pools were being followed apart, and turned out to depend on each other.
    Coupled,
}

/// Every part of a state except what the rows and columns of a plane stand for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    /// The move that is under way, if there is one.
    pub point: Option<Point>,
    pub status: StatusId,
    pub pending: Pending,
    /// What the enemy has healed since its wounds were at their peak.
    pub healed: i32,
}

/// Planes in the order in which they were first used, so that sums come out the same every time.
#[derive(Default)]
struct Planes {
    list: Vec<(Key, Plane)>,
    places: FxHashMap<Key, usize>,
}

impl Planes {
    fn take(&mut self) -> Vec<(Key, Plane)> {
        self.places.clear();
        std::mem::take(&mut self.list)
    }
}

/// The planes of one run through a duel.
pub struct Joint {
    /// First those in which no move is under way, and then those before each blow of a move.
    levels: Vec<Planes>,
    pub pool: Pool,
    /// The one side whose hit points are followed, if the two are followed apart.
    pub alone: Option<Side>,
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
        let mut joint = Self { levels: Vec::new(), pool: Pool::new(maximum), alone, lost: 0.0 };
        let key = Key { point: None, status, pending: Pending::default(), healed: 0 };
        *joint.at(key) = Plane::point(lineup.enemy_wounds, lineup.player_hit_points, chance);
        joint
    }

    /// The plane for `key`. An empty one is made if there is none.
    pub fn at(&mut self, key: Key) -> &mut Plane {
        let level = key.point.map_or(0, |point| point.index + 1);
        if self.levels.len() <= level {
            self.levels.resize_with(level + 1, Planes::default);
        }
        let Planes { list, places } = &mut self.levels[level];
        let place = *places.entry(key).or_insert(list.len());
        if place == list.len() {
            list.push((key, Plane::default()));
        }
        &mut list[place].1
    }

    /// Takes out the planes in which no move is under way.
    pub fn take_resting(&mut self) -> Vec<(Key, Plane)> {
        self.levels[0].take()
    }

    /// Takes out the planes of the earliest blow that is still to be played, if there is one.
    pub fn take_moving(&mut self) -> Option<Vec<(Key, Plane)>> {
        self.levels[1..].iter_mut().find(|level| !level.list.is_empty()).map(Planes::take)
    }

    pub fn cells(&self) -> usize {
        self.levels.iter().flat_map(|level| &level.list).map(|(_, plane)| plane.size()).sum()
    }

    /// The distribution of the player's hit points between two phases. Its weights add up to the
    /// chance that the duel is still going.
    pub fn players_hit_points(&self) -> Pmf {
        let mut all = Pmf::default();
        self.levels[0].list.iter().for_each(|(_, plane)| all.merge(self.living(plane)));
        all
    }

    /// The player's hit points in one plane, where the enemy is alive.
    pub fn living(&self, plane: &Plane) -> Pmf {
        plane.column_totals(plane.rows().start, &self.pool.survival(plane.rows()))
    }

    /// Between two phases, cuts off what is at most `negligible` from the edges of each plane.
    /// Returns the chance that the duel is still going.
    pub fn trim(&mut self, negligible: f64) -> f64 {
        let mut going = 0.0;
        for (key, mut plane) in self.take_resting() {
            let (kept, lost) = plane.trim(&self.pool.survival(plane.rows()), negligible);
            going += kept;
            self.lost += lost;
            if plane.size() > 0 {
                *self.at(key) = plane;
            }
        }
        going
    }

    /// Fails if the other side is being followed alone.
    pub fn touches(&self, side: Side) -> Result<(), Halt> {
        if self.alone.is_some_and(|alone| alone != side) { Err(Halt::Coupled) } else { Ok(()) }
    }
}
