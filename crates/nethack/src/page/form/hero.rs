//! The Hero panel, for a hero who attacks and for one who is attacked.

use hitdice_format::{Named, fields};
use hitdice_game::page::{Catalog, Control, Row, Section};

use super::Builder;
use crate::fields::*;
use crate::paths;
use crate::tables::Artifact;
use crate::vocabulary::{Action, Attribute, Element, Power, Property, Role, Skill};

/// The resistances that can change what a monster's blow takes.
const RESISTANCES_THAT_COUNT: [Element; 7] = [
    Element::Poison,
    Element::Fire,
    Element::Cold,
    Element::Shock,
    Element::Acid,
    Element::DrainLife,
    Element::Magic,
];

impl Builder<'_> {
    pub fn hero(&self) -> Section {
        let (make, row) = (&self.make, |fields| self.make.row(paths::HERO, fields));
        let mut rows = vec![make.character(self.edition)];
        let mut more = Vec::new();
        if self.action == Action::Cast {
            let by_wisdom = make.role.casting.attribute == Attribute::Wisdom;
            rows.push(row(if by_wisdom {
                fields![WISDOM, INTELLIGENCE, DEXTERITY]
            } else {
                fields![INTELLIGENCE, DEXTERITY]
            }));
            rows.extend(make.outfit(paths::HERO, &[]));
            rows.extend(
                (make.role.name == Role::Knight)
                    .then(|| self.carrying(|it| it.powers.has(Power::DoublesSpells))),
            );
        } else if self.action == Action::PetMelee {
            more.extend([row(fields![ALIGNMENT]), self.polymorph()]);
        } else {
            rows.push(row(fields![STRENGTH, DEXTERITY, LUCK]));
            more.push(row(fields![INCREASE_ACCURACY, INCREASE_DAMAGE]));
            more.push(row(if self.action == Action::Melee {
                fields![ALIGNMENT, ENCUMBRANCE]
            } else {
                fields![ALIGNMENT]
            }));
            more.push(
                row(fields![RIDING])
                    .into_iter()
                    .chain(self.is_riding().then(|| make.skill(Skill::Riding)))
                    .collect(),
            );
            more.push(self.polymorph());
            let needs_depth = self.action == Action::Melee
                && self.params().filled(paths::HERO_FORM).is_some()
                && !self.is_level_from_depth();
            more.extend(needs_depth.then(|| row(fields![DEPTH])));
            more.extend(make.outfit(
                paths::HERO,
                if self.edition.rules.unarmed.gloves_enchant_fists {
                    fields![ENCHANTMENT, BEATITUDE]
                } else {
                    fields![BEATITUDE]
                },
            ));
        }
        let riding = (self.is_riding() && !matches!(self.action, Action::Cast | Action::PetMelee))
            .then_some(Skill::Riding);
        more.extend(
            make.other_skills(&self.skills().into_iter().chain(riding).collect::<Vec<_>>()),
        );
        Section::new("Hero", rows, more)
    }

    pub fn hero_as_target(&self) -> Section {
        let (make, row) = (&self.make, |fields| self.make.row(paths::HERO, fields));
        let resistances = Control::of(self.params(), paths::HERO, &RESISTANCES)
            .any_of(&RESISTANCES_THAT_COUNT.map(Element::name))
            .labelled("Resistances, beyond those of role and race");
        let rows =
            vec![make.character(self.edition), row(fields![HERO_AC, HERO_HP]), vec![resistances]];
        let catching =
            self.action == Action::MonsterFire && self.edition.rules.defenses.catches_missiles;
        let mut more = vec![
            self.carrying(|it| it.gives_carried.properties.has(Property::HalfPhysicalDamage)),
            row(if catching { fields![DEXTERITY, ENCUMBRANCE] } else { fields![ALIGNMENT] }),
            self.polymorph(),
            make.weapon_picker(paths::WEAPON, "Wields", Some("nothing")),
        ];
        more.extend(make.outfit(paths::HERO, &[]));
        more.extend(self.is_riding().then(|| row(fields![RIDING])));
        Section::new("Hero", rows, more)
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

    /// Check boxes for the artifacts that act from the pack in a way that `counts`.
    fn carrying(&self, counts: fn(&Artifact) -> bool) -> Row {
        let artifacts = self.make.tables.artifacts.iter().filter(|artifact| counts(artifact));
        let names: Vec<&str> = artifacts.map(|artifact| artifact.name.as_str()).collect();
        vec![Control::of(self.params(), paths::HERO, &CARRYING).any_of(&names)]
    }

    fn is_riding(&self) -> bool {
        self.params().is_on(paths::HERO_RIDING)
    }
}
