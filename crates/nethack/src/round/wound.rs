//! The hit points that one of a species' attacks takes, before the defender's armor.

use hitdice_dice::{Roll, d};

use super::effects::source;
use super::weapon;
use crate::rules::Source::{FormDamage, Gloves, Rings};
use crate::rules::{Foe, HeroOnMonster, Outcome, Sides, armor, unarmed};
use crate::tables::Attack;
use crate::vocabulary::{AttackKind, Element, Slot, Trait};

/// How an attack's dice come off the defender's hit points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wound {
    /// The dice, with whatever a weapon, the hero's gear or thick skin does to them.
    Physical,
    /// The dice alone.
    Dice,
    /// The dice, unless the element is resisted or magic cancellation stops it.
    Elemental(Element),
    /// The dice, unless acid is resisted. Magic cancellation is no help.
    Acid,
    /// The dice of a mind flayer's tentacle, which is worse if it gets to the brain.
    ToTheBrain,
    /// No hit points, for the reason that the explanation gives.
    Nothing(&'static str),
}

/// Adds the wound to `damage`. `die` is the roll that hit. Only a weapon can end the blow here.
pub fn deal(
    damage: &mut Roll<'_>,
    wound: Wound,
    sides: Sides<'_>,
    attack: &Attack,
    die: &mut Roll<'_>,
    foe: &mut Foe,
) -> Outcome {
    let (dice, target) = (damage.dice(), sides.target());
    let stop =
        |damage: &mut Roll<'_>, reason| damage.apply(source(sides).step(reason), "× 0", |_| 0);
    match wound {
        Wound::Physical => match sides {
            Sides::HeroOnMonster(pair) => by_a_form(damage, pair, attack),
            _ => return weapon::physical_blow(damage, sides, attack, die, foe),
        },
        Wound::Dice => add_dice(damage, sides, attack),
        Wound::Elemental(element) => {
            add_dice(damage, sides, attack);
            if target.resists(element) {
                stop(damage, "resisted");
            } else if armor::is_cancelled(dice, sides.rules(), target) {
                stop(damage, "magic cancellation");
            }
        }
        Wound::Acid => {
            add_dice(damage, sides, attack);
            if target.resists(Element::Acid) {
                stop(damage, "resisted");
            }
        }

        Wound::ToTheBrain => {
            add_dice(damage, sides, attack);
            if target.is(Trait::Headless) {
                stop(damage, "no head to reach");
            } else {
                // A helmet stops seven tentacles in eight.
                let has_a_brain = !target.is(Trait::Mindless) && !target.is(Trait::Noncorporeal);
                let is_eaten = has_a_brain
                    && !(sides.defender().worn().covers(Slot::Helm) && dice.chance(7, 8));
                damage.add_if(is_eaten, FormDamage.step("its brain is eaten"), d(10));
            }
        }
        Wound::Nothing(reason) => damage.add(source(sides).step(reason), 0),
    }
    Outcome::Continues(None)
}

fn add_dice(damage: &mut Roll<'_>, sides: Sides<'_>, attack: &Attack) {
    let label = if sides.is_by_the_hero() { "form's dice" } else { "attack's dice" };
    damage.add(source(sides).step(label), attack.dice);
}

/// Whether the armor that meets the monster in this kind of attack is blessed, and hurts it.
pub fn is_holy(pair: HeroOnMonster<'_>, kind: AttackKind) -> bool {
    let worn = &pair.attacker.worn;
    let slot = match kind {
        AttackKind::Claw | AttackKind::Touch => Some(Slot::Gloves),
        AttackKind::Kick => Some(Slot::Boots),
        AttackKind::Butt => Some(Slot::Helm),
        AttackKind::Hug => {
            [Slot::Cloak, Slot::Suit, Slot::Shirt].into_iter().find(|&slot| worn.covers(slot))
        }
        _ => None,
    };
    slot.is_some_and(|slot| unarmed::wears_holy(slot, pair))
}

/// A polymorphed hero's physical blow. Thick skin and rings of increase damage count only for the
/// attacks that are made with a limb.
fn by_a_form(damage: &mut Roll<'_>, pair: HeroOnMonster<'_>, attack: &Attack) {
    use AttackKind::{Claw, Hug, Kick, Touch};
    let target = &pair.defender.body;
    damage.add_if(!target.is(Trait::Shade), FormDamage.step("form's dice"), attack.dice);
    damage.add_if(is_holy(pair, attack.kind), Gloves.step("blessed armor"), d(4));
    if !matches!(attack.kind, Claw | Kick | Touch | Hug) {
        return;
    }
    match (target.is(Trait::ThickSkinned), attack.kind) {
        (true, Kick) => damage.apply(FormDamage.step("stopped by thick skin"), "× 0", |_| 0),
        (true, _) => {
            damage.apply(FormDamage.step("thick skin, rounding up"), "÷ 2", |n| (n + 1) / 2)
        }
        (false, _) => {}
    }
    let rings = pair.attacker.increase_damage;
    if rings > 0 || (rings < 0 && damage.is(|n| n > 0)) {
        damage.add(Rings.step("increase damage"), rings);
        damage.at_least(FormDamage.step("penalties leave at least 1"), 1);
    }
}
