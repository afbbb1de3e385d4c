//! The AC that a hero's armor, Dexterity and shield skill give (do_wear.c `find_ac`, `base_uac`).
//!
//! A fight goes by the AC that the scenario gives, so only the form asks for this. The forks add only
//! things that are not among their heroes here.

use crate::setup::{Hero, Piece, Weapon};
use crate::vocabulary::{ItemTrait, Race, Rank, Skill, Slot, SuitBulk};

const BUCKLERS_WEIGHT: i32 = 25;

pub fn from_gear(hero: &Hero, weapon: Option<&Weapon>, is_bashing: bool) -> i32 {
    let has_corset = hero.worn.0.iter().any(|piece| piece.base.traits.has(ItemTrait::Corset));
    let mut ac = 10 - dodge(hero, has_corset) + if has_corset { 2 } else { 0 };
    for piece in &hero.worn.0 {
        let own = (piece.base.ac - piece.item.erosion).max(0);
        if piece.base.slot != Slot::Shield {
            let magic = if piece.base.traits.has(ItemTrait::Protects) { 2 } else { 0 };
            ac -= own + magic + piece.item.enchantment / 2;
            continue;
        }
        let larger_by = piece.item.size.step() + i32::from(hero.race == Race::Gnome);
        ac -= (own + piece.item.enchantment + larger_by).max(0) + training(hero, piece, is_bashing);
        let skill = weapon.and_then(|weapon| weapon.base.skill);
        if matches!(skill, Some(Skill::Spear | Skill::Polearms | Skill::Trident | Skill::Lance)) {
            ac -= 2;
        }
    }
    ac.clamp(-128, 127)
}

/// What Dexterity takes off. A medium suit halves a bonus, and a heavy one removes it.
fn dodge(hero: &Hero, has_corset: bool) -> i32 {
    let mut dodge = (hero.dexterity - 11) / 2;
    if hero.race == Race::Orc {
        dodge += (hero.level + 1) / 3;
    }
    if has_corset {
        dodge = (dodge - 2).clamp(-5, 0);
    }
    match hero.worn.at(Slot::Suit).and_then(|suit| suit.base.bulk) {
        Some(SuitBulk::Medium) if dodge > 0 => dodge / 2,
        Some(SuitBulk::Heavy) => dodge.min(0),
        _ => dodge,
    }
}

/// What the shield skill takes off (weapon.c `shield_skill`). For a gnome every shield is heavy.
fn training(hero: &Hero, shield: &Piece, is_bashing: bool) -> i32 {
    let is_heavy = hero.race == Race::Gnome || shield.item.weight() > BUCKLERS_WEIGHT;
    let [basic, skilled, expert] = match (is_heavy, is_bashing) {
        (true, false) => [1, 3, 8],
        (true, true) => [1, 2, 5],
        (false, false) => [0, 1, 3],
        (false, true) => [0, 1, 2],
    };
    match hero.rank(Skill::Shield) {
        Rank::Basic => basic,
        Rank::Skilled => skilled,
        Rank::Expert => expert,
        _ => 0,
    }
}
