//! Where SLASH'EM differs from what is commonly said of it, in a way that bears on this action.

use crate::combatants::Weapon;
use crate::notes::Notes;
use crate::rules::{artifact, bonuses, multishot, weapon_damage};
use crate::setup::NetHackSetup;
use crate::slashem::missiles;
use crate::vocabulary::{Action, People, Race, Technique, Trait};
use crate::{actions, paths};
use hitdice_format::scenario::NAME;

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    for strike in actions::strikes(setup) {
        let kiii = setup.scene.uses(Technique::Kiii);
        if kiii {
            notes.add(paths::TECHNIQUE_NAME, "Kiii is often said to double all weapon damage. It doubles strength and rings too, and fists and missiles, but not skill or poison. It also adds 4 to hit in melee.");
        }
        let Some(contact) =
            strike.contact().filter(|contact| weapon_damage::situation(contact).next().is_some())
        else {
            continue;
        };
        if artifact::halves_situation(&contact) && !artifact::doubles(&contact) {
            notes.add(strike.field(&NAME), "The game takes this artifact's large bonus for a doubling, so it halves the blessed and silver bonuses and never doubles them back.");
        }
        if kiii
            || (missiles::is_a_flurry(setup.hero_on_monster())
                && bonuses::own_pair(&strike) == Some(People::Drow))
        {
            notes.add(paths::TECHNIQUE_NAME, "The blessed, axe and silver bonuses are often said never to be doubled. This technique doubles them.");
        }
    }
    if setup.action == Action::Fire {
        setup.hero.launcher().into_iter().for_each(|bow| volley(notes, setup, bow));
    }
    if setup.action == Action::PetMelee && setup.scene.uses(Technique::Roar) {
        notes.add(paths::TECHNIQUE_NAME, "Primal roar is often said only to double a pet's damage. It also makes each pet within 5 squares grow into its next form while it lasts.");
    }
    if setup.monster.body.is(Trait::ElvenMonarch) {
        notes.add(
            paths::MONSTER_NAME,
            "The Elvenking is often listed as chaotic. In this game he is lawful.",
        );
    }
}

fn volley(notes: &mut Notes, setup: &NetHackSetup, bow: &Weapon) {
    if missiles::is_a_flurry(setup.hero_on_monster()) {
        notes.add(paths::TECHNIQUE_NAME, "Missile flurry is often given as a drow's doubling alone. Every Ranger has it, and its main effect is one more arrow. The +1 meant for elves and drow with other bows never applies.");
    }
    if bow.is_elven() {
        notes.add(
            paths::WEAPON_NAME,
            "The elven bow is often listed as one-handed. Here it takes two hands, as all bows do.",
        );
    }
    if setup.hero.ammo.iter().chain([bow]).any(multishot::has_elven_speed) {
        notes.add(paths::WEAPON_NAME, "The 1 in 3 chance of a larger die of shots is often given for the elven bow alone. Elven arrows have their own, from any bow, and neither needs an elf.");
    }
    if setup.hero.race == Race::Elf
        && setup.hero.ammo.and_then(|ammo| bow.paired_with(&ammo)) == Some(People::Elves)
    {
        notes.add(paths::HERO_RACE, "An elf's point toward more shots is often said to be lost to Priests, Wizards and the clumsy. Here every elf has it.");
    }
}
