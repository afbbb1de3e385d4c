//! The size of a volley (dothrow.c `throw_obj`), and what a launcher adds to each hit.

use hitdice_dice::{Dice, Formula, Roll};

use crate::combatants::{Monster, Weapon};
use crate::rules::Source::{Explosion, Flurry, MonsterMultishot, Multishot, OwnBow};
use crate::rules::magicbane::ATTACK_LEVEL;
use crate::rules::{Foe, HeroOnMonster, Sides, Strike, artifact, bonuses, multishot, spell_damage};
use crate::vocabulary::{Element, People, Power, Role, Skill, Technique};

pub fn shots<'d>(dice: &'d Dice, sides: HeroOnMonster<'_>, ammo: &Weapon) -> Roll<'d> {
    let hero = sides.attacker;
    let (launcher, skill) = (hero.launcher(), ammo.base.skill);
    let mut shots = dice.total();
    shots.add(Multishot.step("one shot"), 1);
    if !can_volley(ammo, launcher) {
        return shots;
    }

    // The game has no case for the ranks above Expert, which no role reaches with a missile.
    shots.adjust(Multishot.step("skill"), hero.rank(skill).of([0, 0, 1, 2, 0]));
    let is_lucky = |weapon: &Weapon| multishot::has_elven_speed(weapon) && dice.chance(1, 3);
    shots.add_if(is_lucky(ammo), Multishot.step("elven arrows, 1 time in 3"), 1);
    shots.add_if(launcher.is_some_and(is_lucky), Multishot.step("elven bow, 1 time in 3"), 1);
    shots.adjust(Multishot.step("launcher's enchantment"), multishot::for_enchantment(launcher));
    let pair = launcher.and_then(|launcher| launcher.paired_with(ammo));
    shots.add_if(suits_role(hero.role.name, ammo, pair), Multishot.step("role's own missile"), 1);
    let suits_race =
        pair.filter(|&people| people != People::Drow).and_then(People::race) == Some(hero.race);
    shots.add_if(suits_race, Multishot.step("race's own bow and arrow"), 1);
    multishot::roll_up_to(&mut shots, Multishot, "rolled, from 1 up to that");

    shots.add_if(is_a_flurry(sides), Multishot.step("missile flurry"), 1);
    let rate = launcher.map_or(0, |launcher| launcher.base.extra_shots);
    shots.adjust(Multishot.step("launcher's rate of fire"), rate);
    shots.at_least(Multishot.step("never below 1"), 1);
    shots
}

/// The number of a monster's shots (mthrowu.c `thrwmu`).
pub fn of_a_monster<'d>(dice: &'d Dice, monster: &Monster, ammo: &Weapon) -> Roll<'d> {
    let launcher = monster.weapon.as_ref().filter(|weapon| weapon.launches(ammo));
    let mut shots = dice.total();
    shots.add(MonsterMultishot.step("one shot"), 1);
    if !can_volley(ammo, launcher) {
        return shots;
    }
    multishot::roll_a_monsters_die(&mut shots, monster, ammo, false);
    // A launcher that has a rate of fire gives a monster one shot more than it gives the hero.
    let rate = launcher.map_or(0, |launcher| launcher.base.extra_shots);
    shots.add_if(rate != 0, MonsterMultishot.step("launcher's rate of fire"), rate + 1);
    let pair = launcher.and_then(|launcher| launcher.paired_with(ammo));
    let is_trained = monster.species.throws_as.is_some_and(|role| suits_role(role, ammo, pair));
    shots.add_if(is_trained, MonsterMultishot.step("role's own missile"), 1);
    let race = pair.filter(|&people| people != People::Drow).and_then(People::race);
    let is_racial = race.is_some_and(|race| monster.body.is(race.kind()));
    shots.add_if(is_racial, MonsterMultishot.step("race's own bow and arrow"), 1);
    shots.at_least(MonsterMultishot.step("never below 1"), 1);
    shots
}

/// Whether more than one of these can fly at once.
fn can_volley(ammo: &Weapon, launcher: Option<&Weapon>) -> bool {
    let is_light = matches!(ammo.base.skill, Skill::Dagger | Skill::Dart | Skill::Shuriken);
    (launcher.is_some() || is_light) && ammo.is_a_stack()
}

fn suits_role(role: Role, ammo: &Weapon, pair: Option<People>) -> bool {
    match role {
        Role::Ranger => true,
        Role::Rogue => ammo.base.skill == Skill::Dagger,
        Role::Samurai => pair == Some(People::Samurai),
        _ => false,
    }
}

/// Whether missile flurry is in effect. It works only for arrows that are shot from a bow.
pub fn is_a_flurry(sides: HeroOnMonster<'_>) -> bool {
    sides.scene.uses(Technique::Flurry)
        && sides.attacker.launcher().is_some_and(|bow| bow.base.skill == Skill::Bow)
}

/// An artifact launcher's bonus, then that of the hero's own bow and arrow, then the flurry's.
pub fn from_the_launcher(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    let Some(launcher) = strike.launcher() else { return };
    artifact::damage_bonus(damage, &strike.with(launcher));
    bonuses::own_bow(damage, strike);
    match bonuses::own_pair(strike).filter(|_| is_a_flurry(strike.sides)) {
        Some(People::Elves) => damage.add(OwnBow.step("an elf's flurry"), 2),
        Some(People::Drow) => {
            damage
                .apply(Flurry.step("a drow's flurry doubles all of the above"), "× 2", |n| 2 * n);
        }
        _ => {}
    }
}

pub fn blast_hurts(strike: &Strike<'_>) -> bool {
    strike.launcher().is_some_and(|bow| bow.can(Power::BoltsExplode))
        && !strike.target().resists(Element::Fire)
}

/// Adds the blast of a bolt from Hellfire. It comes after the bolt's own damage, so it hurts even a
/// monster that the bolt's enchantment is too weak for.
pub fn explode(damage: &mut Roll<'_>, strike: &Strike<'_>, foe: &Foe) {
    if !blast_hurts(strike) {
        return;
    }
    damage.add_apart(|blast| {
        blast.add(Explosion.step("the bolt explodes"), Formula::dice(2, 6));
        if spell_damage::resists(
            blast.dice(),
            Sides::HeroOnMonster(strike.sides),
            foe,
            ATTACK_LEVEL,
        ) {
            blast.apply(Explosion.step("magic resistance halves the blast"), "÷ 2", |n| n / 2);
        }
        if strike.target().resists(Element::Cold) {
            blast.apply(Explosion.step("the cold resistant take the blast twice"), "× 2", |n| {
                2 * n
            });
        }
    });
}
