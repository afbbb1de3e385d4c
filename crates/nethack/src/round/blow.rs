//! The steps of one of a species' attacks that has hit, in the game's order.

use hitdice_dice::{Dice, Roll};

use super::effects::{Moment, source};
use super::wound::{self, Wound};
use super::{harm, weapon};
use crate::rules::Source::{MonsterDamage, Roar};
use crate::rules::{Foe, Landed, MonsterOnHero, Outcome, Sides, armor, enchantment};
use crate::tables::Attack;
use crate::vocabulary::{
    AttackKind, Beatitude, Harm, ItemTrait, Power, Property, Role, Slot, Technique, Trait,
};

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
    if let Some(reason) = deflection(dice, sides, attack) {
        damage.add(source(sides).step(reason), 0);
        return Outcome::Continues(None);
    }
    let harm = harm::of(attack.harm, sides.defender());
    let effect_at = |moment| {
        let (effect, odds) = harm.effect.filter(|(effect, _)| effect.moment() == moment)?;
        odds.come_up(dice, sides.target()).then_some(effect)
    };

    if let Some(effect) = effect_at(Moment::InPlaceOfTheWound) {
        return effect.inflict(damage, sides, foe);
    }
    let drain = match wound::deal(damage, harm.wound, sides, attack, die, foe) {
        Outcome::Continues(drain) => drain,
        ending => return ending,
    };
    if let Some(effect) = effect_at(Moment::WithTheWound)
        && let Outcome::Kills = effect.inflict(damage, sides, foe)
    {
        return Outcome::Kills;
    }

    match sides {
        Sides::HeroOnMonster(_) => {}
        Sides::MonsterOnHero(pair) => protect_the_hero(damage, pair, harm.wound),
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
        return effect.inflict(damage, sides, foe);
    }
    if harm.wound == Wound::Physical && weapon::poison_kills(damage, sides, attack, die) {
        return Outcome::Kills;
    }
    Outcome::Continues(drain)
}

/// Why a hit does nothing at all, if it does nothing.
fn deflection(dice: &Dice, sides: Sides<'_>, attack: &Attack) -> Option<&'static str> {
    let target = sides.target();
    match (sides, attack.kind) {
        (Sides::HeroOnMonster(pair), kind) => (target.is(Trait::Shade)
            && !wound::is_holy(pair, kind))
        .then_some("passes through a shade"),
        (Sides::MonsterOnHero(_), AttackKind::Kick) => {
            target.is(Trait::ThickSkinned).then_some("stopped by thick skin")
        }
        (Sides::MonsterOnHero(pair), AttackKind::Hug)
            if attack.harm == Harm::Physical && !target.is(Trait::Sticky) =>
        {
            let cloak = pair.defender.worn.on(Slot::Cloak);
            let cloak = cloak.filter(|cloak| cloak.item.base.traits.has(ItemTrait::Slippery))?;
            // Half of all hugs try for a grip, and a cursed oilskin cloak fails one time in three.
            let sixths = if cloak.beatitude == Beatitude::Cursed { 2 } else { 3 };
            dice.chance(sixths, 6).then_some("it slips off your cloak")
        }
        _ => None,
    }
}

/// Only the hero's negative AC takes damage off a blow, and only the hero can have it halved.
fn protect_the_hero(damage: &mut Roll<'_>, pair: MonsterOnHero<'_>, wound: Wound) {
    let (hero, dice) = (pair.defender, damage.dice());
    let passes_armor =
        || wound == Wound::ToTheBrain && wound::reaches_the_brain(dice, Sides::MonsterOnHero(pair));
    if hero.ac < 0 && !passes_armor() && damage.is(|n| n > 0) {
        (pair.scene.rules.defenses.absorb)(damage, hero.ac);
        damage.at_least(MonsterDamage.step("which leaves 1"), 1);
    }
    let mitre_protects = hero.is(Role::Priest)
        && pair.attacker.body.is(Trait::HatesBlessings)
        && hero.worn.on(Slot::Helm).is_some_and(|helm| helm.can(Power::ShieldsPriest));
    if mitre_protects || hero.has(Property::HalfPhysicalDamage) {
        armor::halve(damage, MonsterDamage);
    }
}
