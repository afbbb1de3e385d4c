//! The condition of one generated item (mkobj.c `mksobj`, `mkobj_erosions`; makemon.c `mongets`).

use hitdice_dice::Pmf;
use hitdice_format::Set;

use super::Recruit;
use crate::combatants::{Armor, Body, Weapon};
use crate::tables::{ArmorType, Item, Making, Piece, WeaponType};
use crate::vocabulary::Beatitude::{self, Blessed, Cursed, Uncursed};
use crate::vocabulary::{Element, ItemClass, ItemTrait, Material, Trait};

/// What a new item's enchantment depends on.
struct Odds {
    positive: f64,
    negative: f64,
    /// The least that a prince's has.
    of_a_prince: i32,
}

const OF_A_WEAPON: Odds = Odds { positive: 1.0 / 11.0, negative: 1.0 / 11.0, of_a_prince: 1 };
const OF_ARMOR: Odds = Odds { positive: 101.0 / 1100.0, negative: 9.0 / 110.0, of_a_prince: 0 };

const OF_BAD_ARMOR: Odds = Odds { positive: 1.0 / 100.0, negative: 9.0 / 10.0, ..OF_ARMOR };

/// The chance that a piece has poison on it which can harm this hero.
pub fn poisoned(piece: &Piece, base: &WeaponType, hero: &Body) -> f64 {
    match piece.making {
        _ if !base.traits.has(ItemTrait::Poisonable) || hero.resists(Element::Poison) => 0.0,
        _ if piece.is_poisoned => 1.0,
        Making::Fixed { .. } => 0.0,
        _ => 1.0 / 100.0,
    }
}

/// Whether something of this `chance` happens: each answer that is possible, with its chance.
pub fn either(chance: f64) -> impl Iterator<Item = (bool, f64)> {
    [(false, 1.0 - chance), (true, chance)].into_iter().filter(|&(_, chance)| chance > 0.0)
}

/// What a piece of armor takes off its wearer's AC.
pub fn protection(recruit: Recruit<'_>, piece: &Piece, item: Item<ArmorType>) -> Pmf {
    let mut enchantment = Pmf::default();
    let odds = if item.base.traits.has(ItemTrait::UsuallyCursed) { OF_BAD_ARMOR } else { OF_ARMOR };
    for (_, part) in enchantments(recruit, piece, &odds) {
        enchantment.mix(&part, 1.0);
    }
    let unenchanted = erosion(recruit, piece, item.base.traits, item.base.material)
        .map(|erosion| Armor { erosion, ..Armor::plain(item) }.protection());
    unenchanted.plus(&enchantment)
}

/// A weapon in each condition that it may be in, with the chance of each. None is poisoned.
pub fn weapons(
    recruit: Recruit<'_>,
    piece: &Piece,
    base: &'static WeaponType,
) -> Vec<(Weapon, f64)> {
    let kinds = match base.class {
        ItemClass::Weapon => enchantments(recruit, piece, &OF_A_WEAPON),
        ItemClass::Tool
        | ItemClass::Stone
        | ItemClass::Corpse
        | ItemClass::Ball
        | ItemClass::Armor => vec![(Uncursed, Pmf::certain(0))],
    };
    let erosions = erosion(recruit, piece, base.traits, base.material);
    let mut weapons = Vec::new();
    for (beatitude, enchantments) in kinds {
        for (enchantment, chance) in enchantments.iter() {
            for (erosion, eroded) in erosions.iter() {
                let weapon = Weapon { enchantment, beatitude, erosion, ..Weapon::plain(base) };
                weapons.push((weapon, chance * eroded));
            }
        }
    }
    weapons
}

/// The chance that a weapon is greased.
pub fn greased(recruit: Recruit<'_>, piece: &Piece, base: &WeaponType) -> f64 {
    if can_erode(recruit, piece, base.traits) { 1.0 / 1000.0 } else { 0.0 }
}

