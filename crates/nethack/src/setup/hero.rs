//! The hero, as the status line and `#enhance` show them.

use hitdice_format::scenario::{Group, Strength};
use hitdice_format::{Named, Refusal, RefusalKind, Set, names};

use super::{Body, Outfit, Weapon};
use crate::edition::Edition;
use crate::fields::*;
use crate::tables::{Artifact, RoleFacts, Species, Tables};
use crate::vocabulary::{
    Alignment, Element, Encumbrance, Power, Race, Rank, Role, Size, Skill, Trait,
};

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
        edition: &Edition,
        tables: &'static Tables,
        hero: &Group,
        weapon: Option<&Weapon>,
    ) -> Result<Self, Refusal> {
        let (role, race) = (tables.role(hero.choice(&ROLE)), hero.choice(&RACE));
        let form = hero.look_up(&FORM, |name| tables.species.find(name))?;
        let (level, alignment) = (hero.integer(&LEVEL), hero.choice(&ALIGNMENT));
        let worn = Outfit::read(tables, hero)?;

        let mut body = form.map_or_else(|| own_body(race), Body::of).equipped(&worn, weapon);
        body.resistances.extend(hero.choices(&RESISTANCES).iter());
        if edition.innate_resistances {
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
            carrying: hero.look_up_each(&CARRYING, |name| tables.find_artifact(name))?,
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
            || self.worn.0.iter().any(|piece| piece.can(power))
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

fn read_skills(hero: &Group) -> Result<Vec<(Skill, Rank)>, Refusal> {
    let mut skills: Vec<(Skill, Rank)> = Vec::new();
    for (name, rank) in hero.choices_by_name(&SKILLS) {
        let path = || hero.path_of_entry(&SKILLS, name);
        let place = names::find("skill", Skill::TRAINABLE.iter().copied(), name);
        let skill = Skill::ALL[place.map_err(|refusal| refusal.at(path()))?];
        if skills.iter().any(|&(given, _)| given == skill) {
            return Err(RefusalKind::Invalid.on(path(), "This skill is given twice."));
        }
        skills.push((skill, rank));
    }
    Ok(skills)
}
