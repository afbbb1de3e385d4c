//! What NetHack's rankings try.

use hitdice_format::Named;
use hitdice_format::scenario::Params;
use hitdice_game::{Atlas, Beast, BeastSet, Candidate, Deed, Roster, Slot, Spellbook};
use hitdice_roguelike::SETS;
use hitdice_roguelike::paths::skill_path;

use crate::game::NetHack;
use crate::paths;
use crate::tables::{Item, Species, WeaponType};
use crate::vocabulary::{Action, Rank, Skill, WeaponKind};

impl Roster for NetHack {
    fn candidates(&'static self, slot: Slot, params: &Params) -> Vec<Candidate> {
        let role = self.role_in(params);
        let cap =
            |skill: Skill| (skill_path(skill.name()), role.cap(skill).max(Rank::Unskilled).name());
        let weapons = self.tables.weapons();
        let launcher = params.filled(paths::WEAPON_NAME).and_then(|name| weapons.get(name));
        let launcher =
            launcher.map(|item| item.base).filter(|base| base.kind == WeaponKind::Launcher);
        let fits = |item: &&Item<WeaponType>| match (slot, launcher) {
            (Slot::Weapons | Slot::Offhands, _) => true,
            (Slot::Missiles, Some(launcher)) => launcher.launches(item.base),
            (Slot::Missiles, None) => item.base.kind != WeaponKind::Launcher,
            (Slot::Styles | Slot::Monsters | Slot::Carried, _) => false,
        };
        let path = match slot {
            Slot::Offhands => paths::OFFHAND_NAME,
            Slot::Missiles => paths::AMMO_NAME,
            _ => paths::WEAPON_NAME,
        };
        let candidate = |item: &Item<WeaponType>| {
            let both = (slot == Slot::Offhands).then_some(self.edition.rules.two_weapons.skill);
            Candidate::item(path, item.name(), item.artifact.is_some()).trained(
                [item.base.skill]
                    .into_iter()
                    .filter(|&skill| skill != Skill::None)
                    .chain(both)
                    .map(cap),
            )
        };
        weapons.iter().filter(fits).map(candidate).collect()
    }

    fn bestiary(&'static self) -> Vec<Beast> {
        let beast = |species: &'static Species| Beast {
            name: &species.name,
            class: species.glyph,
            difficulty: species.difficulty,
            traits: species.traits.iter().map(Named::name).collect(),
        };
        self.tables.species.iter().map(beast).collect()
    }

    fn sets(&self) -> &'static [BeastSet] {
        SETS
    }

    fn action(&self, deed: Deed) -> Option<&'static str> {
        let action = match deed {
            Deed::Melee => Action::Melee,
            Deed::Fire => Action::Fire,
            Deed::TargetsMelee => Action::MonsterMelee,
        };
        Some(action.name())
    }

    fn is_the_targets(&self, action: &str) -> bool {
        Action::from_typed(action).is_some_and(Action::is_the_monsters)
    }

    fn spellbook(&'static self) -> Option<&'static dyn Spellbook> {
        self.edition.coverage.actions.contains(&Action::Cast).then_some(self)
    }

    fn atlas(&'static self) -> Option<&'static dyn Atlas> {
        self.edition.dungeon.is_some().then_some(self)
    }
}
