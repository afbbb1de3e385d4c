//! What each kind of harm does to the hero after a blow's dice are rolled, and before their armor
//! counts (mhitu.c `hitmu`; in later versions uhitm.c `mhitm_ad_…`).

use hitdice_dice::{Roll, d};

use super::assault::Assault;
use crate::rules::Fate;
use crate::rules::erosion::{self, Wear};
use crate::tables::{Artifact, Attack};
use crate::vocabulary::{
    AttackKind, Beatitude, Element, Harm, HeroSpeed, ItemTrait, Mishap, Power, Property, Role,
    Slot, Trait,
};

/// One of the rules of this module.
pub type Special = fn(&mut Roll<'_>, &mut Assault<'_, '_>) -> Sequel;

/// How a blow goes on after its special rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    /// Negative AC and half physical damage reduce what is left, whatever its kind.
    Armor,
    /// The damage is dealt as it is, and then once more as with `Armor`.
    Twice,
    /// The damage stands as it is.
    Stands,
    Kills,
}

/// Magic cancellation stops the whole of a blow of fire, cold or shock.
pub fn elemental(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    it.stop_if_resisted(damage);
    match it.gets_through(1) {
        true => it.threaten_the_pack(),
        false if it.is_able() => it.stop(damage, "magic cancellation"),
        false => it.stop(damage, "it is cancelled"),
    }
    Sequel::Armor
}

pub fn acid(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    it.stop_if_resisted(damage);
    if !it.is_able() || it.dice.chance(2, 3) {
        it.stop(damage, "the acid does not take");
    }
    Sequel::Armor
}

/// Half of all hugs try for a hold, which lasts the whole fight.
pub fn hug(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    if it.attack.kind != AttackKind::Hug {
        return Sequel::Armor;
    }
    if can_be_held(it) && it.dice.chance(1, 2) {
        grab(damage, it, Mishap::Held);
    } else if it.foe.bout.lasting.is_held
        && it.rules().special_attacks.choking_is_halved_without_breath
        && it.monster().body.is(Trait::Chokes)
        && it.has(Property::MagicalBreathing)
    {
        damage.apply(it.step("you need not breathe"), "÷ 2", |n| (n + 1) / 2);
    }
    Sequel::Armor
}

pub fn stick(_: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    if can_be_held(it) && it.gets_through(1) {
        hold(it, Mishap::Held);
    }
    Sequel::Armor
}

/// A wrap hurts only once it holds. A sea monster would drown the hero with its next one.
pub fn wrap(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    if it.foe.bout.lasting.is_held {
        return Sequel::Armor;
    }
    if can_be_held(it) && it.is_able() && it.dice.chance(1, 10) {
        let is_safe = it.has(Property::MagicalBreathing)
            || (it.has(Property::Swimming) && it.rules().defenses.swimmers_never_drown);
        let drowns = it.monster().body.is(Trait::SeaMonster) && !is_safe;
        grab(damage, it, if drowns { Mishap::Drowning } else { Mishap::Held });
    } else {
        it.stop(damage, "it gets no hold");
    }
    Sequel::Armor
}

fn can_be_held(it: &Assault<'_, '_>) -> bool {
    !it.foe.bout.lasting.is_held && !it.hero().body.is(Trait::Sticky)
}

/// Takes hold of the hero, unless it slips off an oilskin cloak. A cursed one fails one
/// time in three.
fn grab(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>, mishap: Mishap) {
    let cloak = it.hero().worn.on(Slot::Cloak);
    let slips = cloak.is_some_and(|cloak| {
        cloak.is(ItemTrait::Slippery)
            && (cloak.beatitude != Beatitude::Cursed || it.dice.chance(2, 3))
    });
    match slips {
        true => it.stop(damage, "it slips off your cloak"),
        false if slips_free(it) => it.stop(damage, "you slip free"),
        false => hold(it, mishap),
    }
}

/// Whether free action gets the hero out of a grab or away from a tentacle (`u_slip_free`).
fn slips_free(it: &Assault<'_, '_>) -> bool {
    let rule = it.rules().defenses.free_action_slips.filter(|_| it.has(Property::FreeAction));
    rule.is_some_and(|chance| it.dice.happens(chance(it.hero().luck)))
}

fn hold(it: &mut Assault<'_, '_>, mishap: Mishap) {
    it.foe.bout.lasting.is_held = true;
    it.befall(mishap);
}

pub fn stun(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    if it.is_able() && it.dice.chance(1, 4) {
        damage.apply(it.step("it stuns instead"), "÷ 2", |n| n / 2);
        it.befall(Mishap::Stunned);
    }
    Sequel::Armor
}

pub fn paralyze(_: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    if !it.has(Property::FreeAction) && !it.foe.bout.is_helpless() && it.gets_through(3) {
        it.stupefy(Mishap::Paralyzed, d(10));
    }
    Sequel::Armor
}

pub fn sleep(_: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    if !it.is_resisted() && !it.foe.bout.is_helpless() && it.gets_through(5) {
        it.stupefy(Mishap::Asleep, d(10));
    }
    Sequel::Armor
}

