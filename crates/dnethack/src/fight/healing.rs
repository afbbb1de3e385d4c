//! What both sides regain at the end of a turn (allmain.c `you_regen_hp`, monmove.c `mon_regen`).

use crate::setup::{DNetHackSetup, Monster};
use crate::vocabulary::{Alignment, BodyPart, Intrinsic, Material, Race, Role, Slot, Trait};

/// A rate of healing is the hit points that are regained in this many turns.
const CYCLE: i32 = 90;

/// The hit points that a rate gives when the game's counter shows `turn`, if it gives any.
pub fn on_turn(rate: i32, turn: i32) -> Option<i32> {
    Some(turn * rate / CYCLE - (turn - 1) * rate / CYCLE).filter(|&amount| amount > 0)
}

pub fn monsters_rate(monster: &Monster) -> i32 {
    let natural = (monster.level * monster.species.hit_die / 8).max(1);
    let natural = if monster.is(Trait::Nonliving) { 0 } else { natural };
    natural + if monster.is(Trait::Regenerates) { CYCLE } else { 0 }
}

pub fn heros_rate(setup: &DNetHackSetup) -> i32 {
    use Role::*;
    let hero = &setup.hero;
    let times = match hero.role.name {
        Barbarian => 3,
        Knight | Pirate | Kensei | Samurai | Valkyrie | Convict | UndeadHunter => 2,
        _ => 1,
    };
    let gifts = 7 * i32::from(hero.race == Race::Elf) + 10 * i32::from(hero.is(Healer));
    let natural = (hero.level + hero.constitution - 10).max(1) * times + gifts - penalty(setup);
    natural.max(1) + if hero.intrinsics.has(Intrinsic::Regeneration) { CYCLE } else { 0 }
}

/// What the hero loses for hated materials next to the skin (invent.c `u_healing_penalty`).
fn penalty(setup: &DNetHackSetup) -> i32 {
    let (hero, touched, mut penalty) = (&setup.hero, next_to_the_skin(setup), 0);
    let count = |material| touched.iter().filter(|&&it| it == material).count() as i32;
    if hero.race == Race::Elf {
        for material in [Material::Iron, Material::GreenSteel] {
            penalty += (hero.level * count(material) + 1) / 2;
        }
    }
    if hero.alignment == Alignment::Chaotic {
        let times = if hero.alignment_record >= 100 { 2 } else { 1 };
        penalty += 5 * count(Material::Platinum) * times / 2;
    }
    penalty
}

fn next_to_the_skin(setup: &DNetHackSetup) -> Vec<Material> {
    let worn = &setup.hero.worn;
    let covers = |slot, part| worn.at(slot).is_some_and(|piece| piece.base.covers.has(part));
    let (has_a_shirt, has_gloves) =
        (worn.at(Slot::Shirt).is_some(), worn.at(Slot::Gloves).is_some());
    // A shirt that covers the arms is a bodyglove, which keeps all else off the skin.
    let is_sheathed = covers(Slot::Shirt, BodyPart::Arms);
    let touches = |slot| match slot {
        Slot::Shirt => true,
        _ if is_sheathed => false,
        Slot::Suit => !has_a_shirt,
        Slot::Cloak => !has_a_shirt && !covers(Slot::Suit, BodyPart::UpperBody),
        Slot::Shield => !has_gloves,
        _ => true,
    };
    let pieces = worn.0.iter().filter(|piece| touches(piece.base.slot)).map(|piece| piece.item);
    let second = setup.offhand.iter().filter(|_| setup.has_two_weapons);
    let held = setup.weapon.iter().chain(second).filter(|_| !has_gloves && !is_sheathed);
    pieces.chain(held.map(|weapon| weapon.item)).map(|item| item.material).collect()
}
