//! What a whole fight leaves out, beyond what every one of them does.

use crate::tables::Attack;
use hitdice_format::{Note, NoteKind, Set};
use hitdice_roguelike::late_duel::unknown_danger_in_words;

use super::{Notes, gear, left_out, peril};
use crate::rules::artifact;
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, Element, Gear, Magic, Power, Technique, Trait};
use crate::{actions, paths};

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    let (heros, body) = (setup.at_close_quarters(Action::Melee), &setup.monster.body);
    let spell = setup.zap();
    notes.of(NoteKind::LeftOut);
    // A hero whose power never runs out never turns to melee.
    if spell.is_none() || setup.hero.power.is_some() {
        left_out::to_the_monster(notes, &heros);
        let drains = actions::contacts(&heros).iter().any(|contact| {
            contact.weapon.can(Power::Drains)
                && artifact::applicable(contact, artifact::DAMAGE).is_some()
        });
        if drains && !body.resists(Element::DrainLife) {
            let message = "In a whole fight the levels that your weapon drains are not followed: only \
                           the damage is. The fight goes better for you than this.";
            notes.add(paths::WEAPON_NAME, message);
        }
    }
    peril::left_out(notes, &setup.at_close_quarters(Action::MonsterMelee));
    if spell.is_some() && setup.monster.gear != Gear::None {
        gear::of_magic_armor(notes, setup);
    }
    let message = match spell.map(|spell| spell.magic) {
        _ if spell.is_some_and(|spell| spell.is_reflected_by(body)) => {
            Some("The ray that it reflects can hit you. That is not worked out.")
        }
        Some(Magic::ConeOfCold) if body.is(Trait::SeaMonster) => {
            Some("The cold freezes the water that it is in. That is not worked out.")
        }
        Some(Magic::FingerOfDeath) if body.is(Trait::FeedsOnDeath) => {
            Some("Death grows stronger on a finger of death. That is not worked out.")
        }
        _ => None,
    };
    message.into_iter().for_each(|message| notes.add(paths::SPELL, message));
    if body.is(Trait::LeavesACloud) {
        let message = "It leaves a cloud of poison gas when it dies. That is not worked out.";
        notes.add(paths::MONSTER_NAME, message);
    }
    if let Some(technique) = setup.scene.technique.filter(|&it| it != Technique::Kiii) {
        notes.add(
            paths::TECHNIQUE_NAME,
            format!("The whole fight is worked out without {technique}."),
        );
    }
    if setup.monster.status != Set::default() {
        let message = "In a whole fight the monster is awake and stands its ground, whatever state you gave it.";
        notes.of(NoteKind::Setup).add(paths::MONSTER_STATUS, message);
    }
}

/// Names the monster's attacks that are not worked out, and that rule out any verdict.
pub fn unknown_danger(setup: &NetHackSetup) -> Option<Note> {
    let special = setup.monster.species.attacks.iter().filter(|attack| !attack.is_plain());
    let mut dangers: Vec<String> = special
        .filter(|_| !setup.scene.rules.rounds.has_special_attacks)
        .map(Attack::describe)
        .collect();
    dangers.dedup();
    (!dangers.is_empty())
        .then(|| NoteKind::LeftOut.on(paths::MONSTER_NAME, unknown_danger_in_words(dangers)))
}
