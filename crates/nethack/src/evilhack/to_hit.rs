//! The total of a melee swing (uhitm.c `find_roll_to_hit`, weapon.c `weapon_hit_bonus`).

use hitdice_dice::{Dice, Roll};
use hitdice_format::scenario::Strength;

use super::weapons;
use crate::combatants::{Armor, Hero, Weapon};
use crate::rules::Source::{ItemQuality, MeleeToHit, SkillToHit};
use crate::rules::{Delivery, Foe, HeroOnMonster, Strike, to_hit};
use crate::vocabulary::{
    ItemClass, People, Power, Quality, Race, Rank, Role, Skill, Slot, Trait, WeaponKind,
};

pub fn melee<'d>(dice: &'d Dice, strike: &Strike<'_>, foe: &mut Foe) -> Roll<'d> {
    let mut total = before_the_weapon(dice, strike.sides, foe);
    if let Some(weapon) = strike.weapon {
        to_hit::weapon_bonuses(&mut total, &strike.with(weapon));
    }
    skill(&mut total, strike);
    cap(&mut total, strike.sides);
    total
}

/// The total of a blow with a shield or a boot, whose own AC stands in for a weapon's bonus and skill.
pub fn with_armor<'d>(
    dice: &'d Dice,
    pair: HeroOnMonster<'_>,
    piece: &Armor,
    foe: &mut Foe,
) -> Roll<'d> {
    let mut total = before_the_weapon(dice, pair, foe);
    total.add(MeleeToHit.step("the armor's own AC"), piece.item.base.ac);
    if !adds_a_priests_penalty(&mut total, pair.attacker) {
        to_hit::riding(&mut total, &Strike::in_hand(pair, Delivery::MainHand));
    }
    cap(&mut total, pair);
    total
}

/// The terms that every blow of an attack has, whatever it is made with.
pub fn before_the_weapon<'d>(dice: &'d Dice, pair: HeroOnMonster<'_>, foe: &mut Foe) -> Roll<'d> {
    let (hero, target) = (pair.attacker, &pair.defender.body);
    let mut total = to_hit::unarmed(dice, &Strike::in_hand(pair, Delivery::MainHand), foe);
    total.adjust(
        MeleeToHit.step("levels above 20 count half"),
        (10 + hero.level / 2 - hero.level).min(0),
    );
    total.add_if(hero.level == 30, MeleeToHit.step("level 30"), 5);
    let hates_it = hero.race == Race::Orc && (target.is(Trait::Elf) || target.is(Trait::Drow));
    total.add_if(hates_it, MeleeToHit.step("orc against elf or drow"), 1);
    if hero.race == Race::Drow {
        total.add_if(target.is(Trait::Orc), MeleeToHit.step("drow against orc"), 1);
        let is_at_home =
            |it: Weapon| it.base.people == Some(People::Drow) || it.can(Power::BetterBackstab);
        match hero.is_in_the_dark {
            true => total.add_if(
                hero.weapon.is_none_or(is_at_home),
                MeleeToHit.step("a drow in the dark"),
                hero.level / 3 + 2,
            ),
            false => total.add(MeleeToHit.step("a drow in light"), -4),
        }
    }
    match (hero.weapon, hero.worn.on(Slot::Gloves)) {
        (Some(weapon), _) => {
            total.add_if(weapon.base.class == ItemClass::Ball, MeleeToHit.step("an iron ball"), 4)
        }
        (None, Some(gloves)) => {
            total.adjust(MeleeToHit.step("gloves' enchantment"), gloves.enchantment)
        }
        (None, None) => {}
    }
    let either_is = |quality| hero.weapons().any(|weapon| weapon.quality == quality);
    total.add_if(either_is(Quality::Exceptional), ItemQuality.step("an exceptional weapon"), 1);
    total.add_if(either_is(Quality::Inferior), ItemQuality.step("an inferior weapon"), -2);
    total
}

pub fn monk(total: &mut Roll<'_>, strike: &Strike<'_>) {
    let hero = strike.hero();
    if hero.worn.covers(Slot::Suit) {
        total.add(MeleeToHit.step("Monk in body armor"), -40);
    } else if hero.weapon.is_none() && hero.worn.shield().is_none() {
        total.add(MeleeToHit.step("Monk with empty hands"), hero.level / 3 + 2);
    }
}

/// Skill with the weapon and in the saddle, or the great penalty that takes its place.
pub fn skill(total: &mut Roll<'_>, strike: &Strike<'_>) {
    let hero = strike.hero();
    if adds_a_priests_penalty(total, hero) {
        return;
    }
    if strike.is_one_of_two() && second_weapon_is_too_heavy(hero) {
        total.add(SkillToHit.step("the second weapon is too heavy"), -30);
        return to_hit::riding(total, strike);
    }
    to_hit::skill(total, strike);
    if hero.race == Race::Giant && strike.weapon.is_none() {
        total.add(
            SkillToHit.step("a giant's fist"),
            if strike.skill() == Skill::MartialArts { 1 } else { 2 },
        );
    }
}

fn adds_a_priests_penalty(total: &mut Roll<'_>, hero: &Hero) -> bool {
    let is_due = wields_what_priests_may_not(hero);
    total.add_if(is_due, SkillToHit.step("a Priest with an edge or a point"), -40);
    is_due
}

pub fn wields_what_priests_may_not(hero: &Hero) -> bool {
    let draws_blood = |it: Weapon| {
        it.base.class.takes_enchantment()
            && (weapons::is_edged(&it) || it.base.kind == WeaponKind::Ammo)
    };
    hero.is(Role::Priest) && hero.weapon.is_some_and(draws_blood)
}

pub fn second_weapon_is_too_heavy(hero: &Hero) -> bool {
    hero.offhand.is_some_and(|weapon| weapons::weight(&weapon) > heaviest_second_weapon(hero))
}

/// The most that the second weapon may weigh without the penalty.
pub fn heaviest_second_weapon(hero: &Hero) -> i32 {
    match hero.race == Race::Giant || hero.strength == Strength::of(25) {
        true => 200,
        false => hero.rank(Skill::TwoWeapons).of([20, 30, 40, 70]),
    }
}

/// Whether the hero is unskilled with the main weapon, which limits every blow of the attack.
pub fn is_capped(pair: HeroOnMonster<'_>) -> bool {
    let (hero, main) = (pair.attacker, Strike::in_hand(pair, Delivery::MainHand));
    let has_no_skill = main.skill() == Skill::None
        || (hero.rank(main.skill()) == Rank::Unskilled && !main.is_a_wizards_own());
    main.weapon.is_some()
        && (has_no_skill || (hero.two_weapons() && hero.rank(Skill::TwoWeapons) == Rank::Unskilled))
}

fn cap(total: &mut Roll<'_>, pair: HeroOnMonster<'_>) {
    if is_capped(pair) {
        total.limit(MeleeToHit.step("unskilled, so at most 15"), "≤ 15", |n| n.min(15));
    }
}
