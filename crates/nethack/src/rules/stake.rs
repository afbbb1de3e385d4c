//! A wooden stake against a vampire.

use hitdice_dice::{Roll, d};

use super::Contact;
use super::Source::Stake;
use crate::vocabulary::{ItemTrait, Power, Trait};

pub fn applies(contact: &Contact<'_>) -> bool {
    contact.weapon.is(ItemTrait::Stake) && contact.target().is(Trait::Vampire)
}

/// Drives the stake in, if this is one and that a vampire, and says whether it finds the heart.
pub fn kills(damage: &mut Roll<'_>, contact: &Contact<'_>, by_an_expert: bool) -> bool {
    if !applies(contact) {
        return false;
    }
    if !by_an_expert && !contact.weapon.can(Power::StakesExpertly) {
        damage.add(Stake.step("stake"), d(6));
        return false;
    }
    let finds_the_heart = damage.dice().chance(1, 10);
    match finds_the_heart {
        true => damage.dice().tell(Stake.step("staked through the heart")),
        false => damage.add(Stake.step("stake, in expert hands"), d(6).plus(2)),
    }
    finds_the_heart
}
