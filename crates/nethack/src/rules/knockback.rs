//! A big attacker's blow that sends the defender flying (uhitm.c `mhitm_knockback`).

use hitdice_dice::Dice;

use super::Source::Knockback;
use crate::setup::{Body, NetHackSetup, Weapon};
use crate::tables::Attack;
use crate::vocabulary::{AttackKind, Harm, ItemTrait, Power, Trait};

/// One side of a fight, with what it wields.
pub type Side<'a> = (&'a Body, Option<&'a Weapon>);

/// Whether a hit with `attack` ends the round. The attacker's weapon decides for its claws too.
pub fn happens(
    dice: &Dice,
    setup: &NetHackSetup,
    attack: &Attack,
    attacker: Side<'_>,
    defender: Side<'_>,
) -> bool {
    let ((body, weapon), (target, guard)) = (attacker, defender);
    let is_steady =
        guard.is_some_and(|weapon| weapon.can(Power::Steadies)) && !target.is(Trait::Flies);
    let knocks = setup.edition.knockback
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
        dice.tell(Knockback.step("a knockback ends the round"));
    }
    knocks
}
