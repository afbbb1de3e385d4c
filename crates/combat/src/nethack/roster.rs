//! What NetHack's rankings try.

use super::NetHack;
use super::tables::{Item, Species, Tables, WeaponType};
use super::vocabulary::{Rank, Role, Skill, WeaponKind};
use crate::Params;
use crate::named::Named;
use crate::study::{Beast, Candidate, Slot};

pub(super) fn candidates(game: &'static NetHack, slot: Slot, params: &Params) -> Vec<Candidate> {
    let role = params.filled("hero.role").and_then(Role::from_typed);
    let role = game.tables.role(role.unwrap_or(Role::Valkyrie));
    let cap = |skill: Skill| (skill.name(), role.cap(skill).max(Rank::Unskilled).name());
    let weapons = game.tables.weapons();
    let launcher = params.filled("weapon.name").and_then(|name| weapons.get(name));
    let launcher = launcher.map(|item| item.base).filter(|base| base.kind == WeaponKind::Launcher);
    let fits = |item: &&Item<WeaponType>| match (slot, launcher) {
        (Slot::Weapons | Slot::Offhands, _) => true,
        (Slot::Missiles, Some(launcher)) => launcher.launches(item.base),
        (Slot::Missiles, None) => item.base.kind != WeaponKind::Launcher,
        (Slot::Styles | Slot::Monsters | Slot::Carried, _) => false,
    };
    let candidate = |item: &Item<WeaponType>| {
        let both = (slot == Slot::Offhands).then_some(game.edition.two_weapon_skill);
        Candidate::item(slot, item.name(), item.artifact.is_some()).trained(
            [item.base.skill]
                .into_iter()
                .filter(|&skill| skill != Skill::None)
                .chain(both)
                .map(cap),
        )
    };
    weapons.iter().filter(fits).map(candidate).collect()
}

pub(super) fn bestiary(tables: &'static Tables) -> Vec<Beast> {
    let beast = |species: &'static Species| Beast {
        name: &species.name,
        class: species.glyph,
        difficulty: species.difficulty,
        traits: species.traits.iter().map(Named::name).collect(),
    };
    tables.species.iter().map(beast).collect()
}
