//! What an edit calls for: a bow brings up its arrows, and an action what it cannot do without.
//!
//! Only what is empty is filled in, so no edit resets another.

use std::cmp::Reverse;

use super::controls;
use crate::Params;
use crate::named::Named;
use crate::nethack::NetHack;
use crate::nethack::vocabulary::{Action, Technique};

pub fn follow_up(game: &'static NetHack, params: &mut Params, path: &str) {
    let tables = &game.tables;
    let ammo_for = |params: &Params, launcher: &str| {
        let launcher = tables.weapons().get(params.filled(launcher)?)?.base;
        let fits = tables
            .weapons()
            .iter()
            .filter(|ammo| ammo.artifact.is_none() && launcher.launches(ammo.base));
        // The commonest of its own people's, else the cheapest.
        let best = fits
            .filter(|ammo| ammo.base.people == launcher.people)
            .max_by_key(|ammo| (ammo.base.frequency, Reverse(ammo.base.price)));
        best.map(|ammo| ammo.name())
    };
    if path == "weapon.name"
        && params.filled("action").is_none()
        && ammo_for(params, path).is_some()
    {
        params.set("action", Action::Fire.name());
    }
    let roars = path == "technique.name" && params.filled(path) == Some(Technique::Roar.name());
    if roars && params.filled("action").is_none() {
        params.set("action", Action::PetMelee.name());
    }
    if !roars && !matches!(path, "action" | "weapon.name" | "monster.weapon.name") {
        return;
    }
    let (needed, usual) = match controls::action(game.edition, params) {
        Action::Fire => ("ammo.name", ammo_for(params, "weapon.name").unwrap_or("dagger")),
        Action::MonsterFire => {
            ("monster.ammo.name", ammo_for(params, "monster.weapon.name").unwrap_or("dagger"))
        }
        Action::Cast => ("spell", "force bolt"),
        Action::PetMelee => ("pet.name", "dog"),
        Action::Apply => ("weapon.name", "halberd"),
        Action::Melee | Action::MonsterMelee => return,
    };
    if params.filled(needed).is_none() && needed != path {
        params.set(needed, usual);
    }
}
