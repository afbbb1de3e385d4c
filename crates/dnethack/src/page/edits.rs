//! What follows from the player's choices: the action that a weapon means, what the form suggests
//! for an action or a style, and which fields go with which owner.

use hitdice_format::Named;
use hitdice_format::scenario::{NAME, Params, join};
use hitdice_game::page::Belonging;
use hitdice_roguelike::slots;

use super::form::Builder;
use crate::game::{DNetHack, typed};
use crate::paths;
use crate::setup::Weapon;
use crate::tables::WeaponType;
use crate::vocabulary::{Action, ItemTrait, Size, Style, WeaponKind};

/// The weapon that is named at `path`, without the details that the parameters give it.
fn entry(game: &'static DNetHack, params: &Params, path: &str) -> Option<Weapon> {
    Weapon::plain(game.tables.weapons(), params.filled(path)?).ok()
}

fn item(game: &'static DNetHack, params: &Params, path: &str) -> Option<&'static WeaponType> {
    Some(game.tables.weapons().get(params.filled(path)?)?.base)
}

fn launcher(game: &'static DNetHack, params: &Params) -> Option<&'static WeaponType> {
    item(game, params, paths::WEAPON_NAME).filter(|base| base.kind == WeaponKind::Launcher)
}

/// Switches the action to suit a newly chosen weapon. A launcher selects Fire. Apply falls back to
/// Melee if the weapon has no reach, and so does Fire if it is a melee weapon or a polearm, or if a
/// launcher has been put away.
pub fn follow_up(game: &'static DNetHack, before: &Params, params: &mut Params, path: &str) {
    slots::take_off(params, path);
    if path != paths::WEAPON_NAME {
        return;
    }
    let weapon = item(game, params, path);
    let reaches = entry(game, params, path).is_some_and(|it| it.has_reach());
    match (weapon.map(|weapon| weapon.kind), Builder::new(game, params).action) {
        (Some(WeaponKind::Launcher), _) => params.set(paths::ACTION, Action::Fire.name()),
        (_, Action::Apply) if !reaches => params.remove(paths::ACTION),
        (Some(WeaponKind::Melee | WeaponKind::Polearm), Action::Fire) => {
            params.remove(paths::ACTION)
        }
        (_, Action::Fire) if launcher(game, before).is_some() => params.remove(paths::ACTION),
        _ => {}
    }
}

/// A missile for Fire, a shield for shield bashing, and a spell for the eldritch style.
pub fn suggestions(game: &'static DNetHack, params: &Params) -> Params {
    let (form, mut suggested) = (Builder::new(game, params), Params::default());
    let mut suggest = |path: &str, name| {
        if params.filled(path).is_none() {
            suggested.set(path, name);
        }
    };
    if form.action == Action::Fire {
        let ammo = launcher(game, params).and_then(|launcher| usual_ammo(game, launcher));
        suggest(paths::AMMO_NAME, ammo.unwrap_or("dagger"));
        // A launcher takes only missiles of its own size.
        let own_size = entry(game, params, paths::WEAPON_NAME).map(|it| it.item.size);
        let size = typed(params, paths::WEAPON_SIZE).or(own_size).filter(|&it| it != Size::Medium);
        if let Some(size) = size.filter(|_| ammo.is_some() && form.name_of(paths::AMMO).is_none()) {
            suggest(paths::AMMO_SIZE, size.name());
        }
    }
    for (group, style) in form.chosen() {
        match style {
            Style::ShieldBash => suggest(&join(&form.shield_path(), NAME.key), "kite shield"),
            Style::Eldritch => suggest(&join(group, "spell"), &game.tables.spells[0].name),
            _ => {}
        }
    }
    suggested
}

/// The first missile in the table that the launcher takes, and that is of its own people's make.
fn usual_ammo(game: &'static DNetHack, launcher: &WeaponType) -> Option<&'static str> {
    use ItemTrait::*;
    let is_kindred = |missile: &WeaponType| {
        let makes = [(ElvenBow, ElvenArrow), (OrcishBow, OrcishArrow), (Yumi, Ya)];
        makes.iter().all(|&(bow, arrow)| launcher.traits.has(bow) == missile.traits.has(arrow))
    };
    let mut entries = game.tables.weapons().iter();
    Some(entries.find(|entry| launcher.takes(entry.base) && is_kindred(entry.base))?.name())
}

/// Ammunition belongs to its kind of launcher, and a style's spell belongs to that style.
pub fn belongings(game: &'static DNetHack, before: &Params, after: &Params) -> Vec<Belonging> {
    let ammo = || {
        let kind = |it: &WeaponType| it.calibre.map(Named::name).or(it.skill.map(Named::name));
        let is = kind(launcher(game, after)?)?;
        let missile = item(game, after, paths::AMMO_NAME);
        let was = missile.and_then(kind);
        let is_new = before.get(paths::WEAPON_NAME) != after.get(paths::WEAPON_NAME)
            && before.get(paths::AMMO_NAME) == after.get(paths::AMMO_NAME);
        (is_new && was != Some(is) && missile.is_none_or(|it| it.kind.is_ammunition())).then(|| {
            Belonging {
                paths: vec![paths::AMMO.to_owned()],
                was: was.map(str::to_owned),
                is: is.to_owned(),
            }
        })
    };
    let spell = |(style, spell): (&str, &str)| {
        Belonging::to_the_name(style, vec![spell.to_owned()], before, after)
    };
    let styles = [
        (paths::STYLE_NAME, paths::STYLE_SPELL),
        (paths::SECOND_STYLE_NAME, paths::SECOND_STYLE_SPELL),
    ];
    styles.into_iter().filter_map(spell).chain(ammo()).collect()
}
