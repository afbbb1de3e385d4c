//! The damage of wands and spells that have hit (zap.c, explode.c), and the rolls that they share.

use super::rule_set::Spells;
use crate::combatants::Body;
use hitdice_dice::{Blow, Dice, Formula, Roll, d};

use super::Source::{self, Beam, Explosion, Intelligence, Ray, RayToHit, Resistance};
use super::mishap::afflict;
use super::{Foe, HeroOnMonster, RuleSet, Sides, Zap, hit_points};
use crate::vocabulary::{Element, Magic, MonsterEffect, Power, Role, Status, Trait};

/// What a bolt, a ray or an explosion does to the monster that it has hit.
pub fn land(dice: &Dice, pair: HeroOnMonster<'_>, zap: Zap, foe: &mut Foe) -> Blow {
    let (target, mut damage) = (&pair.defender.body, dice.damage());
    if zap.is_reflected_by(target) {
        damage.add(Ray.step("the ray is reflected"), 0);
        return Blow::hit(damage);
    }
    match zap.magic {
        Magic::Lightning if zap.is_a_ray() && can_be_blinded(pair, foe) => {
            afflict(dice, MonsterEffect::Blinded, Ray)
        }
        Magic::FingerOfDeath if target.is(Trait::FeedsOnDeath) => {
            afflict(dice, MonsterEffect::Strengthened, Ray);
        }
        _ => {}
    }

    let dice_by_level = pair.attacker.level / 2 + 1;
    match zap.magic {
        _ if zap.is_wasted_on(target) => {
            let source = match zap.is_cast() {
                true => Source::Spell,
                false if zap.is_a_ray() => Ray,
                false => Beam,
            };
            damage.add(source.step("the monster is immune"), 0);
        }
        Magic::FingerOfDeath => return Blow::Kill,
        Magic::DrainLife => return drain_life(damage, pair, zap, foe),
        Magic::ForceBolt => {
            let label = if zap.is_cast() { "force bolt" } else { "the wand's dice" };
            damage.add(Beam.step(label), (pair.scene.rules.spells.bolt_dice)(pair.attacker));
            beam_bonuses(&mut damage, pair, zap);
            halve_if_resisted(&mut damage, pair, zap, foe, true);
        }
        Magic::UndeadTurning => {
            damage.add(Beam.step("turning"), d(8));
            beam_bonuses(&mut damage, pair, zap);
            if !halve_if_resisted(&mut damage, pair, zap, foe, true) {
                afflict(dice, MonsterEffect::Frightened, Beam);
            }
        }
        Magic::ChainLightning => ray(&mut damage, pair, zap, foe, 2),
        Magic::Missile if !zap.is_cast() => ray(&mut damage, pair, zap, foe, 2),
        _ if !zap.is_cast() => ray(&mut damage, pair, zap, foe, 6),
        _ if zap.is_a_ray() => ray(&mut damage, pair, zap, foe, dice_by_level),
        _ if zap.is_a_storm => {
            damage.add(Source::Spell.step("half your level, and 1"), dice_by_level);
            intelligence(&mut damage, pair);
            explode(&mut damage, pair, zap, foe);
        }
        _ => {
            damage.add(Explosion.step("fireball"), Formula::dice(12, 6));
            explode(&mut damage, pair, zap, foe);
        }
    }
    Blow::hit(damage)
}

/// Whether lightning blinds the monster (mondata.c `resists_blnd`). Resistance to shock does not
/// prevent that.
fn can_be_blinded(pair: HeroOnMonster<'_>, foe: &Foe) -> bool {
    let body = &pair.defender.body;
    !body.is(Trait::NeverBlinded)
        && !body.resists(Element::BlindingLight)
        && (pair.scene.rules.spells.lightning_blinds_sleepers || !foe.is(Status::Asleep))
}

