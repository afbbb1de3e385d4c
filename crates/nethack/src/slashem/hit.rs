//! The damage of one of the hero's hits, in the game's order (uhitm.c `hmon_hitmon`).

use hitdice_dice::Roll;

use super::{fists, missiles};
use crate::rules::Source::{Kiii, TooWeak};
use crate::rules::weapon_damage::{self, SituationBonus};
use crate::rules::{
    Contact, Foe, Landed, Outcome, Strike, artifact, bonuses, enchantment, poison, stake, unarmed,
};
use crate::vocabulary::{ItemTrait, Rank, Role, Skill, Technique, Trait, WeaponKind};

pub fn hit<'d>(strike: &Strike<'_>, mut d20: Roll<'d>, foe: &mut Foe) -> Landed<'d> {
    let mut damage = d20.dice().damage();
    let is_solid = first_roll(&mut damage, strike, foe);
    let is_too_weak = enchantment::is_too_weak(strike);
    let drain = match artifact::of_a_strike(&mut damage, strike, &mut d20, foe) {
        Outcome::Continues(drain) => drain,
        Outcome::Fizzles => return Landed::Fizzles(damage),
        Outcome::Kills if !is_too_weak => return Landed::Kills,
        // An artifact kills by doing a great deal of damage, which is lost like any other.
        Outcome::Kills => {
            damage.dice().tell(TooWeak.step("but the weapon is too weak to kill"));
            None
        }
    };
    missiles::from_the_launcher(&mut damage, strike);

    if damage.is(|n| n > 0) {
        bonuses::rings(&mut damage, strike);
        bonuses::strength(&mut damage, strike);
    }
    if strike.scene().uses(Technique::Kiii) {
        damage.apply(Kiii.step("kiii doubles all of the above"), "× 2", |n| 2 * n);
    }
    if is_solid {
        bonuses::skill(&mut damage, strike);
    }
    if poison::is_coated(strike) && poison::kills(&mut damage, strike.target()) {
        return Landed::Kills;
    }
    bonuses::floor(&mut damage, strike);
    if is_too_weak {
        enchantment::fail(&mut damage, enchantment::still_burns(strike));
    }

    let is_expert = strike.hero().is(Role::UndeadSlayer) || strike.rank() >= Rank::Expert;
    let contact = strike.weapon.map(|weapon| strike.with(weapon));
    if contact.is_some_and(|contact| stake::kills(&mut damage, &contact, is_expert)) {
        return Landed::Kills;
    }
    fists::monks_strike(&mut damage, strike);
    missiles::explode(&mut damage, strike, foe);
    Landed::Hurts(damage, drain)
}

/// Rolls the weapon or the fist, and says whether that came to 2 or more. Skill and a backstab add
/// nothing to a lower roll.
fn first_roll(damage: &mut Roll<'_>, strike: &Strike<'_>, foe: &Foe) -> bool {
    if let Some(contact) = strike.contact() {
        weapon_damage::add(damage, &contact);
        let is_solid = damage.is(|n| n >= 2);
        if is_solid {
            bonuses::backstab(damage, strike, foe);
        }
        is_solid
    } else if let Some(weapon) = strike.weapon {
        unarmed::plain_bash(damage, &strike.with(weapon));
        false
    } else {
        fists::punch(damage, strike);
        let is_solid = damage.is(|n| n >= 2);
        unarmed::gloves(damage, strike);
        is_solid
    }
}

/// The fixed bonuses of some kinds of weapon against some monsters (weapon.c `dmgval`). The game
/// also has one for blunt weapons, but its condition is never true.
pub fn flat_bonuses(contact: &Contact<'_>) -> Vec<SituationBonus> {
    let (weapon, skill) = (contact.weapon, contact.weapon.base.skill);
    let is_long =
        weapon.base.kind == WeaponKind::Polearm || matches!(skill, Skill::Spear | Skill::Javelin);
    let bonuses = [
        (weapon.is(ItemTrait::Slashes), "slashing a worm or jelly", Trait::SlashTarget, 2.into()),
        (weapon.is(ItemTrait::Pierces), "piercing a blob", Trait::PierceTarget, 2.into()),
        (is_long, "spear or pole against a flier", Trait::Flies, 2.into()),
        (skill == Skill::PickAxe, "pick against rock", Trait::PickTarget, 3.into()),
    ];
    weapon_damage::those_that_apply(contact.target(), bonuses).collect()
}
