//! The gear that an Elvenking is made with (makemon.c `m_initweap`, `mongets`; mkobj.c `mksobj`).

use hitdice_dice::{Dice, Pmf, chances, d};
use hitdice_format::{Arrange, Named, Set, named};

use crate::setup::{Armor, NetHackSetup, Weapon};
use crate::vocabulary::{Beatitude, Gear, ItemClass, ItemTrait, Trait};

named! {
    /// The weapons come first, in the order in which he prefers them for melee.
    pub enum Piece {
        Broadsword = "elven broadsword",
        ShortSword = "elven short sword",
        Mace = "mace",
        Spear = "elven spear",
        PickAxe = "pick-axe",
        Dagger = "elven dagger",
        Bow = "elven bow",
        Arrows = "elven arrow",
        Coat = "elven mithril-coat",
        Cloak = "elven cloak",
        Helm = "elven leather helm",
        Boots = "elven boots",
        Shield = "elven shield",
        CrystalBall = "crystal ball",
    }
}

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

/// The weapons, and the shield, which comes with them.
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
    let mut wielded = chances(|dice| arms(dice, gear).iter().find(|&piece| piece <= Piece::Dagger));
    wielded.arrange_by_key(|&(piece, _)| (piece.is_none(), piece));
    wielded
}

/// The monster's AC, over every kit that it may have.
pub fn armor_class(setup: &NetHackSetup) -> Pmf {
    let monster = &setup.monster;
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
            let each = pieces.into_iter().map(|piece| protection_of(setup, piece));
            protection.mix(&each.fold(Pmf::certain(0), |sum, one| sum.plus(&one)), chance);
        }
        ac = ac.plus(&protection.negated());
    }
    ac
}

fn protection_of(setup: &NetHackSetup, piece: Piece) -> Pmf {
    let Some(&item) = setup.tables.armor().get(piece.name()) else { return Pmf::certain(0) };
    let protection = |dice: &Dice| {
        // A king's armor is never below +0.
        let enchantment = if dice.chance(101, 1100) { enchantment(dice, setup) } else { 0 };
        let erosion = erosion(dice, setup, item.base.traits);
        Armor { item, enchantment, beatitude: Beatitude::Uncursed, erosion }.protection()
    };
    chances(protection).into_iter().collect()
}

/// Each weapon that the monster may be wielding, or none, with its chance.
pub fn weapons(setup: &NetHackSetup) -> Vec<(Option<Weapon>, f64)> {
    let monster = &setup.monster;
    if monster.gear == Gear::None || monster.weapon.is_some() {
        return vec![(monster.weapon, 1.0)];
    }
    let mut weapons = Vec::new();
    for (piece, chance) in wielded(monster.gear) {
        let Some(item) = piece.and_then(|piece| setup.tables.weapons().get(piece.name())) else {
            weapons.push((None, chance));
            continue;
        };
        let condition = |dice: &Dice| {
            let is_weapon = item.base.class == ItemClass::Weapon;
            // A king's weapons are never below +1. His pick-axe is a tool, and always +0.
            let is_special = is_weapon && dice.chance(1, 11);
            let plus = if is_special { enchantment(dice, setup) } else { i32::from(is_weapon) };
            let matters = is_weapon && setup.hero.body.is(Trait::HatesBlessings);
            let is_blessed =
                matters && if is_special { dice.chance(1, 2) } else { dice.chance(9, 200) };
            (plus, is_blessed, erosion(dice, setup, item.base.traits))
        };
        weapons.extend(chances(condition).into_iter().map(
            |((enchantment, is_blessed, erosion), p)| {
                let beatitude = if is_blessed { Beatitude::Blessed } else { Beatitude::Uncursed };
                (
                    Some(Weapon { enchantment, beatitude, erosion, ..Weapon::plain(item.base) }),
                    chance * p,
                )
            },
        ));
    }
    weapons
}

/// Rnd.c `rne(3)`: 1, raised again and again one time in three.
fn enchantment(dice: &Dice, setup: &NetHackSetup) -> i32 {
    let most = (setup.hero.level / 3).max(5);
    (1..most).find(|_| dice.chance(2, 3)).unwrap_or(most)
}

/// The worse of two kinds (`mkobj_erosions`).
fn erosion(dice: &Dice, setup: &NetHackSetup, traits: Set<ItemTrait>) -> i32 {
    if !setup.edition.gear_erodes || !traits.has(ItemTrait::Erodes) || dice.chance(1, 100) {
        return 0;
    }
    let one_kind =
        || if dice.chance(1, 80) { (1..3).find(|_| dice.chance(8, 9)).unwrap_or(3) } else { 0 };
    one_kind().max(one_kind())
}
