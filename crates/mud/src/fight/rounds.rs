//! The rounds of a fight as a duel (fight.c `do_kill`, `violence_update`).
//!
//! The attacker is the engine's player, and the defender its enemy. The engine counts hit points
//! from the point of death, which for a player is 11 below 0.

use hitdice_dice::duel::{self, Act, Cohorts, Duel, Health, Lineup, Solo};
use hitdice_dice::{Blow, Dice, Mark, Pmf};
use hitdice_format::Named;

use super::casting::{self, Casting};
use super::set::{Condition, Set};
use super::terms::Terms;
use crate::rules::special::Special;
use crate::rules::spells::Effect;
use crate::vocabulary::{DamageType, Position, Side};

/// A spell of dozens of dice has many amounts of damage that are rarer than this. They are followed only
/// against the defender, where they may be the one way to win.
const NEGLIGIBLE_BLOW: f64 = 1e-14;

/// One part of a round.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// Rolls the hit dice of an attacking NPC, in round 1. The engine rolls only the enemy's.
    HitDice,
    Special,
    Set(Side),
}

pub struct Rounds<'a> {
    pub terms: &'a Terms,
    phases: Vec<Phase>,
    pools: Vec<duel::Side>,
    /// For each side, how many hit points it loses while helpless before it dies.
    brinks: [i32; 2],
    /// Whether every effect is a mark, and not only a teleport.
    marks_effects: bool,
    /// The types that each side's swings may have, with their chances.
    pub damage_types: [Vec<(DamageType, f64)>; 2],
}

/// All that lasts from one move to the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Status {
    /// For each side, the place of its type in [`Rounds::damage_types`].
    damage_types: [usize; 2],
    /// See [`casting::runs_in`].
    beat: i32,
    condition: Condition,
    /// The NPC whose backstab has just failed.
    lagged: Option<Side>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    HitDice,
    Special(Casting),
    Set(Set),
}

impl<'a> Rounds<'a> {
    /// The fight as the game plays it.
    pub fn whole(terms: &'a Terms) -> Self {
        let has_hit_dice = terms.setup.attacker.hit_points.first_dice().0 > 0;
        let before =
            [has_hit_dice.then_some(Phase::HitDice), terms.special().map(|_| Phase::Special)];
        let sets = [terms.first, terms.first.other()].map(Phase::Set);
        let phases: Vec<Phase> = before.into_iter().flatten().chain(sets).collect();
        let pool = |phase: &Phase| match phase {
            // A bite does no damage, and only weakens the attacker's swings.
            Phase::Special if terms.special() == Some(Special::Bites) => duel::Side::Enemy,
            Phase::HitDice | Phase::Special | Phase::Set(Side::Defender) => duel::Side::Player,
            Phase::Set(Side::Attacker) => duel::Side::Enemy,
        };
        Self {
            terms,
            pools: phases.iter().map(pool).collect(),
            phases,
            marks_effects: false,
            brinks: Side::BOTH.map(|side| -terms.setup.fighter(side).dies_at()),
            damage_types: Side::BOTH.map(|side| terms.round_of(side).damage_types()),
        }
    }

    /// The fight with a mark for each effect. An effect counts only if it leaves the attacker
    /// standing, so this duel is over as soon as they are at 0 hit points.
    pub fn for_effects(terms: &'a Terms) -> Self {
        let mut rounds = Self { marks_effects: true, ..Self::whole(terms) };
        rounds.brinks[Side::Attacker.index()] = 0;
        rounds
    }

    /// How many hit points `side` loses while helpless before it dies.
    pub fn brink(&self, side: Side) -> i32 {
        self.brinks[side.index()]
    }

    /// Follows `side` alone, and gives its start: with its hit dice rolled, and against each type of
    /// damage that the other side may deal.
    pub fn solo(&self, side: Side) -> (Solo<'_>, Cohorts) {
        let fighter = self.terms.setup.fighter(side);
        let mut hit_points = fighter.lethal_damage();
        hit_points.shift(fighter.dies_at() + self.brink(side));
        let mut solo = Solo::new(self, side.in_a_duel(), hit_points.max());
        if side == Side::Attacker {
            solo = solo.drop_blows_below(NEGLIGIBLE_BLOW);
        }
        let mut start = solo.nobody();
        for (place, (_, chance)) in self.damage_types[side.other().index()].iter().enumerate() {
            let (offense, defense) = if side == Side::Attacker { (place, 0) } else { (0, place) };
            start.mix(&solo.start(offense, defense as i32, &hit_points), *chance);
        }
        (solo, start)
    }

    /// The numbers of the phases that the [`solo`](Self::solo) of `side` is to play.
    pub fn phases_against(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.phases.len()).filter(move |&number| {
            self.pools[number] == side.in_a_duel() && self.phases[number] != Phase::HitDice
        })
    }

    /// The number of a phase that the fight has.
    pub fn number_of(&self, phase: Phase) -> usize {
        self.phases.iter().take_while(|&&other| other != phase).count()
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
        Status { damage_types, beat: 0, condition: Condition::default(), lagged: None }
    }

    fn begin(&self, dice: &Dice, round: i32, phase: usize, status: &mut Status) -> Option<Move> {
        match self.phases[phase] {
            Phase::HitDice => (round == 1).then_some(Move::HitDice),
            Phase::Special => {
                let runs = casting::runs_in(dice, self.terms, round, &mut status.beat);
                runs.then_some(Move::Special(Casting::new(status.condition)))
            }
            Phase::Set(side) => self.set(side, round, status).map(Move::Set),
        }
    }

    fn blow(&self, dice: &Dice, index: usize, made: &mut Move) -> Option<Act> {
        match made {
            Move::Special(casting) => {
                let report = |effect| {
                    if effect == Effect::Teleported || self.marks_effects {
                        dice.mark(effect as Mark);
                    }
                };
                Some(Act::Strike(duel::Side::Player, casting.blow(dice, self.terms, &report)?))
            }
            Move::Set(set) => set.blow(dice, self.terms, index),
            _ if index > 0 => None,
            Move::HitDice => {
                let rolled = self.terms.setup.attacker.lethal_damage();
                let lacking = rolled.map(|hit_points| rolled.max() - hit_points);
                Some(Act::Strike(duel::Side::Player, Blow::hit(dice.draw(&lacking))))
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
            (Move::HitDice, _) => None,
        }
    }

    fn observe(&self, made: &mut Move, pool: duel::Side, health: Health) {
        let brink = self.brinks[pool as usize];
        let is_down = health.left.is_some_and(|left| left <= brink);
        match made {
            Move::Special(casting) => casting.observe(self.terms, health.left.unwrap_or(0) - brink),
            Move::Set(set) if pool == set.side.in_a_duel() => set.is_called_off = is_down,
            Move::Set(set) if is_down => set.progress.position = Position::Helpless,
            Move::Set(_) | Move::HitDice => {}
        }
    }

    fn couples(&self, status: &Status) -> bool {
        status.condition.is_blind
    }

    fn is_an_ending(&self, mark: Mark) -> bool {
        mark == Effect::Teleported as Mark
    }
}
