//! Notes on hits that are too weakly enchanted to harm the monster, with the enchantment that would
//! be enough.

use crate::fields::ENCHANTMENT;
use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::NAME;

use crate::notes::Notes;
use crate::round::{Coverage, coverage, too_weak};

use crate::combatants::Weapon;
use crate::rules::{Strike, enchantment, stake};
use crate::setup::NetHackSetup;
use crate::slashem::missiles;
use crate::vocabulary::{Action, Role};
use crate::{actions, paths};

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    let species = setup.monster.species;
    let needs =
        format!("{} is harmed only by +{} or better.", capitalized(&species.the()), species.needs);
    for strike in actions::strikes(setup).iter().filter(|strike| enchantment::is_too_weak(strike)) {
        let (field, why) = match strike.weapon {
            Some(weapon) => (strike.field(&ENCHANTMENT), of_a_weapon(strike, weapon)),
            None => (strike.field(&NAME), of_bare_hands(strike)),
        };
        notes.add(field, format!("{needs} {why}"));
    }
    let Some(pet) = setup.pet.as_ref().filter(|_| setup.action == Action::PetMelee) else { return };
    for attack in pet
        .species
        .attacks
        .iter()
        .filter(|attack| coverage(setup.sides(), attack) != Coverage::Nothing)
    {
        if let Some(counts_as) = too_weak(setup.sides(), attack) {
            let why = format!(
                "Your pet's {} attack counts as +{counts_as}, so it does nothing.",
                attack.kind
            );
            notes.add(paths::PET_NAME, format!("{needs} {why}"));
        }
    }
}

fn of_a_weapon(strike: &Strike<'_>, weapon: &Weapon) -> String {
    let (needs, counts_as) = (strike.monster().species.needs, enchantment::of_a_weapon(weapon));
    let does = if enchantment::still_burns(strike) {
        "only silver's 8"
    } else if stake::applies(&strike.with(weapon)) {
        "only a stake's extra"
    } else if missiles::blast_hurts(strike) {
        "only the blast's damage"
    } else {
        "nothing"
    };
    let remedy = match weapon.is_stone() {
        true => "Stones cannot be enchanted.".to_owned(),
        false => format!("It needs to be +{}.", weapon.enchantment.max(0) + needs - counts_as),
    };
    let launcher = if strike.launcher().is_some() {
        " The launcher's enchantment does not count."
    } else {
        ""
    };
    format!("Your {weapon} counts as +{counts_as}, so its hits do {does}. {remedy}{launcher}")
}

fn of_bare_hands(strike: &Strike<'_>) -> String {
    let remedy = match strike.hero().is(Role::Monk) {
        true => format!("They are enough from level {}.", 4 * strike.monster().species.needs),
        false => "Gloves do not help.".to_owned(),
    };
    format!(
        "Your hands count as +{}, so their hits do nothing. {remedy}",
        enchantment::of_a_strike(strike)
    )
}
