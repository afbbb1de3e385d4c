//! What armor protects by its material and quality, and what it is like when it strikes (do_wear.c
//! `find_ac`; worn.c `find_mac`, `armor_bonus`).

use hitdice_dice::Formula;
use hitdice_format::Set;

use super::materials;
use crate::combatants::{Armor, Body, Hero, Outfit, Weapon};
use crate::tables::{Species, WeaponType};
use crate::vocabulary::{
    Encumbrance, ItemClass, ItemTrait, Material, People, Race, Role, Skill, Slot, Trait, WeaponKind,
};

/// What one piece takes off its wearer's AC, whoever that is.
fn protection(piece: &Armor) -> i32 {
    let base = piece.item.base;
    let own =
        base.ac + materials::armor_value(piece.material) - materials::armor_value(base.material);
    let own = own.max(piece.material.is_metallic().into());
    (own - piece.erosion).max(0)
        + piece.enchantment
        + piece.quality.bonus()
        + 5 * i32::from(piece.scales.is_some())
}

/// A monster has one more point for each piece that its own people made.
pub fn of_a_monster(species: &Species, worn: &Outfit) -> i32 {
    let is_its_own = |people| match people {
        People::Drow => species.traits.has(Trait::Drow),
        people => people.race().is_some_and(|race| species.traits.has(race.kind())),
    };
    let of_a_piece = |piece: &Armor| {
        protection(piece) + i32::from(piece.item.base.people.is_some_and(is_its_own))
    };
    species.ac - worn.0.iter().map(of_a_piece).sum::<i32>()
}

/// The AC that the status line shows, given what it would be in NetHack.
pub fn shown(hero: &Hero, in_nethack: i32) -> i32 {
    let of_armor: i32 =
        hero.worn.0.iter().map(|piece| protection(piece) + for_its_wearer(piece, hero)).sum();
    let of_the_body = match hero.race {
        Race::Giant => 4,
        Race::Tortle => 10 + hero.level / 3,
        _ => 0,
    };
    (in_nethack + hero.worn.protection() - of_armor - of_the_body - for_dexterity(hero))
        .clamp(-128, 127)
}

/// What a piece gives this hero beyond what it gives anyone.
fn for_its_wearer(piece: &Armor, hero: &Hero) -> i32 {
    let base = piece.item.base;
    let is_native = base.people.and_then(People::race) == Some(hero.race);
    let for_its_make = i32::from(is_native) * if hero.race == Race::Orc { 2 } else { 1 };
    let for_its_material = match piece.material {
        _ if matches!(base.slot, Slot::Cloak | Slot::Shirt) => 0,
        Material::Wood if hero.is(Role::Druid) => 2,
        Material::Bone if matches!(hero.race, Race::Draugr | Race::Vampire) => 1,
        _ => 0,
    };
    let for_skill = match base.slot {
        Slot::Shield if piece.is(ItemTrait::Bracers) => {
            hero.rank(Skill::Shield).of([0, 1, 2, 3, 4])
        }
        Slot::Shield => hero.rank(Skill::Shield).of([0, 1, 3, 5, 8]),
        _ => 0,
    };
    let of_an_artifact = piece.item.artifact.map_or(0, |artifact| {
        let (for_anyone, for_its_own) = artifact.protection;
        if is_native || artifact.role == Some(hero.role.name) { for_its_own } else { for_anyone }
    });
    for_its_make + for_its_material + for_skill + of_an_artifact
}

/// A stiff suit or a load takes away the bonus of high dexterity, but not the penalty of low.
fn for_dexterity(hero: &Hero) -> i32 {
    use Material::*;
    let is_stiff = |suit: &Armor| {
        materials::is_a_heavy_metal(suit.material)
            || matches!(suit.material, Bone | Mineral | Wood | Glass)
    };
    match hero.dexterity {
        ..=6 => -3,
        7..=9 => -1,
        _ if hero.worn.on(Slot::Suit).is_some_and(is_stiff)
            || hero.encumbrance != Encumbrance::Unencumbered =>
        {
            0
        }
        10..=14 => 0,
        15..=16 => 1,
        17..=18 => 2,
        19..=20 => 3,
        21..=23 => 4,
        24.. => 5,
    }
}

/// The magic cancellation that a suit or a cloak gives this wearer by its material.
pub fn cancellation(worn: &Outfit, wearer: &Body) -> i32 {
    let of_a_piece = |piece: &Armor| match piece.material {
        Material::Mithril if wearer.is(Trait::Elf) && !wearer.is(Trait::Drow) => 3,
        Material::Mithril => 2,
        Material::Bone | Material::Mineral if wearer.is(Trait::Orc) => 3,
        _ => 0,
    };
    [Slot::Suit, Slot::Cloak]
        .into_iter()
        .filter_map(|slot| worn.on(slot))
        .map(of_a_piece)
        .fold(0, i32::max)
}

pub fn weight(piece: &Armor) -> i32 {
    materials::weight(piece.item.base.weight, piece.item.base.material, piece.material)
}

/// A glove, a boot or a shield as the rules for weapons see it. It has no dice and no enchantment.
pub fn as_a_weapon(piece: &Armor) -> Weapon {
    static PLAIN: WeaponType = striking(Set::EMPTY);
    static SHINING: WeaponType = striking(Set::of_index(ItemTrait::GivesLight as usize));
    let Armor { material, beatitude, erosion, quality, properties, .. } = *piece;
    let base = if piece.is(ItemTrait::GivesLight) { &SHINING } else { &PLAIN };
    Weapon { material, beatitude, erosion, quality, properties, ..Weapon::plain(base) }
}

const fn striking(traits: Set<ItemTrait>) -> WeaponType {
    WeaponType {
        name: String::new(),
        also: Vec::new(),
        appearance: None,
        class: ItemClass::Armor,
        kind: WeaponKind::Melee,
        skill: Skill::None,
        people: None,
        small: Formula::dice(0, 0),
        large: Formula::dice(0, 0),
        damage_type: None,
        to_hit: 0,
        material: Material::None,
        other_materials: Set::EMPTY,
        weight: 0,
        price: 0,
        frequency: None,
        range: None,
        extra_shots: 0,
        extra_range: 0,
        aids: None,
        traits,
    }
}
