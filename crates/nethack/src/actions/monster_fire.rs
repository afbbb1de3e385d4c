//! One volley of the monster's at the hero (mthrowu.c `m_throw`, `thitu`).

use hitdice_dice::{Blow, Dice};
use hitdice_format::report::wording::capitalized;
use hitdice_game::{Encounter, Words};

use super::repeated::{self, Blows, blow_words};
use super::{fire, kit_volley, melee};
use crate::combatants::Weapon;
use crate::rules::Source::{Catch, MonsterMissile};
use crate::rules::poison::{self, Dose};
use crate::rules::{Contact, Delivery, Foe, MonsterOnHero, Sides, armor, to_hit, weapon_damage};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Encumbrance, Gear, ItemTrait, Property, Role, Skill, Trait, WeaponKind};

/// The most weight that any hero can carry, which a boulder is far above.
const MOST_CARRIED: i32 = 1000;

struct MonsterFire;

impl Blows for MonsterFire {
    /// The number of shots that are left.
    type Progress = i32;

    fn blow(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        _: &mut Foe,
        left: &mut i32,
    ) -> Option<Blow> {
        let pair = setup.monster_on_hero();
        let contact = missile(pair)?;
        if index == 0 {
            *left = (pair.scene.rules.monster_attacks.shots)(dice, pair.attacker, contact.weapon)
                .reveal();
        }
        *left = Some(*left - 1).filter(|&left| left >= 0)?;
        Some(send(dice, pair, &contact, contact.weapon.is_cursed()))
    }
}

/// One missile, or one thrust of a polearm.
pub fn send(dice: &Dice, pair: MonsterOnHero<'_>, contact: &Contact<'_>, can_slip: bool) -> Blow {
    // One cursed or greased missile in seven slips into one of nine directions, of which eight are
    // wrong. Unlike the hero, a monster aims the next one afresh.
    if can_slip && dice.chance(8, 63) {
        dice.tell(MonsterMissile.step(match pair.attacker.gear {
            Gear::None => "it flies astray, being cursed",
            _ => "it slips and flies astray",
        }));
        return Blow::Miss;
    }
    if is_caught(dice, pair, contact) {
        dice.tell(Catch.step("you catch it"));
        return Blow::Miss;
    }
    shoot(dice, pair, contact)
}

/// The monster's ammunition on its way to the hero.
pub fn missile(pair: MonsterOnHero<'_>) -> Option<Contact<'_>> {
    let ammo = pair.attacker.ammo.as_ref()?;
    let is_launched = pair.attacker.weapon.is_some_and(|weapon| weapon.launches(ammo));
    let delivery = if is_launched { Delivery::Launched } else { Delivery::Thrown };
    Some(Sides::MonsterOnHero(pair).with(ammo, delivery))
}

fn is_caught(dice: &Dice, pair: MonsterOnHero<'_>, contact: &Contact<'_>) -> bool {
    let hero = pair.defender;
    let is_tied = |weapon: &Weapon| weapon.is(ItemTrait::Tethered);
    let stays_the_monsters = contact.delivery == Delivery::Applied
        || (is_tied(contact.weapon) && pair.attacker.weapon.as_ref().is_some_and(is_tied));
    let is_nimble = hero.is(Role::Monk) || hero.is(Role::Rogue);
    pair.scene.rules.defenses.catches_missiles
        && !stays_the_monsters
        && contact.weapon.base.weight <= MOST_CARRIED
        && hero.encumbrance <= Encumbrance::Burdened
        && !hero.body.is(Trait::NoHands)
        && !hero.worn.has(ItemTrait::Fumbling)
        && dice.chance(1, if is_nimble { 80 } else { 100 } - hero.dexterity)
}

/// Unlike in melee, a negative AC counts in full to hit, and takes nothing off the damage.
fn shoot(dice: &Dice, pair: MonsterOnHero<'_>, contact: &Contact<'_>) -> Blow {
    let (monster, hero, missile) = (pair.attacker, pair.defender, contact.weapon);
    let rules = pair.scene.rules;
    let is_elf_archer = rules.monster_attacks.elves_aim_better
        && monster.body.is(Trait::Elf)
        && (missile.base.kind, missile.base.skill) == (WeaponKind::Ammo, Skill::Bow);

    // A cream pie does no damage, and is as likely to hit from any distance.
    let is_harmless = missile.base.small.most() == 0;

    let mut total = dice.to_hit();
    total.add(MonsterMissile.step("base"), 8);
    total.add(MonsterMissile.step("your AC"), hero.ac);
    total.adjust(MonsterMissile.step("enchantment"), missile.enchantment);
    if !is_harmless {
        total.add(MonsterMissile.step("distance"), to_hit::for_distance(pair.scene));
        total.add_if(hero.body.is_large(), MonsterMissile.step("your size"), 1);
    }
    total.add_if(is_elf_archer, MonsterMissile.step("an elf's arrow"), 1);
    total.add_if(
        is_elf_archer && monster.weapon.as_ref().is_some_and(Weapon::is_elven),
        MonsterMissile.step("an elf's elven bow"),
        1,
    );
    if !dice.attack_die(20).against(total, |face, total| face < total) {
        return Blow::Miss;
    }

    let mut damage = dice.damage();
    if is_harmless {
        return Blow::hit(damage);
    }
    weapon_damage::add(&mut damage, contact);
    damage.add_if(
        is_elf_archer && missile.is_elven(),
        MonsterMissile.step("an elf's elven arrow"),
        1,
    );
    damage.at_least(MonsterMissile.step("a hit does at least 1"), 1);
    if rules.defenses.halving_covers_missiles && hero.has(Property::HalfPhysicalDamage) {
        armor::halve(&mut damage, MonsterMissile);
    }
    if missile.is_poisoned() && poison::kills_hero(&mut damage, rules, hero, Dose::Missile) {
        return Blow::Kill;
    }
    Blow::hit(damage)
}

/// The words for a volley in which each `missile` is called so.
pub fn words(setup: &NetHackSetup, missile: &str) -> Words {
    let attacker = format!("{}'s volley", capitalized(&setup.monster.species.the()));
    let blows = vec![blow_words(missile, melee::HITS_WHEN)];
    Words { attacker, action: "volley", blows, ..Words::default() }
}

pub fn encounter(setup: &NetHackSetup) -> Encounter {
    let monster = &setup.monster;
    let Some(ammo) = &monster.ammo else { return kit_volley::encounter(setup) };
    let mut encounter = repeated::encounter(setup, MonsterFire, words(setup, ammo.name()));
    fire::show_shots(
        &mut encounter,
        |dice| (setup.scene.rules.monster_attacks.shots)(dice, monster, ammo),
        Vec::new(),
    );
    encounter
}
