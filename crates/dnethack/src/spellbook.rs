//! The chance to fail at each spell of the eldritch style, whether or not that style is chosen.

use hitdice_format::scenario::{Group, Params, join};
use hitdice_format::{Named, Refusal, fields};
use hitdice_game::{Caster, CastersControls, Spell, Spellbook};

use crate::fields::{LEVEL, SECOND_STYLE, SPELL, STYLE};
use crate::game::DNetHack;
use crate::page::Builder;
use crate::rules::spell_chance;
use crate::setup::DNetHackSetup;
use crate::vocabulary::{Action, Skill, Style};
use crate::{notes, paths, tables};

const ONLY_THESE: &str = "In this game only the spells of the eldritch style are worked out. Power \
                          is what one cast through your weapon takes.";

impl Spellbook for DNetHack {
    fn caster(&'static self, scenario: &Group) -> Result<Caster, Refusal> {
        let setup = DNetHackSetup::read(self.edition, &self.tables, scenario)?;
        let spells = &self.tables.spells;
        let weapon = setup.weapon.iter().filter(|weapon| spell_chance::counts(&setup, weapon));
        let items = setup.hero.worn.0.iter().map(|it| it.item).chain(weapon.map(|it| it.item));
        let listed = |spell: &'static tables::Spell| Spell {
            name: &spell.name,
            level: spell.level,
            skill: spell.school.name(),
            power: spell.level,
        };
        Ok(Caster {
            spells: spells.iter().map(listed).collect(),
            chosen: setup.spell().map(|spell| &*spell.name),
            gear: items.map(|item| item.name.to_owned()).collect(),
            notes: notes::of_a_caster(&setup, scenario, &self.schools()),
            remarks: vec![ONLY_THESE.to_owned()],
            failures_without: Box::new(move |places| {
                let setup = setup.without_gear(places);
                spells.iter().map(|spell| 100 - spell_chance::percent(&setup, spell)).collect()
            }),
        })
    }

    fn controls(&'static self, params: &Params, scenario: Option<&Group>) -> CastersControls {
        let make = Builder::checked(self, params, scenario);
        CastersControls {
            attributes: [make.casting_attributes(), make.row(paths::HERO, fields![LEVEL])].concat(),
            schools: self.schools().into_iter().map(|school| make.skill(school)).collect(),
        }
    }

    /// The eldritch style takes the place of an advanced style, and joins a basic one.
    fn to_cast(&'static self, spell: &str, params: &Params) -> Params {
        let form = Builder::new(self, params);
        let advanced = form.chosen().find(|(_, style)| style.is_advanced()).map(|(path, _)| path);
        let has_first = form.chosen().any(|(path, _)| path == STYLE.key);
        let group = advanced.unwrap_or(if has_first { SECOND_STYLE.key } else { STYLE.key });
        let (name, its_spell) = (join(group, "name"), join(group, SPELL.key));
        let strikes = matches!(form.action, Action::Melee | Action::Apply);
        let style = [(&*its_spell, spell), (&*name, Style::Eldritch.name())];
        Params::default().with(style).with((!strikes).then_some((paths::ACTION, "")))
    }
}

impl DNetHack {
    fn schools(&self) -> Vec<Skill> {
        let has_spells = |skill: &Skill| self.tables.spells.iter().any(|it| it.school == *skill);
        Skill::ALL.iter().copied().filter(has_spells).collect()
    }
}
