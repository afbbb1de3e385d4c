//! Small random duels, written as data so that the engine and brute force can each run them.

use hitdice_dice::duel::{Act, Duel, Health, Lineup, Side};
use hitdice_dice::{Blow, Dice, Mark, Pmf, d};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Marks below this stop the duel.
pub const ENDINGS: Mark = 2;

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    /// A die of this size, plus the kit's offense or less its defense.
    Hurt(Side, i32),
    Kill(Side),
    Heal(Side, i32),
    Feed(i32),
    /// Costs the other side its moves for a die of this many turns.
    Stun(i32),
    /// Makes this side's later blows do 1 more.
    Anger,
}

/// A blow is made only if its condition holds.
#[derive(Clone, Copy, Debug)]
pub enum When {
    Always,
    Wounded(Side),
    AtMost(Side, i32),
    AfterAHit,
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub when: When,
    /// It lands this many times in 4.
    pub quarters: i32,
    pub deed: Deed,
    pub mark: Option<Mark>,
}

#[derive(Clone, Debug)]
pub struct Phase {
    /// Its move is made this many times in 3, on turns that are a multiple of `period`.
    pub thirds: i32,
    pub period: i32,
    pub blows: Vec<Instruction>,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub sides: Vec<Side>,
    pub phases: Vec<Phase>,
    /// The die of the enemy's parting blow, and its mark.
    pub parting: Option<(i32, Mark)>,
    pub lineup: Lineup,
}

/// Each array is indexed by the side whose phases read it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Status {
    pub stunned: [i32; 2],
    pub bonus: [i32; 2],
    pub is_angry: [bool; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    phase: usize,
    bonus: i32,
    is_angry: bool,
    stuns: i32,
    has_hit: bool,
    seen: Option<(bool, Option<i32>)>,
}

impl Program {
    /// One in three has nothing that couples the two pools.
    pub fn random(seed: u64) -> Self {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let is_plain = seed.is_multiple_of(3);
        let shows_enemy_maximum = !is_plain && rng.random_bool(0.3);
        let any_side = |rng: &mut Pcg32| if rng.random() { Side::Player } else { Side::Enemy };
        let mut sides = vec![Side::Enemy, Side::Player];
        sides.extend((0..rng.random_range(0..3)).map(|_| any_side(rng)));
        let instruction = |rng: &mut Pcg32, own: Side| {
            let side = |rng: &mut Pcg32| {
                if is_plain || rng.random_bool(0.7) { own } else { any_side(rng) }
            };
            let deed = match rng.random_range(0..14) {
                0 => Deed::Kill(side(rng)),
                1..4 => Deed::Heal(side(rng), rng.random_range(1..4)),
                4 if own == Side::Enemy || !is_plain => Deed::Feed(rng.random_range(1..3)),
                5 if !is_plain => Deed::Stun(rng.random_range(1..3)),
                6 => Deed::Anger,
                _ => Deed::Hurt(side(rng), rng.random_range(1..5)),
            };
            let when = match (rng.random_range(0..8), side(rng)) {
                (0, side) => When::Wounded(side),
                (1, side) if side == Side::Player || shows_enemy_maximum => {
                    When::AtMost(side, rng.random_range(1..6))
                }
                (2, _) => When::AfterAHit,
                _ => When::Always,
            };
            let quarters = if let Deed::Kill(_) = deed { 1 } else { rng.random_range(1..5) };
            Instruction {
                when,
                quarters,
                deed,
                mark: rng.random_bool(0.25).then(|| rng.random_range(0..6)),
            }
        };
        let phase = |&own: &Side| Phase {
            thirds: rng.random_range(2..4),
            period: if rng.random_bool(0.2) { 2 } else { 1 },
            blows: (0..rng.random_range(1..4)).map(|_| instruction(rng, own)).collect(),
        };
        let phases = sides.iter().map(phase).collect();
        let (least, player_hit_points) = (rng.random_range(2..7), rng.random_range(1..10));
        let mut weights =
            |count| (0..count).map(|_| rng.random_range(0.1..1.0)).collect::<Vec<f64>>();
        let enemy_maximum = Pmf::new(least, weights(1 + seed % 5)).normalized();
        let mut kits: Vec<_> =
            (0..1 + seed % 2).map(|_| Pmf::new(0, weights(1 + seed / 2 % 2))).collect();
        let total: f64 = kits.iter().map(Pmf::total).sum();
        kits.iter_mut().for_each(|kit| kit.scale(total.recip()));
        let lineup = Lineup {
            player_hit_points,
            player_maximum: player_hit_points + rng.random_range(0..3),
            enemy_maximum,
            enemy_wounds: rng.random_range(0..2),
            shows_enemy_maximum,
            kits,
            most_turns: rng.random_range(1..6),
        };
        let parting = (!is_plain && rng.random_bool(0.3))
            .then(|| (rng.random_range(1..4), rng.random_range(1..4)));
        Self { sides, phases, parting, lineup }
    }
}

