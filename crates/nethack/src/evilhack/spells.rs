//! The hero's spells: the chance to cast, the aim and the damage (spell.c `percent_success`; zap.c
//! `bhitm`, `spell_hit_bonus`, `zhitm`).

use hitdice_dice::{Blow, Dice, Formula, Roll, d};

use super::{armor, materials};
use crate::combatants::{Armor, Hero};
use crate::rules::Source::{Beam, Casting, Ray, RayToHit};
use crate::rules::casting::{Attempt, LIGHT_SHIELD};
use crate::rules::{Foe, HeroOnMonster, Zap, spell_damage, to_hit, zap};
use crate::tables::Spell;
use crate::vocabulary::{
    Beatitude, Element, ItemTrait, Magic, Property, Race, Role, Skill, Slot, Trait,
};

pub fn shield_hinders(shield: &Armor) -> bool {
    (shield.material.is_metallic() && !shield.is(ItemTrait::Bracers))
        || armor::weight(shield) > LIGHT_SHIELD
}

pub fn add_to_the_penalty(penalty: &mut Roll<'_>, attempt: &Attempt<'_>) {
    let holiness = attempt.caster.worn.0.iter().map(|piece| match piece.beatitude {
        Beatitude::Blessed => 2,
        Beatitude::Uncursed => 0,
        Beatitude::Cursed => -1,
    });
    penalty.add_if(
        attempt.caster.is(Role::Infidel),
        Casting.step("an Infidel in blessed armor"),
        holiness.sum::<i32>().max(0),
    );
}

pub fn add_to_the_chance(chance: &mut Roll<'_>, attempt: &Attempt<'_>) {
    let (hero, spell) = (attempt.caster, attempt.spell);
    let for_dexterity = match hero.dexterity {
        ..=6 => -10,
        7..=9 => -5,
        10..=15 => 0,
        16..=18 => 5,
        19..=20 => 10,
        21..=23 => 15,
        24.. => 20,
    };
    chance.adjust(Casting.step("dexterity"), for_dexterity);
    let has_a_staff = hero
        .weapon
        .is_some_and(|it| it.base.aids == Some(spell.skill) || it.is(ItemTrait::AidsEverySchool));
    chance.add_if(has_a_staff, Casting.step("a staff of the spell's school"), 50);
    if hero.worn.on(Slot::Suit).is_some_and(|suit| !suit.is(ItemTrait::LetsMagicThrough)) {
        let is_a_caster = matches!(
            hero.role.name,
            Role::Druid | Role::Healer | Role::Infidel | Role::Priest | Role::Wizard
        );
        let levels = spell.level - if is_a_caster { 3 } else { 0 };
        chance.adjust(Casting.step("body armor"), -10 * levels.max(0));
    }
    if is_a_druid_in_metal(hero) {
        chance.apply(Casting.step("a Druid in metal always fails"), "= 0", |_| 0);
    } else if hero.race == Race::Illithid && spell.attack == Some(Magic::PsionicWave) {
        chance.apply(Casting.step("an illithid's wave never fails"), "= 100", |_| 100);
    }
}

pub fn is_a_druid_in_metal(hero: &Hero) -> bool {
    hero.is(Role::Druid) && hero.worn.0.iter().any(|piece| piece.material.is_metallic())
}

/// A Wizard's force bolt is cheap, and dearer the harder it hits.
pub fn cost(hero: &Hero, spell: &Spell) -> i32 {
    match hero.is(Role::Wizard) && spell.attack == Some(Magic::ForceBolt) {
        true => hero.rank(Skill::AttackSpells).of([1, 1, 2, 3]),
        false => spell.power,
    }
}

pub fn bolt_base(hero: &Hero) -> i32 {
    hero.rank(Skill::AttackSpells).of([8, 10, 20, 30])
}

pub fn bolt_dice(hero: &Hero) -> Formula {
    Formula::dice(2, hero.rank(Skill::AttackSpells).of([6, 12, 16, 20]))
}

