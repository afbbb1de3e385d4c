//! What the form fills in after an edit, such as arrows for a bow or a spell for a cast.
//!
//! Only what is empty is filled in, so no edit undoes another.

use std::cmp::Reverse;

use hitdice_format::Named;
use hitdice_format::scenario::Params;

use super::controls;
use crate::game::NetHack;
use crate::paths;
use crate::vocabulary::{Action, Technique};

pub fn follow_up(game: &'static NetHack, params: &mut Params, path: &str) {
    let tables = &game.tables;
    let ammo_for = |params: &Params, launcher: &str| {
        let launcher = tables.weapons().get(params.filled(launcher)?)?.base;
        let fits = tables
            .weapons()
            .iter()
            .filter(|ammo| ammo.artifact.is_none() && launcher.launches(ammo.base));
        // Choose the commonest ammunition that the launcher's own people make, or else the
        // cheapest.
        let best = fits
            .filter(|ammo| ammo.base.people == launcher.people)
            .max_by_key(|ammo| (ammo.base.frequency, Reverse(ammo.base.price)));
        best.map(|ammo| ammo.name())
    };
    if path == paths::WEAPON_NAME
        && params.filled(paths::ACTION).is_none()
        && ammo_for(params, path).is_some()
    {
        params.set(paths::ACTION, Action::Fire.name());
    }
    let roars =
        path == paths::TECHNIQUE_NAME && params.filled(path) == Some(Technique::Roar.name());
    if roars && params.filled(paths::ACTION).is_none() {
        params.set(paths::ACTION, Action::PetMelee.name());
    }
    if !roars && !matches!(path, paths::ACTION | paths::WEAPON_NAME | paths::MONSTER_WEAPON_NAME) {
        return;
    }
    let (needed, usual) = match controls::action(game.edition, params) {
        Action::Fire => {
            (paths::AMMO_NAME, ammo_for(params, paths::WEAPON_NAME).unwrap_or("dagger"))
        }
        Action::MonsterFire => (
            paths::MONSTER_AMMO_NAME,
            ammo_for(params, paths::MONSTER_WEAPON_NAME).unwrap_or("dagger"),
        ),
        Action::Cast => (paths::SPELL, "force bolt"),
        Action::PetMelee => (paths::PET_NAME, "dog"),
        Action::Apply => (paths::WEAPON_NAME, "halberd"),
        Action::Melee | Action::MonsterMelee => return,
    };
    if params.filled(needed).is_none() && needed != path {
        params.set(needed, usual);
    }
}
