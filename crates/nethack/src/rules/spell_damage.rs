//! What each attack spell does once it is cast (zap.c, explode.c).

use hitdice_dice::{Blow, Dice, Formula, Roll, d};

use super::Source::{self, Beam, Explosion, Intelligence, Ray, RayToHit, Resistance};
use super::{Foe, hit_points, to_hit};
use crate::setup::NetHackSetup;
use crate::vocabulary::{AttackSpell, Element, Power, Rank, Role, Skill, Trait};

/// Whether the spell is a storm of explosions, which skill makes of fireball and cone of cold.
pub fn is_a_storm(setup: &NetHackSetup, spell: AttackSpell) -> bool {
    matches!(spell, AttackSpell::Fireball | AttackSpell::ConeOfCold)
        && setup.hero.rank(Skill::AttackSpells) >= Rank::Skilled
}

/// How far the spell goes, in squares.
pub fn range(setup: &NetHackSetup, spell: AttackSpell) -> Formula {
    match spell {
        _ if is_a_storm(setup, spell) => 10.into(),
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
pub fn is_a_ray(setup: &NetHackSetup, spell: AttackSpell) -> bool {
    matches!(
        spell,
        AttackSpell::MagicMissile | AttackSpell::ConeOfCold | AttackSpell::FingerOfDeath
    ) && !is_a_storm(setup, spell)
}

/// One bolt, ray or explosion that has got as far as the monster.
pub fn strike(dice: &Dice, setup: &NetHackSetup, spell: AttackSpell, foe: &mut Foe) -> Blow {
    let target = &setup.monster.body;
    let is_a_ray = is_a_ray(setup, spell);
    if (is_a_ray && !ray_hits(dice, setup, foe))
        || (spell == AttackSpell::ForceBolt && !bolt_hits(dice, foe))
    {
        return Blow::Miss;
    }
    let mut damage = dice.damage();
    let is_immune = target.resists(element(spell))
        || (spell == AttackSpell::FingerOfDeath && target.resists(Element::Magic));
    let dice_by_level = setup.hero.level / 2 + 1;
    match spell {
        _ if is_a_ray && target.is(Trait::ReflectsRays) => {
            damage.add(Ray.step("the ray is reflected"), 0)
        }
        _ if is_immune => damage.add(Source::Spell.step("the monster is immune"), 0),
        AttackSpell::FingerOfDeath => return Blow::Kill,
        AttackSpell::DrainLife => return drain_life(damage, setup, foe),
        AttackSpell::ForceBolt => {
            damage.add(Beam.step("force bolt"), Formula::dice(2, 12));
            beam_bonuses(&mut damage, setup);
            halve_if_resisted(&mut damage, setup, foe, true);
        }
        AttackSpell::ChainLightning => ray(&mut damage, setup, foe, spell, 2),
        _ if is_a_ray => ray(&mut damage, setup, foe, spell, dice_by_level),
        _ if is_a_storm(setup, spell) => {
            damage.add(Source::Spell.step("half your level, and 1"), dice_by_level);
            intelligence(&mut damage, setup);
            explode(&mut damage, setup, foe, spell);
        }
        _ => {
            damage.add(Explosion.step("fireball"), Formula::dice(12, 6));
            explode(&mut damage, setup, foe, spell);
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

/// `zap_hit`. One time in 20 a d10 takes the place of the usual die, and AC is not rolled.
fn ray_hits(dice: &Dice, setup: &NetHackSetup, foe: &Foe) -> bool {
    let is_fluke = dice.chance(1, 20);
    let mut total = dice.to_hit();
    total.add_if(!is_fluke, RayToHit.step("base"), 17);
    match foe.ac {
        ac @ ..0 if !is_fluke => {
            total.subtract(RayToHit.step("monster's negative AC, rolled"), d(-ac))
        }
        ac => total.add(RayToHit.step("monster's AC"), ac),
    }
    total.add(
        RayToHit.step("skill in attack spells"),
        setup.hero.rank(Skill::AttackSpells).of([-4, 0, 2, 3]),
    );
    total.adjust(RayToHit.step("dexterity"), to_hit::dexterity_bonus(setup.hero.dexterity));
    // The game asks whether 3 - d19 is below the rest, which is this with the die turned over.
    dice.attack_die(if is_fluke { 10 } else { 19 }).against(total, |face, total| face < total)
}

/// `zhitm`.
fn ray(damage: &mut Roll<'_>, setup: &NetHackSetup, foe: &Foe, spell: AttackSpell, count: i32) {
    damage.add(Ray.step("the spell's dice"), Formula::dice(count, 6));
    let intelligence_first = setup.edition.intelligence_before_cold_dice;
    if intelligence_first {
        intelligence(damage, setup);
    }
    let is_chilled = spell == AttackSpell::ConeOfCold && setup.monster.body.resists(Element::Fire);
    damage.add_if(is_chilled, Ray.step("cold against the fire resistant"), Formula::dice(count, 3));
    if !intelligence_first {
        intelligence(damage, setup);
    }
    mirror(damage, setup, Ray);
    halve_if_resisted(damage, setup, foe, false);
}

fn explode(damage: &mut Roll<'_>, setup: &NetHackSetup, foe: &Foe, spell: AttackSpell) {
    halve_if_resisted(damage, setup, foe, true);
    let opposite = if spell == AttackSpell::Fireball { Element::Cold } else { Element::Fire };
    if setup.monster.body.resists(opposite) {
        damage.apply(Explosion.step("it resists the opposite element"), "× 2", |n| 2 * n);
    }
}

fn drain_life(mut damage: Roll<'_>, setup: &NetHackSetup, foe: &mut Foe) -> Blow {
    let dice = damage.dice();
    damage.add(
        Beam.step("a level's hit points"),
        hit_points::of_a_level(setup.monster.species, foe.level),
    );
    beam_bonuses(&mut damage, setup);
    if halve_if_resisted(&mut damage, setup, foe, true) {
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

fn beam_bonuses(damage: &mut Roll<'_>, setup: &NetHackSetup) {
    mirror(damage, setup, Beam);
    intelligence(damage, setup);
}

fn mirror(damage: &mut Roll<'_>, setup: &NetHackSetup, source: Source) {
    if setup.hero.is(Role::Knight) && setup.hero.carries(Power::DoublesSpells) {
        damage.apply(source.step("the Magic Mirror of Merlin"), "× 2", |n| 2 * n);
    }
}

/// `spell_damage_bonus`. It is Intelligence even for a role that casts by Wisdom.
fn intelligence(damage: &mut Roll<'_>, setup: &NetHackSetup) {
    let bonus = match (setup.hero.intelligence, setup.hero.level) {
        (..=9, _) => {
            return damage
                .apply(Intelligence.step("low Intelligence, leaving 1"), "-3", |n| (n - 3).max(1));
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
    setup: &NetHackSetup,
    foe: &Foe,
    rounds_up: bool,
) -> bool {
    let resisted = resists(damage.dice(), setup, foe, setup.hero.level);
    if resisted {
        let label = if rounds_up { "resisted, rounding up" } else { "resisted, rounding down" };
        damage.apply(Resistance.step(label), "÷ 2", |n| (n + i32::from(rounds_up)) / 2);
    }
    resisted
}

/// Whether the monster's magic resistance holds against an attack of this level (`resist`).
pub fn resists(dice: &Dice, setup: &NetHackSetup, foe: &Foe, attack_level: i32) -> bool {
    let body = &setup.monster.body;
    let level = match foe.level {
        0 if body.is(Trait::PlayerMonster) => setup.hero.level,
        level => level.clamp(1, 50),
    };
    dice.chance(body.magic_resistance, 100 + attack_level - level)
}
