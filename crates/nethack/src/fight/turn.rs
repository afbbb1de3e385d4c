//! The game's turn: who has a move, and when (allmain.c `moveloop`, mon.c `mcalcmove`).

use hitdice_dice::Dice;
use hitdice_dice::duel::Side;

use super::status::Status;
use crate::combatants::Hero;
use crate::setup::NetHackSetup;
use crate::vocabulary::{Encumbrance, Harm, HeroSpeed, MonsterSpeed};

/// The movement points that one move costs.
const MOVE: i32 = 12;

#[derive(Clone, Copy)]
pub enum Phase {
    /// The hero's first or second move of the turn, counted from 0, if they have that many.
    Heros(i32),
    Monsters(i32),
    MonsterHeals,
    /// The hero heals, and the timers run down.
    End,
}

impl Phase {
    /// The phases of every turn. The two sides alternate, for as many moves as either can have.
    pub fn all(setup: &NetHackSetup) -> Vec<Self> {
        let can_haste = setup.monster.species.attacks.iter().any(|it| it.harm == Harm::ArcaneSpell);
        let top_speed = speed(setup, if can_haste { 2 } else { 0 });
        let (heros, monsters) =
            (1 + i32::from(setup.hero.speed > HeroSpeed::Normal), (top_speed + MOVE - 1) / MOVE);
        let mut phases = Vec::new();
        for place in 0..heros.max(monsters) {
            phases.extend((place < heros).then_some(Self::Heros(place)));
            phases.extend((place < monsters).then_some(Self::Monsters(place)));
        }
        phases.extend([Self::MonsterHeals, Self::End]);
        phases
    }

    /// The side whose hit points it changes.
    pub fn target(self) -> Side {
        match self {
            Self::Heros(_) | Self::MonsterHeals => Side::Enemy,
            Self::Monsters(_) | Self::End => Side::Player,
        }
    }
}

/// The monster's movement points a turn, after it has hasted itself this often.
pub fn speed(setup: &NetHackSetup, hastes: u8) -> i32 {
    let own = setup.monster.species.speed;
    match setup.monster.speed_after(hastes) {
        MonsterSpeed::Slow => (setup.scene.rules.turns.slow_speed)(own),
        MonsterSpeed::Normal => own,
        MonsterSpeed::Fast => (4 * own + 2) / 3,
    }
}

/// A monster has a move for each 12 points of speed, and the rest is its chance of one more.
pub fn monster_has_a_move(dice: &Dice, setup: &NetHackSetup, place: i32, status: &Status) -> bool {
    dice.chance(speed(setup, status.pace.hastes) - place * MOVE, MOVE)
}

/// Hands out the hero's movement points, and spends those of one move if there are enough.
pub fn hero_has_a_move(
    dice: &Dice,
    hero: &Hero,
    turn: i32,
    place: i32,
    status: &mut Status,
) -> bool {
    let thirds = if status.pace.is_slowed { 0 } else { hero.speed as i32 };
    // Without a load no points are ever left over, so the extra move need not be rolled until its
    // time comes. That keeps the monster's first move from being worked out twice.
    if hero.encumbrance == Encumbrance::Unencumbered {
        return place == 0 || dice.chance(thirds, 3);
    }
    let quarters = hero.encumbrance.quarters_of_speed();
    if place == 0 {
        let gain = MOVE * (1 + i32::from(dice.chance(thirds, 3))) * quarters / 4;
        status.movement += if turn == 1 { gain.max(MOVE) } else { gain };
    }
    let has_a_move = status.movement >= MOVE;
    status.movement -= if has_a_move { MOVE } else { 0 };
    has_a_move
}
