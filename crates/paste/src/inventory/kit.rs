//! Works out what the hero wields, wears and carries from the lines of an inventory.

use std::collections::HashSet;

use hitdice_format::item::usage::{Hand, Use};
use hitdice_roguelike::fields::{
    ANY_AMMO, ANY_OFFHAND, ANY_WEAPON, CARRYING, INCREASE_ACCURACY, INCREASE_DAMAGE, WORN_KEY,
};
use hitdice_roguelike::paths::HERO_WORN;
use serde_json::{Map, Value};

use super::item::Candidate;
use super::{Content, Line};
use crate::pasted::{Open, Packed};

/// The rings that a scenario has a field for.
pub const RINGS: [(&str, &str); 2] = [
    ("ring of increase damage", INCREASE_DAMAGE.field.key),
    ("ring of increase accuracy", INCREASE_ACCURACY.field.key),
];

/// The scenario fields and items that an inventory determines, and the lines that remain ambiguous.
#[derive(Default)]
pub struct Kit {
    pub hero: Map<String, Value>,
    pub held: Map<String, Value>,
    pub items: Vec<Value>,
    pub jewelry: Vec<Value>,
    pub pack: Vec<Packed>,
    pub open: Vec<Open>,
    /// The fields of the rings to which a worn ring may add an unknown amount.
    pub doubted: Vec<&'static str>,
}

impl Kit {
    pub(super) fn of(lines: &[Line], main_hand: Option<Hand>) -> Self {
        let mut kit = Self::default();
        let (mut worn, mut carrying) = (Vec::<(&Candidate, Option<Use>)>::new(), Vec::new());
        let (mut rings, mut hands, mut jewels) = ([None, None], [None, None], Vec::new());
        // The same screen may have been pasted twice.
        let mut seen = HashSet::new();
        for line in lines.iter().filter(|line| line.letter.is_none() || seen.insert(&line.text)) {
            if let Some(Use::RingOn(hand)) = line.used {
                rings[hand as usize] = Some(&line.content);
                hands[usize::from(hand == Hand::Right)] = line.jewel.as_ref();
            } else if let Some(jewel @ (slot, _)) = &line.jewel {
                jewels.retain(|&(other, _): &&(&str, Value)| other != slot);
                jewels.push(jewel);
            }
            let is_known = line.packed.len() == 1;
            kit.pack.extend(line.packed.iter().filter(|_| is_known).cloned());
            let Content::Gear(candidates) = &line.content else { continue };
            let fields = places(line.used, &candidates[0], main_hand);
            if candidates.len() > 1 || fields.len() > 1 {
                let candidates = candidates.iter().map(|one| one.value.clone()).collect();
                kit.open.push(Open {
                    line: line.text.clone(),
                    fields: fields.to_vec(),
                    candidates,
                    packed: if is_known { Vec::new() } else { line.packed.clone() },
                });
            }
            let [item] = &candidates[..] else { continue };
            kit.items.push(item.value.clone());
            if item.thing.acts_when_carried
                && line.letter.is_some()
                && !carrying.contains(&item.thing.name)
            {
                carrying.push(item.thing.name);
            }
            match *fields {
                [HERO_WORN] => {
                    // A ring's use names its hand, so one on each hand stays.
                    let place = (item.thing.slot, line.used);
                    worn.retain(|(other, used)| (other.thing.slot, *used) != place);
                    worn.push((item, line.used));
                }
                [field] => _ = kit.held.insert(field.to_owned(), item.value.clone()),
                _ => {}
            }
        }
        kit.add_rings(rings);
        kit.jewelry = hands.into_iter().flatten().chain(jewels).map(|(_, it)| it.clone()).collect();
        if !worn.is_empty() {
            kit.hero.insert(WORN_KEY.into(), worn.iter().map(|it| it.0.value.clone()).collect());
        }
        if !carrying.is_empty() {
            kit.hero.insert(CARRYING.key.into(), carrying.into());
        }
        kit
    }

    fn add_rings(&mut self, rings: [Option<&Content>; 2]) {
        for (_, field) in RINGS {
            let bonuses = rings.map(|ring| match ring {
                Some(Content::Ring(adds_to, bonus)) if *adds_to == field => *bonus,
                Some(Content::AnyRing) => None,
                _ => Some(0),
            });
            let total: i64 = bonuses.iter().flatten().sum();
            self.hero.extend((total != 0).then(|| (field.to_owned(), total.into())));
            self.doubted.extend(bonuses.contains(&None).then_some(field));
        }
    }
}

/// Returns the scenario fields that an item may belong in, given how it is used. There are two if
/// it is held in a named hand and the hero's main hand is unknown.
fn places(used: Option<Use>, item: &Candidate, main_hand: Option<Hand>) -> &'static [&'static str] {
    match (used, main_hand) {
        (Some(Use::Worn | Use::RingOn(_)), _) if item.thing.slot.is_some() => &[HERO_WORN],
        _ if !item.thing.is_weapon => &[],
        (Some(Use::Wielded), _) => &[ANY_WEAPON.field.key],
        (Some(Use::HeldIn(hand)), Some(main)) if hand == main => &[ANY_WEAPON.field.key],
        (Some(Use::HeldIn(_)), None) => &[ANY_WEAPON.field.key, ANY_OFFHAND.field.key],
        (Some(Use::OffHand | Use::HeldIn(_)), _) => &[ANY_OFFHAND.field.key],
        (Some(Use::Quivered), _) => &[ANY_AMMO.field.key],
        _ => &[],
    }
}
