//! The monster's panel, as a target and as an attacker.

use crate::combatants::Monster;
use hitdice_format::{Named, fields};
use hitdice_game::page::{Catalog, Control, Row, Section};

use super::{Builder, FROM_ITS_GEAR};
use crate::fields::*;
use crate::page::edits;
use crate::panels::gear::Survey;
use crate::rules::{bonuses, hit_points};
use crate::setup::NetHackSetup;
use crate::tables::{Attack, Species};
use crate::vocabulary::{Action, Gear};
use crate::{actions, paths};

impl Builder<'_> {
    pub fn target(&self) -> Section {
        let (make, survey) = (&self.make, self.setup.as_ref().and_then(Survey::of));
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
            vec![self.level(), self.armor_class(survey.as_ref()), self.hit_points()],
            situation,
            self.attacks(),
        ];
        let mut more = vec![
            remark(survey.as_ref()),
            make.row(paths::MONSTER, fields![LEVEL_FROM_DEPTH]),
            make.row(paths::MONSTER, fields![STATUS]),
        ];
        more.extend(self.in_a_fight());
        let nothing = if survey.is_some() { FROM_ITS_GEAR } else { "nothing" };
        more.push(make.weapon_picker(paths::MONSTER_WEAPON, "Wields", Some(nothing)));
        more.push(make.make_of(paths::MONSTER_WEAPON));
        more.extend(make.outfit(paths::MONSTER, fields![ENCHANTMENT, EROSION]));
        Section::new("Against", rows, more)
    }

    pub fn monster_as_attacker(&self) -> Section {
        let survey = self.setup.as_ref().and_then(Survey::of);
        let rows = vec![
            self.species_picker(),
            vec![self.level(), self.armor_class(survey.as_ref()), self.hit_points()],
            self.distance_and_gear(),
            self.attacks(),
        ];
        let mut more =
            vec![remark(survey.as_ref()), self.make.row(paths::MONSTER, fields![LEVEL_FROM_DEPTH])];
        more.extend(self.in_a_fight());
        more.extend(self.make.outfit(paths::MONSTER, &[]));
        Section::new("Against", rows, more)
    }

    /// The controls that count mainly in a whole fight.
    fn in_a_fight(&self) -> Vec<Row> {
        let given = self.params().filled(paths::MONSTER_HP).and_then(|text| text.parse().ok());
        let most = Control::by_default(self.params(), paths::MONSTER, &MONSTER_HP_MAX, given);
        let row = |fields| self.make.row(paths::MONSTER, fields);
        let has_specials = self.edition.rules.rounds.has_special_attacks;
        vec![
            vec![most],
            row(if has_specials {
                fields![MONSTER_SPEED, CANCELLED]
            } else {
                fields![MONSTER_SPEED]
            }),
            row(if self.edition.coverage.gear { fields![AS_MET] } else { &[] }),
        ]
    }

    fn armor_class(&self, survey: Option<&Survey<'_>>) -> Control {
        let of =
            |it: &Monster| self.edition.rules.generation.usual_ac(it.species, &it.worn, it.level);
        let own = self
            .setup
            .as_ref()
            .map(|setup| of(&setup.monster))
            .or(self.species.map(|species| species.ac));
        let usual = survey.map(Survey::typical_ac).or(own);
        let control = Control::by_default(self.params(), paths::MONSTER, &MONSTER_AC, usual);
        match survey {
            Some(survey) if survey.ac.min() < survey.ac.max() => {
                control.hinting("by kit".to_owned())
            }
            _ => control,
        }
    }

    fn hit_points(&self) -> Control {
        let dice = self.species.map(|species| {
            let level = self.setup.as_ref().map_or(species.level, |setup| setup.monster.level);
            hit_points::dice(&self.edition.rules, species, level)
        });
        let mean = dice.as_ref().map(|dice| dice.mean() as i32);
        // Long dice would push the control onto a line of its own on a phone.
        let dice = dice.map(|dice| dice.to_string()).filter(|text| text.chars().count() <= 8);
        let hint = dice.or(mean.map(|mean| format!("≈{mean}")));
        Control::by_default(self.params(), paths::MONSTER, &MONSTER_HP, mean)
            .hinting(hint.unwrap_or_default())
    }

    fn attacks(&self) -> Row {
        let line = |it: &Species| {
            Control::attacks(it.speed, it.attacks.iter().map(Attack::describe).collect())
        };
        self.species.map(line).into_iter().collect()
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
        let is_ranged = matches!(
            self.action,
            Action::Fire
                | Action::Cast
                | Action::Zap
                | Action::MonsterFire
                | Action::MonsterBreathe
        );
        let usual = Some(NetHackSetup::USUAL_DISTANCE);
        let distance =
            is_ranged.then(|| Control::by_default(self.params(), paths::MONSTER, &DISTANCE, usual));
        distance.into_iter().chain(self.gear()).collect()
    }

    /// The menu of gear, if the species is generated with any or the player has chosen some.
    fn gear(&self) -> Option<Control> {
        let kits =
            self.species.map(|species| self.make.tables.kits_of(species)).unwrap_or_default();
        let said = self.params().filled(paths::MONSTER_GEAR);
        if kits.is_empty() && said.is_none_or(|gear| gear == Gear::None.name()) {
            return None;
        }
        let mut offered = Gear::NAMES.to_vec();
        offered.retain(|&gear| {
            gear != Gear::ThroneRoom.name() || kits.iter().any(|kit| kit.in_a_throne_room)
        });
        let usual =
            if edits::is_gear_the_default(self.params()) { Gear::Generated } else { Gear::None };
        Some(Control::of(self.params(), paths::MONSTER, &GEAR).among(&offered, usual.name()))
    }
}

/// Says what gear is typical, and what is the worst.
fn remark(survey: Option<&Survey<'_>>) -> Row {
    survey.map(|survey| Control::remark("gear", survey.summary())).into_iter().collect()
}
