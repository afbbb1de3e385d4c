//! The game's turn: who has a move, and what it costs (allmain.c `moveloop`, `you_calc_movement`,
//! `you_action_cost`).

use hitdice_dice::Dice;
use hitdice_dice::duel::Side;

use crate::rules::skill;
use crate::setup::{DNetHackSetup, Hero, Monster, Weapon};
use crate::vocabulary::{ExpertTrait, HeroSpeed, ItemTrait, Power, Style};

/// The movement points that either side needs for a move, and that a move usually costs.
pub const MOVE: i32 = 12;

#[derive(Clone, Copy)]
pub enum Phase {
    /// One of the hero's moves of the turn, counted from 0, if they have that many.
    Heros(i32),
    Monsters(i32),
    Heals(Side),
}

impl Phase {
    /// The phases of every turn. The two sides alternate, for as many moves as either can have.
    pub fn all(setup: &DNetHackSetup) -> Vec<Self> {
        let [_, most] = gains(&setup.hero);
        // The hero may start a turn one point short of a move.
        let heros = 1 + (most.max(MOVE) - 1) / attack_cost(setup).min(MOVE);
        let monsters = (setup.monster.movement() + MOVE - 1) / MOVE;
        let mut phases = Vec::new();
        for place in 0..heros.max(monsters) {
            phases.extend((place < heros).then_some(Self::Heros(place)));
            phases.extend((place < monsters).then_some(Self::Monsters(place)));
        }
        phases.extend([Side::Enemy, Side::Player].map(Self::Heals));
        phases
    }

    /// The side whose hit points it changes.
    pub fn target(self) -> Side {
        match self {
            Self::Heros(_) => Side::Enemy,
            Self::Monsters(_) => Side::Player,
            Self::Heals(side) => side,
        }
    }
}

/// A monster's points are not rolled and carry over, so its moves follow from the turn's number.
pub fn monsters_moves(monster: &Monster, turn: i32) -> i32 {
    monster.movement() * turn / MOVE - monster.movement() * (turn - 1) / MOVE
}

/// The least and the most points that the hero gains in a turn.
fn gains(hero: &Hero) -> [i32; 2] {
    let unladen = match hero.speed() {
        HeroSpeed::Normal => [12, 12],
        HeroSpeed::Fast => [12, 18],
        HeroSpeed::VeryFast => [18, 24],
    };
    unladen.map(|points| points - points * (4 - hero.encumbrance.quarters_of_speed()) / 4)
}

pub fn heros_gain(dice: &Dice, hero: &Hero, turn: i32) -> i32 {
    let [least, most] = gains(hero);
    let thirds = if hero.speed() == HeroSpeed::Fast { 2 } else { 1 };
    let gain = if most > least && dice.chance(thirds, 3) { most } else { least };
    if turn == 1 { gain.max(MOVE) } else { gain }
}

/// The points that the hero can count on in every turn, up to one move's worth. A slow weapon's cost
/// is given as fewer points.
pub fn surest_speed(setup: &DNetHackSetup) -> i32 {
    let [least, _] = gains(&setup.hero);
    (least * MOVE / attack_cost(setup).max(MOVE)).min(MOVE)
}

/// The points that one melee attack of the hero's costs.
pub fn attack_cost(setup: &DNetHackSetup) -> i32 {
    let Some(weapon) = &setup.weapon else { return MOVE };
    let (item, second) = (weapon.item, setup.offhand.as_ref().filter(|_| setup.has_two_weapons));
    let mut cost = MOVE;
    if quickness(setup, weapon) > 0
        && (!setup.has_two_weapons || second.is_some_and(|it| quickness(setup, it) > 0))
    {
        cost -= quickness(setup, weapon);
    }
    let hums = (item.has(ItemTrait::Pure) || item.has(ItemTrait::Dark)) && item.enchantment >= 2;
    // Fire Brand is as nimble in the off hand, if Frost Brand is in the other.
    let is_led = item.can(Power::Hail) && second.is_some_and(|it| it.item.can(Power::Nimble));
    if hums || item.can(Power::Nimble) || is_led {
        cost -= 2;
    }
    if item.can(Power::Fast) {
        let (alone, paired) = setup.edition.fast_artifact_saves;
        let has_a_partner = setup.offhand.as_ref().is_some_and(|it| it.item.artifact.is_some());
        cost -= alone + if has_a_partner { paired } else { 0 };
    }
    if item.has(ItemTrait::Slow) && !setup.has_two_weapons {
        cost += 3;
    }
    cost.max(1)
}

/// The points that the quick trait saves at the hero's skill in this weapon.
fn quickness(setup: &DNetHackSetup, weapon: &Weapon) -> i32 {
    let is_quick = weapon.expert_traits().has(ExpertTrait::Quick) || setup.uses(Style::HalfSword);
    let skill = skill::of_the_weapon(setup, weapon).filter(|_| is_quick);
    skill.map_or(0, |skill| setup.hero.rank(skill).of([0, 0, 0, 3, 4]))
}
