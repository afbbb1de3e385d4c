//! The hero's damage reduction (DR) against a monster's blow (do_wear.c `roll_udr_detail`,
//! `slot_udr`).

use hitdice_dice::Pmf;
use hitdice_format::Named;

use super::armor::{self, MOST_UNROLLED};
use crate::setup::{DNetHackSetup, Piece, Weapon};
use crate::vocabulary::{BodyPart, ItemTrait, Race, Trait};

/// Where a blow can land on the hero.
pub struct Place {
    pub name: &'static str,
    /// The chance that it lands there.
    pub ninths: i32,
    /// The DR there, before any of it is rolled.
    pub total: i32,
}

impl Place {
    pub fn rolled(&self) -> Pmf {
        Pmf::uniform(self.total.min(MOST_UNROLLED), self.total)
    }
}

pub fn places(setup: &DNetHackSetup) -> [Place; 6] {
    use BodyPart::*;
    let at =
        |part: BodyPart, ninths| Place { name: part.name(), ninths, total: total(setup, part) };
    let (chest, arms) = (at(UpperBody, 2), at(Arms, 1));
    let name = "the better of upper body and arms";
    let better = Place { name, ninths: 2, total: chest.total.max(arms.total) };
    [at(Head, 1), chest, at(LowerBody, 2), arms, at(Legs, 1), better]
}

/// The distribution of the DR that one blow meets.
pub fn reduction(setup: &DNetHackSetup) -> Pmf {
    let mut all = Pmf::default();
    places(setup).iter().for_each(|place| all.mix(&place.rolled(), place.ninths.into()));
    all.normalized()
}

fn total(setup: &DNetHackSetup, part: BodyPart) -> i32 {
    let hero = &setup.hero;
    if setup.monster.is(Trait::ReachesPastArmor) {
        return 0;
    }
    let mut worn: i32 = hero.worn.0.iter().map(|piece| of_a_piece(piece, part)).sum();
    if let Some(Weapon { item, .. }) = hand_guard(setup).filter(|_| part == BodyPart::Arms) {
        worn += 4 - item.erosion + (item.enchantment + 1) / 2;
    }
    let natural = if hero.race == Race::Orc { hero.level / 10 } else { 0 };
    if worn > 0 && natural > 0 { (worn * worn + natural * natural).isqrt() } else { worn + natural }
}

/// A cloak of protection has 2 more than its record says, and gives half of its DR to the parts that
/// it does not cover.
fn of_a_piece(piece: &Piece, part: BodyPart) -> i32 {
    match (piece.base.covers.has(part), piece.item.has(ItemTrait::Protects)) {
        (true, false) => armor::dr_of(piece),
        (true, true) => armor::dr_of(piece) + 2,
        (false, true) => (armor::dr_of(piece) + 2) / 2,
        (false, false) => 0,
    }
}

/// The wielded weapon, if its hilt guards the arms. With two weapons, both must have such a hilt.
pub fn hand_guard(setup: &DNetHackSetup) -> Option<&Weapon> {
    let guards = |weapon: &&Weapon| weapon.item.has(ItemTrait::GuardsTheHand);
    let has_a_pair =
        (setup.offhand.is_some() || setup.asks_for_both_fists) && setup.why_one_weapon().is_none();
    let is_matched = !has_a_pair || setup.offhand.as_ref().filter(guards).is_some();
    setup.weapon.as_ref().filter(guards).filter(|_| is_matched)
}
