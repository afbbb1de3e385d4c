//! Gazes and explosions, against which neither AC nor magic cancellation does anything (mhitu.c
//! `gazemu`, `explmu`). Each returns `None` if nothing comes of it.

use hitdice_dice::{Formula, d};

use super::assault::Assault;
use crate::rules::erosion::{self, Wear};
use crate::rules::poison::{self, Dose};
use crate::rules::{Fate, Landed, Source, mishap};
use crate::tables::Attack;
use crate::vocabulary::{AttackKind, Element, Harm, Mishap, Property, Trait};

pub fn gaze<'d>(it: &mut Assault<'_, 'd>) -> Option<Landed<'d>> {
    if it.attack.harm == Harm::Petrify {
        return petrify(it);
    }
    if !is_met(it) {
        return None;
    }
    let (harm, mut damage) = (it.attack.harm, it.dice.damage());
    match harm {
        Harm::Fire => {
            damage.add(it.step("its fiery gaze"), Formula::dice(2, 6));
            it.stop_if_resisted(&mut damage);
            if it.rules().special_attacks.gazes_burn_armor && it.dice.chance(it.monster().level, 20)
            {
                erosion::of_armor(it.dice, it.rules(), it.hero(), Wear::Burn);
            }
            it.threaten_the_pack();
        }
        Harm::Physical => damage.add(it.step("its wounding gaze"), Formula::dice(3, 8)),
        Harm::Poison => {
            if poison::kills_hero(&mut damage, it.rules(), it.hero(), Dose::Sting(harm)) {
                return Some(Landed::Kills);
            }
        }
        Harm::TouchOfDeath if is_reflected(it) => return kill_the_gazer(it),
        Harm::TouchOfDeath if it.resists(Element::Magic) => return None,
        Harm::TouchOfDeath => {
            it.dice.tell(it.step("its gaze kills you"));
            return Some(Landed::Kills);
        }
        Harm::Sleep if is_reflected(it) || it.is_resisted() => return None,
        Harm::Paralyze if it.foe.bout.is_helpless() || it.has(Property::FreeAction) => return None,
        _ => {
            damage.add(it.step("it takes no hit points"), 0);
            impair(it);
        }
    }
    Some(Landed::Hurts(damage, None))
}

/// Whether the hero meets the gaze. Those that are aimed often miss, and a displaced hero more often.
fn is_met(it: &Assault<'_, '_>) -> bool {
    let displaced = if it.has(Property::Displacement) { 3 } else { 1 };
    let (times, out_of) = match it.attack.harm {
        Harm::Blind => return mishap::sees_flashes(it.hero()),
        Harm::TouchOfDeath => (3, 16 * displaced),
        Harm::Sleep | Harm::Physical => (1, 6 * displaced),
        _ => (4, 5),
    };
    !it.has(Property::Blind) && !it.foe.bout.is_cooling && it.dice.chance(times, out_of)
}

/// Whether this is one of the gazes that displacement makes miss.
pub fn is_aimed(attack: &Attack) -> bool {
    attack.kind == AttackKind::Gaze
        && matches!(attack.harm, Harm::TouchOfDeath | Harm::Sleep | Harm::Physical)
}

/// What a gaze does that takes no hit points.
fn impair(it: &mut Assault<'_, '_>) {
    let harm = it.attack.harm;
    // A wait that only puts off a repeat of the same gaze changes nothing.
    let is_held_back = |other: &Attack| other.kind == AttackKind::Gaze && other.harm != harm;
    match harm {
        Harm::Paralyze => it.stupefy(Mishap::Paralyzed, d(4)),
        Harm::Sleep => {
            it.foe.bout.is_sleep_backdated = true;
            it.stupefy(Mishap::Asleep, d(10));
        }
        Harm::Teleport => it.befall(Mishap::Teleported),
        Harm::Blind => {
            it.befall(Mishap::Blinded);
            it.befall(Mishap::Stunned);
        }
        Harm::Confuse => {
            it.cool_down(Formula::dice(3, 4).and(1, 6).plus(-1), &is_held_back);
            it.befall(Mishap::Confused);
        }
        _ => {
            it.cool_down(Formula::dice(3, 6).plus(-1), &is_held_back);
            it.befall(Mishap::Stunned);
        }
    }
}

/// A gaze comes back only to a monster that can see the hero.
fn is_reflected(it: &Assault<'_, '_>) -> bool {
    it.hero().reflects()
        && (!it.has(Property::Invisible) || it.monster().body.is(Trait::SeesInvisible))
}

fn kill_the_gazer<'d>(it: &mut Assault<'_, 'd>) -> Option<Landed<'d>> {
    it.dice.tell(it.step(match it.attack.harm {
        Harm::Petrify => "your reflection turns it to stone",
        _ => "your reflection turns its gaze back on it",
    }));
    (it.foe.bout.fate, it.foe.action_over) = (Some(Fate::MonsterDies), true);
    None
}

/// Reflection turns Medusa's gaze on herself even if the hero is blind, but she must see them.
fn petrify<'d>(it: &mut Assault<'_, 'd>) -> Option<Landed<'d>> {
    if is_reflected(it) && !it.monster().body.is(Trait::ReflectsRays) {
        return kill_the_gazer(it);
    }
    if it.hero().reflects() {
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
    it.halve_beyond_blows(&mut damage, Source::Blast);
    Some(Landed::Hurts(damage, None))
}
