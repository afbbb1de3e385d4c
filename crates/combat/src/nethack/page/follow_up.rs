//! What an edit calls for: a bow brings up its arrows, and an action what it cannot do without.
//!
//! Only what is empty is filled in, so no edit resets another.

use super::controls::chosen;
use crate::Params;
use crate::named::Named;
use crate::nethack::fields::ACTION;
use crate::nethack::tables::Tables;
use crate::nethack::vocabulary::Action;

pub fn follow_up(tables: &'static Tables, params: &mut Params, path: &str) {
    let ammo_for = |params: &Params, launcher: &str| {
        let launcher = tables.weapons().get(params.filled(launcher)?)?.base;
        let fits = tables
            .weapons()
            .items
            .iter()
            .filter(|ammo| ammo.artifact.is_none() && launcher.launches(ammo.base));
        // The commonest of its own people's.
        let best = fits
            .filter(|ammo| ammo.base.people == launcher.people)
            .max_by_key(|ammo| ammo.base.frequency);
        best.map(|ammo| ammo.name())
    };
    if path == "weapon.name"
        && params.filled("action").is_none()
        && ammo_for(params, path).is_some()
    {
        params.set("action", Action::Fire.name());
    }
    if !matches!(path, "action" | "weapon.name" | "monster.weapon.name") {
        return;
    }
    let (needed, usual) = match chosen(params, "", &ACTION) {
        Action::Fire => ("ammo.name", ammo_for(params, "weapon.name").unwrap_or("dagger")),
        Action::MonsterFire => {
            ("monster.ammo.name", ammo_for(params, "monster.weapon.name").unwrap_or("dagger"))
        }
        Action::Cast => ("spell", "force bolt"),
        Action::Apply => ("weapon.name", "halberd"),
        Action::Melee | Action::MonsterMelee => return,
    };
    if params.filled(needed).is_none() && needed != path {
        params.set(needed, usual);
    }
}