impl Duel for Program {
    type Status = Status;
    type Move = Move;

    fn phases(&self) -> &[Side] {
        &self.sides
    }

    fn start(&self, offense: usize, defense: i32) -> Status {
        Status { bonus: [offense as i32, -defense], ..Status::default() }
    }

    fn begin(&self, dice: &Dice, turn: i32, phase: usize, status: &mut Status) -> Option<Move> {
        let (own, Phase { thirds, period, .. }) = (self.sides[phase] as usize, &self.phases[phase]);
        if status.stunned[own] > 0 {
            status.stunned[own] -= 1;
            return None;
        }
        let made = Move {
            phase,
            bonus: status.bonus[own],
            is_angry: status.is_angry[own],
            ..Move::default()
        };
        (turn % period == 0 && dice.chance(*thirds, 3)).then_some(made)
    }

    fn blow(&self, dice: &Dice, index: usize, made: &mut Move) -> Option<Act> {
        let Instruction { when, quarters, deed, mark } =
            *self.phases[made.phase].blows.get(index)?;
        let holds = match (when, made.seen.take()) {
            (When::Wounded(_), seen) => seen.unwrap().0,
            (When::AtMost(_, most), seen) => seen.unwrap().1.unwrap() <= most,
            (When::AfterAHit, _) => made.has_hit,
            (When::Always, _) => true,
        };
        made.has_hit = holds && dice.chance(quarters, 4);
        if !made.has_hit {
            return Some(Act::SKIPPED);
        }
        mark.into_iter().for_each(|mark| dice.mark(mark));
        Some(match deed {
            Deed::Hurt(side, faces) => {
                let damage = dice.roll(d(faces).plus(made.bonus + i32::from(made.is_angry)));
                Act::Strike(side, Blow::hit(damage))
            }
            Deed::Kill(side) => Act::Strike(side, Blow::Kill),
            Deed::Heal(side, faces) => Act::heal(side, dice.roll(d(faces))),
            Deed::Feed(amount) => Act::Feed(amount),
            Deed::Stun(faces) => {
                made.stuns = dice.roll(d(faces)).reveal();
                Act::SKIPPED
            }
            Deed::Anger => {
                made.is_angry = true;
                Act::SKIPPED
            }
        })
    }

    fn finish(&self, status: &mut Status, made: &Move) {
        let own = self.sides[made.phase] as usize;
        status.is_angry[own] = made.is_angry;
        status.stunned[1 - own] = status.stunned[1 - own].max(made.stuns);
    }

    fn parting_blow(&self, dice: &Dice, _: &Move) -> Blow {
        let Some((faces, mark)) = self.parting else { return Blow::Skipped };
        dice.mark(mark);
        Blow::hit(dice.roll(d(faces)))
    }

    fn watches(&self, index: usize, made: &Move) -> Option<Side> {
        match self.phases[made.phase].blows.get(index)?.when {
            When::Wounded(side) | When::AtMost(side, _) => Some(side),
            When::Always | When::AfterAHit => None,
        }
    }

    fn observe(&self, made: &mut Move, _: Side, health: Health) {
        made.seen = Some((health.wounds > 0, health.left.map(|left| left.min(6))));
    }

    fn couples(&self, status: &Status) -> bool {
        status.stunned != [0, 0]
    }

    fn is_an_ending(&self, mark: Mark) -> bool {
        mark < ENDINGS
    }
}
