//! Some of SLASH'EM's monsters are harmed only by a weapon of a certain enchantment, such as +2 or
//! better. These rules say which enchantment a blow counts as.

use hitdice_dice::Roll;

use super::Source::TooWeak;
use super::{Strike, poison, weapon_damage};
use crate::combatants::{Monster, Weapon};
use crate::vocabulary::{Power, Role, Skill};

/// The highest enchantment that any monster needs. Magicbane and lightsabers always count as this.
const BEST: i32 = 4;

/// The enchantment that one of the hero's blows counts as. A missile counts as its own enchantment,
/// whatever the launcher's.
pub fn of_a_strike(strike: &Strike<'_>) -> i32 {
    match strike.weapon {
        Some(weapon) => of_a_weapon(weapon),
        None if strike.hero().is(Role::Monk) => strike.hero().level / 4,
        None => 0,
    }
}

/// The enchantment that a weapon counts as in the hero's hands.
pub fn of_a_weapon(weapon: &Weapon) -> i32 {
    match weapon.artifact {
        _ if weapon.can(Power::MagicalEffects) || weapon.base.skill == Skill::Lightsaber => BEST,
        Some(_) => weapon.enchantment.max(0) + 2,
        None => weapon.enchantment.max(0),
    }
}

/// The enchantment that a pet's blow counts as. If its species has a figure of its own, that is
/// used even when its weapon would count as more.
pub fn of_a_pet(pet: &Monster, weapon: Option<&Weapon>) -> i32 {
    let own = pet.species.hits_as.or(Some(pet.species.needs).filter(|&needs| needs > 0));
    let of_its_weapon = |weapon: &Weapon| match weapon.artifact {
        _ if weapon.base.skill == Skill::Lightsaber => BEST,
        Some(_) => (weapon.enchantment.max(0) + 1).min(2),
        None => weapon.enchantment.max(0),
    };
    own.or(weapon.map(of_its_weapon)).unwrap_or(0)
}

/// Whether the blow counts as less than the monster needs. A poisoned weapon never does, even if
/// the monster resists the poison.
pub fn is_too_weak(strike: &Strike<'_>) -> bool {
    of_a_strike(strike) < strike.monster().species.needs && !poison::is_coated(strike)
}

/// Whether silver does something even if the blow is too weak.
pub fn still_burns(strike: &Strike<'_>) -> bool {
    strike.proper_weapon().is_some_and(|weapon| weapon_damage::sears(weapon, strike.target()))
}

/// Takes all the damage off a blow that is too weak. If `burns` is true, silver makes it 8 instead.
pub fn fail(damage: &mut Roll<'_>, burns: bool) {
    match burns {
        true => {
            damage.apply(TooWeak.step("too weak an enchantment, but silver burns"), "= 8", |n| {
                8 * n.signum()
            })
        }
        false => damage.apply(TooWeak.step("too weak an enchantment"), "× 0", |_| 0),
    }
}
