//! What keeps a hero from using a weapon in play, though its blows are worked out all the same.

use hitdice_format::report::wording::{capitalized, counted};
use hitdice_format::scenario::Strength;
use hitdice_game::{Hindrance, Obstacle, Slot};

use crate::combatants::{Hero, Weapon};
use crate::notes::corpse::NEEDS_GLOVES;
use crate::notes::unusual::{LACKS_A_HAND, against_the_pair, lacks_a_hand};
use crate::rules::{corpse, multishot};
use crate::setup::NetHackSetup;
use crate::tables::{Against, Artifact};
use crate::vocabulary::{Action, Material, Power, Race, Trait};

pub fn of(setup: &NetHackSetup) -> Vec<Obstacle> {
    let (hero, mut found) = (&setup.hero, Vec::new());
    found.extend(against_the_pair(setup).map(|why| Hindrance::Pair.of(Slot::Offhands, why)));
    found.extend(lacks_a_hand(hero).then(|| Hindrance::Hands.of(Slot::Weapons, LACKS_A_HAND)));
    for (slot, weapon) in [(Slot::Weapons, &hero.weapon), (Slot::Offhands, &hero.offhand)] {
        let Some(weapon) = weapon else { continue };
        found.extend(touch(hero, weapon, slot));
        found.extend(grip(setup, weapon).map(|why| Hindrance::Grip.of(slot, why)));
    }
    if let Some(ammo) = hero.ammo.as_ref().filter(|_| setup.action == Action::Fire) {
        found.extend(touch(hero, ammo, Slot::Missiles));
        found.extend(flight(setup, ammo));
    }
    found
}

fn touch(hero: &Hero, weapon: &Weapon, slot: Slot) -> Option<Obstacle> {
    of_an_artifact(hero, weapon.artifact?, slot)
}

/// What an artifact does to a hero who touches it (artifact.c `touch_artifact`). The hero is taken
/// to have the alignment that they began with, and to be in good standing with their god.
pub fn of_an_artifact(hero: &Hero, artifact: &Artifact, slot: Slot) -> Option<Obstacle> {
    let (name, can) = (capitalized(&artifact.name), |power| artifact.powers.has(power));
    let is_of_another_role = can(Power::Quest) && artifact.role != Some(hero.role.name);
    let is_at_odds = is_bane(hero, artifact)
        || is_of_another_alignment(hero, artifact) && !can(Power::Unrestricted);
    let is_self_willed = can(Power::Quest) || can(Power::SelfWilled);
    let (hindrance, what) = match (is_of_another_role, is_at_odds) {
        (false, false) => return None,
        (true, true) => (Hindrance::Evades, "blasts you and evades your grasp"),
        _ if is_self_willed => {
            (Hindrance::Blasts, "blasts you whenever you pick it up or wield it")
        }
        _ => (Hindrance::MayBlast, "blasts you one time in four that you pick it up or wield it"),
    };
    Some(hindrance.of(slot, format!("{name} {what}.")))
}

/// An artifact of the hero's own role takes their alignment (artifact.c `hack_artifacts`).
fn is_of_another_alignment(hero: &Hero, artifact: &Artifact) -> bool {
    artifact.role != Some(hero.role.name)
        && artifact.alignment.is_some_and(|alignment| alignment != hero.alignment)
}

/// Whether the hero is among those whom the artifact was made to kill.
fn is_bane(hero: &Hero, artifact: &Artifact) -> bool {
    match artifact.damage.map(|bonus| bonus.against) {
        Some(Against::Kind(Trait::Undead)) if hero.race == Race::Vampire => true,
        _ if artifact.slays.iter().any(|kind| hero.body.is(kind)) => true,
        Some(Against::Kind(kind)) => hero.body.is(kind),
        Some(Against::OtherAlignment | Against::OtherAlignmentNotResistant) => {
            is_of_another_alignment(hero, artifact)
        }
        _ => artifact.powers.has(Power::BaneOfElves) && hero.body.is(Trait::Elf),
    }
}

/// Says why the hero cannot keep hold of a weapon (artifact.c `retouch_object`).
fn grip(setup: &NetHackSetup, weapon: &Weapon) -> Option<String> {
    let hero = &setup.hero;
    if corpse::petrifies_its_wielder(hero) {
        Some(NEEDS_GLOVES.to_owned())
    } else if hero.body.is(Trait::CannotWield) {
        Some("In play this form cannot wield a weapon.".to_owned())
    } else if !setup.edition.heroes.drop_their_banes {
        None
    } else if weapon.material == Material::Silver && hero.body.is(Trait::HatesSilver) {
        Some("In play this form cannot wield silver.".to_owned())
    } else {
        let name = capitalized(weapon.name());
        weapon
            .artifact
            .filter(|artifact| is_bane(hero, artifact))
            .map(|_| format!("{name} is the bane of your kind, so you cannot wield it."))
    }
}

/// What keeps a missile from reaching the monster.
fn flight(setup: &NetHackSetup, ammo: &Weapon) -> Option<Obstacle> {
    let (name, range) = (
        ammo.name().trim_start_matches("The "),
        multishot::range(setup.scene.rules, &setup.hero, ammo),
    );
    let why = if ammo.can(Power::Hurled) && setup.hero.strength < Strength::of(25) {
        format!("In play it takes strength 25 to throw {name}.")
    } else if multishot::is_too_clumsy_for(&setup.hero, ammo) {
        format!("You have too little dexterity to throw {name}.")
    } else if setup.scene.distance > range {
        format!("The monster is out of range: the {name} flies {}.", counted(range, "square"))
    } else {
        return None;
    };
    Some(Hindrance::Range.of(Slot::Missiles, why))
}
