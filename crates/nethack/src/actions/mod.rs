//! The actions: which blows each one makes, and what they are called.

pub mod breathe;
pub mod cast;
pub mod exchange;
mod fire;
mod kit_volley;
pub mod melee;
mod monster_fire;
mod repeated;
pub mod replies;
pub mod species_round;
mod zap;

use hitdice_game::{Afflicts, Encounter};

use crate::round::{self, Manner};
use crate::rules::{Contact, Delivery, Strike, corpse};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, Magic, MonsterEffect, Trait};

pub fn encounter(setup: &NetHackSetup) -> Encounter {
    let mut encounter = match setup.action {
        Action::Melee if !setup.hero.is_polymorphed() => melee::encounter(setup),
        Action::Melee | Action::MonsterMelee | Action::PetMelee => species_round::encounter(setup),
        Action::Fire | Action::Apply => fire::encounter(setup),
        Action::Cast => cast::encounter(setup),
        Action::MonsterFire => monster_fire::encounter(setup),
        Action::Zap => zap::encounter(setup),
        Action::MonsterBreathe => breathe::encounter(setup),
    };
    if let Some(zap) = setup.zap() {
        encounter.afflicts = Some(afflicts(zap.magic.purpose()));
    }
    if changes_the_monster(setup) {
        encounter.afflicts.get_or_insert(afflicts(None));
        encounter.hit_points = None;
    }
    encounter
}

/// How to read the effects on the monster of an action that is made for this `purpose`.
fn afflicts(purpose: Option<MonsterEffect>) -> Afflicts {
    Afflicts { name: MonsterEffect::in_words, purpose: purpose.map(MonsterEffect::mark) }
}

/// Whether the action can make another species of the monster. It cannot then be repeated to the
/// death, since the next would meet another monster.
pub fn changes_the_monster(setup: &NetHackSetup) -> bool {
    let body = &setup.monster.body;
    match setup.zap() {
        Some(zap) => {
            zap.magic == Magic::Polymorph
                && !zap.is_wasted_on(body)
                && !body.is(Trait::KeepsItsShape)
        }
        None => setup.action == Action::Melee && setup.wields_a_corpse() && corpse::hardens(body),
    }
}

/// The hero's blows with weapons or fists in this action, with each hand listed once.
pub fn strikes(setup: &NetHackSetup) -> Vec<Strike<'_>> {
    let is_used = |&hand: &Delivery| match setup.hero.is_polymorphed() {
        true => round::plan(setup.sides()).iter().any(|it| it.manner == Manner::Swing(hand)),
        false => hand == Delivery::MainHand || setup.hero.two_weapons(),
    };
    match setup.action {
        Action::Melee => {
            let hands = [Delivery::MainHand, Delivery::OffHand].into_iter().filter(is_used);
            hands.map(|hand| Strike::in_hand(setup.hero_on_monster(), hand)).collect()
        }
        Action::Fire | Action::Apply => vec![fire::strike(setup)],
        Action::Cast
        | Action::Zap
        | Action::MonsterMelee
        | Action::MonsterFire
        | Action::MonsterBreathe
        | Action::PetMelee => Vec::new(),
    }
}

/// Each weapon that does its own damage in this action, whoever holds it.
pub fn contacts(setup: &NetHackSetup) -> Vec<Contact<'_>> {
    let sides = setup.sides();
    let of_a_monster = match setup.action {
        Action::MonsterMelee | Action::PetMelee => {
            sides.attacker().attacks().iter().find_map(|attack| round::contact(sides, attack))
        }
        Action::MonsterFire => monster_fire::missile(setup.monster_on_hero()),
        _ => return strikes(setup).iter().filter_map(Strike::contact).collect(),
    };
    of_a_monster.into_iter().collect()
}
