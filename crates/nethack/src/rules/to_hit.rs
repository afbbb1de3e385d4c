//! The total that a d20 is held against.

use hitdice_dice::{Dice, Roll};

use super::Source::{
    self, AttributesToHit, MeleeToHit, RangedToHit, SkillToHit, TargetToHit, WeaponToHit,
};
use super::{Contact, Delivery, Foe, RuleSet, Scene, Strike, artifact};
use crate::combatants::{Hero, Weapon};
use crate::vocabulary::{
    Encumbrance, ItemTrait, People, Race, Role, Size, Skill, Slot, Status, Trait, WeaponKind,
};

/// A melee swing (uhitm.c `find_roll_to_hit`).
pub fn melee<'d>(dice: &'d Dice, strike: &Strike<'_>, foe: &mut Foe) -> Roll<'d> {
    let mut total = unarmed(dice, strike, foe);
    if let Some(weapon) = strike.weapon {
        weapon_bonuses(&mut total, &strike.with(weapon));
    }
    (strike.rules().skills.add_to_hit)(&mut total, strike);
    total
}

/// The total of a melee swing without the terms for weapon and skill. That is the whole total of a
/// bite. Being aimed at may wake the monster or end its paralysis.
pub fn unarmed<'d>(dice: &'d Dice, strike: &Strike<'_>, foe: &mut Foe) -> Roll<'d> {
    let (rules, hero) = (strike.rules(), strike.hero());
    let mut total = start(dice, hero, foe, MeleeToHit, 1);
    total.adjust(MeleeToHit.step("Luck"), (rules.attributes.luck_to_hit)(hero.luck));
    total.adjust(MeleeToHit.step("increase accuracy"), hero.increase_accuracy);
    if let Some(form) = hero.form {
        let level = form.generated_level(hero.depth, hero.level);
        total.add(AttributesToHit.step("form's level at this depth, less 3"), level - 3);
    } else {
        total.add_if(hero.level < 3, AttributesToHit.step("below level 3"), 1);
        total.adjust(
            AttributesToHit.step("strength"),
            hero.strength.look_up(-2, rules.attributes.strength_to_hit),
        );
        total.adjust(
            AttributesToHit.step("dexterity"),
            (rules.attributes.dexterity_to_hit)(hero.dexterity),
        );
        if hero.is(Role::Monk) {
            (rules.unarmed.monk_to_hit)(&mut total, strike);
        }
    }
    burden_and_foe(&mut total, strike, foe);
    rouse(dice, strike.rules(), foe);
    total
}

/// The terms that every total of the hero's starts with.
pub fn start<'d>(dice: &'d Dice, hero: &Hero, foe: &Foe, source: Source, base: i32) -> Roll<'d> {
    let mut total = dice.to_hit();
    total.add(source.step("base"), base);
    match hero.form {
        Some(form) => total.add(source.step("form's level"), form.level),
        None => total.add(source.step("experience level"), hero.level),
    }
    total.add(source.step("monster's AC"), foe.ac);
    total
}

/// Adds the terms of melee for the hero's load, for an elf against an orc, and for the state that
/// the monster is in.
pub fn burden_and_foe(total: &mut Roll<'_>, strike: &Strike<'_>, foe: &Foe) {
    total.adjust(MeleeToHit.step("encumbrance"), burden(strike.hero().encumbrance));
    total.add_if(is_elf_against_orc(strike), MeleeToHit.step("elf against orc"), 1);
    total.add_if(foe.is(Status::Stunned), MeleeToHit.step("monster is stunned"), 2);
    total.add_if(foe.is(Status::Fleeing), MeleeToHit.step("monster is fleeing"), 2);
    total.add_if(foe.is(Status::Asleep), MeleeToHit.step("monster is asleep"), 2);
    total.add_if(foe.is(Status::Paralyzed), MeleeToHit.step("monster is paralyzed"), 4);
}

/// Being aimed at can wake a monster or end its paralysis. This blow still gets its bonus, but the
/// next does not.
fn rouse(dice: &Dice, rules: &RuleSet, foe: &mut Foe) {
    if rules.melee.misses_wake {
        foe.status.remove(Status::Asleep);
    }
    if foe.is(Status::Paralyzed) && dice.chance(1, 10) {
        foe.status.remove(Status::Paralyzed);
    }
}

