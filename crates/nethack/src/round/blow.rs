//! The steps of one of a species' attacks that has hit, in the game's order.

use hitdice_dice::Roll;
use hitdice_format::Named;

use super::assault::Assault;
use super::effects::{Moment, source};
use super::special::Sequel;
use super::wound::{self, Wound};
use super::{harm, weapon};
use crate::rules::Source::{MonsterDamage, Roar};
use crate::rules::{Foe, Landed, MonsterOnHero, Outcome, Sides, armor, enchantment};
use crate::tables::Attack;
use crate::vocabulary::{AttackKind, Power, Property, Role, Slot, Technique, Trait};

/// A hit with `attack`. `die` is the roll that hit.
pub fn land<'d>(sides: Sides<'_>, attack: &Attack, mut die: Roll<'d>, foe: &mut Foe) -> Landed<'d> {
    let mut damage = die.dice().damage();
    match steps(&mut damage, sides, attack, &mut die, foe) {
        Outcome::Continues(drain) => Landed::Hurts(damage, drain),
        Outcome::Fizzles => Landed::Fizzles(damage),
        Outcome::Kills => Landed::Kills,
    }
}

fn steps(
    damage: &mut Roll<'_>,
    sides: Sides<'_>,
    attack: &Attack,
    die: &mut Roll<'_>,
    foe: &mut Foe,
) -> Outcome {
    let dice = damage.dice();
    if let Some(reason) = deflection(sides, attack) {
        damage.add(source(sides).step(reason), 0);
        return Outcome::Continues(None);
    }
    let harm = harm::of(attack.harm, sides.defender());
    let effect_at = |moment| {
        let (effect, odds) = harm.effect.filter(|(effect, _)| effect.moment() == moment)?;
        odds.come_up(dice, sides).then_some(effect)
    };

    if let Some(effect) = effect_at(Moment::InPlaceOfTheWound) {
        return effect.inflict(damage, sides, attack.harm, foe);
    }
    let drain = match wound::deal(damage, harm.wound, sides, attack, die, foe) {
        Outcome::Continues(drain) => drain,
        ending => return ending,
    };
    if let Some(effect) = effect_at(Moment::WithTheWound)
        && let Outcome::Kills = effect.inflict(damage, sides, attack.harm, foe)
    {
        return Outcome::Kills;
    }

    match sides {
        Sides::HeroOnMonster(_) => {}
        Sides::MonsterOnHero(pair) => {
            let source = attack.harm.name();
            let assault = &mut Assault { dice, pair, attack: *attack, foe, source };
            match harm.special.map_or(Sequel::Armor, |special| special(damage, assault)) {
                Sequel::Armor => protect_the_hero(damage, pair),
                Sequel::Twice => {
                    let first = damage.look();
                    protect_the_hero(damage, pair);
                    damage.add(assault.step("the same dice, as it reaches your brain"), first);
                }
                Sequel::Stands => {}
                Sequel::Kills => return Outcome::Kills,
            }
        }
        Sides::MonsterOnMonster(_) if damage.is(|n| n == 0) => return Outcome::Fizzles,
        Sides::MonsterOnMonster(_) if weapon::too_weak(sides, attack).is_some() => {
            enchantment::fail(damage, false);
            return Outcome::Continues(None);
        }
        Sides::MonsterOnMonster(pair) => {
            if pair.scene.uses(Technique::Roar) {
                damage.apply(Roar.step("primal roar doubles all of the above"), "× 2", |n| 2 * n);
            }
        }
    }

    if let Some(effect) = effect_at(Moment::AfterArmor) {
        return effect.inflict(damage, sides, attack.harm, foe);
    }
    if harm.wound == Wound::Physical && weapon::poison_kills(damage, sides, attack, die) {
        return Outcome::Kills;
    }
    Outcome::Continues(drain)
}

/// Why a hit does nothing at all, if it does nothing.
fn deflection(sides: Sides<'_>, attack: &Attack) -> Option<&'static str> {
    let target = sides.target();
    match (sides, attack.kind) {
        (Sides::HeroOnMonster(pair), kind) => (target.is(Trait::Shade)
            && !wound::is_holy(pair, kind))
        .then_some("passes through a shade"),
        (Sides::MonsterOnHero(_), AttackKind::Kick) => {
            target.is(Trait::ThickSkinned).then_some("stopped by thick skin")
        }
        _ => None,
    }
}

/// Only the hero's negative AC takes damage off a blow, and only the hero can have it halved.
pub fn protect_the_hero(damage: &mut Roll<'_>, pair: MonsterOnHero<'_>) {
    let hero = pair.defender;
    if hero.ac < 0 && damage.is(|n| n > 0) {
        (pair.scene.rules.defenses.absorb)(damage, hero.ac);
        damage.at_least(MonsterDamage.step("your AC leaves at least 1"), 1);
    }
    let mitre_protects = hero.is(Role::Priest)
        && pair.attacker.body.is(Trait::HatesBlessings)
        && hero.worn.on(Slot::Helm).is_some_and(|helm| helm.can(Power::ShieldsPriest));
    if mitre_protects || hero.has(Property::HalfPhysicalDamage) {
        armor::halve(damage, MonsterDamage);
    }
}
