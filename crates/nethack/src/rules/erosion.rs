//! What rust, fire, acid, rot and disenchantment do to the hero's gear (trap.c `erode_obj`,
//! `burnarmor`; uhitm.c `erode_armor`; zap.c `drain_item`).

use hitdice_dice::{Dice, d};
use hitdice_format::Named;

use super::RuleSet;
use super::Source::{Disenchantment, Erosion};
use super::mishap::{befall, befall_if};
use crate::combatants::{Armor, Hero, Weapon};
use crate::tables::Gifts;
use crate::vocabulary::{Beatitude, Element, ItemTrait, Material, Mishap, Slot};

/// A way in which things are eroded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wear {
    Burn,
    Rust,
    Crack,
    Decay,
    Corrode,
}

/// The most erosion that a thing can have.
const RUINED: i32 = 3;

/// The pieces that are not on the hero's body, in the order in which the game picks among them.
const LIMBS: [Slot; 4] = [Slot::Helm, Slot::Gloves, Slot::Boots, Slot::Shield];

fn is_open_to(rules: &RuleSet, material: Material, wear: Wear) -> bool {
    use Material::*;
    match (wear, material) {
        (Wear::Burn | Wear::Decay, None | Cloth | Leather | Wood) | (Wear::Burn, Plastic) => true,
        (Wear::Rust | Wear::Corrode, Iron) | (Wear::Corrode, Copper) | (Wear::Crack, Glass) => true,
        (Wear::Decay, DragonHide) => rules.erosion.dragon_hide_decays,
        _ => false,
    }
}

/// The chance that one thing is harmed, if it is not already as eroded as it can be.
fn risk(rules: &RuleSet, hero: &Hero, wear: Wear, material: Material, beatitude: Beatitude) -> f64 {
    let exposure = match wear {
        _ if !is_open_to(rules, material, wear) => 0.0,
        _ if !rules.erosion.gear_shields_gear => 1.0,
        Wear::Burn if hero.of_gear.resistances.has(Element::Fire) => 0.01,
        Wear::Corrode if hero.of_gear.resistances.has(Element::Acid) => 0.01,
        Wear::Burn if hero.worn.has(ItemTrait::ShedsFire) => 0.1,
        _ => 1.0,
    };
    match beatitude {
        Beatitude::Blessed => exposure * (1.0 - (rules.erosion.blessing_holds)(hero.luck)),
        _ => exposure,
    }
}

/// The same chance for a piece of armor, with or without the help of its blessing.
fn risk_to(rules: &RuleSet, hero: &Hero, wear: Wear, piece: &Armor, heeds_blessing: bool) -> f64 {
    let beatitude = if heeds_blessing { piece.beatitude } else { Beatitude::Uncursed };
    if piece.erosion < RUINED { risk(rules, hero, wear, piece.material, beatitude) } else { 0.0 }
}

/// The same for a weapon.
fn risk_to_a_weapon(
    rules: &RuleSet,
    hero: &Hero,
    wear: Wear,
    weapon: &Weapon,
    heeds_blessing: bool,
) -> f64 {
    let beatitude = if heeds_blessing { weapon.beatitude } else { Beatitude::Uncursed };
    let is_safe = weapon.erosion >= RUINED || weapon.is_stone();
    if is_safe { 0.0 } else { risk(rules, hero, wear, weapon.material, beatitude) }
}

/// The outermost piece on the hero's body.
fn on_the_body(hero: &Hero) -> Option<&Armor> {
    [Slot::Cloak, Slot::Suit, Slot::Shirt].into_iter().find_map(|slot| hero.worn.on(slot))
}

/// Erodes the hero's armor, and says whether the attack got as far as the body.
///
/// The game tries the five places at random until it erodes a piece or comes to the body. So each
/// other place is where it stops in proportion to its risk, and the body in proportion to 1.
/// In some editions it also stops at a piece that a blessing saves.
pub fn of_armor(dice: &Dice, rules: &RuleSet, hero: &Hero, wear: Wear) -> bool {
    let of_the_limbs = |heeds_blessing| -> f64 {
        let pieces = LIMBS.into_iter().filter_map(|slot| hero.worn.on(slot));
        pieces.map(|piece| risk_to(rules, hero, wear, piece, heeds_blessing)).sum()
    };
    let eroded = of_the_limbs(true);
    let saved = of_the_limbs(rules.erosion.tries_again_after_a_blessing) - eroded;
    let (erodes, reaches_the_body) = match dice.pick(&[eroded, 1.0, saved]) {
        0 => (true, false),
        1 => {
            let risk = on_the_body(hero).map(|piece| risk_to(rules, hero, wear, piece, true));
            (dice.happens(risk.unwrap_or(0.0)), true)
        }
        _ => (false, false),
    };
    befall_if(erodes, dice, Mishap::ArmorEroded, Erosion.name());
    reaches_the_body
}

