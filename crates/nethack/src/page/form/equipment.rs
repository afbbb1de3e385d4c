//! The Equipment panel: a row for each slot, points of protection, and what it all adds up to.

use hitdice_format::names::list;
use hitdice_format::scenario::{NAME, join};
use hitdice_format::{Named, Set, fields};
use hitdice_game::page::{Control, Row, Section};
use hitdice_roguelike::slots::{self, Place};

use super::Builder;
use crate::combatants::Hero;
use crate::controls::Spot;
use crate::fields::*;
use crate::page::{choices, gear_figures};
use crate::rules::armor;
use crate::tables::ArmorType;
use crate::vocabulary::{ItemTrait, Slot};
use crate::{details, paths};

impl Builder<'_> {
    pub fn equipment(&self) -> Section {
        let slot_of = |name: &str| Some(self.wearable(name)?.slot.name());
        let (mut rows, mut own) = (Vec::new(), Vec::new());
        for place in slots::lay_out(self.params(), slots::ALL, &slot_of) {
            rows.push(self.slot(&place));
            own.extend(self.make.own(Spot::Armor(&place.piece)));
        }
        rows.push(self.make.row(paths::HERO, fields![PROTECTION, SPELL_PROTECTION]));
        let is_in_its_slot =
            |detail: &Control| rows.iter().flatten().any(|it| it.path == detail.path);
        own.iter_mut().for_each(|row| row.retain(|detail| !is_in_its_slot(detail)));
        rows.extend(own);
        if let Some(hero) = &self.hero {
            rows.push(vec![Control::remark("equipment", self.sum_up(hero))]);
            rows.push(gear_figures::of(&self.edition.rules, hero).differences(self.params()));
            rows.push(not_counted(hero));
        }
        Section::new(Section::EQUIPMENT, rows, Vec::new())
    }

    fn wearable(&self, name: &str) -> Option<&'static ArmorType> {
        Some(details::called(self.make.tables.wearables(), name)?.base)
    }

    /// The picker, and the details that count for its piece or that have been given.
    fn slot(&self, place: &Place) -> Row {
        let mut row = vec![place.picker(self.params())];
        let Some(name) = self.params().filled(&join(&place.piece, NAME.key)) else { return row };
        let counts = self.wearable(name).map_or([false; 3], |base| {
            let is_armor = base.slot.takes_armor();
            [
                is_armor || base.traits != Set::default(),
                is_armor && base.ac > 0 && base.material.erodes(),
                // Blessed gloves hurt the undead and demons, and a cursed cloak may fail to slip.
                base.slot == Slot::Gloves && !self.make.is_held(paths::WEAPON)
                    || base.traits.has(ItemTrait::Slippery),
            ]
        });
        let details = self.make.row(&place.piece, fields![ENCHANTMENT, EROSION, BEATITUDE]);
        for (detail, counts) in details.into_iter().zip(counts) {
            // A detail that has just been emptied stays, so that it can be typed in again.
            if counts || self.params().get(&detail.path).is_some() {
                row.push(detail);
            }
        }
        row
    }

    fn sum_up(&self, hero: &Hero) -> String {
        let rules = &self.edition.rules;
        let mut parts = vec![
            format!("AC {}", armor::class_from_gear(rules, hero)),
            format!("magic cancellation {}", armor::cancellation_from_gear(rules, hero)),
        ];
        parts.extend(choices::in_words(hero.of_gear));
        format!("With this gear: {}.", parts.join(", "))
    }
}

/// Names the jewelry that no figure reads, and the pieces whose bonus the player must type in.
fn not_counted(hero: &Hero) -> Row {
    let (mut idle, mut in_attributes) = (Vec::new(), Vec::new());
    for piece in hero.worn.0.iter().chain(&hero.jewelry.0) {
        let (base, gifts) = (piece.item.base, piece.gifts());
        if piece.is(ItemTrait::AddsToAnAttribute) {
            in_attributes.push(piece.item.name());
        } else if !base.slot.takes_armor()
            && base.traits == Set::default()
            && (gifts.resistances, gifts.properties) == Default::default()
        {
            idle.push(piece.item.name());
        }
    }
    let mut sentences = Vec::new();
    if !idle.is_empty() {
        sentences.push(format!("Not counted in a fight: {}.", list(idle, "and")));
    }
    if !in_attributes.is_empty() {
        sentences.push(format!(
            "Enter attributes as the status line shows them: nothing is added for {}.",
            list(in_attributes, "or")
        ));
    }
    Row::from_iter(
        (!sentences.is_empty()).then(|| Control::remark("not counted", sentences.join(" "))),
    )
}
