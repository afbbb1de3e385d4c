//! The monster's panel, as a target and as an attacker.

use hitdice_format::fields;
use hitdice_format::scenario::Field;
use hitdice_game::page::{Catalog, Control, Row, Section};

use super::Builder;
use crate::fields::*;
use crate::page::controls::chosen;
use crate::rules::{bonuses, hit_points};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, Gear, Trait};
use crate::{actions, paths};

impl Builder<'_> {
    pub fn target(&self) -> Section {
        let (make, monster) = (&self.make, self.setup.as_ref().map(|setup| &setup.monster));
        let level =
            monster.map(|monster| monster.level).or(self.species.map(|species| species.level));
        let ac = self
            .species
            .map(|species| species.ac - monster.map_or(0, |monster| monster.worn.protection()));
        let dice = self
            .species
            .zip(level)
            .map(|(species, level)| hit_points::dice(&self.edition.rules, species, level));
        let number = |field: &Field, default| {
            Control::by_default(self.params(), paths::MONSTER, field, default)
        };
        let mut ac = number(&MONSTER_AC, ac);
        if monster.is_some_and(|monster| monster.gear != Gear::None) {
            ac = ac.hinting("by kit".to_owned());
        }
        let hit_points = number(&MONSTER_HP, dice.as_ref().map(|dice| dice.mean() as i32))
            .hinting(dice.map(|dice| dice.to_string()).unwrap_or_default());

        let mut situation = self.distance_and_gear();
        let is_studied = self
            .setup
            .as_ref()
            .is_some_and(|setup| actions::strikes(setup).iter().any(bonuses::studies_anatomy));
        situation.extend(make.row(
            paths::MONSTER,
            if is_studied || self.params().filled(paths::MONSTER_PREVIOUS_KILLS).is_some() {
                fields![PREVIOUS_KILLS]
            } else {
                &[]
            },
        ));
        let rows = vec![
            self.species_picker(),
            vec![self.level(), ac, hit_points],
            situation,
            make.row(paths::MONSTER, fields![LEVEL_FROM_DEPTH]),
        ];
        let mut more = vec![
            make.row(paths::MONSTER, fields![STATUS]),
            make.weapon_picker(paths::MONSTER_WEAPON, "Wields", Some("nothing")),
        ];
        more.extend(make.outfit(paths::MONSTER, fields![ENCHANTMENT, EROSION]));
        Section::new("Target", rows, more)
    }

    pub fn monster_as_attacker(&self) -> Section {
        let facts = std::iter::once(self.level()).chain(self.distance_and_gear()).collect();
        let rows = vec![
            self.species_picker(),
            facts,
            self.make.row(paths::MONSTER, fields![LEVEL_FROM_DEPTH]),
        ];
        Section::new("Monster", rows, self.make.outfit(paths::MONSTER, &[]))
    }

    fn species_picker(&self) -> Row {
        vec![Control::picker(
            self.params(),
            paths::MONSTER_NAME,
            MONSTER.label,
            Catalog::Monsters,
            None,
        )]
    }

    fn level(&self) -> Control {
        match self.is_level_from_depth() {
            true => Control::of(self.params(), paths::HERO, &DEPTH),
            false => Control::by_default(
                self.params(),
                paths::MONSTER,
                &MONSTER_LEVEL,
                self.species.map(|species| species.level),
            ),
        }
    }

    fn distance_and_gear(&self) -> Row {
        let is_ranged = matches!(self.action, Action::Fire | Action::Cast | Action::MonsterFire);
        let has_kit = self.species.is_some_and(|species| species.traits.has(Trait::RoyalKit))
            || chosen(self.params(), paths::MONSTER, &GEAR).is_some_and(|gear| gear != Gear::None);
        let distance = is_ranged.then(|| {
            Control::by_default(
                self.params(),
                paths::MONSTER,
                &DISTANCE,
                Some(NetHackSetup::USUAL_DISTANCE),
            )
        });
        distance
            .into_iter()
            .chain(has_kit.then(|| Control::of(self.params(), paths::MONSTER, &GEAR)))
            .collect()
    }
}
