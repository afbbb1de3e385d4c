//! [`Dice`], the source of all randomness in a rule, and the search over a rule's paths.
//!
//! The questions that a rule asks form a tree, with one branch for each possible answer. The exact
//! calculation visits every leaf by depth-first search. A running function cannot be copied at a
//! branch, so for each leaf the rule is run again from its start and given the recorded answers.
//! This is valid as long as the rule is deterministic apart from its dice.
//!
//! For example, a rule that asks "did it hit?" and, if so, "did it behead?" is run three times,
//! with the answers (yes, yes), (yes, no) and (no). The probability of each path is the product of
//! the probabilities of its answers.

use std::cell::{Cell, RefCell, RefMut};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::log::{Log, TotalKind};
use crate::marks::Marks;
use crate::{Formula, Mark, Pmf, Roll, Step, d};

/// The source of a rule's dice rolls and random choices.
///
/// A rule is run many times. Given the same answers so far, it must always ask the same next
/// question.
pub struct Dice {
    mode: RefCell<Mode>,
    log: Option<RefCell<Log>>,
    spent: Cell<i32>,
    marks: Cell<Marks>,
}

enum Mode {
    /// Rolls are whole distributions, and successive runs try every possible answer.
    Exact(PathSearch),
    /// Rolls are single numbers, and questions are answered at random.
    Sample(Pcg32),
}

/// One run through a rule: what it returned, its probability, its log, what it spent and what it
/// marked.
pub(crate) struct Path<T> {
    pub value: T,
    pub weight: f64,
    pub log: Log,
    pub spent: i32,
    pub marks: Marks,
}

impl Dice {
    /// Starts, at 0, the total that decides whether a blow hits. Its steps appear in the
    /// explanation.
    pub fn to_hit(&self) -> Roll<'_> {
        Roll::new(self, Pmf::certain(0), Some(TotalKind::ToHit))
    }

    /// Starts, at 0, the damage of a hit. Its steps appear in the explanation.
    pub fn damage(&self) -> Roll<'_> {
        Roll::new(self, Pmf::certain(0), Some(TotalKind::Damage))
    }

    /// Starts, at 0, any other total. Its steps are reported by [`explained`](crate::explained).
    pub fn total(&self) -> Roll<'_> {
        Roll::new(self, Pmf::certain(0), Some(TotalKind::Other))
    }

    /// Rolls the die that decides whether a blow hits. An example fight shows its face.
    pub fn attack_die(&self, sides: i32) -> Roll<'_> {
        let face = self.roll_onto(Pmf::certain(0), d(sides));
        if let Some(mut log) = self.log() {
            log.die = Some(face.min());
        }
        Roll::new(self, face, None)
    }

    /// Rolls `formula`. Steps applied to this roll do not appear in the explanation.
    pub fn roll(&self, formula: impl Into<Formula>) -> Roll<'_> {
        Roll::new(self, self.roll_onto(Pmf::certain(0), formula.into()), None)
    }

    /// Makes a roll that is distributed as `pmf`, whose weights must add up to 1. Steps applied to
    /// it do not appear in the explanation.
    pub fn draw(&self, pmf: &Pmf) -> Roll<'_> {
        let is_exact = matches!(*self.mode.borrow(), Mode::Exact(_));
        let drawn = match is_exact {
            true => pmf.clone(),
            false => Pmf::certain(pmf.min() + self.pick(pmf.weights()) as i32),
        };
        Roll::new(self, drawn, None)
    }

    /// Returns true with probability `times / out_of`.
    pub fn chance(&self, times: i32, out_of: i32) -> bool {
        let times = times.clamp(0, out_of);
        self.pick(&[f64::from(times), f64::from(out_of - times)]) == 0
    }

    /// Returns true with probability `chance`, for odds that are not a simple fraction.
    pub fn happens(&self, chance: f64) -> bool {
        self.pick(&[chance, 1.0 - chance]) == 0
    }

    /// Records that something has happened, such as a named effect. The engine reports the chance
    /// that each mark is made at least once.
    pub fn mark(&self, mark: Mark) {
        self.marks.set(self.marks.get().with(mark));
    }

    pub(crate) fn take_marks(&self) -> Marks {
        self.marks.take()
    }

    /// Reports an event other than damage, for the explanation and for example fights.
    pub fn tell(&self, event: Step) {
        if let Some(mut log) = self.log() {
            log.events.push(event);
        }
    }

    /// Records that the attacker used `amount` of a resource, such as power. The engine reports the
    /// expected total.
    pub fn spend(&self, amount: i32) {
        self.spent.set(self.spent.get() + amount);
    }

    /// Runs `rule` once for each possible sequence of answers to its questions. The logs are empty
    /// unless `logged` is true.
    pub(crate) fn every_path<T>(logged: bool, rule: impl Fn(&Dice) -> T) -> Vec<Path<T>> {
        let mut dice = Self {
            mode: RefCell::new(Mode::Exact(PathSearch::default())),
            log: logged.then(RefCell::default),
            spent: Cell::default(),
            marks: Cell::default(),
        };
        let mut paths = Vec::new();
        loop {
            let value = rule(&dice);
            let log = dice.take_log();
            let Mode::Exact(search) = dice.mode.get_mut() else { return paths };
            paths.push(Path {
                value,
                weight: search.weight,
                log,
                spent: dice.spent.take(),
                marks: dice.marks.take(),
            });
            if !search.backtrack() {
                return paths;
            }
        }
    }

    /// Dice that draw random numbers, for an example fight.
    pub(crate) fn seeded(seed: u64) -> Self {
        let mode = Mode::Sample(Pcg32::seed_from_u64(seed));
        Self {
            mode: RefCell::new(mode),
            log: Some(RefCell::default()),
            spent: Cell::default(),
            marks: Cell::default(),
        }
    }

    pub(crate) fn log(&self) -> Option<RefMut<'_, Log>> {
        self.log.as_ref().map(RefCell::borrow_mut)
    }

    pub(crate) fn take_log(&self) -> Log {
        self.log.as_ref().map(RefCell::take).unwrap_or_default()
    }

    /// Chooses an index with probability proportional to `weights`, of which at least one must be
    /// above 0. If only one is, this neither branches nor draws a random number.
    pub fn pick(&self, weights: &[f64]) -> usize {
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

    /// Rolls `formula` and adds it to `total`.
    pub(crate) fn roll_onto(&self, mut total: Pmf, formula: Formula) -> Pmf {
        match &mut *self.mode.borrow_mut() {
            Mode::Exact(_) => formula.added_to(total),
            Mode::Sample(rng) => {
                // The face is derived from a float, so that a seed's rolls do not depend on the
                // algorithm that `rand` uses to sample a range of integers.
                let face = |sides| 1 + (rng.random::<f64>() * f64::from(sides)) as i32;
                total.shift(formula.flat() + formula.each_die().map(face).sum::<i32>());
                total
            }
        }
    }
}

/// The position of the depth-first search through a rule's questions.
struct PathSearch {
    /// One entry for each question on the current path that has more than one possible answer.
    branches: Vec<Branch>,
    /// How many of those questions the current run has asked.
    depth: usize,
    /// The probability of the answers given so far in the current run.
    weight: f64,
}

/// The answer being explored at one question, and the next possible answer if there is one.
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
    /// Gives the recorded answer to the next question, or the first possible answer if the question
    /// is new.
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

    /// Prepares the next run, which will differ at the last question that has an untried answer.
    /// Returns false if every path has been visited.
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
