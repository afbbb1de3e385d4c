//! The rules of a whole fight, put together from the two sides' single actions.

use std::rc::Rc;

use hitdice_dice::duel::{Act, Duel, Health, Side};
use hitdice_dice::{Action, Blow, Dice, Mark};

use super::healing;
use super::turn::{self, MOVE, Phase};
use crate::rules::Source;
use crate::rules::attack::{self, Attack};
use crate::rules::bout::Bout;
use crate::rules::monster_melee::Round;
use crate::setup::DNetHackSetup;
use crate::vocabulary::{Encumbrance, First};

/// A stressed hero who is hurt needs this many hit points to attack (hack.c `domove`).
const STAMINA: i32 = 10;

/// All that lasts from one move to the next. Only the hero's own moves read or change it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Status {
    /// The hero's movement points. A slow weapon can leave fewer than none.
    movement: i32,
    /// How many more uses of the style the hero's power can pay for. `None` means unlimited.
    uses_left: Option<i32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    Attack(Bout),
    /// An attack that the hero was too weak to make.
    Falters,
    Monsters,
    HeroHeals(i32),
    MonsterHeals(i32),
}

pub struct Moves {
    /// The set-up of the hero's melee.
    pub setup: Rc<DNetHackSetup>,
    first: First,
    attack: Attack,
    round: Round,
    cost: i32,
    uses: Option<i32>,
    heros_healing: i32,
    phases: Vec<Phase>,
    targets: Vec<Side>,
}

impl Moves {
    pub fn new(setup: Rc<DNetHackSetup>, first: First) -> Self {
        let phases = Phase::all(&setup);
        let uses = setup.hero.power.zip(attack::power_cost(&setup));
        Self {
            first,
            attack: Attack::of(&setup),
            round: Round::of(&setup),
            cost: turn::attack_cost(&setup),
            uses: uses.map(|(power, cost)| power / cost),
            heros_healing: healing::heros_rate(&setup),
            targets: phases.iter().map(|phase| phase.target()).collect(),
            phases,
            setup,
        }
    }

    fn heros_move(&self, dice: &Dice, turn: i32, place: i32, status: &mut Status) -> Option<Move> {
        if place == 0 {
            status.movement += turn::heros_gain(dice, &self.setup.hero, turn);
        }
        if status.movement < MOVE {
            return None;
        }
        if self.first == First::Monster && (turn, place) == (1, 0) {
            status.movement -= MOVE;
            return None;
        }
        let uses_left = status.uses_left;
        Some(Move::Attack(Bout { uses_left, ..Bout::against(&self.setup.monster) }))
    }
}

impl Duel for Moves {
    type Status = Status;
    type Move = Move;

    fn phases(&self) -> &[Side] {
        &self.targets
    }

    fn start(&self, _: usize, _: i32) -> Status {
        Status { movement: 0, uses_left: self.uses }
    }

    fn begin(&self, dice: &Dice, turn: i32, phase: usize, status: &mut Status) -> Option<Move> {
        let monster = &self.setup.monster;
        match self.phases[phase] {
            Phase::Heros(place) => self.heros_move(dice, turn, place, status),
            Phase::Monsters(place) => {
                (place < turn::monsters_moves(monster, turn)).then_some(Move::Monsters)
            }
            Phase::Heals(Side::Enemy) => {
                healing::on_turn(healing::monsters_rate(monster), turn).map(Move::MonsterHeals)
            }
            // The game's counter moves on after the monsters heal, and before the hero does.
            Phase::Heals(Side::Player) => {
                healing::on_turn(self.heros_healing, turn + 1).map(Move::HeroHeals)
            }
        }
    }

    fn blow(&self, dice: &Dice, index: usize, made: &mut Move) -> Option<Act> {
        Some(match made {
            Move::Attack(bout) => Act::Strike(Side::Enemy, self.attack.blow(dice, index, bout)?),
            Move::Monsters => Act::Strike(Side::Player, self.round.blow(dice, index, &mut ())?),
            _ if index > 0 => return None,
            Move::Falters => {
                dice.tell(Source::Stamina.step("you lack the stamina to attack"));
                Act::SKIPPED
            }
            Move::HeroHeals(amount) => Act::heal(Side::Player, dice.roll(*amount)),
            Move::MonsterHeals(amount) => Act::heal(Side::Enemy, dice.roll(*amount)),
        })
    }

    fn finish(&self, status: &mut Status, made: &Move) {
        match made {
            Move::Attack(bout) => {
                *status =
                    Status { movement: status.movement - self.cost, uses_left: bout.uses_left }
            }
            Move::Falters => status.movement -= MOVE,
            Move::Monsters | Move::HeroHeals(_) | Move::MonsterHeals(_) => {}
        }
    }

    fn parting_blow(&self, _: &Dice, _: &Move) -> Blow {
        Blow::Skipped
    }

    fn watches(&self, index: usize, made: &Move) -> Option<Side> {
        let is_laden = self.setup.hero.encumbrance >= Encumbrance::Stressed;
        (is_laden && index == 0 && matches!(made, Move::Attack(_))).then_some(Side::Player)
    }

    fn observe(&self, made: &mut Move, _: Side, health: Health) {
        if health.wounds > 0 && health.left.is_some_and(|left| left < STAMINA) {
            *made = Move::Falters;
        }
    }

    fn couples(&self, _: &Status) -> bool {
        false
    }

    fn is_an_ending(&self, _: Mark) -> bool {
        false
    }
}
