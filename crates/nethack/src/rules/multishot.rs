//! How many missiles fly, and how far (dothrow.c `throw_obj`, `throwit`; mthrowu.c `monmulti`).

use hitdice_dice::{Dice, Roll, d};
use hitdice_format::scenario::Strength;

use super::Source::{self, MonsterMultishot, Multishot};
use super::{HeroOnMonster, RuleSet};
use crate::combatants::{Hero, Monster, Weapon};
use crate::vocabulary::{
    ItemClass, ItemTrait, People, Power, Race, Rank, Role, Skill, Trait, WeaponKind,
};

/// Whether more than one of these can fly at once.
fn can_volley(ammo: &Weapon, launcher: Option<&Weapon>) -> bool {
    let is_ready = if ammo.base.kind == WeaponKind::Ammo {
        launcher.is_some()
    } else {
        ammo.base.class == ItemClass::Weapon
    };
    ammo.is_a_stack() && is_ready
}

/// The shots in the hero's volley by the edition's rule, but never more than they have left.
pub fn shots<'d>(dice: &'d Dice, sides: HeroOnMonster<'_>, ammo: &Weapon) -> Roll<'d> {
    let mut shots = (sides.scene.rules.missiles.shots)(dice, sides, ammo);
    if let Some(left) = sides.attacker.ammo_left {
        shots.limit(Multishot.step("no more than you have left"), "≤ N", |n| n.min(left));
    }
    shots
}

/// The number of the hero's shots. Each bonus adds a face to the die, and not a whole shot: with
/// bonuses of +2 the hero fires a d3.
pub fn of_the_hero<'d>(dice: &'d Dice, sides: HeroOnMonster<'_>, ammo: &Weapon) -> Roll<'d> {
    let (hero, launcher) = (sides.attacker, sides.attacker.launcher());
    let mut most = dice.total();
    most.add(Multishot.step("one shot"), 1);
    if !can_volley(ammo, launcher) {
        return most;
    }
    let (rank, is_deft) =
        (hero.rank(ammo.base.skill), weakness(sides.scene.rules, hero, ammo).is_none());
    let pair = launcher.and_then(|launcher| launcher.paired_with(ammo));
    most.add_if(rank >= Rank::Skilled && is_deft, Multishot.step("Skilled"), 1);
    most.add_if(rank >= Rank::Expert, Multishot.step("Expert"), 1);
    most.add_if(suits_role(hero.role.name, ammo, pair), Multishot.step("role's own missile"), 1);
    if is_deft {
        (sides.scene.rules.missiles.shots_for_race)(&mut most, hero, ammo);
    }

    let is_handy = matches!(hero.race, Race::Gnome | Race::Centaur);
    let needed = Strength::of(if is_handy { 16 } else { 18 });
    if ammo.base.skill == Skill::Crossbow && hero.strength < needed {
        roll_up_to(&mut most, Multishot, "too weak to reload a crossbow fast");
    }
    roll_up_to(&mut most, Multishot, "rolled, from 1 up to that");
    most
}

/// The extra shots for a race's own bow and arrow, and for a Ranger's own artifact.
pub fn for_race(most: &mut Roll<'_>, hero: &Hero, ammo: &Weapon) {
    let Some(launcher) = hero.launcher() else { return };
    let is_own = launcher.paired_with(ammo).and_then(People::race) == Some(hero.race);
    most.add_if(is_own, Multishot.step("race's own bow and arrow"), 1);
    let is_diana = hero.is(Role::Ranger) && launcher.can(Power::AddsToVolley);
    most.add_if(is_diana, Multishot.step("the Longbow of Diana"), 1);
}

/// Why the hero does not get the extra shots for being Skilled and for their race, if they do not.
pub fn weakness(rules: &RuleSet, hero: &Hero, ammo: &Weapon) -> Option<&'static str> {
    match hero.role.name {
        _ if !rules.missiles.weak_volleys => None,
        Role::Wizard | Role::Priest => Some("your role"),
        Role::Healer if !hero.role.skill_caps.contains_key(&Skill::Knife) => Some("your role"),
        Role::Infidel if ammo.base.skill != Skill::Dagger => {
            Some("your role, with anything but daggers")
        }
        Role::Healer if ammo.base.skill != Skill::Knife => {
            Some("your role, with anything but knives")
        }
        Role::Tourist if ammo.base.skill != Skill::Dart => {
            Some("your role, with anything but darts")
        }
        _ if hero.dexterity <= 6 => Some("dexterity of 6 or less"),
        _ => hero.worn.has(ItemTrait::Fumbling).then_some("fumbling"),
    }
}

fn suits_role(role: Role, ammo: &Weapon, pair: Option<People>) -> bool {
    let skill = ammo.base.skill;
    match role {
        Role::Caveman => matches!(skill, Skill::Sling | Skill::Spear),
        Role::Monk => skill == Skill::Shuriken,
        Role::Ranger => skill != Skill::Dagger,
        Role::Rogue => skill == Skill::Dagger,
        Role::Samurai => pair == Some(People::Samurai),
        _ => false,
    }
}

/// Replaces the total by a die of that many sides.
pub fn roll_up_to(most: &mut Roll<'_>, source: Source, label: &'static str) {
    let dice = most.dice();
    let sides = most.look();
    let face = dice.roll(d(sides)).reveal();
    most.replace(source.step(label), "d(N)", face);
}

