//! What one piece of armor, or the hilt of a weapon, takes off the hero's AC.

use hitdice_format::Named;

use crate::setup::{Item, Piece, Weapon};
use crate::vocabulary::{Guard, ItemTrait, Material, Power, Property, Slot};

/// How well each material protects, compared with the others.
#[rustfmt::skip]
const DEFENSE: [u8; Material::ALL.len()] = [
    1, 1, 3, 1, 2, 3, 4, 4, 4, 5, 8, 5, 6, 5, 5, 5, 3, 4, 3, 6, 3, 5, 7, 6, 4, 4, 6, 5, 5, 10,
];

/// What each material is worth in a piece that has no AC of its own.
#[rustfmt::skip]
const FLAT_AC: [u8; Material::ALL.len()] = [
    0, 0, 0, 0, 0, 0, 2, 2, 2, 3, 5, 4, 5, 4, 3, 3, 3, 3, 3, 5, 2, 4, 5, 4, 3, 3, 5, 4, 3, 10,
];

impl Piece {
    /// The rule of its own by which it changes AC, if it has one.
    pub fn guard(&self) -> Option<Guard> {
        self.item.artifact.and_then(|artifact| artifact.guard).or(self.base.guard)
    }
}

/// What a worn piece takes off (do_wear.c `arm_ac_bonus`).
pub fn of_armor(piece: &Piece) -> i32 {
    let (item, slot) = (&piece.item, piece.base.slot);
    let of_the_artifact = item.artifact.map_or(0, |artifact| artifact.ac);
    if matches!(slot, Slot::Ring | Slot::Mask) {
        return of_the_artifact;
    }
    let own = (in_its_material(item, piece.base.ac, slot == Slot::Suit) - item.erosion).max(0);
    let magic = if item.has(ItemTrait::Protects) { 2 } else { 0 };
    let is_crystal = piece.base.guard == Some(Guard::Crystal);
    let halves = (1 + i32::from(slot == Slot::Shield)) * (1 + i32::from(is_crystal));
    let usual = own + magic + item.enchantment * halves / 2;
    match piece.guard() {
        Some(Guard::Doubled) => 2 * usual,
        Some(Guard::Scales) => usual + piece.base.ac + (item.enchantment + 1) / 2,
        _ => usual + of_the_artifact,
    }
}

/// What weapons that cover the hand take off. The game counts the main weapon's hilt twice, unless
/// that weapon passes through armor.
pub fn of_hilts(weapon: Option<&Weapon>, offhand: Option<&Weapon>) -> i32 {
    // Each hilt's worth, and whether its weapon passes through armor.
    let hilt = |weapon: Option<&Weapon>| {
        let item = &weapon.filter(|weapon| weapon.base.guard == Some(Guard::Hilt))?.item;
        let worth = in_its_material(item, 2, false) + item.enchantment / 2 - item.erosion.min(2);
        Some((worth, item.can(Power::IgnoresArmor) || item.all_properties().has(Property::Faded)))
    };
    let of_one_kind = |passes: bool| {
        let worth = |weapon| hilt(weapon).filter(|it| it.1 == passes).map(|it| it.0);
        let (main, second) = (worth(weapon).unwrap_or(0), worth(offhand).unwrap_or(0));
        let shared = if offhand.is_some() { (main + second) / 2 } else { main };
        shared + if passes { 0 } else { main }
    };
    of_one_kind(true) + of_one_kind(false)
}

/// The AC of an item that has `usual` in its usual material (`material_def_bonus`).
fn in_its_material(item: &Item, usual: i32, is_a_suit: bool) -> i32 {
    let figures = |table: [u8; Material::ALL.len()]| {
        [item.material, item.usual_material].map(|material| i32::from(table[material.index()]))
    };
    if usual != 0 {
        let [own, base] = figures(DEFENSE);
        return (usual * own + base / 2) / base;
    }
    let [own, base] = figures(FLAT_AC);
    let is_too_stiff = item.usual_material.is_soft() && !item.material.is_soft();
    let gain = (if is_too_stiff { (own + 1) / 2 } else { own } - base).max(0);
    if is_a_suit { gain } else { (gain + 1) / 2 }
}