/// A missile or an applied polearm (dothrow.c `thitmonst`). It hits on a d20 of at most this.
pub fn ranged<'d>(dice: &'d Dice, strike: &Strike<'_>, weapon: &Weapon, foe: &mut Foe) -> Roll<'d> {
    let mut total = at_a_distance(dice, strike, foe);
    weapon_bonuses(&mut total, &strike.with(weapon));
    match strike.launcher() {
        Some(bow) => launcher(&mut total, strike, bow),
        None if weapon.base.kind == WeaponKind::Ammo => {
            total.add(RangedToHit.step("thrown without its launcher"), -4);
            return total;
        }
        None if strike.delivery == Delivery::Applied
            && !strike.rules().missiles.applied_counts_as_thrown => {}
        None if weapon.base.skill == Skill::Boomerang => {
            total.add(RangedToHit.step("boomerang"), 4)
        }
        None => throwing(&mut total, weapon),
    }
    (strike.rules().skills.add_to_hit)(&mut total, strike);
    total
}

/// The total of a missile without the terms for weapon and skill. Strength and encumbrance do not
/// count in it.
pub fn at_a_distance<'d>(dice: &'d Dice, strike: &Strike<'_>, foe: &mut Foe) -> Roll<'d> {
    let hero = strike.hero();
    let mut total = start(dice, hero, foe, RangedToHit, -1);
    total.adjust(RangedToHit.step("Luck"), (strike.rules().missiles.luck_to_hit)(hero.luck));
    total.adjust(RangedToHit.step("increase accuracy"), hero.increase_accuracy);
    total.adjust(RangedToHit.step("dexterity"), dexterity_bonus(hero.dexterity));
    total.add(RangedToHit.step("distance"), for_distance(strike.scene()));
    total.add_if(is_elf_against_orc(strike), RangedToHit.step("elf against orc"), 1);
    if hero
        .weapon
        .is_some_and(|bow| (bow.base.kind, bow.base.skill) == (WeaponKind::Launcher, Skill::Bow))
    {
        let gloves =
            hero.worn.0.iter().map(|piece| piece.item.base).filter(|it| it.bow_to_hit != 0);
        gloves.take(1).for_each(|it| total.add(RangedToHit.step(&it.name), it.bow_to_hit));
    }
    (strike.rules().missiles.own_to_hit)(&mut total, strike);

    let size = strike.target().size;
    let is_rooted = strike.monster().species.speed == 0;
    total.adjust(
        TargetToHit.step("monster's size"),
        if size == Size::Gigantic { 5 } else { size as i32 - 2 },
    );
    total.add_if(foe.is(Status::Asleep), TargetToHit.step("monster is asleep"), 2);
    total.add_if(
        is_rooted || foe.is(Status::Paralyzed),
        TargetToHit.step("monster cannot move"),
        4,
    );
    rouse(dice, strike.rules(), foe);
    total
}

/// What distance adds to hit, for the hero's missiles and a monster's alike.
pub fn for_distance(scene: &Scene) -> i32 {
    (3 - scene.distance).max(-4)
}

pub fn throwing(total: &mut Roll<'_>, weapon: &Weapon) {
    match weapon.is(ItemTrait::MadeForThrowing) {
        true => total.add(RangedToHit.step("made for throwing"), 2),
        false => total.add(RangedToHit.step("not made for throwing"), -2),
    }
}

pub fn launcher(total: &mut Roll<'_>, strike: &Strike<'_>, launcher: &Weapon) {
    let hero = strike.hero();
    total.adjust(RangedToHit.step("launcher's enchantment"), launcher.enchantment);
    total.adjust(RangedToHit.step("launcher's erosion"), -launcher.erosion);
    artifact::to_hit(total, &strike.with(launcher), "artifact launcher");
    let is_archer = matches!(hero.race, Race::Elf | Race::Drow) || hero.is(Role::Samurai);
    if is_archer && hero.body.is(hero.race.kind()) && launcher.base.skill == Skill::Bow {
        total.add(RangedToHit.step("born to the bow"), 1);
        total.add_if(
            launcher.base.people.is_some_and(|people| is_one_of(people, strike)),
            RangedToHit.step("own people's bow"),
            1,
        );
    }
}