/// The number of a monster's shots. Most bonuses add a face to the die, as the hero's do. Those for
/// race and role are added after it is rolled, and so give a whole shot each.
pub fn of_a_monster<'d>(dice: &'d Dice, monster: &Monster, ammo: &Weapon) -> Roll<'d> {
    let body = &monster.body;
    let launcher = monster.weapon.as_ref().filter(|weapon| weapon.launches(ammo));
    let mut shots = dice.total();
    shots.add(MonsterMultishot.step("one shot"), 1);
    if !can_volley(ammo, launcher) {
        return shots;
    }
    roll_a_monsters_die(&mut shots, monster, ammo, body.is(Trait::PlayerMonster));

    let pair = launcher.and_then(|launcher| launcher.paired_with(ammo));
    let is_ninja =
        body.is(Trait::Ninja) && matches!(ammo.base.skill, Skill::Shuriken | Skill::Dart);
    let is_trained =
        is_ninja || monster.species.throws_as.is_some_and(|role| suits_role(role, ammo, pair));
    shots.add_if(is_trained, MonsterMultishot.step("role's own missile"), 1);
    let is_racial = pair.and_then(People::race).is_some_and(|race| body.is(race.kind()));
    shots.add_if(is_racial, MonsterMultishot.step("race's own bow and arrow"), 1);
    shots
}

/// Adds the bonuses that are faces of a monster's die of shots, and rolls that die.
pub fn roll_a_monsters_die(
    shots: &mut Roll<'_>,
    monster: &Monster,
    ammo: &Weapon,
    is_as_quick_as_a_lord: bool,
) {
    let body = &monster.body;
    let launcher = monster.weapon.as_ref().filter(|weapon| weapon.launches(ammo));
    match body.is(Trait::Prince) {
        true => shots.add(MonsterMultishot.step("a prince"), 2),
        false => shots.add_if(
            body.is(Trait::Lord) || is_as_quick_as_a_lord,
            MonsterMultishot.step("a lord or an adventurer"),
            1,
        ),
    }
    shots.add_if(has_elven_speed(ammo), MonsterMultishot.step("elven arrows, not cursed"), 1);
    shots.add_if(
        launcher.is_some_and(has_elven_speed),
        MonsterMultishot.step("elven bow, not cursed"),
        1,
    );
    shots.adjust(MonsterMultishot.step("launcher's enchantment"), for_enchantment(launcher));
    roll_up_to(shots, MonsterMultishot, "rolled, from 1 up to that");
}

/// Whether a bow or an arrow is elven and not cursed, which makes it give more shots.
pub fn has_elven_speed(weapon: &Weapon) -> bool {
    weapon.is_elven() && !weapon.is_cursed()
}

/// What a launcher's enchantment adds to the die of shots: a third of it, rounded to the nearest.
pub fn for_enchantment(launcher: Option<&Weapon>) -> i32 {
    launcher.map_or(0, |launcher| (launcher.enchantment.max(0) + 1) / 3)
}

/// The hero's strength as one number from 3 to 25 (attrib.c `acurrstr`).
pub fn whole_strength(hero: &Hero) -> i32 {
    let (of, eighteen, strength) = (Strength::of, Strength::eighteen, hero.strength);
    let above_18 =
        [(eighteen(1), 19), (eighteen(32), 20), (eighteen(82), 21), (of(22), strength.whole())];
    strength.look_up(strength.whole(), &above_18)
}

/// A launcher adds a square to the range of a throw, unless it has a range of its own.
pub fn reach(hero: &Hero, ammo: &Weapon) -> i32 {
    let thrown = (whole_strength(hero) / 2 - ammo.base.weight / 40).max(1);
    hero.launcher().map_or(thrown, |launcher| launcher.base.range.unwrap_or(thrown + 1))
}

/// How many squares the hero's missile flies.
pub fn range(rules: &RuleSet, hero: &Hero, ammo: &Weapon) -> i32 {
    let thrown = (rules.missiles.reach)(hero, ammo);
    let is_tied = ammo.is(ItemTrait::Tethered)
        && hero.weapon.is_some_and(|wielded| wielded.is(ItemTrait::Tethered));
    match (hero.launcher(), ammo.base.skill) {
        (Some(_), _) => thrown,
        // It flies in a circle, which leaves the straight line after two squares.
        (None, Skill::Boomerang) => 2,
        (None, _) if ammo.base.kind == WeaponKind::Ammo && !ammo.is_stone() => thrown / 2,
        (None, _) if ammo.can(Power::Hurled) => (thrown + 1) / 2,
        // An aklys that is thrown from the hand stays on its cord.
        (None, _) if is_tied => thrown.min(4),
        (None, _) => thrown,
    }
}

/// Whether it is an artifact that the hero has too little dexterity to throw.
pub fn is_too_clumsy_for(hero: &Hero, ammo: &Weapon) -> bool {
    let needed = match (hero.role.name, hero.race) {
        (Role::Archeologist, Race::Tortle) => 10,
        (Role::Archeologist, _) => 18,
        _ => 21,
    };
    ammo.can(Power::ThrownOnlyWithHighDexterity) && hero.dexterity < needed
}
