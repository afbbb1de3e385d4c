//! Magicbane's extra dice and effects (artifact.c `Mb_hit`).

use hitdice_dice::{Roll, d};

use super::Source::Magicbane;

use super::spell_damage::resists;
use super::{Contact, Foe, Outcome};
use crate::vocabulary::{Power, Status, Trait};

/// The level at which a weapon attacks a monster's magic resistance.
pub const ATTACK_LEVEL: i32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Magic {
    Probe,
    Scare,
    Cancel,
}

/// Adds Magicbane's extra dice. If it has any magical effect, returns the strongest one, and
/// whether it stuns as well.
pub fn extra_dice(
    damage: &mut Roll<'_>,
    contact: &Contact<'_>,
    d20: &mut Roll<'_>,
    bonus_applied: bool,
) -> Option<(Magic, bool)> {
    if !d20.is(|face| face <= 8) {
        return None;
    }
    let (weapon, target, enchantment) =
        (contact.weapon, contact.target(), contact.weapon.enchantment);
    damage.add(Magicbane.step("magical effect, on 8 or less"), d(4));

    let faces = if bonus_applied { 11 } else { 7 };
    let stuns = damage.dice().chance(faces - 1 - enchantment.max(0), faces);
    damage.add_if(stuns, Magicbane.step("stun"), d(4));

    // Enchanting it makes the greater effects rarer, which is why players stop at +2.
    let scare_on = 4 >> (enchantment / 3).clamp(0, 3);
    let handicap = i32::from(!bonus_applied);
    let is_fearless = contact.rules().weapons.some_are_never_scared
        && (target.is(Trait::Mindless) || target.is(Trait::Unique));
    let scares = !is_fearless
        && !weapon.can(Power::NeverScares)
        && d20.is(|face| face + handicap <= scare_on);
    damage.add_if(scares, Magicbane.step("scare"), d(4));
    let cancels =
        !weapon.can(Power::NeverCancels) && d20.is(|face| face + handicap <= scare_on / 2);
    damage.add_if(cancels, Magicbane.step("cancel"), d(4));

    let worst = match (scares, cancels) {
        (_, true) => Magic::Cancel,
        (true, false) => Magic::Scare,
        (false, false) => Magic::Probe,
    };
    Some((worst, stuns))
}

/// Magicbane's extra dice on a monster, and what its magic does to that monster.
pub fn hit(
    damage: &mut Roll<'_>,
    contact: &Contact<'_>,
    d20: &mut Roll<'_>,
    bonus_applied: bool,
    foe: &mut Foe,
) -> Outcome {
    let dice = damage.dice();
    match extra_dice(damage, contact, d20, bonus_applied) {
        Some((Magic::Cancel, _))
            if !contact.target().is(Trait::NeverCancelled)
                && !resists(dice, contact.sides, foe, ATTACK_LEVEL) =>
        {
            dice.tell(Magicbane.step("the monster is cancelled"));
            foe.is_cancelled = true;
            if contact.target().is(Trait::DiesWhenCancelled) {
                return Outcome::Kills;
            }
        }
        Some((Magic::Scare, _))
            if !(dice.chance(1, 2) && resists(dice, contact.sides, foe, ATTACK_LEVEL)) =>
        {
            dice.tell(Magicbane.step("the monster flees"));
            foe.status.insert(Status::Fleeing);
        }
        Some((_, true)) if foe.stun(contact.target()) => {
            dice.tell(Magicbane.step("the monster is stunned"))
        }
        _ => {}
    }
    Outcome::Continues(None)
}
