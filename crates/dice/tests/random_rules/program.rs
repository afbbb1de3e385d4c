//! Randomly generated rules, with two independent interpreters. One implements [`Action`] and so
//! runs on the engine. The other is brute force, and tries every face of every die.

use std::collections::BTreeMap;

use hitdice_dice::{Action, Blow, Dice, Drain, Step, d};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const LABELS: [&str; 5] = ["one", "two", "three", "four", "five"];

/// One operation in the code for a hit. The [`Action`] implementation shows what each one does.
#[derive(Clone, Copy, Debug)]
pub enum Op {
    Add(i32),
    Subtract(i32),
    Flat(i32),
    Double,
    HalvedPair(i32, i32),
    TimesADie(i32),
    DieIfAtLeast(i32, i32),
    DieOneTimeIn(i32, i32),
    DoubleOnLowFace(i32),
    KillOnAOne,
    Drain(i32),
    Stun,
    EndOneTimeIn(i32),
}

#[derive(Clone, Debug)]
pub struct Swing {
    /// The swing hits if a d6 is below this number plus a d2. It gains 2 against a stunned
    /// defender.
    accuracy: i32,
    ops: Vec<Op>,
}

/// A random action: one to three swings, and the states that a fight can start in.
#[derive(Clone, Debug)]
pub struct Program {
    swings: Vec<Swing>,
    pub starts: Vec<(State, f64)>,
    /// Gives 1 more accuracy below level 2. The chance to miss can then change during a fight,
    /// which makes it invalid for the engine to remove self-loops.
    low_levels_are_easier: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct State {
    level: i32,
    stunned: bool,
    over: bool,
}

impl Program {
    pub fn random(seed: u64) -> Self {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let swings = (0..rng.random_range(1..=3)).map(|_| Swing {
            accuracy: rng.random_range(0..=6),
            ops: (0..rng.random_range(1..=5)).map(|_| random_op(rng)).collect(),
        });
        let swings = swings.collect();
        let state = |level| State { level, stunned: false, over: false };
        let starts = match rng.random_range(0..4) {
            0 => vec![(state(1), 0.25), (state(4), 0.75)],
            level => vec![(state(level), 1.0)],
        };
        Self { swings, starts, low_levels_are_easier: rng.random_bool(0.3) }
    }

    fn accuracy(&self, swing: &Swing, state: &State) -> i32 {
        let easier = self.low_levels_are_easier && state.level < 2;
        swing.accuracy + 2 * i32::from(state.stunned) + i32::from(easier)
    }
}

fn random_op(rng: &mut Pcg32) -> Op {
    let (a, b) = (rng.random_range(2..=4), rng.random_range(2..=3));
    match rng.random_range(0..14) {
        0 => Op::Subtract(a),
        1 => Op::Flat(a - b - 1),
        2 => Op::Double,
        3 => Op::HalvedPair(a, b),
        4 => Op::DieIfAtLeast(b, a),
        5 => Op::DieOneTimeIn(a, b),
        6 => Op::DoubleOnLowFace(b),
        7 => Op::KillOnAOne,
        8 => Op::Drain(a),
        9 => Op::Stun,
        10 => Op::EndOneTimeIn(a),
        11 => Op::TimesADie(b),
        _ => Op::Add(a),
    }
}

impl Action for Program {
    type State = State;

    fn starts(&self) -> Vec<(State, f64)> {
        self.starts.clone()
    }

    fn blow(&self, dice: &Dice, index: usize, state: &mut State) -> Option<Blow> {
        let swing = self.swings.get(index).filter(|_| !state.over)?;
        let mut total = dice.to_hit();
        total.add(Step::new("accuracy", ""), d(2).plus(self.accuracy(swing, state)));
        let mut face = dice.attack_die(6);
        if !face.against(total, |face, total| face < total) {
            return Some(Blow::Miss);
        }
        let (mut damage, mut drained) = (dice.damage(), 0);
        for (&op, label) in swing.ops.iter().zip(LABELS) {
            let step = Step::new(label, "");
            match op {
                Op::Add(sides) => damage.add(step, d(sides)),
                Op::Subtract(sides) => damage.subtract(step, d(sides)),
                Op::Flat(amount) => damage.adjust(step, amount),
                Op::Double => damage.apply(step, "× 2", |n| n * 2),
                Op::TimesADie(sides) => {
                    damage.apply_with(step, "× d", dice.roll(d(sides)), |n, face| n * face)
                }
                Op::HalvedPair(a, b) => damage.add_apart(|pair| {
                    pair.add(Step::new(label, "a"), d(a));
                    pair.add(Step::new(label, "b"), d(b));
                    pair.apply(step, "÷ 2", |n| (n + 1) / 2);
                }),
                Op::DieIfAtLeast(least, sides) => {
                    let enough = damage.is(|n| n >= least);
                    damage.add_if(enough, step, d(sides));
                }
                Op::DieOneTimeIn(times, sides) => {
                    damage.add_if(dice.chance(1, times), step, d(sides))
                }
                Op::DoubleOnLowFace(low) if face.is(|n| n <= low) => {
                    damage.apply(step, "× 2", |n| n * 2)
                }
                Op::KillOnAOne if face.is(|n| n == 1) => return Some(Blow::Kill),
                Op::DoubleOnLowFace(_) | Op::KillOnAOne => {}
                Op::Drain(_) if state.level == 0 => return Some(Blow::Kill),
                Op::Drain(sides) => {
                    let amount = dice.roll(d(sides)).reveal();
                    damage.add_revealed(step, d(sides), amount);
                    drained += amount;
                    state.level -= 1;
                }
                Op::Stun => state.stunned = true,
                Op::EndOneTimeIn(times) => state.over |= dice.chance(1, times),
            }
        }
        damage.at_least(Step::new("floor", ""), 0);
        let drain = Drain { amount: drained, step: Step::new("maximum", "") };
        Some(Blow::draining_hit(damage, Some(drain)))
    }