/// The game aims magic missile as it does a wand, which owes nothing to skill.
pub fn aim_ray(total: &mut Roll<'_>, hero: &Hero, magic: Magic, school: Skill) {
    match magic {
        Magic::Missile => total.add_if(hero.weapon.is_none(), RayToHit.step("empty hands"), 3),
        _ => total.add(zap::skill_step(school), hero.rank(school).of([-4, 0, 4, 6])),
    }
    total.adjust(RayToHit.step("dexterity"), to_hit::dexterity_bonus(hero.dexterity));
    total.add(RayToHit.step("your level, up to 15"), hero.level.min(15));
}

/// A few resistances let part of a ray through. All else but the psionic wave lands as in NetHack.
pub fn land(dice: &Dice, pair: HeroOnMonster<'_>, zap: Zap, foe: &mut Foe) -> Blow {
    let (target, mut damage) = (&pair.defender.body, dice.damage());
    let halve = |damage: &mut Roll<'_>| {
        damage.apply(Ray.step("it resists magic, rounding up"), "÷ 2", |n| (n + 1) / 2)
    };
    let leaks = zap.is_a_ray() && !zap.is_reflected_by(target) && zap.is_wasted_on(target);
    match zap.magic {
        Magic::PsionicWave => return psionic_wave(damage, pair),
        Magic::FingerOfDeath if leaks && !target.resists(Element::DeathRay) => {
            damage.add(Ray.step("the spell's dice"), Formula::dice(4, 6));
            halve(&mut damage);
            spell_damage::intelligence(&mut damage, pair);
        }
        // Only a species' own resistance stops it all, and not that of its gear.
        Magic::Missile if leaks && !pair.defender.species.resists.has(Element::Magic) => {
            damage.add(Ray.step("the spell's dice"), Formula::dice(pair.attacker.level / 2 + 1, 6));
            spell_damage::intelligence(&mut damage, pair);
            halve(&mut damage);
        }
        Magic::Lightning if leaks => {
            damage.add(Ray.step("it resists the dice"), 0);
            spell_damage::intelligence(&mut damage, pair);
        }
        _ => return spell_damage::land(dice, pair, zap, foe),
    }
    spell_damage::finish_a_ray(&mut damage, pair, zap, foe);
    Blow::hit(damage)
}

fn psionic_wave(mut damage: Roll<'_>, pair: HeroOnMonster<'_>) -> Blow {
    let hero = pair.attacker;
    if let Some(why) = what_stops_a_wave(pair) {
        damage.add(Beam.step(why), 0);
        return Blow::hit(damage);
    }
    let count = 2 + i32::from(hero.level >= 14) + i32::from(hero.level >= 26);
    damage.add(Beam.step("psionic wave"), Formula::dice(count, 6));
    let is_focused = hero
        .worn
        .on(Slot::Helm)
        .is_some_and(|helm| helm.item.base.gives.properties.has(Property::Esp));
    let is_stronger = is_focused && damage.dice().chance(1, 4);
    damage.add_if(is_stronger, Beam.step("a helm of telepathy"), d(6).plus(2));
    Blow::hit(damage)
}

/// Why a psionic wave does nothing, if it does nothing.
pub fn what_stops_a_wave(pair: HeroOnMonster<'_>) -> Option<&'static str> {
    let (hero, target) = (pair.attacker, &pair.defender.body);
    let reasons = [
        (hero.race != Race::Illithid, "you are no illithid"),
        (
            hero.worn.on(Slot::Helm).is_some_and(|helm| materials::is_a_heavy_metal(helm.material)),
            "your metal helm blocks it",
        ),
        (target.is(Trait::Mindless), "the monster has no mind"),
        (target.resists(Element::Psychic), "the monster is immune"),
    ];
    reasons.into_iter().find_map(|(holds, why)| holds.then_some(why))
}
