//! The rounds of a fight as a duel (fight.c `do_kill`, `violence_update`).
//!
//! The attacker is the engine's player, and the defender its enemy. The engine counts hit points
//! from the point of death, which for a player is 11 below 0.

use hitdice_dice::duel::{self, Act, Duel, Health, Lineup};
use hitdice_dice::{Blow, Dice, Mark, Pmf};
use hitdice_format::Named;

use super::casting::{self, Casting};
use super::falls::{Fall, Falls};
use super::set::{Condition, Set};
use super::terms::Terms;
use crate::rules::special::Special;
use crate::rules::spells::Effect;
use crate::vocabulary::{DamageType, Position, Side};

/// One part of a round.
#[derive(Clone, Copy)]
pub enum Phase<'a> {
    /// Rolls the hit dice of an attacking NPC, in round 1. The engine rolls only the enemy's.
    HitDice,
    Special,
    Set(Side),
    /// The attacker's set, if the defender is helpless already.
    Finish,
    /// What stands in for the attacker's set against a defender who stands.
    Fall(&'a Falls),
    /// Stops the duel if the defender is helpless. With exactly this much left to lose, it counts
    /// as the attacker's death, because the engine reports those round by round.
    Count(i32),
}

pub struct Rounds<'a> {
    terms: &'a Terms,
    phases: Vec<Phase<'a>>,
    pools: Vec<duel::Side>,
    /// For each side, how many hit points it loses while helpless before it dies.
    brinks: [i32; 2],
    /// The effect that stops the duel, besides a teleport.
    stops_at: Option<Effect>,
    /// The types that each side's swings may have, with their chances.
    pub damage_types: [Vec<(DamageType, f64)>; 2],
}

/// All that lasts from one move to the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Status {
    /// For each side, the place of its type in [`Rounds::damage_types`].
    damage_types: [usize; 2],
    /// See [`casting::runs_in`].
    offset: i32,
    condition: Condition,
    /// The NPC whose backstab has just failed.
    lagged: Option<Side>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    HitDice,
    Special(Casting),
    Set(Set),
    Fall(Fall),
    /// The figure of [`Phase::Count`], and what a helpless defender has left to lose.
    Count(i32, Option<i32>),
}

impl<'a> Rounds<'a> {
    pub fn new(terms: &'a Terms, phases: Vec<Phase<'a>>) -> Self {
        let pool = |phase: &Phase<'_>| match phase {
            // A bite does no damage, and only weakens the attacker's swings.
            Phase::Special if terms.special() == Some(Special::Bites) => duel::Side::Enemy,
            Phase::HitDice | Phase::Special | Phase::Set(Side::Defender) => duel::Side::Player,
            _ => duel::Side::Enemy,
        };
        Self {
            terms,
            pools: phases.iter().map(pool).collect(),
            phases,
            stops_at: None,
            brinks: Side::BOTH.map(|side| -terms.setup.fighter(side).dies_at()),
            damage_types: Side::BOTH.map(|side| terms.round_of(side).damage_types()),
        }
    }

    /// The fight as the game plays it.
    pub fn whole(terms: &'a Terms) -> Self {
        Self::new(terms, Self::phases_of(terms))
    }

    /// The parts of a round in the game.
    pub fn phases_of(terms: &Terms) -> Vec<Phase<'a>> {
        let has_hit_dice = terms.setup.attacker.hit_points.first_dice().0 > 0;
        let before =
            [has_hit_dice.then_some(Phase::HitDice), terms.special().map(|_| Phase::Special)];
        let sets = [terms.first, terms.first.other()].map(Phase::Set);
        before.into_iter().flatten().chain(sets).collect()
    }

    /// The same duel, but over as soon as the attacker is at 0 hit points. Its moves then need not
    /// look at those.
    pub fn until_the_attacker_falls(mut self) -> Self {
        self.brinks[Side::Attacker.index()] = 0;
        self
    }

    /// The same duel, but over once `effect` has come. The chance of that ending is the chance of the
    /// effect, if the duel is also over when the attacker falls.
    pub fn until(self, effect: Effect) -> Self {
        Self { stops_at: Some(effect), ..self.until_the_attacker_falls() }
    }

    pub fn lineup(&self) -> Lineup {
        let setup = &self.terms.setup;
        let full = setup.attacker.hit_points.most().max(1) + self.brinks[Side::Attacker.index()];
        let [own, others] = &self.damage_types;
        let kit = |&(_, theirs): &(DamageType, f64)| {
            Pmf::new(0, own.iter().map(|(_, chance)| chance * theirs).collect())
        };
        Lineup {
            player_hit_points: full,
            player_maximum: full,
            enemy_maximum: setup.defender.lethal_damage(),
            enemy_wounds: 0,
            shows_enemy_maximum: !setup.defender.is_npc,
            kits: others.iter().map(kit).collect(),
            most_turns: self.terms.most_rounds,
        }
    }

    /// `side`, if it can be helpless.
    fn if_it_can_fall(&self, side: Side) -> Option<duel::Side> {
        (self.brinks[side.index()] > 0).then_some(side.in_a_duel())
    }

    fn acts(&self, side: Side, round: i32) -> bool {
        round > 1 || self.terms.opener != Some(side.other())
    }

    fn set(&self, side: Side, round: i32, status: &mut Status) -> Option<Set> {
        let (terms, condition) = (self.terms, status.condition);
        let opens = round == 1 && terms.opener == Some(side);
        let position = terms.setup.fighter(side.other()).position;
        // Each set is given only what it reads, so that more of them are equal.
        let condition = match side {
            Side::Attacker => Condition { has_lost_sanctuary: false, ..condition },
            Side::Defender => Condition { strength_lost: 0, ..condition },
        };
        let damage_type = self.damage_types[side.index()][status.damage_types[side.index()]].0;
        self.acts(side, round).then(|| Set {
            is_a_backstab: opens && terms.backstabber == Some(side),
            is_lagged: status.lagged.take_if(|lagged| *lagged == side).is_some(),
            ..Set::new(
                side,
                if opens { position } else { Position::Standing },
                damage_type,
                condition,
            )
        })
    }
}

