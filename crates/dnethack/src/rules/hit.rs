//! The damage of one hit (xhity.c `hmoncore`), which is worked out in four steps.
//!
//! Step 1 adds up the base damage, ordinary artifact bonuses, strength, rings, skill, sneak attacks,
//! jousting, expert traits and eldritch dice. Step 2 subtracts the target's damage reduction (DR).
//! Step 3 applies its resistance or weakness to the damage type. Step 4 adds the damage that steps 2
//! and 3 do not affect: object properties, the bonus of an artifact with an element or a list of
//! foes, coatings such as poison, and hatreds such as silver.

use hitdice_dice::{Blow, Dice, Roll, d};

use super::Source::{Bonuses, Hit, SkillDamage, StrengthDamage};
use super::bout::Bout;
use super::effects;
use super::strike::{Delivery, Strike};
use super::to_hit::Landing;
use super::{
    armor, base_damage, coatings, damage_types, draining, eldritch, expert, hatreds, knockback,
    sneak, strength,
};
use crate::setup::WikiRule;
use crate::vocabulary::{Role, Trait};

pub fn land(dice: &Dice, strike: &Strike, landing: Landing, bout: &mut Bout) -> Blow {
    let jousts = landing.is_first() && dice.chance(knockback::joust_fifths(strike), 5);
    let strike = strike.when_jousting.as_deref().filter(|_| jousts).unwrap_or(strike);
    // The game settles these three before the hit changes the monster or spends any power.
    let is_sneak = landing.is_first() && sneak::is_possible(strike, bout);
    let (level, coatings) = (bout.level_of(strike.target()), coatings::on(strike, bout));
    let spell_is_last = strike.setup.follows(WikiRule::EldritchDice);
    bout.asleep &= landing.grazes;

    let mut damage = dice.damage();
    base_damage::add(&mut damage, strike, landing);
    let mut gains = match effects::of(&mut damage, strike, landing, is_sneak, bout) {
        Ok(gains) => gains,
        Err(miss_or_kill) => return miss_or_kill,
    };
    gains.add_early(&mut damage);
    if landing.is_first() {
        bonuses(&mut damage, strike, bout);
        if is_sneak {
            sneak::add(&mut damage, strike);
        }
        knockback::add(&mut damage, strike, landing, jousts, bout);
        expert::add(&mut damage, strike, landing.long_slashes, bout);
        if !spell_is_last {
            eldritch::cast(&mut damage, strike, bout);
        }
    }
    damage_types::before_reduction(&mut damage, strike);
    damage.at_least(Hit.step("a hit does at least 1"), 1);

    armor::reduce(&mut damage, strike, landing);
    if strike.delivery != Delivery::Bite {
        damage_types::after_reduction(&mut damage, strike);
    }

    gains.add_late(&mut damage, strike);
    coatings::add(&mut damage, strike, coatings);
    if spell_is_last && landing.is_first() {
        eldritch::cast(&mut damage, strike, bout);
    }
    hatreds::add(&mut damage, strike, level, bout);
    draining::feed(&mut damage, strike);
    // A negative enchantment can make a torch's fire or a hatred negative.
    damage.at_least(Hit.step("a hit does not heal"), 0);
    gains.finish(&mut damage, bout);
    Blow::hit(damage)
}

fn bonuses(damage: &mut Roll<'_>, strike: &Strike, bout: &mut Bout) {
    let (hero, target) = (strike.hero(), strike.target());
    for (label, amount) in strength::terms(strike) {
        damage.adjust(StrengthDamage.step(label), amount);
    }
    damage.add_if(strike.is_proper(), Bonuses.step("increase damage"), hero.increase_damage);
    for &(label, amount) in &strike.skill_damage {
        damage.adjust(SkillDamage.step(label), amount);
    }
    let is_quarry = target.is(Trait::Undead) || target.is(Trait::Were);
    let hunts = hero.is(Role::UndeadHunter) && strike.delivery == Delivery::Fired && is_quarry;
    damage.add_if(hunts, Hit.step("an Undead Hunter's shot"), d(hero.level));

    damage.adjust(Hit.step("study of the monster"), bout.study);
    bout.study = if bout.study < 0 { bout.study + 1 } else { bout.study / 2 };
    damage.add_if(bout.punctures > 0, Hit.step("after a puncture"), d(bout.punctures));
}
