//! The game's turn: who has a move, and when (allmain.c `moveloop`, mon.c `mcalcmove`).

use hitdice_dice::duel::Side;
use hitdice_dice::{Dice, d};

use super::status::Status;
use crate::setup::NetHackSetup;
use crate::vocabulary::{Encumbrance, Harm, HeroSpeed, MonsterSpeed, Nature};

/// The movement points that one move costs.
const MOVE: i32 = 12;

#[derive(Clone, Copy)]
pub enum Phase {
    /// The hero's first or second move of the turn, counted from 0, if they have that many.
    Heros(i32),
    /// Where spare points carry over, a hero with just enough for a second move makes it only after
    /// all of the monster's.
    HerosLast,
    Monsters(i32),
    MonsterHeals,
    /// A berserker may go berserk, or calm down.
    MonsterRages,
    /// The hero heals, and the timers run down.
    End,
}

impl Phase {
    /// The phases of every turn. The two sides alternate, for as many moves as either can have.
    pub fn all(setup: &NetHackSetup) -> Vec<Self> {
        let top_speed = speed(setup, most_hastes(setup));
        let most_moves = |points: i32| (points + MOVE - 1) / MOVE;
        let heros =
            most_moves(setup.hero.own_speed()) + i32::from(setup.hero.speed > HeroSpeed::Normal);
        let monsters = most_moves(top_speed);
        let mut phases = Vec::new();
        for place in 0..heros.max(monsters) {
            phases.extend((place < heros).then_some(Self::Heros(place)));
            phases.extend((place < monsters).then_some(Self::Monsters(place)));
        }
        let can_be_last = heros > 1 && setup.scene.rules.turns.spare_points_carry_over;
        phases.extend(can_be_last.then_some(Self::HerosLast));
        phases.push(Self::MonsterHeals);
        phases.extend(
            setup.monster.species.nature.has(Nature::Berserker).then_some(Self::MonsterRages),
        );
        phases.push(Self::End);
        phases
    }

    /// The side whose hit points it changes.
    pub fn target(self) -> Side {
        match self {
            Self::Heros(_) | Self::HerosLast | Self::MonsterHeals | Self::MonsterRages => {
                Side::Enemy
            }
            Self::Monsters(_) | Self::End => Side::Player,
        }
    }
}

fn most_hastes(setup: &NetHackSetup) -> u8 {
    let can_haste = setup.monster.species.attacks.iter().any(|it| it.harm == Harm::ArcaneSpell);
    if can_haste { 2 } else { 0 }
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

/// The same where the rest carries over. The monster starts with 0 to 11 points, each as likely.
pub fn monster_spends_its_points(
    dice: &Dice,
    setup: &NetHackSetup,
    place: i32,
    status: &mut Status,
) -> bool {
    let now = speed(setup, status.pace.hastes);
    // Its spare points are not rolled until they make a difference, and are forgotten once they can
    // make none.
    if now % MOVE == 0 {
        status.monsters_movement.take_if(|_| grain(setup, status.pace.hastes) == MOVE);
        return place * MOVE < now;
    }
    if place == 0 {
        let grain = grain(setup, status.pace.hastes);
        let unknown = || grain * (dice.roll(d(MOVE / grain)).reveal() - 1);
        status.monsters_movement =
            Some(status.monsters_movement.unwrap_or_else(unknown) / grain * grain + now);
    }
    status.monsters_movement.as_mut().is_some_and(spend_a_move)
}

/// The greatest number that divides the cost of a move and every speed that the monster can still
/// have. Spare points below a multiple of it never make a move.
fn grain(setup: &NetHackSetup, hastes: u8) -> i32 {
    let divides_all = |grain: &i32| {
        (hastes..=most_hastes(setup).max(hastes)).all(|hastes| speed(setup, hastes) % grain == 0)
    };
    [12, 6, 4, 3, 2].into_iter().find(divides_all).unwrap_or(1)
}

/// Hands out the hero's movement points, and spends those of one move if there are enough.
pub fn hero_has_a_move(
    dice: &Dice,
    setup: &NetHackSetup,
    turn: i32,
    place: i32,
    status: &mut Status,
) -> bool {
    let (hero, carries_over) = (&setup.hero, setup.scene.rules.turns.spare_points_carry_over);
    let speed = if status.pace.is_slowed { HeroSpeed::Normal } else { hero.speed };
    let for_speed = || match speed {
        _ if !carries_over => MOVE * i32::from(dice.chance(speed as i32, 3)),
        HeroSpeed::Normal => 0,
        HeroSpeed::Fast => MOVE / 2 * i32::from(dice.chance(2, 3)),
        HeroSpeed::VeryFast => MOVE / 2 * (1 + i32::from(dice.chance(1, 3))),
    };
    // A hero of the usual speed and with no load is sure of a first move, so the rest need not be
    // rolled until its time comes. That keeps the monster's first move from being worked out twice.
    if hero.encumbrance == Encumbrance::Unencumbered && hero.own_speed() == MOVE {
        if place == 0 {
            return true;
        }
        status.movement += for_speed();
    } else if place == 0 {
        let whole = hero.own_speed() + for_speed();
        let gain = whole - whole * (4 - hero.encumbrance.quarters_of_speed()) / 4;
        status.movement += if turn == 1 { gain.max(MOVE) } else { gain };
    }
    let must_wait = carries_over && place > 0 && status.movement == MOVE;
    !must_wait && spend_a_move(&mut status.movement)
}

/// Takes the cost of a move from `points`, if they are enough.
pub fn spend_a_move(points: &mut i32) -> bool {
    let has_a_move = *points >= MOVE;
    *points -= if has_a_move { MOVE } else { 0 };
    has_a_move
}