/// What the acid of a passive attack or of a breath does to the hero's armor. Where it tries just
/// one piece, it never harms the boots (do_wear.c `erode_armor`).
pub fn splash_armor(dice: &Dice, rules: &RuleSet, hero: &Hero) {
    if !rules.erosion.splashes_ignore_blessings {
        of_armor(dice, rules, hero, Wear::Corrode);
    } else if let Some(piece) = some_piece(dice, hero) {
        let erodes = piece.item.base.slot != Slot::Boots
            && dice.happens(risk_to(rules, hero, Wear::Corrode, piece, false));
        befall_if(erodes, dice, Mishap::ArmorEroded, Erosion.name());
    }
}

/// Acid that reaches each worn piece and each wielded weapon one time in `one_in`.
pub fn corrode_everything(dice: &Dice, rules: &RuleSet, hero: &Hero, one_in: i32) {
    let (wear, escapes) = (Wear::Corrode, |risk: f64| 1.0 - risk / f64::from(one_in));
    let armor = hero.worn.0.iter().map(|it| escapes(risk_to(rules, hero, wear, it, true)));
    befall_if(!dice.happens(armor.product()), dice, Mishap::ArmorEroded, Erosion.name());
    let weapons = hero.weapons().map(|it| escapes(risk_to_a_weapon(rules, hero, wear, it, true)));
    befall_if(!dice.happens(weapons.product()), dice, Mishap::WeaponEroded, Erosion.name());
}

/// Erodes a weapon one time in `one_in`, if it is open to that.
pub fn of_a_weapon(
    dice: &Dice,
    rules: &RuleSet,
    hero: &Hero,
    weapon: Option<&Weapon>,
    wear: Wear,
    one_in: i32,
) {
    let Some(weapon) = weapon else { return };
    let risk =
        risk_to_a_weapon(rules, hero, wear, weapon, !rules.erosion.splashes_ignore_blessings);
    befall_if(dice.happens(risk / f64::from(one_in)), dice, Mishap::WeaponEroded, Erosion.name());
}

/// Picks a piece of the hero's armor (do_wear.c `some_armor`).
pub fn some_piece<'a>(dice: &Dice, hero: &'a Hero) -> Option<&'a Armor> {
    // Each later piece takes the place of the one before it 1 time in 4, so the last is asked first.
    let mut pieces = LIMBS
        .into_iter()
        .rev()
        .filter_map(|slot| hero.worn.on(slot))
        .chain(on_the_body(hero))
        .peekable();
    std::iter::from_fn(|| Some((pieces.next()?, pieces.peek().is_none())))
        .find_map(|(piece, is_last)| (is_last || dice.chance(1, 4)).then_some(piece))
}

pub fn disenchant_armor(dice: &Dice, rules: &RuleSet, piece: &Armor) {
    // A shield of drain resistance guards its wearer, and not itself.
    let guard = if piece.item.base.slot == Slot::Shield { Gifts::default() } else { piece.gifts() };
    disenchant(dice, rules, piece.enchantment, piece.item.artifact.is_some(), guard);
}

pub fn disenchant_weapon(dice: &Dice, rules: &RuleSet, weapon: &Weapon) {
    disenchant(dice, rules, weapon.enchantment, weapon.artifact.is_some(), weapon.gifts());
}

fn disenchant(dice: &Dice, rules: &RuleSet, enchantment: i32, is_artifact: bool, gifts: Gifts) {
    let drains = enchantment > 0
        && !(rules.erosion.drain_resistance_guards && gifts.resistances.has(Element::DrainLife))
        && dice.chance(if is_artifact { 1 } else { 9 }, 10);
    befall_if(drains, dice, Mishap::Disenchanted, Disenchantment.name());
}

/// The spell of destroy armor where it takes one whole piece. An artifact mostly resists.
pub fn destroy_a_piece(dice: &Dice, _: &RuleSet, hero: &Hero) {
    let is_lost = |piece: &Armor| piece.item.artifact.is_none() || dice.chance(1, 10);
    let destroys = some_piece(dice, hero).is_some_and(is_lost);
    befall_if(destroys, dice, Mishap::ArmorDestroyed, super::Source::ArcaneSpell.name());
}

/// The spell of destroy armor where it makes d4 tries, each at any piece, and destroys only one that
/// can erode no further (do_wear.c `destroy_arm`).
pub fn erode_some_pieces(dice: &Dice, rules: &RuleSet, hero: &Hero) {
    let (mut erodes, mut destroys) = (0.0, 0.0);
    for piece in &hero.worn.0 {
        let ways = [Wear::Burn, Wear::Rust, Wear::Crack, Wear::Decay, Wear::Corrode];
        let wear = ways.into_iter().find(|&wear| is_open_to(rules, piece.material, wear));
        let risk =
            wear.map_or(0.0, |wear| risk(rules, hero, wear, piece.material, piece.beatitude));
        *(if piece.erosion < RUINED { &mut erodes } else { &mut destroys }) +=
            risk / hero.worn.0.len() as f64;
    }
    for _ in 0..dice.roll(d(4)).reveal() {
        match dice.pick(&[erodes, destroys, 1.0 - erodes - destroys]) {
            0 => {
                befall(dice, Mishap::ArmorEroded, Erosion.name());
                // More of the same would add nothing to the result.
                erodes = 0.0;
            }
            1 => return befall(dice, Mishap::ArmorDestroyed, Erosion.name()),
            _ => {}
        }
    }
}
