//! The hero, as the status line and `#enhance` show them.

use super::{Body, Outfit, Weapon};
use crate::named::{Named, Set};
use crate::nethack::NetHack;
use crate::nethack::fields::*;
use crate::nethack::tables::{Artifact, RoleFacts, Species};
use crate::nethack::vocabulary::{
    Alignment, Element, Encumbrance, Power, Race, Rank, Role, Size, Skill, Trait,
};
use crate::scenario::field::join;
use crate::scenario::{Group, Strength};
use crate::{Problem, names};

#[derive(Clone)]
pub struct Hero {
    pub role: &'static RoleFacts,
    pub race: Race,
    pub alignment: Alignment,
    pub level: i32,
    pub strength: Strength,
    pub dexterity: i32,
    pub intelligence: i32,
    pub wisdom: i32,
    pub luck: i32,
    pub skills: Vec<(Skill, Rank)>,
    pub increase_damage: i32,
    pub increase_accuracy: i32,
    pub encumbrance: Encumbrance,
    pub form: Option<&'static Species>,
    pub riding: bool,
    pub worn: Outfit,
    /// The artifacts in the pack.
    pub carrying: Vec<&'static Artifact>,
    pub depth: i32,
    pub ac: i32,
    pub hit_points: i32,
    pub body: Body,
}

impl Hero {
    pub fn read(
        game: &'static NetHack,
        hero: &Group,
        weapon: Option<&Weapon>,
    ) -> Result<Self, Problem> {
        let tables = &game.tables;
        let carrying = hero.entries(&CARRYING).iter().map(|(place, name)| {
            let problem = |message| Problem::new(join(&hero.path_of(&CARRYING), place), message);
            tables.find_artifact(name.name().unwrap_or_default()).map_err(problem)
        });
        let (role, race) = (tables.role(hero.choice(&ROLE)), hero.choice(&RACE));
        let form = hero.look_up(&FORM, |name| tables.find_species(name))?;
        let (level, alignment) = (hero.integer(&LEVEL), hero.choice(&ALIGNMENT));
        let worn = Outfit::read(tables, hero)?;

        let mut body = form.map_or_else(|| own_body(race), Body::of).equipped(&worn, weapon);
        body.resistances
            .extend(hero.entries(&RESISTANCES).iter().filter_map(|(_, element)| element.choice()));
        if game.edition.innate_resistances {
            body.resistances.extend(
                role.resists_from
                    .iter()
                    .filter(|(_, from)| level >= **from)
                    .map(|(element, _)| *element),
            );
            body.resistances.extend((race == Race::Orc).then_some(Element::Poison));
        }
        // A hero resists magic wholly or not at all.
        body.magic_resistance = if body.resists(Element::Magic) { 100 } else { 0 };
        body.alignment = Some(alignment);

        Ok(Self {
            role,
            race,
            alignment,
            level,
            strength: hero.strength(&STRENGTH),
            dexterity: hero.integer(&DEXTERITY),
            intelligence: hero.integer(&INTELLIGENCE),
            wisdom: hero.integer(&WISDOM),
            luck: hero.integer(&LUCK),
            skills: read_skills(hero)?,
            increase_damage: hero.integer(&INCREASE_DAMAGE),
            increase_accuracy: hero.integer(&INCREASE_ACCURACY),
            encumbrance: hero.choice(&ENCUMBRANCE),
            form,
            riding: hero.flag(&RIDING),
            worn,
            carrying: carrying.collect::<Result<_, _>>()?,
            depth: hero.integer(&DEPTH),
            ac: hero.integer(&HERO_AC),
            hit_points: hero.integer(&HERO_HP),
            body,
        })
    }

    pub fn is(&self, role: Role) -> bool {
        self.role.name == role
    }

    pub fn is_polymorphed(&self) -> bool {
        self.form.is_some()
    }

    /// What is worn is carried too.
    pub fn carries(&self, power: Power) -> bool {
        self.carrying.iter().any(|artifact| artifact.powers.has(power))
            || self.worn.0.iter().any(|piece| piece.item.can(power))
    }

    pub fn rank(&self, skill: Skill) -> Rank {
        let known = self.skills.iter().find(|(known, _)| *known == skill);
        let untrained = if skill == Skill::None { Rank::Basic } else { Rank::Unskilled };
        known.map_or(untrained, |&(_, rank)| rank)
    }
}

/// Whatever the race, a hero in their own form is of medium size.
fn own_body(race: Race) -> Body {
    Body {
        traits: [race.kind(), Trait::Humanoid, Trait::HumanOrElf].into_iter().collect(),
        size: Size::Medium,
        resistances: Set::default(),
        magic_resistance: 0,
        magic_cancellation: 0,
        alignment: None,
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

    pub fn can_use_two_weapons(&self, race: Race) -> bool {
        self.two_weapons && self.two_weapon_races.is_none_or(|races| races.has(race))
    }

    pub fn cap(&self, skill: Skill) -> Rank {
        self.skill_caps.get(&skill).copied().unwrap_or(Rank::Unskilled)
    }
}

fn read_skills(hero: &Group) -> Result<Vec<(Skill, Rank)>, Problem> {
    let mut skills = Vec::new();
    for (name, rank) in hero.entries(&SKILLS) {
        let problem = |message: String| Problem::new(join(&hero.path_of(&SKILLS), name), message);
        let known = Skill::NAMES[..Skill::None.index()].iter().copied();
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