    fn carry_over(&self, state: &State) -> State {
        State { level: state.level, stunned: false, over: false }
    }
}

/// One state of the brute-force Markov chain: a fully specified defender, or `None` if it is dead.
pub type MaybeDefender = Option<Defender>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Defender {
    pub state: State,
    pub hit_points: i32,
    pub maximum: i32,
}

/// A hit part of the way through its operations.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PartialHit {
    state: State,
    face: i32,
    damage: i32,
    drained: i32,
}

/// Takes one step of a Markov chain in which each entry moves, with equal probability, to one of
/// the successors that `next` lists for it.
fn step_uniformly<A: Copy, B: Ord>(
    from: &BTreeMap<A, f64>,
    next: impl Fn(A) -> Vec<B>,
) -> BTreeMap<B, f64> {
    let mut to = BTreeMap::new();
    for (&entry, chance) in from {
        let successors = next(entry);
        let each = chance / successors.len() as f64;
        successors.into_iter().for_each(|successor| *to.entry(successor).or_default() += each);
    }
    to
}

/// The equally likely results of applying `op` to `hit`. `None` is an instant kill.
fn every_face(op: Op, hit: PartialHit) -> Vec<Option<PartialHit>> {
    let plus = |amount: i32| Some(PartialHit { damage: hit.damage + amount, ..hit });
    let with = |state| Some(PartialHit { state, ..hit });
    let pairs = |a, b| (1..=a).flat_map(move |x| (1..=b).map(move |y| (x, y)));
    match op {
        Op::Add(sides) => (1..=sides).map(plus).collect(),
        Op::Subtract(sides) => (-sides..=-1).map(plus).collect(),
        Op::Flat(amount) => vec![plus(amount)],
        Op::Double => vec![plus(hit.damage)],
        Op::TimesADie(sides) => (0..sides).map(|more| plus(hit.damage * more)).collect(),
        Op::HalvedPair(a, b) => pairs(a, b).map(|(x, y)| plus((x + y + 1) / 2)).collect(),
        Op::DieIfAtLeast(least, sides) if hit.damage >= least => (1..=sides).map(plus).collect(),
        Op::DieOneTimeIn(a, b) => {
            pairs(a, b).map(|(x, y)| plus(if x == 1 { y } else { 0 })).collect()
        }
        Op::DoubleOnLowFace(low) if hit.face <= low => vec![plus(hit.damage)],
        Op::KillOnAOne if hit.face == 1 => vec![None],
        Op::DieIfAtLeast(..) | Op::DoubleOnLowFace(_) | Op::KillOnAOne => vec![Some(hit)],
        Op::Drain(_) if hit.state.level == 0 => vec![None],
        Op::Drain(sides) => {
            let state = State { level: hit.state.level - 1, ..hit.state };
            let drain =
                |n| PartialHit { state, damage: hit.damage + n, drained: hit.drained + n, ..hit };
            (1..=sides).map(drain).map(Some).collect()
        }
        Op::Stun => vec![with(State { stunned: true, ..hit.state })],
        Op::EndOneTimeIn(times) => (1..=times)
            .map(|n| with(State { over: hit.state.over || n == 1, ..hit.state }))
            .collect(),
    }
}

impl Program {
    /// Applies one action to a distribution of defenders, without any of the engine's calculations.
    pub fn brute_force_action(
        &self,
        mut outcomes: BTreeMap<MaybeDefender, f64>,
    ) -> BTreeMap<MaybeDefender, f64> {
        for swing in &self.swings {
            let mut by_state = BTreeMap::new();
            let mut next = BTreeMap::new();
            for (outcome, chance) in outcomes {
                let Some(defender) = outcome.filter(|defender| !defender.state.over) else {
                    *next.entry(outcome).or_default() += chance;
                    continue;
                };
                let ends = by_state
                    .entry(defender.state)
                    .or_insert_with(|| self.brute_force_swing(swing, defender.state));
                for (end, p) in ends.iter() {
                    let outcome = end.map(|hit: PartialHit| {
                        let maximum = defender.maximum - hit.drained;
                        let hit_points = (defender.hit_points - hit.damage.max(0)).min(maximum);
                        Defender { state: hit.state, hit_points, maximum }
                    });
                    *next.entry(outcome.filter(|defender| defender.hit_points > 0)).or_default() +=
                        chance * p;
                }
            }
            outcomes = next;
        }
        step_uniformly(&outcomes, |outcome| {
            vec![
                outcome.map(|defender| Defender {
                    state: self.carry_over(&defender.state),
                    ..defender
                }),
            ]
        })
    }

    /// The distribution of the result of one swing from `state`. A miss appears as 0 damage, and an
    /// instant kill as `None`.
    fn brute_force_swing(&self, swing: &Swing, state: State) -> BTreeMap<Option<PartialHit>, f64> {
        let mut ends = BTreeMap::new();
        for (face, bonus) in (1..=6).flat_map(|face| [(face, 1), (face, 2)]) {
            let mut paths = BTreeMap::from([(
                Some(PartialHit { state, face, damage: 0, drained: 0 }),
                1.0 / 12.0,
            )]);
            if face < self.accuracy(swing, &state) + bonus {
                for &op in &swing.ops {
                    paths = step_uniformly(&paths, |path| {
                        path.map_or(vec![None], |hit| every_face(op, hit))
                    });
                }
            }
            for (path, chance) in paths {
                *ends.entry(path.map(|hit| PartialHit { face: 0, ..hit })).or_default() += chance;
            }
        }
        ends
    }
}
