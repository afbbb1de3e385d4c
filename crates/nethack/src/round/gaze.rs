//! Gazes and explosions, against which neither AC nor magic cancellation does anything (mhitu.c
//! `gazemu`, `explmu`). Each returns `None` if nothing comes of it.

use hitdice_dice::{Formula, d};

use super::assault::Assault;
use crate::rules::erosion::{self, Wear};
use crate::rules::{Fate, Landed, mishap};
use crate::vocabulary::{Element, Harm, Mishap, Property, Trait};

pub fn gaze<'d>(it: &mut Assault<'_, 'd>) -> Option<Landed<'d>> {
    if it.attack.harm == Harm::Petrify {
        return petrify(it);
    }
    let meets_it = match it.attack.harm {
        Harm::Blind => mishap::sees_flashes(it.hero()),
        // The wait after a gaze that confuses or stuns only puts off a repeat, and so is left out.
        _ => !it.has(Property::Blind) && it.dice.chance(4, 5),
    };
    if !meets_it {
        return None;
    }
    let mut damage = it.dice.damage();
    match it.attack.harm {
        Harm::Fire => {
            damage.add(it.step("its fiery gaze"), Formula::dice(2, 6));
            it.stop_if_resisted(&mut damage);
            if it.rules().special_attacks.gazes_burn_armor && it.dice.chance(it.monster().level, 20)
            {
                erosion::of_armor(it.dice, it.rules(), it.hero(), Wear::Burn);
            }
            it.threaten_the_pack();
        }
        harm => {
            damage.add(it.step("it takes no hit points"), 0);
            it.befall_if(harm == Harm::Blind, Mishap::Blinded);
            it.befall(if harm == Harm::Confuse { Mishap::Confused } else { Mishap::Stunned });
        }
    }
    Some(Landed::Hurts(damage, None))
}

/// Reflection turns Medusa's gaze on herself even if the hero is blind, but she must see them.
fn petrify<'d>(it: &mut Assault<'_, 'd>) -> Option<Landed<'d>> {
    let body = &it.monster().body;
    if it.hero().reflects() {
        let sees = !it.has(Property::Invisible) || body.is(Trait::SeesInvisible);
        if sees && !body.is(Trait::ReflectsRays) {
            it.dice.tell(it.step("your reflection turns it to stone"));
            (it.foe.bout.fate, it.foe.action_over) = (Some(Fate::MonsterDies), true);
        }
        return None;
    }
    (!it.has(Property::Blind) && !it.resists(Element::Petrification)).then(|| {
        it.dice.tell(it.step("you turn to stone"));
        Landed::Kills
    })
}

pub fn explode<'d>(it: &mut Assault<'_, 'd>) -> Option<Landed<'d>> {
    it.dice.tell(it.step("the explosion destroys it"));
    (it.foe.bout.fate, it.foe.action_over) = (Some(Fate::MonsterDies), true);
    let (harm, mut damage) = (it.attack.harm, it.dice.damage());
    if let Harm::Blind | Harm::Hallucinate = harm {
        damage.add(it.step("it takes no hit points"), 0);
        let is_safe = it.has(Property::Blind) || it.resists(Element::Hallucination);
        match harm {
            Harm::Blind => it.flash(),
            _ => it.befall_if(!is_safe, Mishap::Hallucinating),
        }
        return Some(Landed::Hurts(damage, None));
    }
    damage.add(it.step("attack's dice"), it.attack.dice);
    it.stop_if_resisted(&mut damage);
    if it.rules().special_attacks.spheres_really_explode {
        it.reach_the_pack(harm);
        if harm == Harm::Fire {
            erosion::of_armor(it.dice, it.rules(), it.hero(), Wear::Burn);
        }
    } else if it.dice.roll(d(20)).is(|face| face < it.hero().dexterity) {
        damage.apply(it.step("you duck, on a d20 below your dexterity"), "÷ 2", |n| (n + 1) / 2);
    }
    Some(Landed::Hurts(damage, None))
}
