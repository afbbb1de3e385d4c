//! What NetHack's rankings try.

use crate::fields::MATERIAL;
use hitdice_format::Named;
use hitdice_format::scenario::{Group, NAME, Params, join};
use hitdice_game::{
    Atlas, Beast, BeastSet, Candidate, Deed, Handbook, ItemKind, Obstacle, Outfitter, Roster, Slot,
    Spellbook, Tactics, Wearable,
};
use hitdice_roguelike::SETS;
use hitdice_roguelike::limits::{self, Limits};

use crate::game::NetHack;
use crate::setup::NetHackSetup;
use crate::tables::{Item, RaceFacts, Species, WeaponType};
use crate::vocabulary::{Action, ItemClass, ItemTrait, Material, Rank, Skill, WeaponKind};
use crate::{details, obstacles, paths};

impl Roster for NetHack {
    fn candidates(&'static self, slot: Slot, params: &Params) -> Vec<Candidate> {
        if slot == Slot::Materials {
            return self.materials(params).unwrap_or_default();
        }
        let weapons = self.tables.weapons();
        let launcher = params.filled(paths::WEAPON_NAME).and_then(|name| weapons.get(name));
        let launcher =
            launcher.map(|item| item.base).filter(|base| base.kind == WeaponKind::Launcher);
        let fits = |item: &&Item<WeaponType>| match (slot, launcher) {
            // A corpse would beat every weapon, and is no weapon that a hero can keep.
            _ if item.base.class == ItemClass::Corpse => false,
            (Slot::Weapons | Slot::Offhands, _) => !item.base.traits.has(ItemTrait::Gem),
            (Slot::Missiles, Some(launcher)) => launcher.launches(item.base),
            (Slot::Missiles, None) => item.base.kind != WeaponKind::Launcher,
            (Slot::Styles | Slot::Monsters | Slot::Carried | Slot::Materials, _) => false,
        };
        let place = match slot {
            Slot::Offhands => paths::OFFHAND,
            Slot::Missiles => paths::AMMO,
            _ => paths::WEAPON,
        };
        let path = join(place, NAME.key);
        let candidate = |item: &Item<WeaponType>| {
            let mut candidate = Candidate::item(&path, item.name(), item.artifact.is_some());
            // It keeps those details of the present weapon that it can have, and its name says so.
            let unfit = details::unfit(&self.tables, &params.with(candidate.changes.iter()), place);
            unfit.iter().for_each(|detail| candidate.changes.set(detail, ""));
            let kept = details::material_in(&params.with(candidate.changes.iter()), place);
            if let Some(material) = kept.filter(|&it| it != details::materials(*item)[0]) {
                candidate.name = format!("{material} {}", item.name());
            }

            Candidate { at_caps: self.caps(&params.with(candidate.changes.iter())), ..candidate }
        };
        weapons.iter().filter(fits).map(candidate).collect()
    }

    fn bare_hands(&self, params: &Params) -> Option<Params> {
        let is_at_reach =
            params.filled(paths::ACTION).and_then(Action::from_typed) == Some(Action::Apply);
        let emptied = Params::default().with([(paths::WEAPON_NAME, "")]);
        let emptied =
            emptied.with(params.filled(paths::OFFHAND_NAME).map(|_| (paths::OFFHAND_NAME, "")));
        Some(emptied.with(is_at_reach.then_some((paths::ACTION, Action::Melee.name()))))
    }

    fn caps(&'static self, params: &Params) -> Params {
        let role = self.role_in(params);
        let skill_at =
            |path| Some(details::called(self.tables.weapons(), params.filled(path)?)?.base.skill);
        let spell = params.filled(paths::SPELL).and_then(|name| self.tables.find_spell(name).ok());
        let skills = [
            skill_at(paths::WEAPON_NAME).or(Some(role.unarmed_skill())),
            skill_at(paths::OFFHAND_NAME),
            skill_at(paths::OFFHAND_NAME).map(|_| self.edition.rules.two_weapons.skill),
            skill_at(paths::AMMO_NAME),
            spell.map(|spell| spell.skill),
            params.is_on(paths::HERO_RIDING).then_some(Skill::Riding),
        ];
        let skills = skills.into_iter().flatten().filter(|&skill| skill != Skill::None);
        limits::trained(
            params,
            skills.map(|skill| {
                (skill.name(), role.cap(self.race_in(params), skill).max(Rank::Unskilled))
            }),
        )
    }

    fn obstacles(&'static self, scenario: &Group) -> Vec<Obstacle> {
        let setup = NetHackSetup::read(self.edition, &self.tables, scenario);
        setup.map(|setup| obstacles::of(&setup)).unwrap_or_default()
    }

    fn can_reach(&self, params: &Params, path: &str, text: &str) -> bool {
        let RaceFacts { strength, intelligence, wisdom, dexterity, .. } =
            *self.tables.race(self.race_in(params));
        Limits { strength, intelligence, wisdom, dexterity }.allow(path, text)
    }

    fn wearable(&'static self, name: &str) -> Option<Wearable> {
        let item = details::called(self.tables.wearables(), name)?;
        let kind = if item.base.slot.takes_armor() { ItemKind::Armor } else { ItemKind::Jewel };
        Some(Wearable { name: item.name(), slot: item.base.slot.name(), kind })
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
            Deed::Cast => Action::Cast,
            Deed::Zap => Action::Zap,
            Deed::Reach => Action::Apply,
            Deed::TargetsMelee => Action::MonsterMelee,
        };
        self.edition.coverage.actions.contains(&action).then(|| action.name())
    }

    fn is_the_targets(&self, action: &str) -> bool {
        Action::from_typed(action).is_some_and(Action::is_the_monsters)
    }

    fn handbook(&'static self) -> Option<&'static dyn Handbook> {
        Some(self)
    }

    fn tactics(&'static self) -> Option<&'static dyn Tactics> {
        Some(self)
    }

    fn outfitter(&'static self) -> Option<&'static dyn Outfitter> {
        Some(self)
    }

    fn spellbook(&'static self) -> Option<&'static dyn Spellbook> {
        self.edition.coverage.actions.contains(&Action::Cast).then_some(self)
    }

    fn atlas(&'static self) -> Option<&'static dyn Atlas> {
        self.edition.dungeon.is_some().then_some(self)
    }
}

impl NetHack {
    /// The weapon or missile in use, in each material that it can have. Returns `None` if there is no choice.
    fn materials(&'static self, params: &Params) -> Option<Vec<Candidate>> {
        let fires = params.filled(paths::ACTION).and_then(Action::from_typed) == Some(Action::Fire);
        let place = if fires { paths::AMMO } else { paths::WEAPON };
        let (name, field) = (join(place, NAME.key), join(place, MATERIAL.key));
        let typed = params.filled(&name)?;
        let (item, named) = match details::in_a_material(self.tables.weapons(), typed) {
            Some((item, material)) => (item, Some(material)),
            None => (*self.tables.weapons().get(typed)?, None),
        };
        let materials = details::materials(item);
        let present = details::material_in(params, place).or(named).unwrap_or(materials[0]);
        let candidate = |&material: &Material| {
            let changes = [(&*name, item.name()), (&*field, material.name())];
            let changes =
                Params::default().with(changes.into_iter().filter(|_| material != present));
            Candidate {
                at_caps: self.caps(params),
                ..Candidate::new(format!("{material} {}", item.name()), changes)
            }
        };
        (materials.len() > 1).then(|| materials.iter().map(candidate).collect())
    }
}
