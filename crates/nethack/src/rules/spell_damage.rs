//! What each attack spell does once it is cast (zap.c, explode.c).

use hitdice_dice::{Blow, Dice, Formula, Roll, d};

use super::Source::{self, Beam, Explosion, Intelligence, Ray, RayToHit, Resistance};
use super::{Foe, HeroOnMonster, Sides, hit_points, to_hit};
use crate::combatants::Hero;
use crate::vocabulary::{AttackSpell, Element, Power, Rank, Role, Skill, Trait};

/// Whether the spell is cast as a storm of explosions. Fireball and cone of cold are, from Skilled
/// in attack spells.
pub fn is_a_storm(caster: &Hero, spell: AttackSpell) -> bool {
    matches!(spell, AttackSpell::Fireball | AttackSpell::ConeOfCold)
        && caster.rank(Skill::AttackSpells) >= Rank::Skilled
}

/// How far the spell goes, in squares.
pub fn range(caster: &Hero, spell: AttackSpell) -> Formula {
    match spell {
        _ if is_a_storm(caster, spell) => 10.into(),
        AttackSpell::ChainLightning => 3.into(),
        AttackSpell::ForceBolt | AttackSpell::DrainLife => d(8).plus(5),
        // It explodes where it stops, and so catches one square more than a ray.
        AttackSpell::Fireball => d(7).plus(7),
        AttackSpell::MagicMissile | AttackSpell::ConeOfCold | AttackSpell::FingerOfDeath => {
            d(7).plus(6)
        }
    }
}

/// The resistance that stops the spell altogether.
pub fn element(spell: AttackSpell) -> Element {
    match spell {
        AttackSpell::ForceBolt | AttackSpell::MagicMissile => Element::Magic,
        AttackSpell::DrainLife => Element::DrainLife,
        AttackSpell::ConeOfCold => Element::Cold,
        AttackSpell::Fireball => Element::Fire,
        AttackSpell::FingerOfDeath => Element::DeathRay,
        AttackSpell::ChainLightning => Element::Shock,
    }
}

/// Whether the spell flies as a ray, which can miss and be reflected.
pub fn is_a_ray(caster: &Hero, spell: AttackSpell) -> bool {
    matches!(
        spell,
        AttackSpell::MagicMissile | AttackSpell::ConeOfCold | AttackSpell::FingerOfDeath
    ) && !is_a_storm(caster, spell)
}

/// One bolt, ray or explosion that has got as far as the monster.
pub fn strike(dice: &Dice, pair: HeroOnMonster<'_>, spell: AttackSpell, foe: &mut Foe) -> Blow {
    let target = &pair.defender.body;
    let is_a_ray = is_a_ray(pair.attacker, spell);
    let hits = match spell {
        _ if foe.has_engulfed => true,
        AttackSpell::ForceBolt => bolt_hits(dice, foe),
        _ => !is_a_ray || spell_ray_hits(dice, pair, foe),
    };
    if !hits {
        return Blow::Miss;
    }

    let mut damage = dice.damage();
    let is_immune = target.resists(element(spell))
        || (spell == AttackSpell::FingerOfDeath && target.resists(Element::Magic));
    let dice_by_level = pair.attacker.level / 2 + 1;
    match spell {
        _ if is_a_ray && target.is(Trait::ReflectsRays) => {
            damage.add(Ray.step("the ray is reflected"), 0)
        }
        _ if is_immune => damage.add(Source::Spell.step("the monster is immune"), 0),
        AttackSpell::FingerOfDeath => return Blow::Kill,
        AttackSpell::DrainLife => return drain_life(damage, pair, foe),
        AttackSpell::ForceBolt => {
            damage.add(Beam.step("force bolt"), Formula::dice(2, 12));
            beam_bonuses(&mut damage, pair);
            halve_if_resisted(&mut damage, pair, foe, true);
        }
        AttackSpell::ChainLightning => ray(&mut damage, pair, foe, spell, 2),
        _ if is_a_ray => ray(&mut damage, pair, foe, spell, dice_by_level),
        _ if is_a_storm(pair.attacker, spell) => {
            damage.add(Source::Spell.step("half your level, and 1"), dice_by_level);
            intelligence(&mut damage, pair);
            explode(&mut damage, pair, foe, spell);
        }
        _ => {
            damage.add(Explosion.step("fireball"), Formula::dice(12, 6));
            explode(&mut damage, pair, foe, spell);
        }
    }
    Blow::hit(damage)
}

fn bolt_hits(dice: &Dice, foe: &Foe) -> bool {
    let mut total = dice.to_hit();
    total.add(Beam.step("base"), 10);
    total.add(Beam.step("monster's AC"), foe.ac);
    dice.attack_die(20).against(total, |face, total| face < total)
}

fn spell_ray_hits(dice: &Dice, pair: HeroOnMonster<'_>, foe: &Foe) -> bool {
    ray_hits(dice, foe.ac, ["monster's AC", "monster's negative AC, rolled"], &|total| {
        total.add(
            RayToHit.step("skill in attack spells"),
            pair.attacker.rank(Skill::AttackSpells).of([-4, 0, 2, 3]),
        );
        total.adjust(RayToHit.step("dexterity"), to_hit::dexterity_bonus(pair.attacker.dexterity));
    })
}

