//! The gear that an Elvenking is made with (makemon.c `m_initweap`, `mongets`; mkobj.c `mksobj`).

use hitdice_dice::{Dice, Pmf, chances, d};
use hitdice_format::{Arrange, Named, Set};

use super::{MonsterOnHero, Scene};
use crate::combatants::{Armor, Monster, Weapon};
use crate::tables::Tables;
use crate::vocabulary::{Beatitude, Gear, ItemClass, ItemTrait, KitPiece as Piece, Trait};

fn armor(dice: &Dice) -> Vec<Piece> {
    let body =
        dice.chance(1, 2).then(|| if dice.chance(1, 2) { Piece::Coat } else { Piece::Cloak });
    let other = if dice.chance(1, 2) {
        Some(Piece::Helm)
    } else {
        dice.chance(1, 4).then_some(Piece::Boots)
    };
    body.into_iter().chain(other).collect()
}

/// Rolls his weapons and tools. His shield is rolled here too, since it depends on his weapon.
fn arms(dice: &Dice, gear: Gear) -> Set<Piece> {
    let mut kit = Set::default();
    let mut give = |times, out_of, pieces: &[Piece]| {
        if dice.chance(times, out_of) {
            kit.extend(pieces.iter().copied());
        }
    };
    give(1, 2, &[Piece::Dagger]);
    give(2, 3, &[Piece::PickAxe]);
    give(1, 50, &[Piece::CrystalBall]);
    give(i32::from(gear == Gear::ThroneRoom), 1, &[Piece::Mace]);
    match dice.roll(d(3)).reveal() {
        1 => {
            give(1, 1, &[Piece::Bow, Piece::Arrows]);
            give(1, 4, &[Piece::Shield]);
            give(2, 3, &[Piece::ShortSword]);
        }
        2 => {
            give(1, 1, &[Piece::Broadsword]);
            give(1, 2, &[Piece::Shield]);
        }
        _ => give(1, 2, &[Piece::Spear, Piece::Shield]),
    }
    kit
}

/// The chance that he has each piece.
pub fn pieces(gear: Gear) -> impl Iterator<Item = (Piece, f64)> {
    let (arms, armor) = (chances(|dice| arms(dice, gear)), chances(armor));
    let chance = move |piece: Piece| {
        let in_arms = arms.iter().filter(|(kit, _)| kit.has(piece)).map(|(_, chance)| chance);
        in_arms
            .chain(armor.iter().filter(|(kit, _)| kit.contains(&piece)).map(|(_, chance)| chance))
            .sum::<f64>()
    };
    Piece::ALL
        .iter()
        .map(move |&piece| (piece, chance(piece).min(1.0)))
        .filter(|&(_, chance)| chance > 0.0)
}

/// The chance that he wields each weapon in melee, or none.
pub fn wielded(gear: Gear) -> Vec<(Option<Piece>, f64)> {
    let preferred = |kit: Set<Piece>| Piece::FOR_MELEE.into_iter().find(|&piece| kit.has(piece));
    let mut wielded = chances(|dice| preferred(arms(dice, gear)));
    wielded.arrange_by_key(|&(piece, _)| (piece.is_none(), piece));
    wielded
}

/// The monster's AC, over every kit that it may have.
pub fn armor_class(scene: &Scene, tables: &'static Tables, monster: &Monster) -> Pmf {
    let mut ac = Pmf::certain(monster.ac);
    if monster.gear == Gear::None || monster.is_ac_given {
        return ac;
    }
    let shield = chances(|dice| {
        arms(dice, monster.gear).has(Piece::Shield).then_some(Piece::Shield).into_iter().collect()
    });
    for part in [chances(armor), shield] {
        let mut protection = Pmf::default();
        for (pieces, chance) in part {
            let each = pieces.into_iter().map(|piece| protection_of(scene, tables, piece));
            protection.mix(&each.fold(Pmf::certain(0), |sum, one| sum.plus(&one)), chance);
        }
        ac = ac.plus(&protection.negated());
    }
    ac
}