impl Duel for Rounds<'_> {
    type Status = Status;
    type Move = Move;

    fn phases(&self) -> &[duel::Side] {
        &self.pools
    }

    fn start(&self, offense: usize, defense: i32) -> Status {
        let damage_types = [defense as usize, offense];
        Status { damage_types, offset: 0, condition: Condition::default(), lagged: None }
    }

    fn begin(&self, dice: &Dice, round: i32, phase: usize, status: &mut Status) -> Option<Move> {
        match self.phases[phase] {
            Phase::HitDice => (round == 1).then_some(Move::HitDice),
            Phase::Special => {
                if round == 1 {
                    status.offset = dice.pick(&[1.0; 4]) as i32;
                }
                let runs = casting::runs_in(dice, self.terms, round, status.offset);
                runs.then_some(Move::Special(Casting::new(status.condition)))
            }
            Phase::Set(side) => self.set(side, round, status).map(Move::Set),
            Phase::Finish => {
                let set = self.set(Side::Attacker, round, status).filter(|_| round > 1)?;
                Some(Move::Set(Set { only_finishes: true, ..set }))
            }
            Phase::Fall(_) => self.acts(Side::Attacker, round).then(|| {
                Move::Fall(Fall::new(round, status.damage_types[0], status.condition.is_blind))
            }),
            Phase::Count(figure) => Some(Move::Count(figure, None)),
        }
    }

    fn blow(&self, dice: &Dice, index: usize, made: &mut Move) -> Option<Act> {
        match made {
            Move::Special(casting) => {
                let report = |effect| {
                    if effect == Effect::Teleported || Some(effect) == self.stops_at {
                        dice.mark(effect as Mark);
                    }
                };
                Some(Act::Strike(duel::Side::Player, casting.blow(dice, self.terms, &report)?))
            }
            Move::Set(set) => set.blow(dice, self.terms, index),
            Move::Fall(fall) => self.phases.iter().find_map(|phase| match phase {
                Phase::Fall(falls) => fall.blow(dice, falls, index),
                _ => None,
            }),
            _ if index > 0 => None,
            Move::HitDice => {
                let rolled = self.terms.setup.attacker.lethal_damage();
                let lacking = rolled.map(|hit_points| rolled.max() - hit_points);
                Some(Act::Strike(duel::Side::Player, Blow::hit(dice.draw(&lacking))))
            }
            Move::Count(figure, left) => {
                let pool = if (*left)? == *figure { duel::Side::Player } else { duel::Side::Enemy };
                Some(Act::Strike(pool, Blow::Kill))
            }
        }
    }

    fn finish(&self, status: &mut Status, made: &Move) {
        match made {
            Move::Special(casting) => status.condition = casting.condition,
            Move::Set(set) if set.progress.backstab_failed => {
                status.lagged = self.terms.setup.fighter(set.side).is_npc.then_some(set.side);
            }
            _ => {}
        }
    }

    fn parting_blow(&self, _: &Dice, _: &Move) -> Blow {
        Blow::Skipped
    }

    fn watches(&self, index: usize, made: &Move) -> Option<duel::Side> {
        match (made, index) {
            (Move::Special(casting), _) => {
                let can_fall = self.if_it_can_fall(Side::Attacker).is_some();
                casting.watches(can_fall).then_some(duel::Side::Player)
            }
            (Move::Set(set), 0) => self.if_it_can_fall(set.side),
            (Move::Set(set), _) => self.if_it_can_fall(set.side.other()).filter(|_| {
                set.progress.position != Position::Helpless
                    && set.slot(&set.setup(self.terms), index).is_some()
            }),
            (Move::Fall(_), 0) => self.if_it_can_fall(Side::Attacker),
            (Move::Fall(_), 1) | (Move::Count(..), 0) => Some(duel::Side::Enemy),
            _ => None,
        }
    }

    fn observe(&self, made: &mut Move, pool: duel::Side, health: Health) {
        let brink = self.brinks[pool as usize];
        let is_down = health.left.is_some_and(|left| left <= brink);
        match made {
            Move::Special(casting) => casting.observe(self.terms, health.left.unwrap_or(0) - brink),
            Move::Set(set) if pool == set.side.in_a_duel() => set.is_called_off = is_down,
            Move::Set(set) if is_down => set.progress.position = Position::Helpless,
            Move::Fall(fall) => fall.observe(pool, is_down, health.wounds),
            Move::Count(_, left) => *left = health.left.filter(|_| is_down),
            Move::Set(_) | Move::HitDice => {}
        }
    }

    fn couples(&self, status: &Status) -> bool {
        status.condition.is_blind
    }

    fn is_an_ending(&self, _: Mark) -> bool {
        true
    }
}