/// Whether a ray hits (`zap_hit`). One time in 20 a d10 takes the place of the usual die, and then
/// a negative AC counts in full and is not rolled. The labels are those of the AC in each case.
pub fn ray_hits(
    dice: &Dice,
    ac: i32,
    [in_full, rolled]: [&'static str; 2],
    add_bonuses: &dyn Fn(&mut Roll<'_>),
) -> bool {
    let is_fluke = dice.chance(1, 20);
    let mut total = dice.to_hit();
    total.add_if(!is_fluke, RayToHit.step("base"), 17);
    match ac {
        ..0 if !is_fluke => total.subtract(RayToHit.step(rolled), d(-ac)),
        _ => total.add(RayToHit.step(in_full), ac),
    }
    add_bonuses(&mut total);
    // The game rolls 3 - d19 and compares that. A plain d19 against a base of 17 has the same
    // chances, and is easier to explain.
    dice.attack_die(if is_fluke { 10 } else { 19 }).against(total, |face, total| face < total)
}

/// The damage of a ray that has hit, with `count` dice (`zhitm`).
fn ray(damage: &mut Roll<'_>, pair: HeroOnMonster<'_>, foe: &Foe, spell: AttackSpell, count: i32) {
    damage.add(Ray.step("the spell's dice"), Formula::dice(count, 6));
    let intelligence_first = pair.scene.rules.spells.intelligence_before_cold_dice;
    if intelligence_first {
        intelligence(damage, pair);
    }
    let is_chilled = spell == AttackSpell::ConeOfCold && pair.defender.body.resists(Element::Fire);
    damage.add_if(is_chilled, Ray.step("cold against the fire resistant"), Formula::dice(count, 3));
    if !intelligence_first {
        intelligence(damage, pair);
    }
    mirror(damage, pair, Ray);
    halve_if_resisted(damage, pair, foe, false);
}

fn explode(damage: &mut Roll<'_>, pair: HeroOnMonster<'_>, foe: &Foe, spell: AttackSpell) {
    halve_if_resisted(damage, pair, foe, true);
    let opposite = if spell == AttackSpell::Fireball { Element::Cold } else { Element::Fire };
    if pair.defender.body.resists(opposite) {
        damage.apply(Explosion.step("it resists the opposite element"), "× 2", |n| 2 * n);
    }
}

fn drain_life(mut damage: Roll<'_>, pair: HeroOnMonster<'_>, foe: &mut Foe) -> Blow {
    let dice = damage.dice();
    damage.add(
        Beam.step("a level's hit points"),
        hit_points::of_a_level(pair.defender.species, foe.level),
    );
    beam_bonuses(&mut damage, pair);
    if halve_if_resisted(&mut damage, pair, foe, true) {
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
    Blow::draining_hit(damage, Some(hit_points::lose_a_level(foe, amount)))
}

fn beam_bonuses(damage: &mut Roll<'_>, pair: HeroOnMonster<'_>) {
    mirror(damage, pair, Beam);
    intelligence(damage, pair);
}

fn mirror(damage: &mut Roll<'_>, pair: HeroOnMonster<'_>, source: Source) {
    if pair.attacker.is(Role::Knight) && pair.attacker.carries(Power::DoublesSpells) {
        damage.apply(source.step("the Magic Mirror of Merlin"), "× 2", |n| 2 * n);
    }
}

/// Adds what Intelligence gives a spell's damage (`spell_damage_bonus`). Intelligence counts even
/// for a role that casts by Wisdom.
fn intelligence(damage: &mut Roll<'_>, pair: HeroOnMonster<'_>) {
    let bonus = match (pair.attacker.intelligence, pair.attacker.level) {
        (..=9, _) => {
            return damage.apply(
                Intelligence.step("low Intelligence, leaving at least 1"),
                "-3",
                |n| (n - 3).max(1),
            );
        }
        (..=13, _) | (_, ..5) => 0,
        (..=18, _) => 1,
        (..=24, _) | (_, ..14) => 2,
        _ => 3,
    };
    damage.adjust(Intelligence.step("Intelligence"), bonus);
}

fn halve_if_resisted(
    damage: &mut Roll<'_>,
    pair: HeroOnMonster<'_>,
    foe: &Foe,
    rounds_up: bool,
) -> bool {
    let resisted = resists(damage.dice(), Sides::HeroOnMonster(pair), foe, pair.attacker.level);
    if resisted {
        let label = if rounds_up { "resisted, rounding up" } else { "resisted, rounding down" };
        damage.apply(Resistance.step(label), "÷ 2", |n| (n + i32::from(rounds_up)) / 2);
    }
    resisted
}

/// Whether the monster's magic resistance holds against an attack of this level (`resist`).
pub fn resists(dice: &Dice, sides: Sides<'_>, foe: &Foe, attack_level: i32) -> bool {
    let body = sides.target();
    let level = match foe.level {
        0 if body.is(Trait::PlayerMonster) => sides.scene().player.level,
        level => level.clamp(1, 50),
    };
    dice.chance(body.magic_resistance, 100 + attack_level - level)
}
