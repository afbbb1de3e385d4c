//! The source of all chance in a rule.

use std::cell::{Cell, RefCell, RefMut};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::log::{Log, TotalKind};
use crate::{Formula, Pmf, Roll, Step, d};

/// Where a rule gets its dice and its chances.
///
/// A rule is run many times and must ask the same questions whenever it has had the same answers.
pub struct Dice {
    mode: RefCell<Mode>,
    log: Option<RefCell<Log>>,
    spent: Cell<i32>,
}

enum Mode {
    /// Rolls are whole distributions, and every answer to every question gets its turn.
    Exact(PathSearch),
    /// Rolls are single numbers, and questions are answered at random.
    Sample(Pcg32),
}

/// One run through a rule.
pub(crate) struct Path<T> {
    pub value: T,
    pub weight: f64,
    pub log: Log,
    pub spent: i32,
}

impl Dice {
    /// The total that decides whether a blow hits, starting at 0. Its steps are explained.
    pub fn to_hit(&self) -> Roll<'_> {
        Roll::new(self, Pmf::certain(0), Some(TotalKind::ToHit))
    }

    /// The damage of a hit, starting at 0. Its steps are explained.
    pub fn damage(&self) -> Roll<'_> {
        Roll::new(self, Pmf::certain(0), Some(TotalKind::Damage))
    }

    /// Any other total that is to be explained, starting at 0: for [`explained`](crate::explained).
    pub fn total(&self) -> Roll<'_> {
        Roll::new(self, Pmf::certain(0), Some(TotalKind::Other))
    }

    /// The die that decides whether a blow hits. An example shows its face.
    pub fn attack_die(&self, sides: i32) -> Roll<'_> {
        let face = self.roll_onto(Pmf::certain(0), d(sides));
        if let Some(mut log) = self.log() {
            log.die = Some(face.min());
        }
        Roll::new(self, face, None)
    }

    /// Any other roll. It is not explained.
    pub fn roll(&self, formula: impl Into<Formula>) -> Roll<'_> {
        Roll::new(self, self.roll_onto(Pmf::certain(0), formula.into()), None)
    }

    /// A roll that has the chances of `pmf`, which must add up to 1. It is not explained.
    pub fn draw(&self, pmf: &Pmf) -> Roll<'_> {
        let is_exact = matches!(*self.mode.borrow(), Mode::Exact(_));
        let drawn = match is_exact {
            true => pmf.clone(),
            false => Pmf::certain(pmf.min() + self.pick(pmf.weights()) as i32),
        };
        Roll::new(self, drawn, None)
    }

    /// True `times` in `out_of`.
    pub fn chance(&self, times: i32, out_of: i32) -> bool {
        let times = times.clamp(0, out_of);
        self.pick(&[f64::from(times), f64::from(out_of - times)]) == 0
    }

    /// Records that something happened which is no amount of damage.
    pub fn tell(&self, event: Step) {
        if let Some(mut log) = self.log() {
            log.events.push(event);
        }
    }

    /// Uses up some of the attacker's power, or whatever the game counts. The engine gives the mean.
    pub fn spend(&self, amount: i32) {
        self.spent.set(self.spent.get() + amount);
    }

    /// Runs `rule` once for each way through its questions.
    pub(crate) fn every_path<T>(logged: bool, rule: impl Fn(&Dice) -> T) -> Vec<Path<T>> {
        let mut dice = Self {
            mode: RefCell::new(Mode::Exact(PathSearch::default())),
            log: logged.then(RefCell::default),
            spent: Cell::default(),
        };
        let mut paths = Vec::new();
        loop {
            let value = rule(&dice);
            let log = dice.take_log();
            let Mode::Exact(search) = dice.mode.get_mut() else { return paths };
            paths.push(Path { value, weight: search.weight, log, spent: dice.spent.take() });
            if !search.backtrack() {
                return paths;
            }
        }
    }

    pub(crate) fn seeded(seed: u64) -> Self {
        let mode = Mode::Sample(Pcg32::seed_from_u64(seed));
        Self { mode: RefCell::new(mode), log: Some(RefCell::default()), spent: Cell::default() }
    }

    pub(crate) fn log(&self) -> Option<RefMut<'_, Log>> {
        self.log.as_ref().map(RefCell::borrow_mut)
    }

    pub(crate) fn take_log(&self) -> Log {
        self.log.as_ref().map(RefCell::take).unwrap_or_default()
    }

    /// Chooses an index in proportion to `weights`, of which at least one is above 0.
    pub(crate) fn pick(&self, weights: &[f64]) -> usize {
        let mut possible = (0..weights.len()).filter(|&index| weights[index] > 0.0);
        let first = possible.next().unwrap_or(0);
        let Some(last) = possible.next_back() else { return first };
        let total: f64 = weights.iter().sum();
        match &mut *self.mode.borrow_mut() {
            Mode::Exact(search) => search.choose(weights, first, total),
            Mode::Sample(rng) => {
                let mut left = rng.random::<f64>() * total;
                let reached = |index: &usize| {
                    left -= weights[*index];
                    left < 0.0
                };
                (first..last).find(reached).unwrap_or(last)
            }
        }
    }

    /// `total` with `formula` rolled and added.
    pub(crate) fn roll_onto(&self, mut total: Pmf, formula: Formula) -> Pmf {
        match &mut *self.mode.borrow_mut() {
            Mode::Exact(_) => formula.added_to(total),
            Mode::Sample(rng) => {
                // From a float, so that a seed's rolls do not hang on how `rand` samples a range.
                let face = |sides| 1 + (rng.random::<f64>() * f64::from(sides)) as i32;
                total.shift(formula.flat() + formula.each_die().map(face).sum::<i32>());
                total
            }
        }
    }
}

/// The answers given on the way through a rule: a depth-first walk that restarts from the top.
struct PathSearch {
    branches: Vec<Branch>,
    depth: usize,
    weight: f64,
}

struct Branch {
    taken: usize,
    untried: Option<usize>,
}

impl Default for PathSearch {
    fn default() -> Self {
        Self { branches: Vec::new(), depth: 0, weight: 1.0 }
    }
}

impl PathSearch {
    /// Answers as last time if this fork has been met, else with the first possible answer.
    fn choose(&mut self, weights: &[f64], first: usize, total: f64) -> usize {
        if self.depth == self.branches.len() {
            self.branches.push(Branch { taken: first, untried: None });
        }
        let branch = &mut self.branches[self.depth];
        branch.untried = (branch.taken + 1..weights.len()).find(|&index| weights[index] > 0.0);
        self.depth += 1;
        self.weight *= weights[branch.taken] / total;
        branch.taken
    }

    /// Prepares the next run to turn off at the last fork with an untried answer, if there is one.
    fn backtrack(&mut self) -> bool {
        (self.depth, self.weight) = (0, 1.0);
        while let Some(branch) = self.branches.pop() {
            if let Some(taken) = branch.untried {
                self.branches.push(Branch { taken, untried: None });
                return true;
            }
        }
        false
    }
}