pub fn drain_power(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    it.stop(damage, "it takes no hit points");
    it.befall_if(it.gets_through(4), Mishap::PowerDrained);
    Sequel::Armor
}

/// Only a whole fight goes on without the technique that this ends.
pub fn calm(_: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    if it.pair.scene.technique.is_some() && !it.foe.bout.lasting.has_calmed && it.gets_through(1) {
        it.dice.tell(it.step("you calm down"));
        it.foe.bout.lasting.has_calmed = true;
    }
    Sequel::Armor
}

/// It takes the intrinsic alone, so a very fast hero stays so.
pub fn slow(_: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    if it.hero().speed == HeroSpeed::Fast && !it.foe.bout.lasting.is_slowed && it.gets_through(4) {
        it.foe.bout.lasting.is_slowed = true;
        it.befall(Mishap::Slowed);
    }
    Sequel::Armor
}

pub fn drain_life(_: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    if !it.resists(Element::DrainLife) && it.gets_through(3) {
        if it.hero().level == 1 {
            it.dice.tell(it.step("you are drained at level 1"));
            return Sequel::Kills;
        }
        it.befall(Mishap::LevelDrained);
    }
    Sequel::Armor
}

/// A helm stops seven tentacles in eight. Neither magic cancellation nor cancelling stops any.
pub fn eat_the_brain(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    let hero = it.hero();
    if hero.body.is(Trait::Headless)
        || slips_free(it)
        || (hero.worn.covers(Slot::Helm) && it.dice.chance(7, 8))
    {
        return Sequel::Armor;
    }
    it.halve_by(damage, Property::HalfPhysicalDamage);
    if !hero.worn.has(ItemTrait::DunceCap) {
        it.befall(Mishap::BrainEaten);
        let spare = hero.intelligence - 3 - it.foe.bout.lasting.intelligence_lost;
        if spare == 0 {
            it.dice.tell(it.step("your last thought fades"));
            // The damage comes first, and in a fight it matters whether that already kills.
            if !it.foe.bout.is_in_a_fight {
                return Sequel::Kills;
            }
            (it.foe.bout.fate, it.foe.action_over) = (Some(Fate::HeroDies), true);
            return Sequel::Stands;
        } else if !it.has(Property::SustainAbility) {
            it.foe.bout.lasting.intelligence_lost += it.dice.roll(d(spare.min(2))).reveal();
        }
    }
    it.foe.action_over |=
        it.dice.chance(it.rules().special_attacks.tentacles_that_end_the_round, 25);
    if it.rules().special_attacks.tentacles_hurt_twice { Sequel::Twice } else { Sequel::Stands }
}

/// It hisses one time in three, and one hiss in ten starts the stoning.
pub fn petrify(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    let stones = it.is_able() && !it.resists(Element::Petrification) && it.dice.chance(1, 30);
    it.befall_if(stones, Mishap::Stoning);
    if stones && it.rules().special_attacks.stoning_replaces_damage {
        it.stop(damage, "it takes no hit points");
    }
    Sequel::Armor
}

pub fn slime(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    match it.gets_through(1) {
        true if it.has(Property::Unchanging) => it.stop(damage, "you are unchanging"),
        slimes => it.befall_if(slimes, Mishap::Sliming),
    }
    Sequel::Armor
}

/// Resistance stops the damage of a disease too, but not that of Pestilence.
pub fn sicken(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    match it.resists(Element::Sickness) {
        true if it.attack.harm == Harm::Disease => it.stop(damage, "resisted"),
        resists => it.befall_if(!resists, Mishap::Illness),
    }
    Sequel::Armor
}

pub fn starve(_: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    it.befall(Mishap::Hunger);
    Sequel::Armor
}

/// Death's own touch. Of the 20 faces of its die, 5 do nothing and 3 are the touch of death.
pub fn touch_of_death(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    let mut die = it.dice.roll(d(20));
    if die.is(|face| face <= 5) {
        it.stop(damage, "it does not work");
    } else if !it.resists(Element::Magic) && die.is(|face| face > 17) {
        it.stop(damage, "the touch of death takes its place");
        return deadly_touch(damage, it);
    } else {
        it.befall(Mishap::MaximumDrained);
    }
    Sequel::Armor
}

/// A touch of death that works, from Death or from a spell.
pub fn deadly_touch(damage: &mut Roll<'_>, it: &Assault<'_, '_>) -> Sequel {
    let Some(dice) = it.rules().special_attacks.touch_of_death else {
        it.dice.tell(it.step("the touch of death kills you"));
        return Sequel::Kills;
    };
    damage.add(it.step("the touch of death"), dice);
    it.befall(Mishap::MaximumDrained);
    Sequel::Stands
}