/// Beatitudes, each with the enchantments that go with it. All their weights add up to 1.
fn enchantments(recruit: Recruit<'_>, piece: &Piece, odds: &Odds) -> Vec<(Beatitude, Pmf)> {
    let scaled = |pmf: &Pmf, factor: f64| pmf.weighted(|_| factor);
    let uniform =
        |range: &std::ops::RangeInclusive<i32>| Pmf::uniform(*range.start(), *range.end());
    if let Making::Fixed { enchantment, is_blessed, chance_cursed } = &piece.making {
        let (amount, usual) = (uniform(enchantment), if *is_blessed { Blessed } else { Uncursed });
        return vec![
            (usual, scaled(&amount, 1.0 - chance_cursed)),
            (Cursed, scaled(&amount, *chance_cursed)),
        ];
    }

    let (amount, rest) = (amount(recruit.scene.player.level), 1.0 - odds.positive - odds.negative);
    let kind = |beatitude, mut enchanted: Pmf, of_the_rest: f64| {
        enchanted.mix(&Pmf::certain(0), rest * of_the_rest);
        (beatitude, enchanted)
    };
    let mut kinds = vec![
        kind(Uncursed, scaled(&amount, odds.positive / 2.0), 18.0 / 20.0),
        kind(Blessed, scaled(&amount, odds.positive / 2.0), 1.0 / 20.0),
        kind(Cursed, scaled(&amount, odds.negative).negated(), 1.0 / 20.0),
    ];
    let species = recruit.monster.species;
    for (beatitude, enchantment) in &mut kinds {
        match &piece.making {
            Making::Suited => {
                if species.traits.has(Trait::Prince) {
                    *enchantment = enchantment.map(|plus| plus.max(odds.of_a_prince));
                }
                if species.glyph == '&' && *beatitude == Blessed {
                    *beatitude = Cursed;
                }
            }
            Making::Raised(range) => {
                let low = enchantment.total_where(|plus| plus < 2);
                *enchantment = enchantment.weighted(|plus| f64::from(plus >= 2));
                enchantment.mix(&uniform(range), low);
            }
            Making::Rolled | Making::Fixed { .. } => {}
        }
    }
    kinds
}

/// The size of an enchantment that is not 0 (rnd.c `rne(3)`).
fn amount(hero_level: i32) -> Pmf {
    climbing(1.0 / 3.0, (hero_level / 3).max(5))
}

/// Starts at 1, and goes up by 1 for as long as a `chance` succeeds, but not above `most`.
fn climbing(chance: f64, most: i32) -> Pmf {
    let (mut weights, mut reached) = (Vec::new(), 1.0);
    for _ in 1..most {
        weights.push(reached * (1.0 - chance));
        reached *= chance;
    }
    weights.push(reached);
    Pmf::new(1, weights)
}

fn can_erode(recruit: Recruit<'_>, piece: &Piece, traits: Set<ItemTrait>) -> bool {
    recruit.scene.rules.generation.gear_erodes
        && traits.has(ItemTrait::Erodes)
        && !matches!(piece.making, Making::Fixed { .. })
}

/// The game rolls two kinds of erosion, such as rust and corrosion, and the worse one counts. Glass
/// and plastic have only one kind, and 1 item in 100 is proof against both.
fn erosion(recruit: Recruit<'_>, piece: &Piece, traits: Set<ItemTrait>, material: Material) -> Pmf {
    if !can_erode(recruit, piece, traits) {
        return Pmf::certain(0);
    }
    let mut one_kind = Pmf::new(0, vec![79.0 / 80.0]);
    one_kind.mix(&climbing(1.0 / 9.0, 3), 1.0 / 80.0);
    let other_kind = match material {
        Material::Glass | Material::Plastic => Pmf::certain(0),
        _ => one_kind.clone(),
    };
    let mut erosion = Pmf::new(0, vec![1.0 / 100.0]);
    for (other, chance) in other_kind.iter() {
        erosion.mix(&one_kind.map(|one| one.max(other)), chance * 99.0 / 100.0);
    }
    erosion
}
