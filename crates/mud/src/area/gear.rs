//! Puts a mob's gear on, in the order of its resets (handler.c `equip_char`).

use std::collections::BTreeSet;

use hitdice_format::{Arrange, names};

use super::lookup::has;
use super::mobile::Mobile;
use super::object::{Arm, Bonuses, Kind};
use super::sections::{Contents, Worn};
use crate::setup::GOOD;

/// The slot of what is only carried.
const NO_SLOT: i32 = -1;
const SHIELD: i32 = 11;
const WIELDED: i32 = 16;

/// All that a mob wears, added up.
#[derive(Default)]
pub struct Gear {
    pub bonuses: Bonuses,
    /// What its armor takes off each AC.
    pub armor: [i64; 4],
    pub weapon: Option<Arm>,
    /// The vnum of what it wields, if that is no weapon.
    pub odd_weapon: Option<i32>,
    pub has_shield: bool,
    /// The vnums of the objects that the file does not define.
    pub missing: Vec<i32>,
}

impl Gear {
    pub fn of(vnum: i32, mobile: &Mobile, contents: &Contents) -> Self {
        let (mut gear, mut taken) = (Self::default(), BTreeSet::from([NO_SLOT]));
        for &Worn { object: vnum, slot } in contents.outfits.get(&vnum).into_iter().flatten() {
            let Some(object) = contents.objects.get(&vnum) else {
                gear.missing.push(vnum);
                continue;
            };
            if has(object.extra_flags, shunning(mobile.alignment)) || !taken.insert(slot) {
                continue;
            }
            gear.bonuses.add(&object.bonuses);
            gear.has_shield |= slot == SHIELD;
            match object.kind(contents.lowest_owners.get(&vnum).copied().unwrap_or(0)) {
                Kind::Weapon(arm) if slot == WIELDED => gear.weapon = Some(arm),
                _ if slot == WIELDED => gear.odd_weapon = Some(vnum),
                Kind::Armor(values) => (gear.armor.iter_mut().zip(values))
                    .for_each(|(sum, value)| *sum += weight(slot) * i64::from(value)),
                _ => {}
            }
        }
        gear.missing.arrange();
        gear.missing.dedup();
        gear
    }

    pub fn note_on_the_missing(&self) -> Option<String> {
        let vnums = names::list(self.missing.iter().map(|vnum| format!("#{vnum}")), "and");
        (!vnums.is_empty()).then(|| format!("Its gear from other files is not counted: {vnums}."))
    }
}

/// The extra flag of the objects that a mob of this alignment drops at once.
fn shunning(alignment: i32) -> u8 {
    match alignment {
        GOOD.. => b'J',
        _ if alignment <= -GOOD => b'K',
        _ => b'L',
    }
}

/// How many times armor counts in a slot (handler.c `apply_ac`). It is three times on the body, twice
/// on the head, on the legs and about the body, and not at all as a light, a ring or a floating thing.
fn weight(slot: i32) -> i64 {
    match slot {
        5 => 3,
        6 | 7 | 12 => 2,
        3..=15 | 17 => 1,
        _ => 0,
    }
}
