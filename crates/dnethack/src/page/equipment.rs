//! Builds the form's Equipment section: a row for each slot of armor and for each artifact ring or
//! mask that is worn, and the AC that they give.

use hitdice_format::names::list;
use hitdice_format::scenario::{Group, NAME, is_within, join};
use hitdice_format::{Named, fields};
use hitdice_game::page::{Catalog, Control, Row, Section};
use hitdice_roguelike::gear_figures::GearFigures;
use hitdice_roguelike::slots::{self, Labelled, Place};

use super::form::Builder;
use crate::fields::*;
use crate::game::DNetHack;
use crate::paths;
use crate::rules::hero_ac::{self, Stance};
use crate::setup::{Chosen, Hero, Piece, Weapon};
use crate::vocabulary::{ItemTrait, Power, Skill, Slot, Style};

/// The slots that only artifacts are worn in.
pub const ARTIFACT_SLOTS: &[Labelled] =
    &[("ring", "Ring"), ("ring", "Other ring"), ("mask", "Mask")];

/// The slot of the picker that offers the artifacts for all of those.
pub const RING_OR_MASK: &str = "ring or mask";

/// A hero, who can be read even while the monster is unknown, with the AC that their gear gives.
pub struct Wearer {
    hero: Hero,
    ac: i32,
}

impl Wearer {
    pub fn read(game: &'static DNetHack, scenario: &Group) -> Option<Self> {
        let tables = &game.tables;
        let hero = Hero::read(tables, scenario.group_or_defaults(&HERO)).ok()?;
        let [weapon, offhand] = [WEAPON, OFFHAND]
            .map(|hand| Weapon::read(tables.weapons(), scenario.group(&hand)?).ok());
        let styles = Chosen::read(tables, scenario).unwrap_or_default();
        let is_bashing = styles.iter().any(|chosen| chosen.style == Style::ShieldBash);
        let stance = Stance { weapon: weapon.as_ref(), offhand: offhand.as_ref(), is_bashing };
        Some(Self { ac: hero_ac::from_gear(&hero, stance), hero })
    }

    pub fn figures(&self) -> GearFigures {
        let mut figures = GearFigures::default();
        if self.ac != 10 || !self.hero.worn.0.is_empty() {
            figures.add_ac(self.ac, self.hero.ac);
        }
        figures
    }

    /// Says what the AC leaves out: the usual things, and whatever is unusual about this hero.
    fn sum_up(&self) -> String {
        let pieces = |test: fn(&Piece) -> bool| {
            list(self.hero.worn.0.iter().filter(|it| test(it)).map(|it| it.item.name), "or")
        };
        let unusual = pieces(|piece| match piece.item.artifact {
            Some(_) => piece.item.can(Power::Special),
            None => piece.item.has(ItemTrait::Special) && !piece.item.has(ItemTrait::Shuffled),
        });
        let shuffled =
            pieces(|piece| piece.item.has(ItemTrait::Shuffled) && piece.base.slot != Slot::Cloak);
        let mut text = format!(
            "With this gear and your body: AC {}. Rings of protection, belts, divine protection, \
             spells, spirits, mutations and lightsaber forms are left out.",
            self.ac
        );
        if !unusual.is_empty() {
            text += &format!(" So is anything special about your {unusual}.");
        }
        if !shuffled.is_empty() {
            text += &format!(" The look of your {shuffled} may change it by a point or two.");
        }
        text + " If your status line shows another AC, enter that."
    }
}

impl Builder<'_> {
    /// If one of the `others` has the shield's picker, the shield's row only says so.
    pub fn equipment(&self, wearer: Option<Wearer>, others: &[Section]) -> Section {
        let mut rows = Vec::new();
        let (places, mut spare) = (self.places(), None);
        for place in &places {
            let is_for_artifacts = ARTIFACT_SLOTS.iter().any(|it| place.slot == Some(it.0));
            if is_for_artifacts && !self.is_in_use(place) {
                spare = spare.or(Some(place).filter(|place| !place.piece.is_empty()));
                continue;
            }
            let mut row = self.slot(place);
            let is_elsewhere = |control: &Control| others.iter().any(|it| it.has(&control.path));
            if is_elsewhere(&row[0]) {
                let name = self.name_of(&place.piece).unwrap_or("none");
                row[0] = Control::remark("shield", format!("Shield: {name} (beside your weapon)"));
            }
            row.retain(|control| !is_elsewhere(control));
            rows.push(row);
        }
        // Few heroes have such an artifact, so the picker for one shares the shirt's row.
        if let Some(place) = spare {
            let (path, catalog) = (join(&place.piece, NAME.key), Catalog::Slot(RING_OR_MASK));
            let picker = Control::picker(
                self.params,
                &path,
                "Artifact ring or mask",
                catalog,
                Some("nothing"),
            );
            rows[slots::OF_ARMOR.len() - 1].push(picker);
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
        slots::lay_out(self.params, &[slots::OF_ARMOR, ARTIFACT_SLOTS].concat(), &slot_of)
    }

    fn is_in_use(&self, place: &Place) -> bool {
        self.params.iter().any(|(path, text)| is_within(path, &place.piece) && !text.is_empty())
    }

    /// The picker, the enchantment, any other detail that has been given, and a shield's skill.
    fn slot(&self, place: &Place) -> Row {
        let mut row = vec![place.picker(self.params)];
        if self.name_of(&place.piece).is_none() {
            return row;
        }
        row.extend(self.row(&place.piece, fields![ENCHANTMENT]));
        let mut details =
            self.row(&place.piece, fields![EROSION, BEATITUDE, MATERIAL, SIZE, COATING, POISONED]);
        details.retain(|detail| self.params.get(&detail.path).is_some());
        row.extend(details);
        // The properties of gloves count in a punch, so they are offered to a hero without a weapon.
        let punches =
            place.slot == Some(Slot::Gloves.name()) && self.name_of(paths::WEAPON).is_none();
        let properties = self.properties(&place.piece, "").labelled(PROPERTIES.label);
        row.extend(Some(properties).filter(|it| punches || it.is_set()));
        if place.slot == Some(Slot::Shield.name()) {
            row.push(self.skill(Skill::Shield).labelled("Shield skill"));
        }
        row
    }
}
