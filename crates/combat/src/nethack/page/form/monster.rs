//! The monster's panel, as a target and as an attacker.

use super::Builder;
use crate::nethack::actions;
use crate::nethack::fields::*;
use crate::nethack::page::choices::MONSTERS;
use crate::nethack::page::controls::chosen;
use crate::nethack::rules::{bonuses, hit_points};
use crate::nethack::setup::Setup;
use crate::nethack::vocabulary::{Action, Gear, Trait};
use crate::page::{Control, Row, Section};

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
            .map(|(species, level)| hit_points::dice(self.edition, species, level));
        let number = |field, default| Control::by_default(self.params(), "monster", field, default);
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
            "monster",
            if is_studied || self.params().filled("monster.previous_kills").is_some() {
                &[PREVIOUS_KILLS]
            } else {
                &[]
            },
        ));
        let rows = vec![
            self.species_picker(),
            vec![self.level(), ac, hit_points],
            situation,
            make.row("monster", &[LEVEL_FROM_DEPTH]),
        ];
        let mut more = vec![
            make.row("monster", &[STATUS]),
            make.weapon_picker("monster.weapon", "Wields", Some("nothing")),
        ];
        more.extend(make.outfit("monster", &[ENCHANTMENT, EROSION]));
        Section::new("Target", rows, more)
    }

    pub fn monster_as_attacker(&self) -> Section {
        let facts = std::iter::once(self.level()).chain(self.distance_and_gear()).collect();
        let rows =
            vec![self.species_picker(), facts, self.make.row("monster", &[LEVEL_FROM_DEPTH])];
        Section::new("Monster", rows, self.make.outfit("monster", &[]))
    }

    fn species_picker(&self) -> Row {
        vec![Control::picker(self.params(), "monster.name", MONSTER.label, MONSTERS, None)]
    }

    fn level(&self) -> Control {
        match self.is_level_from_depth() {
            true => Control::of(self.params(), "hero", &DEPTH),
            false => Control::by_default(
                self.params(),
                "monster",
                &MONSTER_LEVEL,
                self.species.map(|species| species.level),
            ),
        }
    }

    fn distance_and_gear(&self) -> Row {
        let is_ranged = matches!(self.action, Action::Fire | Action::Cast | Action::MonsterFire);
        let has_kit = self.species.is_some_and(|species| species.traits.has(Trait::RoyalKit))
            || chosen::<Gear>(self.params(), "monster", &GEAR) != Gear::None;
        let distance = is_ranged.then(|| {
            Control::by_default(self.params(), "monster", &DISTANCE, Some(Setup::USUAL_DISTANCE))
        });
        distance
            .into_iter()
            .chain(has_kit.then(|| Control::of(self.params(), "monster", &GEAR)))
            .collect()
    }
}
