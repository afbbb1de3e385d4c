//! Lists the weapons, missiles, styles and monsters that dNetHack's rankings try.

use hitdice_format::scenario::{Group, Params, Strength, is_within};
use hitdice_format::{Named, names};
use hitdice_game::{
    Beast, BeastSet, Candidate, Deed, Forms, Handbook, Hindrance, ItemKind, Obstacle, Outfitter,
    Roster, Slot, Spellbook, Tactics, Wearable,
};
use hitdice_roguelike::SETS;
use hitdice_roguelike::limits::{self, Limits};

use super::setup::{ADVANCED_LEVEL, DNetHackSetup, Weapon};
use super::tables::{Entry, Species, WeaponType};
use super::vocabulary::{Action, Race, Skill, Style, WeaponKind};
use crate::game::{DNetHack, typed};
use crate::paths;

pub const UNKNOWN_TOUCH: &str =
    "Whether an artifact blasts or evades you is not worked out for this game.";

impl Roster for DNetHack {
    fn candidates(&'static self, slot: Slot, params: &Params) -> Vec<Candidate> {
        let trained = |candidate: Candidate| Candidate {
            at_caps: self.caps(&params.with(candidate.changes.iter())),
            ..candidate
        };
        if slot == Slot::Styles {
            return styles(self, params).into_iter().map(trained).collect();
        }
        let held =
            params.filled(paths::WEAPON_NAME).and_then(|name| self.tables.weapons().get(name));
        let launcher =
            held.map(|entry| entry.base).filter(|base| base.kind == WeaponKind::Launcher);
        let fits = |entry: &&Entry<WeaponType>| match slot {
            Slot::Weapons => true,
            Slot::Offhands => matches!(entry.base.kind, WeaponKind::Melee | WeaponKind::Polearm),
            Slot::Missiles => {
                launcher.map_or(entry.base.kind.is_ammunition(), |it| it.takes(entry.base))
            }
            Slot::Styles | Slot::Monsters | Slot::Carried | Slot::Materials => false,
        };
        let path = match slot {
            Slot::Missiles => paths::AMMO_NAME,
            Slot::Offhands => paths::OFFHAND_NAME,
            _ => paths::WEAPON_NAME,
        };
        let candidate = |entry: &Entry<WeaponType>| {
            trained(Candidate::item(path, entry.name(), entry.artifact.is_some()))
        };
        self.tables.weapons().iter().filter(fits).map(candidate).collect()
    }

    fn bare_hands(&self, params: &Params) -> Option<Params> {
        let is_at_reach = typed(params, paths::ACTION) == Some(Action::Apply);
        let emptied = Params::default().with([(paths::WEAPON_NAME, "")]);
        Some(emptied.with(is_at_reach.then_some((paths::ACTION, Action::Melee.name()))))
    }

    fn caps(&'static self, params: &Params) -> Params {
        let role = self.role_in(params);
        let item_at = |path| Weapon::plain(self.tables.weapons(), params.filled(path)?).ok();
        let school_at = |path| {
            let names = self.tables.spells.iter().map(|spell| spell.name.as_str());
            Some(self.tables.spells[names::position(names, params.filled(path)?)?].school)
        };
        let (weapon, offhand) = (item_at(paths::WEAPON_NAME), item_at(paths::OFFHAND_NAME));
        let is_swung = typed(params, paths::ACTION) != Some(Action::Fire);
        let swung_launcher =
            weapon.as_ref().filter(|it| is_swung && it.base.kind == WeaponKind::Launcher);
        let has_two = offhand.is_some() || params.is_on(paths::HERO_TWO_WEAPON);
        let has_a_fist = weapon.is_none() || has_two && offhand.is_none();
        let ammo = item_at(paths::AMMO_NAME);
        let of_the_items =
            [&weapon, &offhand, &ammo].into_iter().flatten().flat_map(Weapon::skills);
        let skills = [
            has_a_fist.then_some(Skill::BareHands),
            swung_launcher.map(Weapon::skill_as_a_club),
            has_two.then_some(Skill::TwoWeapons),
            params.is_on(paths::HERO_RIDING).then_some(Skill::Riding),
            typed(params, paths::STYLE_NAME).map(Style::skill),
            typed(params, paths::SECOND_STYLE_NAME).map(Style::skill),
            school_at(paths::STYLE_SPELL),
            school_at(paths::SECOND_STYLE_SPELL),
        ];
        // The advanced styles cannot be trained at all before their level.
        let level = params.filled(paths::HERO_LEVEL).and_then(|level| level.parse().ok());
        let is_open = |skill: &Skill| {
            level >= Some(ADVANCED_LEVEL) || role.advanced_caps.get(*skill).is_none()
        };
        let skills = of_the_items.chain(skills.into_iter().flatten()).filter(is_open);
        let skills = skills.map(|skill| role.name_for(skill));
        limits::trained(params, skills.filter_map(|skill| Some((skill.name(), role.cap(skill)?))))
    }

