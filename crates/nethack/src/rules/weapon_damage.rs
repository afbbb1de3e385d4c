//! What a weapon does of itself, whoever holds it (weapon.c `dmgval`).

use hitdice_dice::{Formula, Roll, d};

use super::Source::{Situation, WeaponDamage};
use super::{Contact, RuleSet, WikiRule, artifact};
use crate::combatants::{Body, Weapon};
use crate::vocabulary::*;

/// Dice and enchantment, the situation's bonuses, then erosion.
pub fn add(damage: &mut Roll<'_>, contact: &Contact<'_>) {
    let (weapon, target) = (contact.weapon, contact.target());
    damage.add_apart(|damage| {
        match target.is_large() {
            // Armor that strikes has no dice.
            _ if weapon.base.class == ItemClass::Armor => {}
            true => damage.add(WeaponDamage.step("dice against the large"), weapon.base.large),
            false => damage.add(WeaponDamage.step("dice against the small"), weapon.base.small),
        }
        damage.adjust(WeaponDamage.step("enchantment"), weapon.enchantment);
        (contact.rules().weapons.add_make)(damage, contact);
        damage.at_least(WeaponDamage.step("the weapon does at least 0"), 0);
        if is_stopped_by_skin(weapon, target) {
            damage.apply(WeaponDamage.step("stopped by thick skin"), "× 0", |_| 0);
        }
        if passes_through(contact.rules(), Some(weapon), target) {
            damage.apply(WeaponDamage.step("passes through a shade"), "× 0", |_| 0);
        }

        if !artifact::halves_situation_this_time(damage.dice(), contact) {
            add_situation(damage, contact);
            add_flat_bonuses(damage, contact);
        } else {
            damage.add_apart(|bonuses| {
                if !(artifact::doubles(contact) && contact.scene().follows(WikiRule::WholeBonuses))
                {
                    add_situation(bonuses, contact);
                }
                add_flat_bonuses(bonuses, contact);
                // Meant to cancel the doubling to come, but an odd sum gains 1.
                let halved = Situation.step("those bonuses halved, rounding up");
                bonuses.apply(halved, "÷ 2", |n| if n > 1 { (n + 1) / 2 } else { n });
            });
        }
        damage.at_least(Situation.step("penalties leave at least 0"), 0);

        let eroded = |n: i32| if n > 0 { (n - weapon.erosion).max(1) } else { 0 };
        let symbol = ["", "-1", "-2", "-3"][weapon.erosion as usize];
        damage.apply(WeaponDamage.step("erosion, leaving at least 1"), symbol, eroded);
    });
}

pub fn add_situation(damage: &mut Roll<'_>, contact: &Contact<'_>) {
    situation(contact).for_each(|bonus| damage.add(Situation.step(bonus.label), bonus.dice));
}

fn add_flat_bonuses(damage: &mut Roll<'_>, contact: &Contact<'_>) {
    for bonus in (contact.rules().weapons.flat_bonuses)(contact) {
        damage.add(Situation.step(bonus.label), bonus.dice);
    }
    (contact.rules().weapons.own_situation)(damage, contact);
}

/// What a weapon adds against monsters of one kind.
pub struct SituationBonus {
    pub label: &'static str,
    pub against: Trait,
    pub dice: Formula,
}

/// The extra dice that this weapon has against this target, such as silver's d20. They are added
/// even if the weapon's own damage came to 0.
pub fn situation(contact: &Contact<'_>) -> impl Iterator<Item = SituationBonus> {
    let weapon = contact.weapon;
    those_that_apply(
        contact.target(),
        [
            (weapon.is_blessed(), "blessed", Trait::HatesBlessings, d(4)),
            (weapon.base.skill == Skill::Axe, "axe against wood", Trait::Wooden, d(4)),
            (weapon.is_silver(), "silver", Trait::HatesSilver, d(20)),
            (
                weapon.can(Power::GivesLight) || weapon.is(ItemTrait::GivesLight),
                "light",
                Trait::HatesLight,
                d(8),
            ),
        ],
    )
}

/// Keeps the bonuses that apply to `target`. Each entry has whether the weapon has the bonus, its
/// label, the trait that it works against, and its dice.
pub fn those_that_apply<const N: usize>(
    target: &Body,
    bonuses: [(bool, &'static str, Trait, Formula); N],
) -> impl Iterator<Item = SituationBonus> {
    bonuses
        .into_iter()
        .filter(move |&(has, _, against, _)| has && target.is(against))
        .map(|(_, label, against, dice)| SituationBonus { label, against, dice })
}

pub fn sears(weapon: &Weapon, target: &Body) -> bool {
    weapon.is_silver() && target.is(Trait::HatesSilver)
}

pub fn is_stopped_by_skin(weapon: &Weapon, target: &Body) -> bool {
    weapon.material.is_soft() && target.is(Trait::ThickSkinned)
}

/// Whether the target is a shade that this weapon, or a bare hand, cannot touch.
pub fn passes_through(rules: &RuleSet, weapon: Option<&Weapon>, target: &Body) -> bool {
    let glares = |weapon: &Weapon| {
        weapon.is_silver()
            || weapon.can(Power::HurtsShades)
            || (rules.weapons.touches_shades)(weapon)
    };
    target.is(Trait::Shade) && !weapon.is_some_and(glares)
}
