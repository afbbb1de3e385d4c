//! What follows from the player's choices: the action that a weapon means, what the form suggests
//! for an action, and which fields go with which owner.

use crate::fields::GEAR;
use std::cmp::Reverse;

use hitdice_format::Named;
use hitdice_format::scenario::{NAME, Params, is_within};
use hitdice_game::page::Belonging;
use hitdice_roguelike::slots;

use crate::game::NetHack;
use crate::tables::WeaponType;
use crate::vocabulary::{Action, Gear, Magic, Technique, WeaponKind};
use crate::{controls, details, paths};

/// The item that is named at `path`, if it is of this kind.
fn item(
    game: &'static NetHack,
    params: &Params,
    path: &str,
    kind: WeaponKind,
) -> Option<&'static WeaponType> {
    let base = game.tables.weapons().get(params.filled(path)?)?.base;
    (base.kind == kind).then_some(base)
}

/// Picking a launcher chooses to fire, and picking a roar chooses the pet's melee. Picking
/// something else in its place goes back to the hero's melee. Picking a monster meets it as the game
/// would make it. Picking an item drops the details of the last one that it cannot have.
pub fn follow_up(game: &'static NetHack, before: &Params, params: &mut Params, path: &str) {
    slots::take_off(params, path);
    if let Some(item) = path.strip_suffix(".name").filter(|_| before.get(path) != params.get(path))
    {
        // What was typed with the name, as in `silver dagger of fire`, stays whatever the item.
        let unfit = details::unfit(&game.tables, params, item).into_iter();
        unfit
            .filter(|detail| before.get(detail) == params.get(detail))
            .collect::<Vec<_>>()
            .iter()
            .for_each(|detail| params.remove(detail));
    }
    if path == paths::MONSTER_NAME && before.get(path) != params.get(path) {
        meet(game, params);
    }
    let meant = |params: &Params| match path {
        paths::WEAPON_NAME => item(game, params, path, WeaponKind::Launcher).map(|_| Action::Fire),
        paths::TECHNIQUE_NAME => {
            (params.filled(path) == Some(Technique::Roar.name())).then_some(Action::PetMelee)
        }
        _ => None,
    };
    match (meant(before), meant(params), controls::action(game.edition, params)) {
        (_, Some(action), _) if params.filled(paths::ACTION).is_none() => {
            params.set(paths::ACTION, action.name())
        }
        (Some(old), None, action) if old == action => params.remove(paths::ACTION),
        _ => {}
    }
}

/// Monsters come with their gear, and at the level for the hero's depth if that is known. Neither is
/// switched on again once the player has switched it off.
fn meet(game: &NetHack, params: &mut Params) {
    let switches = [
        (paths::MONSTER_AS_MET, game.edition.coverage.gear),
        (paths::MONSTER_LEVEL_FROM_DEPTH, params.filled(paths::HERO_DEPTH).is_some()),
    ];
    for (path, can_be_on) in switches {
        if can_be_on && params.get(path).is_none() {
            params.set(path, "true");
        }
    }
}

/// Whether the monster has generated gear, by the player's word or by default.
pub fn has_gear(params: &Params) -> bool {
    let said = controls::chosen(params, paths::MONSTER, &GEAR);
    said.map_or_else(|| is_gear_the_default(params), |gear| gear != Gear::None)
}

/// A monster that the player has put armor on is not given more.
pub fn is_gear_the_default(params: &Params) -> bool {
    let is_worn = |(path, text): (&str, &str)| {
        is_within(path, paths::MONSTER_WORN) && path.ends_with(NAME.key) && !text.trim().is_empty()
    };
    params.is_on(paths::MONSTER_AS_MET) && !params.iter().any(is_worn)
}

pub fn suggestions(game: &'static NetHack, params: &Params) -> Params {
    let missile = |launcher| {
        let launcher = item(game, params, launcher, WeaponKind::Launcher);
        launcher.and_then(|launcher| usual_ammo(game, launcher)).unwrap_or("dagger")
    };
    let action = controls::action(game.edition, params);
    let needed = match action {
        Action::Fire => Some((paths::AMMO_NAME, missile(paths::WEAPON_NAME))),
        // Generated gear has its own missiles, unless the player has given the monster a launcher.
        Action::MonsterFire
            if has_gear(params)
                && item(game, params, paths::MONSTER_WEAPON_NAME, WeaponKind::Launcher)
                    .is_none() =>
        {
            None
        }
        Action::MonsterFire => {
            Some((paths::MONSTER_AMMO_NAME, missile(paths::MONSTER_WEAPON_NAME)))
        }
        Action::Cast => Some((paths::SPELL, "force bolt")),
        Action::Zap => Some((paths::WAND_NAME, "wand of striking")),
        Action::PetMelee => Some((paths::PET_NAME, "dog")),
        Action::Apply => Some((paths::WEAPON_NAME, "halberd")),
        Action::Melee | Action::MonsterMelee | Action::MonsterBreathe => None,
    };
    // A charm does nothing from the usual distance.
    let spell = params.filled(paths::SPELL).and_then(|name| game.tables.find_spell(name).ok());
    let charms = action == Action::Cast && spell.is_some_and(|it| it.attack == Some(Magic::Charm));
    let needed = needed.into_iter().chain(charms.then_some((paths::MONSTER_DISTANCE, "1")));
    Params::default().with(needed.filter(|(path, _)| params.filled(path).is_none()))
}

/// The commonest ammunition that the launcher's own people make, or else the cheapest.
fn usual_ammo(game: &'static NetHack, launcher: &WeaponType) -> Option<&'static str> {
    let fits = game.tables.weapons().iter().filter(|ammo| {
        ammo.artifact.is_none()
            && launcher.launches(ammo.base)
            && ammo.base.people == launcher.people
    });
    Some(fits.max_by_key(|ammo| (ammo.base.frequency, Reverse(ammo.base.price)))?.name())
}

/// Ammunition belongs to its kind of launcher, and a pet's level and weapon belong to that pet.
pub fn belongings(game: &'static NetHack, before: &Params, after: &Params) -> Vec<Belonging> {
    let ammo = |(launcher, ammo, ammo_name): (&str, &str, &str)| {
        let is = item(game, after, launcher, WeaponKind::Launcher)?.skill;
        let was = item(game, after, ammo_name, WeaponKind::Ammo).map(|ammo| ammo.skill);
        let is_new = before.get(launcher) != after.get(launcher)
            && before.get(ammo_name) == after.get(ammo_name);
        let is_a_thrown_weapon = was.is_none() && after.filled(ammo_name).is_some();
        (is_new && was != Some(is) && !is_a_thrown_weapon).then(|| Belonging {
            paths: vec![ammo.to_owned()],
            was: was.map(|skill| skill.to_string()),
            is: is.to_string(),
        })
    };
    let quivers = [
        (paths::WEAPON_NAME, paths::AMMO, paths::AMMO_NAME),
        (paths::MONSTER_WEAPON_NAME, paths::MONSTER_AMMO, paths::MONSTER_AMMO_NAME),
    ];
    let of_the_pet = vec![paths::PET_LEVEL.to_owned(), paths::PET_WEAPON.to_owned()];
    let pet = Belonging::to_the_name(paths::PET_NAME, of_the_pet, before, after);
    quivers.into_iter().filter_map(ammo).chain(pet).collect()
}
