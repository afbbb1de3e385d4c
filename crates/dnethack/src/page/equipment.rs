//! Builds the form's Equipment section: a row for each slot of armor, and the AC that they give.

use hitdice_format::names::list;
use hitdice_format::scenario::Group;
use hitdice_format::{Named, fields};
use hitdice_game::page::{Control, Row, Section};
use hitdice_roguelike::gear_figures::GearFigures;
use hitdice_roguelike::slots::{self, Place};

use super::form::Builder;
use crate::fields::*;
use crate::game::DNetHack;
use crate::rules::hero_ac;
use crate::setup::{Chosen, Hero, Weapon};
use crate::vocabulary::{ItemTrait, Skill, Slot, Style};

/// A hero, who can be read even while the monster is unknown, with the AC that their gear gives.
pub struct Wearer {
    hero: Hero,
    ac: i32,
}

impl Wearer {
    pub fn read(game: &'static DNetHack, scenario: &Group) -> Option<Self> {
        let tables = &game.tables;
        let hero = Hero::read(tables, scenario.group_or_defaults(&HERO)).ok()?;
        let weapon = scenario.group(&WEAPON).and_then(|it| Weapon::read(tables.weapons(), it).ok());
        let styles = Chosen::read(tables, scenario).unwrap_or_default();
        let is_bashing = styles.iter().any(|chosen| chosen.style == Style::ShieldBash);
        Some(Self { ac: hero_ac::from_gear(&hero, weapon.as_ref(), is_bashing), hero })
    }

    pub fn figures(&self) -> GearFigures {
        let mut figures = GearFigures::default();
        if self.ac != 10 || !self.hero.worn.0.is_empty() {
            figures.add_ac(self.ac, self.hero.ac);
        }
        figures
    }

    /// Says what the AC leaves out: the usual things, and whatever is unusual about these pieces.
    fn sum_up(&self) -> String {
        let mut unusual = Vec::new();
        for piece in &self.hero.worn.0 {
            let item = piece.item;
            if item.artifact.is_some()
                || item.material != item.usual_material
                || piece.base.traits.has(ItemTrait::Special)
            {
                unusual.push(item.name);
            }
        }
        let unusual = match list(unusual, "or") {
            names if names.is_empty() => names,
            names => format!(" So is anything special about your {names}."),
        };
        format!(
            "With this armor and your Dexterity: AC {}. Rings, amulets, belts, protection, spirits, \
             parrying weapons and DR are left out.{unusual} If your status line shows another AC, \
             enter that.",
            self.ac
        )
    }
}

impl Builder<'_> {
    /// If one of the `others` has the shield's picker, the shield's row only says so.
    pub fn equipment(&self, wearer: Option<Wearer>, others: &[Section]) -> Section {
        let mut rows = Vec::new();
        for place in self.places() {
            let mut row = self.slot(&place);
            let is_elsewhere = |control: &Control| others.iter().any(|it| it.has(&control.path));
            if is_elsewhere(&row[0]) {
                let name = self.name_of(&place.piece).unwrap_or("none");
                row[0] = Control::remark("shield", format!("Shield: {name} (beside your weapon)"));
            }
            row.retain(|control| !is_elsewhere(control));
            rows.push(row);
        }
        if let Some(wearer) = wearer {
            rows.push(vec![Control::remark("equipment", wearer.sum_up())]);
            rows.push(wearer.figures().differences(self.params));
        }
        Section::new(Section::EQUIPMENT, rows, Vec::new())
    }

    /// Returns the path of the hero's shield in the list of worn armor, or of the entry that one
    /// would get.
    pub fn shield_path(&self) -> String {
        let mut places = self.places().into_iter();
        let shield = places.find(|place| place.slot == Some(Slot::Shield.name()));
        shield.map(|place| place.piece).unwrap_or_default()
    }

    fn places(&self) -> Vec<Place> {
        let slot_of = |name: &str| Some(self.game.tables.armor().get(name)?.base.slot.name());
        slots::lay_out(self.params, slots::OF_ARMOR, &slot_of)
    }

    /// The picker, the enchantment, any other detail that has been given, and a shield's skill.
    fn slot(&self, place: &Place) -> Row {
        let mut row = vec![place.picker(self.params)];
        if self.name_of(&place.piece).is_none() {
            return row;
        }
        row.extend(self.row(&place.piece, fields![ENCHANTMENT]));
        let mut details = self.row(&place.piece, fields![EROSION, BEATITUDE, MATERIAL, SIZE]);
        details.retain(|detail| self.params.get(&detail.path).is_some());
        row.extend(details);
        if place.slot == Some(Slot::Shield.name()) {
            row.push(self.skill(Skill::Shield).labelled("Shield skill"));
        }
        row
    }
}
