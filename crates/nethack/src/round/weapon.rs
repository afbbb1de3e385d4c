//! A monster's physical blow, with the weapon that it may be wielding.

use hitdice_dice::{Roll, d};

use super::effects::source;
use crate::rules::Source::{MonsterWeapon, PetDamage, TooWeak};
use crate::rules::poison::{self, Dose};
use crate::rules::{
    Contact, Delivery, Foe, Outcome, Sides, artifact, enchantment, stake, unarmed, weapon_damage,
};
use crate::tables::Attack;
use crate::vocabulary::{AttackKind, ItemTrait, Power, Trait, WeaponKind};

/// A monster's weapon, if it has one and this is an attack that uses it. The hero's weapon attacks
/// are swings, and go by other rules.
pub fn contact<'a>(sides: Sides<'a>, attack: &Attack) -> Option<Contact<'a>> {
    let uses_it = attack.kind == AttackKind::Weapon && !sides.is_by_the_hero();
    let weapon = sides.attacker().weapon().filter(|_| uses_it)?;
    Some(sides.with(weapon, Delivery::MainHand))
}

/// Whether a monster's weapon is not made for melee, and so does a d2 in place of all its dice.
pub fn bashes(contact: &Contact<'_>) -> bool {
    contact.rules().monster_attacks.wrong_weapons_bash
        && contact.delivery.is_melee()
        && contact.weapon.base.kind != WeaponKind::Melee
}

/// The enchantment that a pet's attack counts as, if that is less than it takes to harm the defender.
pub fn too_weak(sides: Sides<'_>, attack: &Attack) -> Option<i32> {
    let Sides::MonsterOnMonster(pair) = sides else { return None };
    let weapon = contact(sides, attack).map(|contact| contact.weapon);
    let counts_as = enchantment::of_a_pet(pair.attacker, weapon);
    (counts_as < pair.defender.species.needs).then_some(counts_as)
}

/// The attack's dice with the weapon's on top. An artifact then works on the sum of both.
pub fn physical_blow(
    damage: &mut Roll<'_>,
    sides: Sides<'_>,
    attack: &Attack,
    die: &mut Roll<'_>,
    foe: &mut Foe,
) -> Outcome {
    let contact = contact(sides, attack).filter(|_| !foe.has_broken_a_weapon);
    match &contact {
        Some(contact) if bashes(contact) => unarmed::plain_bash(damage, contact),
        _ => {
            damage.add(source(sides).step("attack's dice"), attack.dice);
            contact.iter().for_each(|contact| weapon_damage::add(damage, contact));
        }
    }
    // A kick at a thick-skinned hero does not get this far.
    let is_too_weak = too_weak(sides, attack).is_some();
    if attack.kind == AttackKind::Kick && sides.target().is(Trait::ThickSkinned) && !is_too_weak {
        damage.apply(source(sides).step("stopped by thick skin"), "× 0", |_| 0);
    }
    match (contact, sides) {
        (None, _) => Outcome::Continues(None),
        (Some(contact), Sides::MonsterOnHero(_)) => on_the_hero(damage, &contact, die, foe),
        (Some(contact), _) => on_a_monster(damage, &contact, is_too_weak, die, foe),
    }
}

fn on_the_hero(
    damage: &mut Roll<'_>,
    contact: &Contact<'_>,
    die: &mut Roll<'_>,
    foe: &mut Foe,
) -> Outcome {
    let is_mighty = contact.rules().monster_attacks.use_gauntlets
        && contact.sides.attacker().worn().has(ItemTrait::Power);
    damage.add_if(is_mighty, MonsterWeapon.step("gauntlets of power"), d(4).plus(2));
    damage.at_least(MonsterWeapon.step("a weapon does at least 1"), 1);
    artifact::hit(damage, contact, die, foe)
}

fn on_a_monster(
    damage: &mut Roll<'_>,
    contact: &Contact<'_>,
    is_too_weak: bool,
    die: &mut Roll<'_>,
    foe: &mut Foe,
) -> Outcome {
    let sears = weapon_damage::sears(contact.weapon, contact.target());
    damage.add_if(sears, PetDamage.step("silver, in a monster's hands"), 8);
    if stake::kills(damage, contact, false) {
        return Outcome::Kills;
    }
    match artifact::hit(damage, contact, die, foe) {
        // An artifact kills by doing a great deal of damage, which is lost like any other.
        Outcome::Kills if is_too_weak => {
            damage.dice().tell(TooWeak.step("but the weapon is too weak to kill"));
            Outcome::Continues(None)
        }
        outcome => outcome,
    }
}

/// Poisons the hero if a monster's poisoned weapon hit on a low enough roll, and says whether that kills.
pub fn poison_kills(
    damage: &mut Roll<'_>,
    sides: Sides<'_>,
    attack: &Attack,
    die: &mut Roll<'_>,
) -> bool {
    let Sides::MonsterOnHero(pair) = sides else { return false };
    let is_poisoned =
        |contact: Contact<'_>| contact.weapon.is_poisoned() || contact.weapon.can(Power::Poisons);
    contact(sides, attack).is_some_and(is_poisoned)
        && die.is(|face| face <= sides.rules().poison.in_monsters_melee_up_to)
        && poison::kills_hero(damage, sides.rules(), pair.defender, Dose::Blade)
}
