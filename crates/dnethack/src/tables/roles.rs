//! The table of roles, which has a row for each role and race, and sometimes for each gender or
//! alignment too.

use hitdice_format::Set;
use serde::Deserialize;

use super::Ranks;
use crate::vocabulary::*;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoleFacts {
    pub name: Role,
    pub race: Race,
    /// If present, the row is for heroes of this gender alone.
    pub gender: Option<Gender>,
    pub alignments: Set<Alignment>,
    pub accuracy_per_level: f64,
    #[serde(default)]
    pub martial_arts: bool,
    /// Whether the hero gets more out of artifacts, as a priest does.
    #[serde(default)]
    pub priest: bool,
    pub stealth_from_level: Option<i32>,
    pub fast_from_level: Option<i32>,
    pub own_weapons: Option<OwnWeapons>,
    /// Whether the role or race has rules of its own that the calculator leaves out.
    #[serde(default)]
    pub special: bool,
    /// The highest rank of each skill. A skill that is neither here nor in `advanced_caps` is
    /// restricted.
    pub skill_caps: Ranks,
    /// The highest rank of each skill that stays restricted until level 14.
    #[serde(default)]
    pub advanced_caps: Ranks,
    /// This is empty for a Priest whose gods are drawn at random.
    #[serde(default)]
    pub gods: Vec<(Alignment, String, Holiness)>,
    pub casting: Casting,
}

impl RoleFacts {
    /// Returns the highest rank that the role can reach in a skill, or `None` if the skill is
    /// restricted.
    pub fn cap(&self, skill: Skill) -> Option<Rank> {
        let skill = self.name_for(skill);
        self.skill_caps.get(skill).or(self.advanced_caps.get(skill))
    }

    /// Bare-handed combat and martial arts are one skill. This returns the name that the role has
    /// for it, and any other skill unchanged.
    pub fn name_for(&self, skill: Skill) -> Skill {
        match skill {
            Skill::BareHands | Skill::MartialArts if self.martial_arts => Skill::MartialArts,
            Skill::MartialArts => Skill::BareHands,
            _ => skill,
        }
    }
}

/// The weapons that a Kensei has mastered: those that match any of these.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct OwnWeapons {
    pub skill: Option<Skill>,
    pub property: Option<Property>,
    /// Base items or artifacts.
    pub names: Vec<String>,
    /// Whether the Kensei makes sneak attacks with them.
    pub sneak: bool,
}

/// A role's penalties to spells.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub base: i32,
    pub shield: i32,
    pub armor: i32,
    /// What an incantifier adds for every spell.
    #[serde(default)]
    pub racial: i32,
    pub attribute: CastingAttribute,
}
