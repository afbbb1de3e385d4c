//! The hero.

use std::collections::BTreeMap;

use hitdice_format::scenario::{Group, Strength};
use hitdice_format::{Named, Refusal, names};

use super::Outfit;
use crate::fields::*;
use crate::tables::{RoleFacts, Tables};
use crate::vocabulary::{CastingAttribute, Encumbrance, Holiness, Race, Rank, Role, Skill};

/// The level at which a Knight's advanced styles open.
pub const ADVANCED_LEVEL: i32 = 14;

#[derive(Clone)]
pub struct Hero {
    pub role: &'static RoleFacts,
    pub race: Race,
    pub level: i32,
    pub strength: Strength,
    pub dexterity: i32,
    pub intelligence: i32,
    pub wisdom: i32,
    pub luck: i32,
    /// The ranks that the scenario gives explicitly. Use `rank` to look up any skill.
    pub skills: BTreeMap<Skill, Rank>,
    pub increase_damage: i32,
    pub increase_accuracy: i32,
    pub encumbrance: Encumbrance,
    pub worn: Outfit,
    pub ac: i32,
    pub hit_points: i32,
    /// The hero's power, or `None` if it is unlimited.
    pub power: Option<i32>,
    pub alignment_record: i32,
    pub god_holiness: Holiness,
    /// The name of the hero's god, or `None` if the scenario sets the god's holiness directly.
    pub god: Option<&'static str>,
    pub has_naberius: bool,
}

impl Hero {
    pub fn read(tables: &'static Tables, hero: &Group) -> Result<Self, Refusal> {
        let race = hero.choice(&RACE);
        let role = tables.role(hero.choice(&ROLE), race);
        let god = role.gods.get(&hero.choice(&ALIGNMENT)).or(role.gods.values().next());
        let god = god.filter(|_| !hero.has(&GOD_HOLINESS));
        // Polymorph and carried artifacts are not modelled, but an unknown name is still an error.
        hero.look_up(&FORM, |name| tables.species.find(name))?;
        hero.look_up_each(&CARRYING, |name| tables.find_artifact(name))?;
        Ok(Self {
            role,
            race,
            level: hero.integer(&LEVEL),
            strength: hero.strength(&STRENGTH),
            dexterity: hero.integer(&DEXTERITY),
            intelligence: hero.integer(&INTELLIGENCE),
            wisdom: hero.integer(&WISDOM),
            luck: hero.integer(&LUCK),
            skills: listed_skills(hero)?,
            increase_damage: hero.integer(&INCREASE_DAMAGE),
            increase_accuracy: hero.integer(&INCREASE_ACCURACY),
            encumbrance: hero.choice(&ENCUMBRANCE),
            worn: Outfit::read(tables, hero)?,
            ac: hero.integer(&HERO_AC),
            hit_points: hero.integer(&HERO_HP),
            power: hero.optional(&POWER),
            alignment_record: hero.integer(&ALIGNMENT_RECORD),
            god_holiness: god.map_or_else(|| hero.choice(&GOD_HOLINESS), |(_, holiness)| *holiness),
            god: god.map(|(name, _)| name.as_str()),
            has_naberius: !hero.is_empty(&SPIRITS),
        })
    }

    pub fn is(&self, role: Role) -> bool {
        self.role.name == role
    }

    /// Returns the hero's effective rank in a skill (sounds.c `P_SKILL_CORE`). Naberius raises
    /// every skill to at least Basic.
    pub fn rank(&self, skill: Skill) -> Rank {
        let own = self.skills.get(&skill).copied().unwrap_or_else(|| self.untrained(skill));
        if self.has_naberius { own.max(Rank::Basic) } else { own }
    }

    /// The rank of a skill that the scenario does not list.
    pub fn untrained(&self, skill: Skill) -> Rank {
        let opens_later = self.role.advanced_caps.contains_key(&skill);
        let is_shut = opens_later && self.level < ADVANCED_LEVEL;
        if is_shut { Rank::Restricted } else { self.cap(skill).min(Rank::Unskilled) }
    }

    pub fn casting_attribute(&self) -> CastingAttribute {
        if self.has_naberius { CastingAttribute::Intelligence } else { self.role.casting.attribute }
    }

    /// Returns the highest rank that the hero's role can reach in a skill.
    pub fn cap(&self, skill: Skill) -> Rank {
        self.role.cap(skill).unwrap_or(Rank::Restricted)
    }
}

fn listed_skills(hero: &Group) -> Result<BTreeMap<Skill, Rank>, Refusal> {
    let look_up = |(name, rank)| {
        let place = names::find("skill", Skill::NAMES.iter().copied(), name);
        Ok((
            Skill::ALL[place.map_err(|refusal| refusal.at(hero.path_of_entry(&SKILLS, name)))?],
            rank,
        ))
    };
    hero.choices_by_name(&SKILLS).map(look_up).collect()
}
