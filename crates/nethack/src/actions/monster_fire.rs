//! One volley of the monster's at the hero (mthrowu.c `m_throw`, `thitu`).

use hitdice_dice::{Action, Blow, Dice};
use hitdice_format::report::wording::capitalized;
use hitdice_game::{Encounter, Words};

use super::{blow_words, fire, melee, on_the_hero};
use crate::rules::Source::{Catch, MonsterMissile};
use crate::rules::poison::{self, Dose};
use crate::rules::{Contact, monster_blow, multishot, to_hit, weapon_damage};
use crate::setup::{NetHackSetup, Weapon};
use crate::vocabulary::{Encumbrance, ItemTrait, Power, Role, Skill, Trait, WeaponKind};

struct MonsterFire(NetHackSetup);

impl Action for MonsterFire {
    /// The shots that are left.
    type State = i32;

    fn starts(&self) -> Vec<(i32, f64)> {
        vec![(0, 1.0)]
    }

    fn blow(&self, dice: &Dice, index: usize, left: &mut i32) -> Option<Blow> {
        let (setup, missile) = (&self.0, self.0.monster.ammo.as_ref()?);
        if index == 0 {
            *left = multishot::of_the_monster(dice, setup, missile).reveal();
        }
        *left = Some(*left - 1).filter(|&left| left >= 0)?;
        // One in seven slips, and eight of its nine directions are wrong. The next is aimed afresh.
        if missile.is_cursed() && dice.chance(8, 63) {
            dice.tell(MonsterMissile.step("it flies astray, being cursed"));
            return Some(Blow::Miss);
        }
        if is_caught(dice, setup) {
            dice.tell(Catch.step("you catch it"));
            return Some(Blow::Miss);
        }
        Some(shoot(dice, setup, missile))
    }

    fn carry_over(&self, _: &i32) -> i32 {
        0
    }
}

fn is_caught(dice: &Dice, setup: &NetHackSetup) -> bool {
    let hero = &setup.hero;
    let is_nimble = hero.is(Role::Monk) || hero.is(Role::Rogue);
    setup.edition.missiles_can_be_caught
        && hero.encumbrance <= Encumbrance::Burdened
        && !hero.body.is(Trait::NoHands)
        && !hero.worn.has(ItemTrait::Fumbling)
        && dice.chance(1, if is_nimble { 80 } else { 100 } - hero.dexterity)
}

/// The hero's AC is not rolled, and takes nothing off the damage.
fn shoot(dice: &Dice, setup: &NetHackSetup, missile: &Weapon) -> Blow {
    let (hero, monster) = (&setup.hero, &setup.monster);
    let is_elf_archer = setup.edition.elven_monsters_aim_better
        && monster.body.is(Trait::Elf)
        && (missile.base.kind, missile.base.skill) == (WeaponKind::Ammo, Skill::Bow);

    let mut total = dice.to_hit();
    total.add(MonsterMissile.step("base"), 8);
    total.add(MonsterMissile.step("your AC"), hero.ac);
    total.adjust(MonsterMissile.step("enchantment"), missile.enchantment);
    total.add(MonsterMissile.step("distance"), to_hit::for_distance(setup));
    total.add_if(hero.body.is_large(), MonsterMissile.step("your size"), 1);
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
    weapon_damage::add(&mut damage, &Contact { setup, weapon: missile, target: &hero.body });
    damage.add_if(
        is_elf_archer && missile.is_elven(),
        MonsterMissile.step("an elf's elven arrow"),
        1,
    );
    damage.at_least(MonsterMissile.step("a hit does at least 1"), 1);
    if setup.edition.halving_covers_missiles && hero.carries(Power::HalvesDamage) {
        monster_blow::halve(&mut damage, MonsterMissile);
    }
    if missile.is_poisoned() && poison::kills_hero(&mut damage, setup, Dose::Missile) {
        return Blow::Kill;
    }
    Blow::hit(damage)
}

pub fn encounter(setup: &NetHackSetup) -> Encounter {
    let (monster, ammo) = (&setup.monster, setup.monster.ammo.as_ref());
    let blows = vec![blow_words(ammo.map_or("", Weapon::name), melee::HITS_WHEN)];
    let attacker = format!("{}'s volley", capitalized(&monster.species.the()));
    let words = Words { attacker, action: "volley", blows, ..Words::default() };
    let mut encounter = on_the_hero(setup, MonsterFire(setup.clone()), words);
    if let Some(ammo) = ammo {
        fire::show_shots(
            &mut encounter,
            |dice| multishot::of_the_monster(dice, setup, ammo),
            Vec::new(),
        );
    }
    encounter
}
