//! The tables of roles and races.

use std::collections::BTreeMap;

use hitdice_format::scenario::Strength;
use hitdice_format::{Set, parsed};
use serde::{Deserialize, Deserializer};

use super::Gifts;
use crate::vocabulary::*;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoleFacts {
    pub name: Role,
    pub races: Set<Race>,
    /// The alignment that it always has, if it has no choice.
    pub alignment: Option<Alignment>,
    #[serde(default)]
    pub two_weapons: bool,
    /// The races that can fight with two weapons in this role, if not all of them can.
    pub two_weapon_races: Option<Set<Race>>,
    /// The one of its techniques that changes damage.
    pub technique: Option<Technique>,
    /// Its movement points a turn, if they are not the usual 12.
    pub speed: Option<i32>,
    /// A skill that is not here is restricted.
    pub skill_caps: BTreeMap<Skill, Rank>,
    /// The caps that are different for a race.
    #[serde(default)]
    pub caps_by_race: BTreeMap<Race, BTreeMap<Skill, Rank>>,
    /// What it gains at each experience level.
    #[serde(default)]
    pub gains: Vec<(i32, Gifts)>,
    pub casting: Casting,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaceFacts {
    pub name: Race,
    /// Its movement points a turn, if they are not the usual 12.
    pub speed: Option<i32>,
    /// Its size, if that is not medium.
    pub size: Option<Size>,
    /// What it gains at each experience level.
    #[serde(default)]
    pub gains: Vec<(i32, Gifts)>,
    /// The resistances that it does not get from a role.
    #[serde(default)]
    pub never_gains: Set<Element>,
    /// The most that it can have of this attribute and the next three, without magic gear.
    #[serde(deserialize_with = "strength")]
    pub strength: Strength,
    pub intelligence: i32,
    pub wisdom: i32,
    pub dexterity: i32,
}

/// A role's penalties to spellcasting.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub attribute: Attribute,
    pub base: i32,
    pub healing: i32,
    pub shield: i32,
    pub metal_suit: i32,
    pub special_spell: String,
    pub special: i32,
}

impl RoleFacts {
    /// All that it has gained by this experience level.
    pub fn gifts_at(&self, level: i32) -> Gifts {
        gained_by(&self.gains, level)
    }

    /// What the role's skill with bare hands is called.
    pub fn unarmed_skill(&self) -> Skill {
        match self.skill_caps.contains_key(&Skill::MartialArts) {
            true => Skill::MartialArts,
            false => Skill::BareHands,
        }
    }

    pub fn can_use_two_weapons(&self, race: Race) -> bool {
        self.two_weapons && self.two_weapon_races.is_none_or(|races| races.has(race))
    }

    pub fn cap(&self, race: Race, skill: Skill) -> Rank {
        let of_the_race = self.caps_by_race.get(&race).and_then(|caps| caps.get(&skill));
        of_the_race.or(self.skill_caps.get(&skill)).copied().unwrap_or(Rank::Unskilled)
    }
}

impl RaceFacts {
    /// All that it has gained by this experience level.
    pub fn gifts_at(&self, level: i32) -> Gifts {
        gained_by(&self.gains, level)
    }
}

fn gained_by(gains: &[(i32, Gifts)], level: i32) -> Gifts {
    gains.iter().filter(|(from, _)| level >= *from).map(|(_, gifts)| *gifts).collect()
}

fn strength<'de, D: Deserializer<'de>>(from: D) -> Result<Strength, D::Error> {
    parsed(from, Strength::parse)
}