/// Whether the hero is of a people whose bows hit better and harder in their hands.
pub fn is_one_of(people: People, strike: &Strike<'_>) -> bool {
    match people {
        People::Elves | People::Drow => people.race() == Some(strike.hero().race),
        People::Samurai => strike.hero().is(Role::Samurai),
        People::Orcs | People::Gnomes | People::Dwarves => false,
    }
}

/// What the weapon itself adds (weapon.c `hitval`). Erosion is no part of it.
pub fn weapon_bonuses(total: &mut Roll<'_>, contact: &Contact<'_>) {
    let (weapon, target, rules) = (contact.weapon, contact.target(), contact.rules());
    total.adjust(WeaponToHit.step("enchantment"), weapon.enchantment);
    total.adjust(WeaponToHit.step("weapon's own bonus"), weapon.base.to_hit);
    if rules.skills.in_weapons_value {
        let label = match (contact.sides.is_by_the_hero(), contact.delivery.is_melee()) {
            (true, true) => "weapon skill",
            (true, false) => "weapon skill, in the weapon's value",
            (false, _) => "your own skill with its weapon",
        };
        let rank = contact.scene().player.skills.rank(weapon.base.skill);
        total.add(SkillToHit.step(label), rank.of(rules.skills.to_hit));
    }
    let blessed = weapon.is_blessed()
        && weapon.base.class.takes_enchantment()
        && target.is(Trait::HatesBlessings);
    total.add_if(blessed, WeaponToHit.step("blessed"), 2);
    let suited = natural_prey(weapon).is_some_and(|prey| target.is(prey));
    total.add_if(suited, WeaponToHit.step("weapon suits the target"), 2);
    (rules.weapons.own_to_hit)(total, contact);
    artifact::to_hit(total, contact, "artifact");
}

/// The kind of monster that this kind of weapon hits more easily.
pub fn natural_prey(weapon: &Weapon) -> Option<Trait> {
    match weapon.base.skill {
        Skill::Spear | Skill::Javelin => Some(Trait::SpearTarget),
        Skill::Paddle => Some(Trait::SwatterTarget),
        Skill::Trident => Some(Trait::TridentTarget),
        Skill::PickAxe => Some(Trait::PickTarget),
        _ => None,
    }
}

/// Whether the hero gets an elf's bonus against an orc. A drow does not, although artifacts take a
/// drow for an elf.
pub fn is_elf_against_orc(strike: &Strike<'_>) -> bool {
    strike.hero().body.is(Trait::Elf)
        && strike.hero().race != Race::Drow
        && strike.target().is(Trait::Orc)
}

/// Skill with the weapon and in the saddle (weapon.c `weapon_hit_bonus`).
pub fn skill(total: &mut Roll<'_>, strike: &Strike<'_>) {
    let (rank, two_weapons) = (strike.rank(), strike.goes_by_two_weapon_skill());
    let (label, bonus) = match strike.skill() {
        _ if two_weapons => ("skill with two weapons", rank.of(strike.rules().two_weapons.to_hit)),
        Skill::BareHands => ("bare-handed skill", rank.of([1, 1, 2, 2, 3, 3])),
        Skill::MartialArts => ("martial arts", rank.of(strike.rules().unarmed.martial_to_hit)),
        _ => ("weapon skill", rank.of(strike.rules().skills.to_hit)),
    };
    total.add(SkillToHit.step(label), bonus);
    riding(total, strike);
}

/// The penalties of a hero who is in the saddle.
pub fn riding(total: &mut Roll<'_>, strike: &Strike<'_>) {
    if strike.hero().riding {
        total.adjust(
            SkillToHit.step("riding skill"),
            strike.hero().rank(Skill::Riding).of([-2, -1, 0]),
        );
        total.add_if(strike.hero().two_weapons(), SkillToHit.step("riding with two weapons"), -2);
    }
}

/// NetHack's Monk has a great penalty in body armor, and a bonus with no weapon or shield.
pub fn monk(total: &mut Roll<'_>, strike: &Strike<'_>) {
    let hero = strike.hero();
    if hero.worn.covers(Slot::Suit) {
        total.add(MeleeToHit.step("Monk in body armor"), -20);
    } else if strike.weapon.is_none() && !hero.worn.covers(Slot::Shield) {
        total.add(MeleeToHit.step("Monk with empty hands"), hero.level / 3 + 2);
    }
}

pub fn dexterity_bonus(dexterity: i32) -> i32 {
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
