//! A big attacker's blow that sends the defender flying (uhitm.c `mhitm_knockback`).

use hitdice_dice::{Dice, Mark};
use hitdice_format::Named;

use super::Source::Knockback;
use super::{Sides, mishap};
use crate::combatants::Weapon;
use crate::tables::Attack;
use crate::vocabulary::{AttackKind, Element, Harm, ItemTrait, Mishap, Power, Property, Trait};

/// Whether a hit with `attack` ends the round. If the attacker has a `weapon` in use, it must be of
/// a kind that knocks back, even when the attack itself is a claw or a kick.
pub fn happens(dice: &Dice, sides: Sides<'_>, attack: &Attack, weapon: Option<&Weapon>) -> bool {
    let (body, target, guard) =
        (sides.attacker().body(), sides.target(), sides.defender().weapon());
    let is_steady = guard.is_some_and(|weapon| weapon.can(Power::Steadies))
        && !target.is(Trait::Flies)
        && !matches!(sides, Sides::MonsterOnHero(pair) if pair.defender.has(Property::Flying));
    let knocks = sides.rules().melee.knockback
        && attack.harm == Harm::Physical
        && matches!(
            attack.kind,
            AttackKind::Weapon | AttackKind::Claw | AttackKind::Kick | AttackKind::Butt
        )
        && body.size as i32 >= target.size as i32 + 2
        && !body.is(Trait::NeverKnocksBack)
        && weapon.is_none_or(|weapon| weapon.is(ItemTrait::KnocksBack))
        && !is_steady
        && dice.chance(
            1,
            if weapon.is_some_and(|weapon| weapon.can(Power::KnocksBackOften)) { 2 } else { 6 },
        );
    if knocks {
        end_the_round(dice, sides);
    }
    knocks
}

/// Tells of a knockback. One in four stuns the hero.
pub fn end_the_round(dice: &Dice, sides: Sides<'_>) {
    dice.tell(Knockback.step("a knockback ends the round"));
    if let Sides::MonsterOnHero(_) = sides {
        dice.mark(Mishap::KnockedBack as Mark);
        let stuns = !sides.target().resists(Element::Stun) && dice.chance(1, 4);
        mishap::befall_if(stuns, dice, Mishap::Stunned, Knockback.name());
    }
}
