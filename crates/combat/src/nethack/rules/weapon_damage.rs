//! What a weapon does of itself, whoever holds it (weapon.c `dmgval`).

use hitdice_dice::{Formula, Roll, d};

use super::Source::{Situation, WeaponDamage};
use super::artifact;
use crate::nethack::setup::{Body, Hero, Weapon};
use crate::nethack::vocabulary::{ItemTrait, Power, Skill, Trait};

/// Dice and enchantment, the situation's bonuses, then erosion.
pub fn add(damage: &mut Roll<'_>, weapon: &Weapon, target: &Body, wielder: Option<&Hero>) {
    damage.add_apart(|damage| {
        match target.is_large() {
            true => damage.add(WeaponDamage.step("dice against the large"), weapon.base.large),
            false => damage.add(WeaponDamage.step("dice against the small"), weapon.base.small),
        }
        damage.adjust(WeaponDamage.step("enchantment"), weapon.enchantment);
        damage.apply(WeaponDamage.step("never below 0"), "≥ 0", |n| n.max(0));
        if is_stopped_by_skin(weapon, target) {
            damage.apply(WeaponDamage.step("stopped by thick skin"), "× 0", |_| 0);
        }
        if passes_through(Some(weapon), target) {
            damage.apply(WeaponDamage.step("passes through a shade"), "× 0", |_| 0);
        }

        damage.add_apart(|bonus| {
            situation(weapon, target)
                .for_each(|bonus_die| bonus.add(Situation.step(bonus_die.label), bonus_die.dice));
            if artifact::doubles(weapon, target, wielder) {
                // Meant to cancel the doubling to come, but an odd sum gains 1.
                bonus.apply(Situation.step("those bonuses halved, rounding up"), "÷ 2", |n| {
                    (n + 1) / 2
                });
            }
        });

        let eroded = |n: i32| if n > 0 { (n - weapon.erosion).max(1) } else { 0 };
        let symbol = ["", "-1", "-2", "-3"][weapon.erosion as usize];
        damage.apply(WeaponDamage.step("erosion, leaving 1"), symbol, eroded);
    });
}

/// A die that a weapon adds against monsters of one kind.
pub struct SituationBonus {
    pub label: &'static str,
    pub against: Trait,
    pub dice: Formula,
}

/// The bonuses that this weapon has against this target. They are added even to a 0.
pub fn situation(weapon: &Weapon, target: &Body) -> impl Iterator<Item = SituationBonus> {
    [
        (weapon.is_blessed(), "blessed", Trait::HatesBlessings, d(4)),
        (weapon.base.skill == Skill::Axe, "axe against wood", Trait::Wooden, d(4)),
        (weapon.is_silver(), "silver", Trait::HatesSilver, d(20)),
        (weapon.can(Power::GivesLight), "light", Trait::HatesLight, d(8)),
    ]
    .into_iter()
    .filter(|&(has, _, against, _)| has && target.is(against))
    .map(|(_, label, against, dice)| SituationBonus { label, against, dice })
}

pub fn is_stopped_by_skin(weapon: &Weapon, target: &Body) -> bool {
    weapon.is(ItemTrait::StoppedByThickSkin) && target.is(Trait::ThickSkinned)
}

/// Whether the target is a shade that this weapon, or a bare hand, cannot touch.
pub fn passes_through(weapon: Option<&Weapon>, target: &Body) -> bool {
    let glares = |weapon: &Weapon| weapon.is_silver() || weapon.can(Power::HurtsShades);
    target.is(Trait::Shade) && !weapon.is_some_and(glares)
}