fn protection_of(scene: &Scene, tables: &'static Tables, piece: Piece) -> Pmf {
    let Some(item) = tables.kit_armor(piece) else { return Pmf::certain(0) };
    let protection = |dice: &Dice| {
        // A king's armor is never below +0.
        let enchantment = if dice.chance(101, 1100) { enchantment(dice, scene) } else { 0 };
        let erosion = erosion(dice, scene, item.base.traits);
        Armor { enchantment, erosion, ..Armor::plain(item) }.protection()
    };
    chances(protection).into_iter().collect()
}

/// The attacker with each weapon that it may be wielding, or with none, and the chance of each.
/// This is empty if it has no generated gear, or if the scenario gives it a weapon.
pub fn armed(tables: &'static Tables, pair: MonsterOnHero<'_>) -> Vec<(Monster, f64)> {
    let (scene, monster) = (pair.scene, pair.attacker);
    let mut armed = Vec::new();
    if monster.gear == Gear::None || monster.weapon.is_some() {
        return armed;
    }
    for (piece, chance) in wielded(monster.gear) {
        let Some(base) = piece.and_then(|piece| tables.kit_weapon(piece)) else {
            armed.push((monster.clone(), chance));
            continue;
        };
        let condition = |dice: &Dice| {
            let is_weapon = base.class == ItemClass::Weapon;
            // A king's weapons are never below +1. His pick-axe is a tool, and always +0.
            let is_special = is_weapon && dice.chance(1, 11);
            let plus = if is_special { enchantment(dice, scene) } else { i32::from(is_weapon) };
            let matters = is_weapon && pair.defender.body.is(Trait::HatesBlessings);
            let is_blessed =
                matters && if is_special { dice.chance(1, 2) } else { dice.chance(9, 200) };
            (plus, is_blessed, erosion(dice, scene, base.traits))
        };
        for ((enchantment, is_blessed, erosion), condition_chance) in chances(condition) {
            let beatitude = if is_blessed { Beatitude::Blessed } else { Beatitude::Uncursed };
            let weapon = Some(Weapon { enchantment, beatitude, erosion, ..Weapon::plain(base) });
            armed.push((Monster { weapon, ..monster.clone() }, chance * condition_chance));
        }
    }
    armed
}

/// The monster with each weapon that it may be wielding, and the joint chance of that with each AC.
#[allow(dead_code, reason = "whole fights will call it")]
pub fn outfitted(tables: &'static Tables, pair: MonsterOnHero<'_>) -> Vec<(Monster, Pmf)> {
    let ac = armor_class(pair.scene, tables, pair.attacker);
    let armed = Some(armed(tables, pair)).filter(|armed| !armed.is_empty());
    let armed = armed.unwrap_or_else(|| vec![(pair.attacker.clone(), 1.0)]);
    armed.into_iter().map(|(monster, chance)| (monster, ac.weighted(|_| chance))).collect()
}

/// Starts at 1, and goes up by 1 for as long as a chance of one in three succeeds (rnd.c `rne(3)`).
fn enchantment(dice: &Dice, scene: &Scene) -> i32 {
    let most = (scene.player.level / 3).max(5);
    (1..most).find(|_| dice.chance(2, 3)).unwrap_or(most)
}

/// The game rolls two kinds of erosion, such as rust and corrosion, and the worse one counts
/// (`mkobj_erosions`).
fn erosion(dice: &Dice, scene: &Scene, traits: Set<ItemTrait>) -> i32 {
    if !scene.rules.generation.gear_erodes || !traits.has(ItemTrait::Erodes) || dice.chance(1, 100)
    {
        return 0;
    }
    let one_kind =
        || if dice.chance(1, 80) { (1..3).find(|_| dice.chance(8, 9)).unwrap_or(3) } else { 0 };
    one_kind().max(one_kind())
}
