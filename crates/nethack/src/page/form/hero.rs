//! The Hero panel, for a hero who attacks and for one who is attacked.

use hitdice_format::{Named, fields};
use hitdice_game::page::{Catalog, Control, Row, Section};

use super::Builder;
use crate::fields::*;
use crate::paths;
use crate::tables::{Artifact, Gifts};
use crate::vocabulary::{Action, Attribute, Element, Power, Property, Skill};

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
            rows.extend(self.has_fights().then(|| self.health()));
            rows.extend(make.outfit(paths::HERO, &[]));
            if self.has_fights() {
                more.extend(self.power_and_melee());
            }
        } else if self.action == Action::PetMelee {
            more.extend([row(fields![ALIGNMENT]), self.polymorph()]);
        } else {
            rows.push(row(fields![STRENGTH, DEXTERITY, LUCK]));
            rows.extend(self.has_fights().then(|| self.health()));
            more.push(row(fields![INCREASE_ACCURACY, INCREASE_DAMAGE]));
            more.push(row(match self.action {
                Action::Melee if self.has_fights() => fields![ALIGNMENT, ENCUMBRANCE, INTELLIGENCE],
                Action::Melee => fields![ALIGNMENT, ENCUMBRANCE],
                _ => fields![ALIGNMENT],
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
        if self.has_fights() {
            more.extend([
                self.stamina(),
                self.resistances(),
                self.intrinsics(),
                self.carrying_in_a_fight(),
            ]);
        }
        Section::new("Hero", rows, more)
    }

    /// The panel of a hero who is attacked, and who strikes back in the whole fight.
    pub fn hero_in_a_fight(&self) -> Section {
        let (make, row) = (&self.make, |fields| self.make.row(paths::HERO, fields));
        let rows = vec![make.character(self.edition), self.health(), self.resistances()];
        let mut more = vec![
            self.stamina(),
            self.intrinsics(),
            self.carrying_in_a_fight(),
            row(fields![STRENGTH, DEXTERITY, LUCK]),
            row(fields![INCREASE_ACCURACY, INCREASE_DAMAGE]),
            row(fields![INTELLIGENCE, ALIGNMENT, ENCUMBRANCE]),
            self.polymorph(),
            make.weapon_picker(paths::WEAPON, "Wields", Some("nothing")),
            make.condition(paths::WEAPON),
            make.weapon_picker(paths::OFFHAND, OFFHAND.label, Some("nothing")),
            make.condition(paths::OFFHAND),
            self.melee_skills().into_iter().map(|skill| make.skill(skill)).collect(),
        ];
        more.extend(make.outfit(paths::HERO, &[]));
        more.extend(self.is_riding().then(|| row(fields![RIDING])));
        Section::new("Hero", rows, more)
    }

    /// The panel of a hero who is attacked, in an edition without whole fights.
    pub fn hero_as_target(&self) -> Section {
        let (make, row) = (&self.make, |fields| self.make.row(paths::HERO, fields));
        let resistances = Control::of(self.params(), paths::HERO, &RESISTANCES)
            .any_of(&RESISTANCES_THAT_COUNT.map(Element::name))
            .labelled("Resistances, beyond those of role and race");
        let rows =
            vec![make.character(self.edition), row(fields![HERO_AC, HERO_HP]), vec![resistances]];
        let mut more = vec![
            self.carrying(|it| it.gives_carried.properties.has(Property::HalfPhysicalDamage)),
            row(fields![ALIGNMENT]),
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

    /// A caster's power. If it can run out, the fight goes on with the weapon, which is then shown too.
    fn power_and_melee(&self) -> Vec<Row> {
        let make = &self.make;
        let mut rows = vec![make.row(paths::HERO, fields![POWER, LUCK])];
        if rows[0][0].is_set() {
            rows[0].extend(make.row(paths::HERO, fields![STRENGTH]));
            let is_in_the_attack_panel = self.edition.rules.spells.quarterstaff_aid > 0;
            if !is_in_the_attack_panel {
                rows.push(make.weapon_picker(paths::WEAPON, "Wields", Some("nothing")));
            }
            rows.push(make.condition(paths::WEAPON));
        }
        rows
    }

    fn carrying_in_a_fight(&self) -> Row {
        self.carrying(|artifact| {
            let Gifts { resistances, properties, .. } = artifact.gives_carried;
            artifact.powers.has(Power::DoublesSpells)
                || resistances.iter().next().is_some()
                || properties.iter().next().is_some()
        })
    }

    fn is_riding(&self) -> bool {
        self.params().is_on(paths::HERO_RIDING)
    }
}
