//! Every spell's chance to fail, as the game's menu of spells lists it (spell.c `dospellmenu`).

use hitdice_dice::explained;
use hitdice_format::scenario::{Group, Params};
use hitdice_format::{Named, Refusal, fields};
use hitdice_game::{Caster, CastersControls, Spell, Spellbook};

use crate::combatants::{Armor, Hero};
use crate::controls::Controls;
use crate::fields::{INTELLIGENCE, LEVEL, WISDOM};
use crate::game::NetHack;
use crate::rules::{RuleSet, casting};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, Attribute, ItemTrait, Skill};
use crate::{notes, paths, tables};

impl Spellbook for NetHack {
    fn caster(&'static self, scenario: &Group) -> Result<Caster, Refusal> {
        let setup = NetHackSetup::read(self.edition, &self.tables, scenario)?;
        let (rules, spells) = (&self.edition.rules, &self.tables.spells);
        let (notes, hero) = (notes::of_a_caster(&setup, &self.schools()), setup.hero);
        let staff = hero.weapon.filter(|weapon| {
            weapon.base.skill == Skill::Quarterstaff && rules.spells.quarterstaff_aid > 0
        });
        let worn = hero.worn.0.iter().map(|piece| piece.item.name());
        let listed = |spell: &'static tables::Spell| Spell {
            name: &spell.name,
            level: spell.level,
            skill: spell.skill.name(),
            power: spell.power,
        };
        Ok(Caster {
            spells: spells.iter().map(listed).collect(),
            chosen: setup.spell.filter(|_| setup.action == Action::Cast).map(|it| &*it.name),
            gear: worn.chain(staff.map(|staff| staff.name())).map(str::to_owned).collect(),
            notes,
            remarks: hero.worn.0.iter().filter_map(remark_on_brilliance).collect(),
            failures_without: Box::new(move |places| {
                let hero = without(&hero, places);
                spells.iter().map(|spell| failure(rules, &hero, spell)).collect()
            }),
        })
    }

    fn controls(&'static self, params: &Params, _: Option<&Group>) -> CastersControls {
        let make = Controls::new(self, params);
        let attributes = match make.role.casting.attribute {
            Attribute::Intelligence => fields![INTELLIGENCE, LEVEL],
            Attribute::Wisdom => fields![WISDOM, LEVEL],
        };
        CastersControls {
            attributes: make.row(paths::HERO, attributes),
            schools: self.schools().into_iter().map(|school| make.skill(school)).collect(),
        }
    }

    fn to_cast(&'static self, spell: &str, _: &Params) -> Params {
        Params::default().with([(paths::SPELL, spell), (paths::ACTION, Action::Cast.name())])
    }
}

impl NetHack {
    fn schools(&self) -> Vec<Skill> {
        let has_spells = |skill: &Skill| self.tables.spells.iter().any(|it| it.skill == *skill);
        Skill::ALL.iter().copied().filter(has_spells).collect()
    }
}

fn failure(rules: &RuleSet, caster: &Hero, spell: &tables::Spell) -> i32 {
    let is_special = spell.name == caster.role.casting.special_spell;
    let attempt = &casting::Attempt { rules, caster, spell, is_special };
    let penalty = explained(|dice| casting::penalty(dice, attempt)).0.min();
    let difficulty = explained(|dice| casting::difficulty(dice, attempt)).0.min();
    100 - explained(|dice| casting::success(dice, attempt, penalty, difficulty)).0.min()
}

/// The hero without the armor at these places. The place after the armor is the weapon's.
fn without(hero: &Hero, places: &[usize]) -> Hero {
    let mut bare = hero.clone();
    bare.weapon = hero.weapon.filter(|_| !places.contains(&hero.worn.0.len()));
    bare.worn.0.clear();
    for (place, piece) in hero.worn.0.iter().enumerate() {
        if places.contains(&place) {
            for attribute in [&mut bare.intelligence, &mut bare.wisdom] {
                *attribute = (*attribute - brilliance(piece)).clamp(3, 25);
            }
        } else {
            bare.worn.0.push(*piece);
        }
    }
    bare
}

/// What a piece adds to Intelligence and Wisdom (do_wear.c `adj_abon`). A scenario gives those as
/// the status line shows them, so this is already in them.
fn brilliance(piece: &Armor) -> i32 {
    if piece.item.base.traits.has(ItemTrait::Brilliance) { piece.enchantment } else { 0 }
}

fn remark_on_brilliance(piece: &Armor) -> Option<String> {
    let (bonus, name) = (brilliance(piece), piece.item.name().trim_start_matches("The "));
    let way = if bonus > 0 { "lower" } else { "higher" };
    (bonus != 0).then(|| {
        let by = bonus.abs();
        format!("Without the {name}, your Intelligence and Wisdom are taken to be {by} {way}.")
    })
}
