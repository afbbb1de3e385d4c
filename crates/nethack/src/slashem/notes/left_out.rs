//! What changes the outcome in SLASH'EM and is not worked out, beyond what NetHack leaves out too.

use hitdice_format::names::list;
use hitdice_format::scenario::NAME;

use crate::combatants::{Monster, Weapon};
use crate::notes::Notes;
use crate::round::{Coverage, bashes, coverage};
use crate::rules::{Delivery, Strike};
use crate::setup::NetHackSetup;
use crate::tables::Attack;
use crate::vocabulary::{Action, AttackKind, Gear, ItemTrait, Material, Power, Race, Skill, Trait};
use crate::{actions, paths};

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    hero(notes, setup);
    let second = setup.second_weapon;
    let fires_too =
        second.zip(setup.hero.ammo).is_some_and(|(second, ammo)| second.launches(&ammo));
    if setup.action == Action::Fire && fires_too {
        notes.add(
            paths::OFFHAND_NAME,
            "A launcher in the off hand fires too. That is not worked out.",
        );
    }
    for strike in actions::strikes(setup) {
        of_a_strike(notes, &strike);
    }
    if let Some(pet) = setup.pet.as_ref().filter(|_| setup.action == Action::PetMelee) {
        of_a_pet(notes, setup, pet);
    }
    match setup.action.is_the_monsters() {
        true => attacker(notes, setup),
        false => target(notes, setup),
    }
    if setup.monster.body.is(Trait::PlayerMonster) && setup.monster.gear != Gear::None {
        notes.add(
            paths::MONSTER_GEAR,
            "An adventurer's generated gear is not worked out: it has only what is listed.",
        );
    }
    if setup.monster.body.is(Trait::Shapeshifter) {
        notes.add(
            paths::MONSTER_NAME,
            "A shapeshifter is met in other forms, which are not worked out. This is its own.",
        );
    }
}

fn hero(notes: &mut Notes, setup: &NetHackSetup) {
    let hero = &setup.hero;
    let own_ways = match hero.race {
        _ if setup.action == Action::PetMelee => None,
        Race::Vampire => Some("A vampire's bite and undead body are"),
        Race::Lycanthrope => Some("A lycanthrope's frenzy and changes of form are"),
        Race::Doppelganger => Some("A doppelganger's changes of form are"),
        Race::Drow if setup.action == Action::Melee && setup.hero.weapon.is_none() => {
            Some("The sleep touch of a bare-handed drow is")
        }
        _ => None,
    };
    if let Some(what) = own_ways {
        notes.add(paths::HERO_RACE, format!("{what} not worked out."));
    }
    if hero.riding && !setup.action.is_the_monsters() {
        notes.add(paths::HERO_RIDING, "Riding is not worked out in full: there is no joust, and its effect on hitting is not all counted.");
    }
}

fn of_a_strike(notes: &mut Notes, strike: &Strike<'_>) {
    let Some(weapon) = strike.weapon else { return };
    let field = || strike.field(&NAME);
    modern_weapon(notes, field(), weapon);
    if weapon.is(ItemTrait::Fishes) && strike.delivery == Delivery::Applied {
        notes.add(
            field(),
            "What an applied fishing pole hooks is not worked out. It is taken for a polearm.",
        );
    }
    if strike.delivery.is_missile() && weapon.base.skill == Skill::Boomerang {
        notes.add(field(), "A thrown boomerang's curved flight is not worked out.");
    }
    if strike.delivery.is_missile() && weapon.artifact.is_some() {
        notes.add(field(), match weapon.can(Power::DeadlyWhenThrown) {
            true => "A thrown artifact is not worked out. In the game this one does thousands of damage.",
            false => "A thrown artifact is not worked out in full. It is taken to hit as it does in melee.",
        });
    }
    let burns = strike.launcher().is_some_and(|bow| bow.can(Power::BoltsExplode));
    if burns && strike.target().is(Trait::HealedByFire) {
        notes.add(paths::MONSTER_NAME, "The blast's fire heals it. That is not worked out.");
    }
}

fn modern_weapon(notes: &mut Notes, field: String, weapon: &Weapon) {
    let message = match weapon.base.skill {
        _ if weapon.is(ItemTrait::Explodes) => {
            "Grenades, rockets and dynamite explode. That is not worked out."
        }
        Skill::Firearms => {
            "Firearms are not worked out in full: not their modes of fire, nor which ammunition fits."
        }
        Skill::Lightsaber => {
            "Lightsabers are not worked out in full. This one is taken to be lit, with one blade, for ever."
        }
        _ => return,
    };
    notes.add(field, message);
}

fn of_a_pet(notes: &mut Notes, setup: &NetHackSetup, pet: &Monster) {
    let is_missing = |attack: &&Attack| coverage(setup.sides(), attack) == Coverage::Nothing;
    let missing = list(pet.species.attacks.iter().filter(is_missing).map(Attack::describe), "and");
    if !missing.is_empty() {
        notes.add(paths::PET_NAME, format!("Not counted at all: your pet's {missing}."));
    }
    if setup.monster.species.has_attack(AttackKind::Passive) {
        notes.add(
            paths::MONSTER_NAME,
            "Its passive attack answers your pet's blows. That is not worked out.",
        );
    }
    let Some(contact) = actions::contacts(setup).pop() else { return };
    modern_weapon(notes, paths::PET_WEAPON_NAME.to_owned(), contact.weapon);
    if contact.weapon.material == Material::Iron && contact.target().is(Trait::Divides) {
        notes.add(
            paths::MONSTER_NAME,
            "An iron weapon divides the pudding. That is not worked out.",
        );
    }
}

fn attacker(notes: &mut Notes, setup: &NetHackSetup) {
    let in_melee = setup.action == Action::MonsterMelee;
    let field = if in_melee { paths::MONSTER_WEAPON_NAME } else { paths::MONSTER_AMMO_NAME };
    for contact in actions::contacts(setup) {
        // A gun in melee is only a thing to hit with.
        if !bashes(&contact) {
            modern_weapon(notes, field.to_owned(), contact.weapon);
        }
        if contact
            .weapon
            .artifact
            .is_some_and(|it| it.element.is_some() || it.powers.has(Power::Cancels))
        {
            notes.add(field, "What its artifact does to you besides damage is not worked out.");
        }
    }
    if in_melee && setup.monster.body.is(Trait::StealsByDay) && !setup.monster.is_cancelled {
        notes.add(
            paths::MONSTER_NAME,
            "It can steal one of your intrinsics. That is not worked out.",
        );
    }
}

fn target(notes: &mut Notes, setup: &NetHackSetup) {
    let body = &setup.monster.body;
    if body.is(Trait::Displaced) {
        notes.add(
            paths::MONSTER_NAME,
            "Its displacement can turn an attack aside. That is not worked out.",
        );
    }
    let can_cancel =
        actions::contacts(setup).iter().any(|contact| contact.weapon.can(Power::MagicalEffects));
    if body.is(Trait::DiesWhenCancelled) && can_cancel {
        notes.add(paths::MONSTER_NAME, "Cancellation kills a clay golem. Its chance is NetHack's, and was not measured in this game.");
    }
}
