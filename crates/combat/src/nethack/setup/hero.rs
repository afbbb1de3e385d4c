//! The hero, as the status line and `#enhance` show them.

use super::Outfit;
use crate::named::Named;
use crate::nethack::fields::{
    ALIGNMENT, CARRYING, DEPTH, DEXTERITY, ENCUMBRANCE, INCREASE_ACCURACY, INCREASE_DAMAGE, LEVEL,
    LUCK, RACE, RIDING, ROLE, SKILLS, STRENGTH,
};
use crate::nethack::tables::{RoleFacts, Tables};
use crate::nethack::vocabulary::{Alignment, Encumbrance, Race, Rank, Role, Skill};
use crate::scenario::field::join;
use crate::scenario::{Group, Strength};
use crate::{Problem, names};

pub struct Hero {
    pub role: &'static RoleFacts,
    pub race: Race,
    pub alignment: Alignment,
    pub level: i32,
    pub strength: Strength,
    pub dexterity: i32,
    pub luck: i32,
    pub skills: Vec<(Skill, Rank)>,
    pub increase_damage: i32,
    pub increase_accuracy: i32,
    pub encumbrance: Encumbrance,
    pub riding: bool,
    pub worn: Outfit,
    pub depth: i32,
}

impl Hero {
    pub fn read(tables: &'static Tables, hero: &Group) -> Result<Self, Problem> {
        for (place, name) in hero.entries(&CARRYING) {
            let problem = |message| Problem::new(join(&hero.path_of(&CARRYING), place), message);
            tables.find_artifact(name.name().unwrap_or_default()).map_err(problem)?;
        }
        Ok(Self {
            role: tables.role(hero.choice(&ROLE)),
            race: hero.choice(&RACE),
            alignment: hero.choice(&ALIGNMENT),
            level: hero.integer(&LEVEL),
            strength: hero.strength(&STRENGTH),
            dexterity: hero.integer(&DEXTERITY),
            luck: hero.integer(&LUCK),
            skills: read_skills(hero)?,
            increase_damage: hero.integer(&INCREASE_DAMAGE),
            increase_accuracy: hero.integer(&INCREASE_ACCURACY),
            encumbrance: hero.choice(&ENCUMBRANCE),
            riding: hero.flag(&RIDING),
            worn: Outfit::read(tables, hero)?,
            depth: hero.integer(&DEPTH),
        })
    }

    pub fn is(&self, role: Role) -> bool {
        self.role.name == role
    }

    pub fn rank(&self, skill: Skill) -> Rank {
        let known = self.skills.iter().find(|(known, _)| *known == skill);
        known.map_or(Rank::Unskilled, |&(_, rank)| rank)
    }
}

impl RoleFacts {
    /// What the role's skill with bare hands is called.
    pub fn unarmed_skill(&self) -> Skill {
        match self.skill_caps.contains_key(&Skill::MartialArts) {
            true => Skill::MartialArts,
            false => Skill::BareHands,
        }
    }

    pub fn cap(&self, skill: Skill) -> Rank {
        self.skill_caps.get(&skill).copied().unwrap_or(Rank::Unskilled)
    }
}

fn read_skills(hero: &Group) -> Result<Vec<(Skill, Rank)>, Problem> {
    let mut skills = Vec::new();
    for (name, rank) in hero.entries(&SKILLS) {
        let problem = |message: String| Problem::new(join(&hero.path_of(&SKILLS), name), message);
        let known = Skill::NAMES.iter().copied();
        let place = names::position(known.clone(), name);
        let skill =
            Skill::ALL[place.ok_or_else(|| problem(names::unknown("skill", name, known)))?];
        if skills.iter().any(|&(earlier, _)| earlier == skill) {
            return Err(problem("This skill is given twice.".to_owned()));
        }
        skills.extend(rank.choice().map(|rank| (skill, rank)));
    }
    Ok(skills)
}