/// Whether a ray hits (`zap_hit`). One time in 20 a d10 takes the place of the usual die, and then
/// a negative AC counts in full and is not rolled. The labels are those of the AC in each case.
pub fn ray_hits(
    dice: &Dice,
    rules: &RuleSet,
    ac: i32,
    [in_full, rolled]: [&'static str; 2],
    add_bonuses: &dyn Fn(&mut Roll<'_>),
) -> bool {
    let is_fluke = dice.chance(1, 20);
    let mut total = dice.to_hit();
    total.add_if(!is_fluke, RayToHit.step("base"), rules.spells.ray_base);
    match ac {
        ..0 if !is_fluke => total.subtract(RayToHit.step(rolled), d(-ac)),
        _ => total.add(RayToHit.step(in_full), ac),
    }
    add_bonuses(&mut total);
    // The game subtracts a d19 and compares that. A plain d19 against a base has the same
    // chances, and is easier to explain.
    dice.attack_die(if is_fluke { 10 } else { 19 }).against(total, |face, total| face < total)
}

/// The damage of a ray that has hit, with `count` dice (`zhitm`). Neither Intelligence nor the Magic
/// Mirror adds to a wand's.
fn ray(damage: &mut Roll<'_>, pair: HeroOnMonster<'_>, zap: Zap, foe: &Foe, count: i32) {
    let (target, is_cast) = (&pair.defender.body, zap.is_cast());
    let label = if is_cast { "the spell's dice" } else { "the wand's dice" };
    damage.add(Ray.step(label), Formula::dice(count, 6));
    let Spells { intelligence_before_cold_dice: intelligence_first, opposites_hurt, .. } =
        pair.scene.rules.spells;
    let is_studied = is_cast && !matches!(zap.magic, Magic::PoisonBlast | Magic::AcidBlast);
    if is_studied && intelligence_first {
        intelligence(damage, pair);
    }
    let is_chilled =
        opposites_hurt && zap.magic == Magic::ConeOfCold && target.resists(Element::Fire);
    damage.add_if(is_chilled, Ray.step("cold against the fire resistant"), Formula::dice(count, 3));
    let is_scorched = zap.magic == Magic::Fire && target.resists(Element::Cold);
    damage.add_if(is_scorched, Ray.step("fire against the cold resistant"), 7);
    if is_studied && !intelligence_first {
        intelligence(damage, pair);
    }
    finish_a_ray(damage, pair, zap, foe);
}

/// The steps that every ray ends with.
pub fn finish_a_ray(damage: &mut Roll<'_>, pair: HeroOnMonster<'_>, zap: Zap, foe: &Foe) {
    if zap.is_cast() {
        mirror(damage, pair, Ray);
    }
    halve_if_resisted(damage, pair, zap, foe, false);
    add_vulnerability(damage, &pair.defender.body, zap.magic.element(), Ray);
}

/// Adds half, rounding up, if the target is vulnerable to the element.
pub fn add_vulnerability(
    damage: &mut Roll<'_>,
    target: &Body,
    element: Option<Element>,
    source: Source,
) {
    if element.is_some_and(|element| target.vulnerabilities.has(element)) {
        damage.apply(source.step("it is vulnerable to that"), "× 1½", half_as_much_again);
    }
}

/// What damage becomes against the vulnerable.
pub fn half_as_much_again(damage: i32) -> i32 {
    (3 * damage + 1) / 2
}

fn explode(damage: &mut Roll<'_>, pair: HeroOnMonster<'_>, zap: Zap, foe: &Foe) {
    halve_if_resisted(damage, pair, zap, foe, true);
    let opposite = if zap.magic == Magic::Fireball { Element::Cold } else { Element::Fire };
    if pair.scene.rules.spells.opposites_hurt && pair.defender.body.resists(opposite) {
        damage.apply(Explosion.step("it resists the opposite element"), "× 2", |n| 2 * n);
    }
    add_vulnerability(damage, &pair.defender.body, zap.magic.element(), Explosion);
}

fn drain_life(mut damage: Roll<'_>, pair: HeroOnMonster<'_>, zap: Zap, foe: &mut Foe) -> Blow {
    let dice = damage.dice();
    damage.add(
        Beam.step("a level's hit points"),
        (pair.scene.rules.weapons.drained_with_a_level)(dice, pair.defender.species, foe.level),
    );
    beam_bonuses(&mut damage, pair, zap);
    if halve_if_resisted(&mut damage, pair, zap, foe, true) {
        return Blow::hit(damage);
    }
    if foe.level == 0 {
        dice.tell(Beam.step("drained at level 0"));
        return Blow::Kill;
    }
    // The failed resistance roll deals the damage, and then the drain deals it again.
    let amount = damage.look();
    damage.apply(Beam.step("not resisted: dealt twice"), "× 2", |n| 2 * n);
    dice.tell(Beam.step("the monster loses a level"));
    Blow::draining_hit(damage, Some(hit_points::lose_a_level(pair.scene.rules, foe, amount)))
}

/// The Magic Mirror doubles a wand's beam too.
pub fn beam_bonuses(damage: &mut Roll<'_>, pair: HeroOnMonster<'_>, zap: Zap) {
    mirror(damage, pair, Beam);
    if zap.is_cast() {
        intelligence(damage, pair);
    }
}

fn mirror(damage: &mut Roll<'_>, pair: HeroOnMonster<'_>, source: Source) {
    if pair.attacker.is(Role::Knight) && pair.attacker.carries(Power::DoublesSpells) {
        damage.apply(source.step("the Magic Mirror of Merlin"), "× 2", |n| 2 * n);
    }
}

/// Adds what Intelligence gives a spell's damage (`spell_damage_bonus`). Intelligence counts even
/// for a role that casts by Wisdom.
pub fn intelligence(damage: &mut Roll<'_>, pair: HeroOnMonster<'_>) {
    let bonus = match (pair.attacker.intelligence, pair.attacker.level) {
        (..=9, _) => {
            return damage.apply(
                Intelligence.step("low Intelligence, leaving at least 1"),
                "-3",
                |n| (n - 3).max(n.min(1)),
            );
        }
        (..=13, _) | (_, ..5) => 0,
        (..=18, _) => 1,
        (..=24, _) | (_, ..14) => 2,
        _ => 3,
    };
    damage.adjust(Intelligence.step("Intelligence"), bonus);
}

pub fn halve_if_resisted(
    damage: &mut Roll<'_>,
    pair: HeroOnMonster<'_>,
    zap: Zap,
    foe: &Foe,
    rounds_up: bool,
) -> bool {
    let resisted = zap.is_resisted(damage.dice(), pair, foe);
    if resisted {
        let label = if rounds_up { "resisted, rounding up" } else { "resisted, rounding down" };
        damage.apply(Resistance.step(label), "÷ 2", |n| (n + i32::from(rounds_up)) / 2);
    }
    resisted
}

/// Whether the monster's magic resistance holds against an attack of this level (`resist`).
pub fn resists(dice: &Dice, sides: Sides<'_>, foe: &Foe, attack_level: i32) -> bool {
    let faces = resistance_die(dice, sides, foe, attack_level).reveal();
    dice.chance(magic_resistance(sides), faces)
}

/// The defender's magic resistance as it counts in that roll.
pub fn magic_resistance(sides: Sides<'_>) -> i32 {
    let Body { magic_resistance: own, magic_cancellation: points, .. } = *sides.target();
    (own + sides.rules().spells.resistance_per_cancellation * points).min(own.max(100))
}

/// The faces of the die that the monster resists on, if it shows no more than its magic resistance.
pub fn resistance_die<'d>(
    dice: &'d Dice,
    sides: Sides<'_>,
    foe: &Foe,
    attack_level: i32,
) -> Roll<'d> {
    let level = match foe.level {
        0 if sides.target().is(Trait::PlayerMonster) => sides.scene().player.level,
        level => level.clamp(1, 50),
    };
    let mut faces = dice.total();
    faces.add(Resistance.step("base"), 100);
    faces.add(Resistance.step("your level, or 12 for a wand"), attack_level);
    faces.add(Resistance.step("monster's level, from 1 to 50"), -level);
    faces
}
