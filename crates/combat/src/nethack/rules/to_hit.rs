//! The total that a d20 is held against.

use hitdice_dice::{Dice, Roll};

use super::Source::{AttributesToHit, MeleeToHit, SkillToHit, WeaponToHit};
use super::{Foe, Strike, artifact};
use crate::nethack::setup::{Body, Hero, Weapon};
use crate::nethack::vocabulary::{Encumbrance, Race, Role, Skill, Slot, Status, Trait};
use crate::scenario::Strength;

/// A melee swing (uhitm.c `find_roll_to_hit`). Aiming it also wakes the monster, and may free it.
pub fn melee<'d>(dice: &'d Dice, strike: &Strike<'_>, foe: &mut Foe) -> Roll<'d> {
    let hero = strike.hero();
    let mut total = dice.to_hit();
    total.add(MeleeToHit.step("base"), 1);
    total.add(MeleeToHit.step("experience level"), hero.level);
    total.add(MeleeToHit.step("monster's AC"), strike.setup.monster.ac);
    total.adjust(MeleeToHit.step("Luck"), hero.luck);
    total.adjust(MeleeToHit.step("increase accuracy"), hero.increase_accuracy);
    total.add_if(hero.level < 3, AttributesToHit.step("below level 3"), 1);
    total.adjust(AttributesToHit.step("strength"), strength_bonus(hero.strength));
    total.adjust(AttributesToHit.step("dexterity"), dexterity_bonus(hero.dexterity));
    total.adjust(MeleeToHit.step("encumbrance"), burden(hero.encumbrance));
    total.add_if(is_elf_against_orc(strike), MeleeToHit.step("elf against orc"), 1);
    monk(&mut total, strike);

    total.add_if(foe.is(Status::Stunned), MeleeToHit.step("monster is stunned"), 2);
    total.add_if(foe.is(Status::Fleeing), MeleeToHit.step("monster is fleeing"), 2);
    total.add_if(foe.is(Status::Asleep), MeleeToHit.step("monster is asleep"), 2);
    total.add_if(foe.is(Status::Paralyzed), MeleeToHit.step("monster is paralyzed"), 4);
    foe.status.remove(Status::Asleep);
    if foe.is(Status::Paralyzed) && dice.chance(1, 10) {
        foe.status.remove(Status::Paralyzed);
    }

    if let Some(weapon) = strike.weapon {
        weapon_bonuses(&mut total, weapon, strike.target(), Some(hero));
    }
    skill(&mut total, strike);
    total
}

/// What the weapon itself adds (weapon.c `hitval`). Erosion is no part of it.
pub fn weapon_bonuses(
    total: &mut Roll<'_>,
    weapon: &Weapon,
    target: &Body,
    wielder: Option<&Hero>,
) {
    total.adjust(WeaponToHit.step("enchantment"), weapon.enchantment);
    total.adjust(WeaponToHit.step("weapon's own bonus"), weapon.base.to_hit);
    let blessed = weapon.is_blessed() && !weapon.is_stone() && target.is(Trait::HatesBlessings);
    total.add_if(blessed, WeaponToHit.step("blessed"), 2);
    let suited = natural_prey(weapon).is_some_and(|prey| target.is(prey));
    total.add_if(suited, WeaponToHit.step("weapon suits the target"), 2);
    artifact::to_hit(total, weapon, target, wielder);
}

/// The kind of monster that this kind of weapon hits more easily.
pub fn natural_prey(weapon: &Weapon) -> Option<Trait> {
    match weapon.base.skill {
        Skill::Spear => Some(Trait::SpearTarget),
        Skill::Trident => Some(Trait::TridentTarget),
        Skill::PickAxe => Some(Trait::PickTarget),
        _ => None,
    }
}

pub fn is_elf_against_orc(strike: &Strike<'_>) -> bool {
    strike.hero().race == Race::Elf && strike.target().is(Trait::Orc)
}

/// Skill with the weapon and in the saddle (weapon.c `weapon_hit_bonus`).
fn skill(total: &mut Roll<'_>, strike: &Strike<'_>) {
    let (rank, two_weapons) = (strike.rank(), strike.setup.two_weapons());
    let (label, bonus) = match strike.skill() {
        _ if two_weapons => ("skill with two weapons", rank.of([-9, -7, -5, -3])),
        Skill::BareHands => ("bare-handed skill", rank.of([1, 1, 2, 2, 3, 3])),
        Skill::MartialArts => ("martial arts", rank.of([2, 3, 4, 5, 6, 7])),
        _ => ("weapon skill", rank.of([-4, 0, 2, 3])),
    };
    total.add(SkillToHit.step(label), bonus);
    if strike.hero().riding {
        total.adjust(
            SkillToHit.step("riding skill"),
            strike.hero().rank(Skill::Riding).of([-2, -1, 0]),
        );
        total.add_if(two_weapons, SkillToHit.step("riding with two weapons"), -2);
    }
}

fn monk(total: &mut Roll<'_>, strike: &Strike<'_>) {
    let hero = strike.hero();
    if !hero.is(Role::Monk) {
        return;
    }
    if hero.worn.covers(Slot::Suit) {
        total.add(MeleeToHit.step("Monk in body armor"), -20);
    } else if strike.weapon.is_none() && !hero.worn.covers(Slot::Shield) {
        total.add(MeleeToHit.step("Monk with empty hands"), hero.level / 3 + 2);
    }
}

fn strength_bonus(strength: Strength) -> i32 {
    let (of, eighteen) = (Strength::of, Strength::eighteen);
    strength
        .look_up(-2, &[(of(6), -1), (of(8), 0), (of(17), 1), (eighteen(51), 2), (eighteen(100), 3)])
}

fn dexterity_bonus(dexterity: i32) -> i32 {
    match dexterity {
        ..4 => -3,
        4..6 => -2,
        6..8 => -1,
        8..14 => 0,
        14.. => dexterity - 14,
    }
}

fn burden(encumbrance: Encumbrance) -> i32 {
    match encumbrance {
        Encumbrance::Unencumbered => 0,
        Encumbrance::Burdened => -1,
        Encumbrance::Stressed => -3,
        Encumbrance::Strained => -5,
    }
}
