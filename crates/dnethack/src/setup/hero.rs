//! The hero.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::scenario::{Group, Strength};
use hitdice_format::{Named, Refusal, Set, names};

use super::{Outfit, Weapon};
use crate::fields::*;
use crate::tables::{Artifact, Ranks, RoleFacts, Tables};
use crate::vocabulary::{
    Alignment, CastingAttribute, Encumbrance, Gender, HeroSpeed, Holiness, Intrinsic, ItemTrait,
    Race, Rank, Role, Skill,
};

/// The level at which a Knight's advanced styles open.
pub const ADVANCED_LEVEL: i32 = 14;

#[derive(Clone)]
pub struct Hero {
    pub role: &'static RoleFacts,
    pub race: Race,
    pub gender: Gender,
    pub alignment: Alignment,
    pub level: i32,
    pub strength: Strength,
    pub dexterity: i32,
    pub constitution: i32,
    pub intelligence: i32,
    pub wisdom: i32,
    pub charisma: i32,
    pub luck: i32,
    /// The ranks that the scenario gives explicitly. Use `rank` to look up any skill.
    pub skills: Ranks,
    pub increase_damage: i32,
    pub increase_accuracy: i32,
    pub encumbrance: Encumbrance,
    pub worn: Outfit,
    pub carrying: Vec<&'static Artifact>,
    pub ac: i32,
    pub hit_points: i32,
    pub most_hit_points: i32,
    /// The hero's power, or `None` if it is unlimited.
    pub power: Option<i32>,
    pub alignment_record: i32,
    pub god_holiness: Holiness,
    /// The name of the hero's god, or `None` if the scenario sets the god's holiness directly.
    pub god: Option<&'static str>,
    pub has_naberius: bool,
    pub is_riding: bool,
    /// Whether their last step or attack was toward the monster.
    pub is_in_line: bool,
    pub has_stealth: bool,
    pub breathes_fire: bool,
    /// The speed that the scenario gives. Use `speed` for the one that counts.
    pub given_speed: Option<HeroSpeed>,
    pub intrinsics: Set<Intrinsic>,
}

impl Hero {
    pub fn read(tables: &'static Tables, hero: &Group) -> Result<Self, Refusal> {
        let (race, alignment) = (hero.choice(&RACE), hero.choice(&ALIGNMENT));
        let role = tables.role(hero.choice(&ROLE), race, hero.choice(&GENDER), alignment);
        let (level, hit_points) = (hero.integer(&LEVEL), hero.integer(&HERO_HP));
        let most_hit_points = hero.optional(&HERO_HP_MAX).unwrap_or(hit_points);
        if most_hit_points < hit_points {
            let message = format!("Your maximum cannot be below your {hit_points} hit points.");
            return Err(Invalid.on(hero.path_of(&HERO_HP_MAX), message));
        }
        let least_charisma = if race == Race::YukiOnna { 18 } else { 3 };
        let is_stealthy = role.stealth_from_level.is_some_and(|from| level >= from);
        let god = role.gods.iter().find(|(side, ..)| *side == alignment).or(role.gods.first());
        let god = god.filter(|_| !hero.has(&GOD_HOLINESS));
        // Polymorph is not modelled, but an unknown name is still an error.
        hero.look_up(&FORM, |name| tables.species.find(name))?;
        Ok(Self {
            role,
            race,
            gender: hero.choice(&GENDER),
            alignment,
            level,
            strength: hero.strength(&STRENGTH),
            dexterity: hero.integer(&DEXTERITY),
            constitution: hero.integer(&CONSTITUTION),
            intelligence: hero.integer(&INTELLIGENCE),
            wisdom: hero.integer(&WISDOM),
            charisma: hero.integer(&CHARISMA).max(least_charisma),
            luck: hero.integer(&LUCK),
            skills: listed_skills(hero)?,
            increase_damage: hero.integer(&INCREASE_DAMAGE),
            increase_accuracy: hero.integer(&INCREASE_ACCURACY),
            encumbrance: hero.choice(&ENCUMBRANCE),
            worn: Outfit::read(tables, hero)?,
            carrying: hero.look_up_each(&CARRYING, |name| tables.find_artifact(name))?,
            ac: hero.integer(&HERO_AC),
            hit_points,
            most_hit_points,
            power: hero.optional(&POWER),
            alignment_record: hero.integer(&ALIGNMENT_RECORD),
            god_holiness: god
                .map_or_else(|| hero.choice(&GOD_HOLINESS), |(.., holiness)| *holiness),
            god: god.map(|(_, name, _)| name.as_str()),
            has_naberius: !hero.is_empty(&SPIRITS),
            is_riding: hero.flag(&RIDING),
            is_in_line: hero.flag(&IN_LINE),
            has_stealth: if hero.has(&STEALTH) { hero.flag(&STEALTH) } else { is_stealthy },
            breathes_fire: race == Race::HalfDragon && hero.flag(&FIRE_BREATH),
            given_speed: hero.has(&HERO_SPEED).then(|| hero.choice(&HERO_SPEED)),
            intrinsics: hero.choices(&INTRINSICS),
        })
    }

