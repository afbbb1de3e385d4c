//! The AC that a hero has from their body, armor, weapons and skills (do_wear.c `find_ac`,
//! `base_uac`).
//!
//! A fight goes by the AC that the scenario gives, so only the form asks for this.

use super::gear_ac;
use crate::setup::{Hero, Item, Weapon};
use crate::vocabulary::*;

const BUCKLERS_WEIGHT: i32 = 25;

/// What the hero fights with.
#[derive(Clone, Copy)]
pub struct Stance<'a> {
    pub weapon: Option<&'a Weapon>,
    pub offhand: Option<&'a Weapon>,
    pub is_bashing: bool,
}

pub fn from_gear(hero: &Hero, stance: Stance<'_>) -> i32 {
    let mut ac = 10 - natural(hero) - dodge(hero) - of_the_weapons(hero, stance);
    if hero.worn.has(ItemTrait::Corset) {
        ac += 2;
    }
    for piece in &hero.worn.0 {
        ac -= match (piece.base.slot, piece.guard()) {
            (_, Some(Guard::Wisdom)) => (hero.wisdom - 11) / 2,
            (Slot::Shield, _) => {
                let larger_by = piece.item.size.step() - hero.race.size().step();
                (gear_ac::of_armor(piece) + larger_by).max(0)
                    + training(hero, &piece.item, stance.is_bashing)
            }
            _ => gear_ac::of_armor(piece),
        };
    }
    ac.clamp(-128, 127)
}

/// What the hero's race takes off.
fn natural(hero: &Hero) -> i32 {
    let level = hero.level;
    match hero.race {
        Race::HalfDragon => {
            let looks_human =
                hero.is(Role::Madman) || hero.is(Role::Noble) && hero.gender == Gender::Female;
            let has_a_heart = hero.carrying.iter().any(|it| it.guard == Some(Guard::DragonsHeart));
            match (looks_human, has_a_heart) {
                (true, true) => (level + 5) / 10,
                (true, false) => (level + 5) / 15,
                (false, true) => (level + 2) / 3,
                (false, false) => (level + 3) / 6,
            }
        }
        Race::Clockwork => 2,
        Race::Android | Race::ParasitizedAndroid => 6,
        Race::Treant => 3,
        Race::Etherealoid => level,
        Race::Octopode => level / 2,
        Race::Aasimar | Race::Dokkimar => 1 + i32::from(level >= 7) + i32::from(level >= 21),
        _ => 0,
    }
}

/// What Dexterity takes off, with what a role or a race adds to it. A medium suit halves a bonus,
/// and a heavy one removes it.
fn dodge(hero: &Hero) -> i32 {
    let suit = hero.worn.at(Slot::Suit);
    let mut dodge = (hero.dexterity - 11) / 2;
    if hero.race == Race::Orc {
        dodge += (hero.level + 1) / 3;
    }
    let levels_for_a_point = match hero.role.name {
        Role::Monk => Some(6),
        Role::Kensei => Some(8),
        _ => None,
    };
    let is_bare_chested = suit.is_none_or(|suit| !suit.base.covers.has(BodyPart::UpperBody));
    if let Some(levels) = levels_for_a_point.filter(|_| is_bare_chested) {
        let of_wisdom = ((hero.wisdom - 1) / 2 - 5).max(0);
        dodge = dodge.max(dodge / 2) + of_wisdom + hero.level / levels + 1;
    }
    if hero.worn.0.iter().any(|piece| piece.guard() == Some(Guard::Charisma)) {
        dodge += ((hero.charisma - 11) / 2).max(0);
    }
    if hero.worn.has(ItemTrait::Corset) {
        dodge = (dodge - 2).min(0);
    }
    if suit.is_some_and(|it| it.guard() == Some(Guard::Binds) && it.item.is(Beatitude::Cursed)) {
        dodge -= 5;
    }
    dodge = dodge.max(-5);
    match suit.and_then(|suit| suit.base.bulk) {
        Some(SuitBulk::Medium) if dodge > 0 => dodge / 2,
        Some(SuitBulk::Heavy) => dodge.min(0),
        _ => dodge,
    }
}

/// What the weapons in the hero's hands take off.
fn of_the_weapons(hero: &Hero, stance: Stance<'_>) -> i32 {
    let has_a_shield = hero.worn.at(Slot::Shield).is_some();
    let offhand = stance.offhand.filter(|_| !has_a_shield);
    let mut bonus = gear_ac::of_hilts(stance.weapon, offhand);
    let Some(weapon) = stance.weapon else { return bonus };
    let (skill, plus) = (weapon.base.skill, weapon.item.enchantment);
    let rank = skill.map_or(Rank::Restricted, |skill| hero.rank(skill));
    if has_a_shield {
        let reaches = [Skill::Spear, Skill::Polearms, Skill::Trident, Skill::Lance];
        bonus += if skill.is_some_and(|skill| reaches.contains(&skill)) { 2 } else { 0 };
    } else if hero.race == Race::Elf && weapon.expert_traits().has(ExpertTrait::Bladedance) {
        bonus += rank.of([0, 0, 0, 1, 3]);
    }
    let half = ((plus + 1) / 2).max(0);
    let guards = [weapon.base.guard, weapon.item.artifact.and_then(|artifact| artifact.guard)];
    for guard in guards.into_iter().flatten() {
        bonus += match guard {
            Guard::Fencing => ((hero.dexterity - 13) / 4).min(rank.number() - 1).max(0),
            Guard::Staff if !has_a_shield => 1 + plus / 2,
            Guard::SacredStaff if !has_a_shield => 1 + plus - plus / 2,
            Guard::Buckler if !has_a_shield => {
                1 + plus + training(hero, &weapon.item, stance.is_bashing)
            }
            Guard::Enchantment => plus.max(0),
            Guard::HalfEnchantment => half,
            Guard::Robes => {
                let free = [Slot::Suit, Slot::Cloak].map(|slot| hero.worn.at(slot).is_none());
                half + i32::from(free[0] || free[1]) * plus.max(0)
                    + i32::from(free[0] && free[1]) * half
            }
            _ => 0,
        };
    }
    bonus
}

/// What the shield skill takes off (weapon.c `shield_skill`). For a hero below medium size every
/// shield is heavy, and a larger one needs a heavier shield.
fn training(hero: &Hero, shield: &Item, is_bashing: bool) -> i32 {
    let is_heavy = shield.weight() > BUCKLERS_WEIGHT * (hero.race.size().step() + 1).max(0);
    let [basic, skilled, expert] = match (is_heavy, is_bashing) {
        (true, false) => [1, 3, 8],
        (true, true) => [1, 2, 5],
        (false, false) => [0, 1, 3],
        (false, true) => [0, 1, 2],
    };
    hero.rank(Skill::Shield).of([0, 0, basic, skilled, expert, 0])
}
