//! Adjusts related fields after the user edits the form, such as adding arrows for a bow.

use hitdice_format::Named;
use hitdice_format::scenario::{Params, join};

use super::form::Builder;
use crate::game::DNetHack;
use crate::paths;
use crate::vocabulary::{Action, ItemTrait, Style, WeaponKind};

pub fn follow_up(game: &'static DNetHack, params: &mut Params, path: &str) {
    match path {
        paths::STYLE_NAME | paths::SECOND_STYLE_NAME => {
            equip_style(game, params, path.trim_end_matches(".name"))
        }
        paths::WEAPON_NAME => suit_action(game, params),
        _ => {}
    }
    if matches!(path, paths::WEAPON_NAME | paths::ACTION)
        && params.filled(paths::ACTION) == Some(Action::Fire.name())
    {
        load(game, params);
        if params.filled(paths::AMMO_NAME).is_none() {
            params.set(paths::AMMO_NAME, "dagger");
        }
    }
}

/// Fills in what a newly chosen style needs: a spell for the eldritch style, or a shield for shield
/// bashing.
fn equip_style(game: &'static DNetHack, params: &mut Params, group: &str) {
    let form = Builder::new(game, params);
    let style = form.chosen().find(|&(path, _)| path == group).map(|(_, style)| style);
    let (shield, spell) = (form.shield_path(), join(group, "spell"));
    if style == Some(Style::ShieldBash) && form.name_of(&shield).is_none() {
        params.set(&join(&shield, "name"), "kite shield");
    }
    if style != Some(Style::Eldritch) {
        params.remove(&spell);
    } else if params.filled(&spell).is_none() {
        params.set(&spell, &game.tables.spells[0].name);
    }
}

/// Switches the action to suit a newly chosen weapon. A launcher selects Fire. Apply falls back to
/// Melee if the weapon has no reach, and so does Fire if it is a melee weapon or a polearm.
fn suit_action(game: &'static DNetHack, params: &mut Params) {
    let weapon = params.filled(paths::WEAPON_NAME).and_then(|name| game.tables.weapons().get(name));
    let reaches = weapon.is_some_and(|weapon| weapon.base.traits.has(ItemTrait::Reach));
    let action = match (weapon.map(|weapon| weapon.base.kind), Builder::new(game, params).action) {
        (Some(WeaponKind::Launcher), _) => Action::Fire,
        (_, Action::Apply) if !reaches => Action::Melee,
        (Some(WeaponKind::Melee | WeaponKind::Polearm), Action::Fire) => Action::Melee,
        _ => return,
    };
    params.set(paths::ACTION, action.name());
}

/// Selects ammunition for the wielded launcher, unless the current ammunition already fits it.
fn load(game: &'static DNetHack, params: &mut Params) {
    let shelf = game.tables.weapons();
    let find = |path| Some(shelf.get(params.filled(path)?)?.base);
    let Some(launcher) = find(paths::WEAPON_NAME).filter(|base| base.kind == WeaponKind::Launcher)
    else {
        return;
    };
    if find(paths::AMMO_NAME).is_some_and(|ammo| ammo.skill == launcher.skill) {
        return;
    }
    let is_elven = launcher.traits.has(ItemTrait::ElvenBow);
    let fitting = shelf.iter().find(|entry| {
        matches!(entry.base.kind, WeaponKind::Ammo | WeaponKind::Stone)
            && entry.base.skill == launcher.skill
            && entry.base.traits.has(ItemTrait::ElvenArrow) == is_elven
    });
    if let Some(ammo) = fitting {
        params.set(paths::AMMO_NAME, ammo.name());
    }
}