    pub fn is(&self, role: Role) -> bool {
        self.role.name == role
    }

    /// Returns the hero's effective rank in a skill (sounds.c `P_SKILL_CORE`). Naberius raises
    /// every skill to at least Basic.
    pub fn rank(&self, skill: Skill) -> Rank {
        let given = match skill {
            Skill::BareHands | Skill::MartialArts => {
                self.skills.get(Skill::BareHands).max(self.skills.get(Skill::MartialArts))
            }
            _ => self.skills.get(skill),
        };
        let own = given.unwrap_or_else(|| self.untrained(skill));
        if self.has_naberius { own.max(Rank::Basic) } else { own }
    }

    /// The rank of a skill that the scenario does not list.
    pub fn untrained(&self, skill: Skill) -> Rank {
        let opens_later = self.role.advanced_caps.get(skill).is_some();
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

    /// The hero's size for holding weapons, in steps from medium. A Caveman has one step more than
    /// their race (weapon.c `get_your_size`).
    pub fn wielding_size(&self) -> i32 {
        self.race.size().step() + i32::from(self.is(Role::Caveman))
    }

    /// Whether polearms work in melee, and lances keep their expert traits and joust, because the
    /// hero rides or has the body for it.
    pub fn fights_as_a_rider(&self) -> bool {
        self.is_riding || self.race.is_centauroid()
    }

    /// Whether the hero is a Kensei, and this is one of the weapons that they have mastered.
    pub fn has_mastered(&self, weapon: &Weapon) -> bool {
        self.role.own_weapons.as_ref().is_some_and(|own| {
            own.skill.is_some() && own.skill == weapon.base.skill
                || own.property.is_some_and(|property| weapon.item.all_properties().has(property))
                || own
                    .names
                    .iter()
                    .any(|name| [&*weapon.base.name, weapon.item.name].contains(&&**name))
        })
    }

    pub fn speed(&self) -> HeroSpeed {
        self.given_speed.unwrap_or_else(|| self.innate_speed())
    }

    /// The speed that role, level and armor give.
    pub fn innate_speed(&self) -> HeroSpeed {
        match self.role.fast_from_level {
            _ if self.worn.has(ItemTrait::Hastens) => HeroSpeed::VeryFast,
            Some(from) if self.level >= from => HeroSpeed::Fast,
            _ => HeroSpeed::Normal,
        }
    }

    pub fn is_hurt(&self) -> bool {
        self.hit_points < self.most_hit_points
    }
}

fn listed_skills(hero: &Group) -> Result<Ranks, Refusal> {
    let mut ranks = Ranks::default();
    for (name, rank) in hero.choices_by_name(&SKILLS) {
        let place = names::find("skill", Skill::NAMES.iter().copied(), name);
        let place = place.map_err(|refusal| refusal.at(hero.path_of_entry(&SKILLS, name)))?;
        ranks.insert(Skill::ALL[place], rank);
    }
    Ok(ranks)
}
