//! Engulfing, and each gulp after it (mhitu.c `gulpmu`). Magic cancellation is no help.

use hitdice_dice::{Roll, d};

use super::assault::Assault;
use crate::rules::{Landed, Source, erosion};
use crate::vocabulary::{Element, Harm, Mishap, Property, Trait};

/// One gulp. If the hero is still outside, it swallows them first.
pub fn gulp<'d>(it: &mut Assault<'_, 'd>) -> Landed<'d> {
    if !it.foe.bout.is_inside() {
        it.befall(Mishap::Engulfed);
        it.foe.bout.lasting.gulps_left = length_of_stay(it).max(2);
    }
    it.foe.bout.lasting.gulps_left -= 1;
    let Some(damage) = harm(it) else {
        it.dice.tell(it.step("you are totally digested"));
        return Landed::Kills;
    };
    if !it.foe.bout.is_inside() {
        it.dice.tell(it.step("you are let out"));
        if it.rules().gulps.need_a_rest {
            it.foe.bout.cool_down(it.dice.roll(d(2)).reveal());
        }
    }
    Landed::Hurts(damage, None)
}

/// The number of gulps until the hero is let out or digested.
fn length_of_stay(it: &Assault<'_, '_>) -> i32 {
    let rules = &it.rules().gulps;
    match it.attack.harm == Harm::Digest || rules.all_last_like_digestion {
        true => (rules.digestion)(it.dice, it.pair).reveal(),
        false => it.dice.roll(d(it.monster().level + 5)).reveal(),
    }
}

/// The damage of a gulp, or `None` if it kills outright.
fn harm<'d>(it: &mut Assault<'_, 'd>) -> Option<Roll<'d>> {
    let is_digested = it.attack.harm == Harm::Digest && !it.has(Property::SlowDigestion);
    if is_digested && !it.foe.bout.is_inside() {
        return last_gulp(it);
    }
    let mut damage = it.roll_its_dice();
    let stopped = match it.attack.harm {
        Harm::Digest if !is_digested => {
            it.foe.bout.lasting.gulps_left = 0;
            Some("slow digestion")
        }
        Harm::Physical if it.monster().body.is(Trait::Suffocates) => {
            it.has(Property::MagicalBreathing).then_some("you need not breathe")
        }
        Harm::Digest | Harm::Physical => None,
        _ if it.is_resisted() => Some("resisted"),
        Harm::Acid => None,
        Harm::Fire | Harm::Cold | Harm::Shock => {
            (!it.is_able() || it.dice.chance(1, 2)).then_some("nothing comes of it")
        }
        Harm::Disease if it.resists(Element::Sickness) => Some("resisted"),
        Harm::Disease => {
            it.befall(Mishap::Illness);
            None
        }
        harm => {
            it.befall_if(harm == Harm::Blind && !it.has(Property::Blind), Mishap::Blinded);
            let drains = harm == Harm::DrainEnergy
                && it.rules().gulps.drain_power
                && it.is_able()
                && it.dice.chance(3, 4);
            it.befall_if(drains, Mishap::PowerDrained);
            Some("it takes no hit points")
        }
    };
    stopped.into_iter().for_each(|reason| it.stop(&mut damage, reason));
    if matches!(it.attack.harm, Harm::Digest | Harm::Physical | Harm::Wrap) {
        soften(&mut damage, it);
    } else {
        it.halve_beyond_blows(&mut damage, Source::Gulp);
    }
    if it.attack.harm == Harm::Acid && it.rules().gulps.corrode_gear {
        let one_in = if it.monster().body.is(Trait::CorrodesEverything) { 1 } else { 9 };
        erosion::corrode_everything(it.dice, it.rules(), it.hero(), one_in);
    }
    Some(damage)
}

/// Whether the hero's AC takes anything off a gulp that crushes or digests.
pub fn is_softened(it: crate::rules::MonsterOnHero<'_>) -> bool {
    it.scene.rules.gulps.armor_softens && it.defender.ac < 0
}

fn soften(damage: &mut Roll<'_>, it: &Assault<'_, '_>) {
    if is_softened(it.pair) {
        damage.subtract(it.step("your negative AC"), d(-it.hero().ac));
        // A result of 0 stands, so even a harmless gulp comes to 1.
        damage.limit(it.step("below 0 becomes 1"), "= 1", |n| if n < 0 { 1 } else { n });
    }
    it.halve_by(damage, Property::HalfPhysicalDamage);
}

/// Total digestion does all of the hero's hit points, so they live only if armor softens it.
fn last_gulp<'d>(it: &Assault<'_, 'd>) -> Option<Roll<'d>> {
    let left = it.foe.bout.hit_points.filter(|_| is_softened(it.pair))?;
    let mut damage = it.dice.damage();
    let times = 1 + i32::from(it.has(Property::HalfPhysicalDamage));
    damage.add(it.step("total digestion"), times * left);
    soften(&mut damage, it);
    damage.is(|n| n < left).then_some(damage)
}
