//! The Hero panel: three rows in view, and under More all else that either side's blows read.

use crate::controls::Spot;
use hitdice_format::{Named, fields};
use hitdice_game::page::{Catalog, Control, Row, Section};

use super::Builder;
use crate::fields::*;
use crate::paths;
use crate::tables::{Artifact, Gifts};
use crate::vocabulary::{Action, Alignment, Attribute, Power, Skill};

impl Builder<'_> {
    /// It may repeat controls that other panels have.
    pub fn hero(&self) -> Section {
        let (make, row) = (&self.make, |fields| self.make.row(paths::HERO, fields));
        let by_wisdom = make.role.casting.attribute == Attribute::Wisdom;
        let most_read: &[_] = match self.action {
            Action::Cast if by_wisdom => fields![WISDOM, INTELLIGENCE, DEXTERITY],
            Action::Cast => fields![INTELLIGENCE, DEXTERITY, LUCK],
            _ => fields![STRENGTH, DEXTERITY, LUCK],
        };
        let rows = vec![make.character(self.edition), self.health(), row(most_read)];

        let mut more = vec![self.resistances(), row(fields![STRENGTH, LUCK])];
        if self.action == Action::Cast {
            more[1].extend(row(fields![POWER]));
        }
        more.push(row(fields![INCREASE_ACCURACY, INCREASE_DAMAGE]));
        let alignment = Control::of(self.params(), paths::HERO, &ALIGNMENT)
            .among(self.edition.heroes.alignments, Alignment::Neutral.name());
        more.push([vec![alignment], row(fields![ENCUMBRANCE])].concat());
        more[3].extend(row(fields![INTELLIGENCE]));
        more.extend([self.stamina(), self.intrinsics(), self.carrying()]);
        let mut riding = row(fields![RIDING]);
        riding.extend(self.params().is_on(paths::HERO_RIDING).then(|| make.skill(Skill::Riding)));
        more.extend([riding, self.polymorph()]);
        more.extend(make.own(Spot::Hero));
        if self.params().filled(paths::HERO_FORM).is_some() {
            more.push(row(fields![DEPTH]));
        }
        if !matches!(self.action, Action::Melee | Action::Fire | Action::Apply) {
            more.extend(self.arms());
        }
        more.extend(make.other_skills(&self.skills()));
        Section::new("You", rows, more)
    }

    /// The hit points, their maximum and the AC.
    fn health(&self) -> Row {
        let mut row = self.make.row(paths::HERO, fields![HERO_HP, HERO_AC]);
        row.insert(1, self.number(&HERO_HP_MAX, |hero| hero.hit_points).labelled("Maximum"));
        row
    }

    /// What the hero holds, for an action that is not made with it. They strike back with it in a
    /// whole fight, and an artifact may protect them.
    fn arms(&self) -> Vec<Row> {
        let make = &self.make;
        vec![
            make.weapon_picker(paths::WEAPON, "Wields", Some("nothing")),
            make.condition(paths::WEAPON),
            make.make_of(paths::WEAPON),
            make.weapon_picker(paths::OFFHAND, OFFHAND.label, Some("nothing")),
            make.condition(paths::OFFHAND),
            make.make_of(paths::OFFHAND),
            self.melee_skills().into_iter().map(|skill| make.skill(skill)).collect(),
        ]
    }

    fn polymorph(&self) -> Row {
        if !self.edition.coverage.forms && self.params().filled(paths::HERO_FORM).is_none() {
            return Row::new();
        }
        vec![Control::picker(
            self.params(),
            paths::HERO_FORM,
            FORM.label,
            Catalog::Monsters,
            Some("your own form"),
        )]
    }

    /// Check boxes for the artifacts that act from the pack.
    fn carrying(&self) -> Row {
        let counts = |artifact: &&Artifact| {
            let Gifts { resistances, properties, .. } = artifact.gives_carried;
            artifact.powers.has(Power::DoublesSpells)
                || resistances.iter().next().is_some()
                || properties.iter().next().is_some()
        };
        let artifacts = self.make.tables.artifacts.iter().filter(counts);
        let names: Vec<&str> = artifacts.map(|artifact| artifact.name.as_str()).collect();
        vec![Control::of(self.params(), paths::HERO, &CARRYING).any_of(&names)]
    }
}