/// Its dice are not damage, but the length of the confusion and of the wait until the next.
pub fn confuse(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    it.stop(damage, "it takes no hit points");
    if it.is_able() && !it.foe.bout.is_cooling && it.dice.chance(1, 4) {
        // The wait matters later only if it also holds back a spell that could hurt.
        let hero = &it.hero().body;
        let could_hurt = |other: &Attack| {
            other.kind == AttackKind::Spell
                && !other.harm.element().is_some_and(|element| hero.resists(element))
        };
        it.cool_down(it.attack.dice.and(1, 6).plus(-1), &could_hurt);
        it.befall(Mishap::Confused);
    }
    Sequel::Armor
}

pub fn blind(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    it.stop(damage, "it takes no hit points");
    it.befall_if(!it.has(Property::Blind), Mishap::Blinded);
    Sequel::Armor
}

pub fn infect(_: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    it.befall_if(!it.resists(Element::Lycanthropy) && it.gets_through(4), Mishap::Lycanthropy);
    Sequel::Armor
}

pub fn wound_a_leg(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    let fifths = match it.hero().worn.on(Slot::Boots) {
        _ if !it.is_able() => 0,
        _ if it.has(Property::Flying) && it.rules().defenses.flying_guards_legs => 0,
        Some(boots) if boots.item.base.traits.has(ItemTrait::LowCut) => 3,
        Some(_) => 1,
        None => 5,
    };
    match it.dice.chance(fifths, 5) {
        true => it.befall(Mishap::LegWounded),
        false => it.stop(damage, "it does not get to your leg"),
    }
    Sequel::Armor
}

pub fn erode(_: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    let wear = match it.attack.harm {
        Harm::Rust => Wear::Rust,
        Harm::Corrode => Wear::Corrode,
        _ => Wear::Decay,
    };
    if it.is_able() {
        erosion::of_armor(it.dice, it.rules(), it.hero(), wear);
    }
    Sequel::Armor
}

pub fn disenchant(_: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    if it.gets_through(1)
        && let Some(piece) = erosion::some_piece(it.dice, it.hero())
    {
        erosion::disenchant_armor(it.dice, it.rules(), piece);
    }
    Sequel::Armor
}

/// Where a blow that teleports is cut short of killing, a whole fight gives the hero's hit points.
/// The game's test is one point too lenient for a hero with half physical damage, who can still die.
pub fn teleport(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    if it.gets_through(1) {
        it.befall(Mishap::Teleported);
        if let Some(left) = it.foe.bout.hit_points {
            let spared = |n: i32| match it.has(Property::HalfPhysicalDamage) {
                true if (n - 1) / 2 >= left => 2 * (left - 1),
                true => n,
                false => n.min(left - 1),
            };
            damage.limit(it.step("it does not kill"), "< hit points", spared);
        }
    }
    Sequel::Armor
}

/// Where it takes the place of the damage, a blow that is enough to kill is an ordinary one.
pub fn polymorph(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    let left = it.foe.bout.hit_points.unwrap_or(i32::MAX);
    let felt = |n: i32| if it.has(Property::HalfPhysicalDamage) { (n + 1) / 2 } else { n };
    if it.gets_through(1) && damage.is(|n| felt(n) < left) {
        if it.rules().special_attacks.polymorph_replaces_damage {
            it.stop(damage, "it tries to polymorph you instead");
        }
        let is_safe = it.resists(Element::Magic) || it.has(Property::Unchanging);
        it.befall_if(!is_safe, Mishap::Polymorphed);
    }
    Sequel::Armor
}

pub fn steal_gold(_: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    it.befall_if(it.is_able(), Mishap::Robbed);
    Sequel::Armor
}

/// The theft of an item, or a seduction. A nymph's seduction is only another way to steal.
pub fn steal_or_seduce(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    let vanishes = it.monster().body.is(Trait::StealsAndVanishes);
    let mishap = match it.is_able() {
        true if it.attack.harm == Harm::Seduce && !vanishes => Mishap::Seduced,
        true => Mishap::Robbed,
        false if vanishes && it.dice.chance(2, 3) => Mishap::MonsterLeft,
        false => return Sequel::Armor,
    };
    it.befall(mishap);
    it.stop(damage, "it takes no hit points");
    it.foe.action_over = true;
    Sequel::Armor
}

pub fn steal_an_artifact(_: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    let (hero, wants_any) = (it.hero(), !it.rules().special_attacks.only_own_artifact_is_stolen);
    let is_wanted = |artifact: &Artifact| {
        artifact.powers.has(Power::Quest) && (wants_any || artifact.role == Some(hero.role.name))
    };
    it.befall_if(hero.artifacts().any(is_wanted) && it.dice.chance(1, 20), Mishap::Robbed);
    Sequel::Armor
}

/// A nurse heals a hero who has nothing on and nothing in hand, and never hurts a Healer.
pub fn nurse(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) -> Sequel {
    let hero = it.hero();
    if it.is_able() && hero.weapon.is_none() && hero.worn.0.is_empty() {
        it.stop(damage, "it heals you instead");
        it.befall(Mishap::Healed);
        it.befall_if(it.dice.chance(1, 91) || it.dice.chance(1, 33), Mishap::MonsterLeft);
    } else if it.is_able() && hero.is(Role::Healer) {
        it.stop(damage, "it spares a Healer");
    }
    Sequel::Armor
}
