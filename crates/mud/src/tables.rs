//! ROM's classes, skills, attributes and rates of learning.

use std::collections::HashMap;

use hitdice_format::report::Sources;
use hitdice_format::{Named, Set};
use hitdice_game::Files;
use serde::Deserialize;

use super::vocabulary::{Class, Skill};

pub struct Tables {
    classes: Vec<ClassFacts>,
    skills: Vec<SkillFacts>,
    learning: Vec<Learning>,
    attributes: Vec<Attribute>,
    pub sources: Sources,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassFacts {
    pub name: Class,
    pub thac0_at_level_32: i32,
    /// The skills that an NPC has only if it is of this class.
    #[serde(default)]
    pub npc_skills: Set<Skill>,
}

/// The level and rating of one skill for each class. A class that is not listed cannot learn the
/// skill.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SkillFacts {
    name: Skill,
    level: HashMap<Class, i32>,
    rating: HashMap<Class, i32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Learning {
    intelligence: i32,
    learn: i32,
}

/// What one value of Strength or Dexterity adds to a fighter's totals.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attribute {
    value: i32,
    pub strength_hitroll: i32,
    pub strength_damroll: i32,
    pub dexterity_ac: i32,
}

/// The level at which a class gains a skill, and the skill's rating for that class.
#[derive(Clone, Copy)]
pub struct Training {
    pub level: i32,
    /// How hard the skill is to learn. A higher rating means less gain from practice and from use.
    pub rating: i32,
}

impl Tables {
    /// Reads the classes, skills and learning rates from `folder`, and `sources.json` from the
    /// game's own data folder.
    pub fn read(files: &Files<'_>, folder: &str) -> Result<Self, String> {
        let tables = Self {
            classes: files.read(&format!("{folder}classes.json"))?,
            skills: files.read(&format!("{folder}skills.json"))?,
            learning: files.read(&format!("{folder}learning.json"))?,
            attributes: files.read(&format!("{folder}attributes.json"))?,
            sources: files.read("sources.json")?,
        };
        match tables.classes.iter().map(|class| &class.name).eq(Class::ALL) {
            true => Ok(tables),
            false => Err("classes.json: expected every class, in order".to_owned()),
        }
    }

    pub fn class(&self, class: Class) -> &ClassFacts {
        &self.classes[class.index()]
    }

    /// The skills that players learn.
    pub fn skills(&self) -> impl Iterator<Item = Skill> + Clone {
        self.skills.iter().map(|skill| skill.name)
    }

    pub fn training(&self, class: Class, skill: Skill) -> Option<Training> {
        let facts = self.skills.iter().find(|facts| facts.name == skill)?;
        Some(Training { level: *facts.level.get(&class)?, rating: *facts.rating.get(&class)? })
    }

    /// Like `training`, but returns `None` if the class does not have the skill yet at `level`.
    pub fn training_at(&self, class: Class, level: i32, skill: Skill) -> Option<Training> {
        self.training(class, skill).filter(|training| training.level <= level)
    }

    pub fn can_backstab(&self, class: Class) -> bool {
        self.training(class, Skill::Backstab).is_some()
    }

    /// The bonuses for an attribute of 3 to 25.
    pub fn attribute(&self, value: i32) -> Attribute {
        self.attributes.iter().find(|row| row.value == value).copied().unwrap_or_default()
    }

    /// How fast a player of this Intelligence learns.
    pub fn learn(&self, intelligence: i32) -> i32 {
        let row = self.learning.iter().find(|row| row.intelligence == intelligence);
        row.map_or(0, |row| row.learn)
    }
}
