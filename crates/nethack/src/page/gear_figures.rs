//! The figures of the hero's that follow from what they wear.

use hitdice_format::scenario::Strength;
use hitdice_roguelike::gear_figures::GearFigures;

use crate::combatants::Hero;
use crate::fields::*;
use crate::rules::{RuleSet, armor};
use crate::vocabulary::ItemTrait;

/// An attribute is among them only if the gear sets it outright (attrib.c `acurr`). What gear adds
/// to an attribute is part of the number on the status line already.
pub fn of(rules: &RuleSet, hero: &Hero) -> GearFigures {
    let mut figures = GearFigures::default();
    let ac = armor::class_from_gear(rules, hero);
    if ac != 10 || !hero.worn.0.is_empty() || !hero.jewelry.0.is_empty() {
        figures.add_ac(ac, hero.ac);
    }
    for (field, kind, in_use) in [
        (&INCREASE_ACCURACY, ItemTrait::AddsAccuracy, hero.increase_accuracy),
        (&INCREASE_DAMAGE, ItemTrait::AddsDamage, hero.increase_damage),
    ] {
        if hero.jewelry.has(kind) {
            let rings = hero.jewelry.0.iter().filter(|ring| ring.is(kind));
            let total: i32 = rings.map(|ring| ring.enchantment).sum();
            figures.add(field, &total.clamp(-99, 99), &in_use);
        }
    }
    // SLASH'EM's gauntlets of power go by their enchantment and by the hero's own strength.
    if hero.worn.0.iter().any(|it| it.is(ItemTrait::Power) && !it.is(ItemTrait::AddsToAnAttribute))
    {
        figures.add(&STRENGTH, &Strength::of(25), &hero.strength);
    }
    if hero.worn.has(ItemTrait::DunceCap) {
        figures.add(&INTELLIGENCE, &6, &hero.intelligence);
        figures.add(&WISDOM, &6, &hero.wisdom);
    }
    figures
}