    fn obstacles(&'static self, scenario: &Group) -> Vec<Obstacle> {
        let setup = DNetHackSetup::read(self.edition, &self.tables, scenario);
        setup.map(|setup| obstacles(&setup)).unwrap_or_default()
    }

    fn can_reach(&self, params: &Params, path: &str, text: &str) -> bool {
        limits_of(race_in(params)).allow(path, text)
    }

    fn wearable(&'static self, name: &str) -> Option<Wearable> {
        let entry = self.tables.armor().get(name)?;
        Some(Wearable { name: entry.name(), slot: entry.base.slot.name(), kind: ItemKind::Armor })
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
            Deed::Cast | Deed::Zap => return None,
            Deed::Reach => Action::Apply,
            Deed::TargetsMelee => Action::MonsterMelee,
        };
        Some(action.name())
    }

    fn is_the_targets(&self, action: &str) -> bool {
        Action::from_typed(action) == Some(Action::MonsterMelee)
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
        Some(self)
    }
}

fn race_in(params: &Params) -> Race {
    typed(params, paths::HERO_RACE).unwrap_or(Race::Human)
}

/// The highest attributes of each race (role.c `races`).
fn limits_of(race: Race) -> Limits {
    let (of, eighteen) = (Strength::of, Strength::eighteen);
    let (strength, [intelligence, wisdom, dexterity]) = match race {
        Race::Dwarf => (eighteen(100), [16, 16, 20]),
        Race::Elf => (of(18), [20, 20, 20]),
        Race::Gnome => (eighteen(50), [19, 18, 18]),
        Race::Orc => (of(18), [16, 16, 18]),
        Race::Chiropteran => (of(20), [16, 16, 20]),
        Race::Drow => (of(18), [20, 18, 20]),
        Race::Myrkalfr => (of(18), [20, 20, 18]),
        Race::Android => (of(20), [18, 16, 22]),
        Race::Githyanki | Race::Githzerai => (eighteen(50), [20, 20, 18]),
        Race::HalfDragon => (of(25), [20, 20, 10]),
        Race::Vampire => (of(19), [18, 18, 20]),
        Race::YukiOnna => (of(16), [18, 18, 20]),
        Race::Drider => (eighteen(100), [20, 18, 20]),
        Race::Formian => (eighteen(100), [16, 18, 18]),
        // The races that are not worked out are given a human's too.
        _ => (eighteen(100), [18, 18, 18]),
    };
    Limits { strength, intelligence, wisdom, dexterity }
}

fn obstacles(setup: &DNetHackSetup) -> Vec<Obstacle> {
    let mut found = Vec::new();
    if setup.has_a_shield()
        && setup.weapon.as_ref().is_some_and(|it| setup.hero.needs_two_hands_for(it))
    {
        let why = "In play you cannot wield a two-handed weapon with a shield.";
        found.push(Hindrance::Hands.of(Slot::Weapons, why));
    }
    if let Some(why) = setup.why_one_weapon().filter(|_| setup.asks_for_two_weapons()) {
        let why = format!("You cannot fight with two weapons, because {why}.");
        found.push(Hindrance::Pair.of(Slot::Offhands, why));
    }
    for (slot, weapon) in [
        (Slot::Weapons, &setup.weapon),
        (Slot::Offhands, &setup.offhand),
        (Slot::Missiles, &setup.ammo),
    ] {
        if weapon.as_ref().is_some_and(|weapon| weapon.item.artifact.is_some()) {
            found.push(Hindrance::Unknown.of(slot, UNKNOWN_TOUCH));
        }
    }
    for choice in setup.chosen.iter().filter(|choice| !choice.is_second) {
        let why = setup.why_off(choice).map(|why| format!("The {} style {why}.", choice.style));
        found.extend(why.map(|why| Hindrance::Style.of(Slot::Styles, why)));
    }
    found
}

/// Returns one candidate for each style, with any equipment that the form would add for it. The
/// eldritch style gets one candidate for each spell.
fn styles(game: &'static DNetHack, params: &Params) -> Vec<Candidate> {
    let mut styles = Vec::new();
    for &style in Style::ALL {
        let mut chosen = params.with([(paths::STYLE_NAME, style.name())]);
        chosen.remove(paths::STYLE_SPELL);
        let needed = game.suggestions(&chosen).only(&|path| is_within(path, paths::HERO_WORN));
        let changes = chosen.with(needed.iter()).changes_from(params);
        if style == Style::Eldritch {
            styles.extend(game.tables.spells.iter().map(|spell| {
                let changes = changes.with([(paths::STYLE_SPELL, spell.name.as_str())]);
                Candidate::new(format!("{style}: {}", spell.name), changes)
            }));
        } else {
            let shield = needed.iter().next();
            let with = shield.map(|(_, shield)| format!(", with a {shield}")).unwrap_or_default();
            styles.push(Candidate::new(format!("{style}{with}"), changes));
        }
    }
    styles
}
