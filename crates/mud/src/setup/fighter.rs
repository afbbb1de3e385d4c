//! The attacker or the defender, either of which can be a player or an NPC.

use hitdice_dice::{Formula, Pmf};
use hitdice_format::RefusalKind::Invalid;
use hitdice_format::scenario::Group;
use hitdice_format::{Named, Refusal, Set, names};

use super::resistances::Resistances;
use super::{dice, skills};
use crate::fields::*;
use crate::tables::{ClassFacts, Tables};
use crate::vocabulary::{Class, DamageType, Flag, Position, Skill, Status, Weapon, WeaponFlag};

/// A fighter is good from this alignment up, and evil from its negative down.
pub const GOOD: i32 = 350;

#[derive(Clone, Copy)]
pub struct Fighter {
    pub is_npc: bool,
    pub class: &'static ClassFacts,
    pub level: i32,
    pub hitroll: i32,
    pub damroll: i32,
    /// Against pierce, bash, slash and all else.
    armor: [i32; 4],
    pub resistances: Resistances,
    alignment: i32,
    pub saving_throw: i32,
    pub strength: i32,
    pub intelligence: i32,
    pub weapon: Weapon,
    /// The weapon's damage dice, or an unarmed NPC's own. They are not used for an unarmed player.
    pub dice: Formula,
    /// The type of its swings. `Random` must be settled before a swing is rolled.
    pub damage_type: DamageType,
    /// Empty without a weapon.
    pub weapon_flags: Set<WeaponFlag>,
    pub weapon_level: i32,
    pub has_shield: bool,
    /// Empty for a player.
    pub flags: Set<Flag>,
    pub status: Set<Status>,
    pub position: Position,
    /// Blindness comes only within a fight.
    pub is_blind: bool,
    /// A plain number, or an NPC's hit dice.
    pub hit_points: Formula,
    skills: [i32; Skill::ALL.len()],
}

impl Fighter {
    pub(super) fn read(tables: &'static Tables, group: &Group) -> Result<Self, Refusal> {
        let is_npc = group.flag(&NPC);
        let (weapon, dice) = weapon(group)?;
        let (level, wielded) = (level(group, is_npc)?, group.group_or_defaults(&WEAPON));
        let (ac, armor) = (group.integer(&AC), group.group_or_defaults(&ARMOR));
        let hit_dice = dice::hit_dice(group)?.filter(|_| is_npc && !group.has(&HP));
        let mut fighter = Self {
            is_npc,
            class: tables.class(class(group, is_npc)?),
            level,
            hitroll: group.integer(&HITROLL),
            damroll: group.integer(&DAMROLL),
            armor: [PIERCE, BASH, SLASH, EXOTIC].map(|field| armor.optional(&field).unwrap_or(ac)),
            resistances: Resistances::read(group),
            alignment: group.integer(&ALIGNMENT),
            saving_throw: group.integer(&SAVING_THROW),
            strength: group.integer(&STRENGTH),
            intelligence: group.integer(&INTELLIGENCE),
            weapon,
            dice,
            damage_type: match weapon {
                Weapon::None if is_npc => group.choice(&NPC_DAMAGE_TYPE),
                Weapon::None => DamageType::Bash,
                _ if wielded.has(&WEAPON_DAMAGE_TYPE) => wielded.choice(&WEAPON_DAMAGE_TYPE),
                _ => weapon.usual_damage_type(),
            },
            weapon_flags: match weapon {
                Weapon::None => Set::default(),
                _ => wielded.choices(&WEAPON_FLAGS),
            },
            weapon_level: wielded.optional(&WEAPON_LEVEL).unwrap_or(level),
            has_shield: group.flag(&SHIELD),
            flags: if is_npc { group.choices(&FLAGS) } else { Set::default() },
            status: group.choices(&STATUS),
            position: group.choice(&POSITION),
            is_blind: false,
            hit_points: hit_dice.unwrap_or(group.integer(&HP).into()),
            skills: Default::default(),
        };
        let learned = learned(tables, group)?;
        for &skill in Skill::ALL {
            let percent = skills::percent(tables, &fighter, skill, learned[skill.index()]);
            fighter.set_skill(skill, percent);
        }
        Ok(fighter)
    }

    /// Returns the fighter's effective percentage in a skill.
    pub fn skill(&self, skill: Skill) -> i32 {
        self.skills[skill.index()]
    }

    pub fn set_skill(&mut self, skill: Skill, percent: i32) {
        self.skills[skill.index()] = percent;
    }

    /// Returns the weapon skill plus 20, which is the percentage (20 to 120) that scales the
    /// fighter's hitroll and damage.
    pub fn prowess(&self) -> i32 {
        20 + self.skill(self.weapon.skill())
    }

    pub fn is_armed(&self) -> bool {
        self.weapon != Weapon::None
    }

    /// Whether it has the extra swing of `haste` or `fast`. Slow takes away only the latter.
    pub fn is_quick(&self) -> bool {
        self.status.has(Status::Haste)
            || (self.flags.has(Flag::Fast) && !self.status.has(Status::Slow))
    }

    /// Whether slow hinders its second and third attack. A `fast` NPC loses that swing instead.
    pub fn is_slowed(&self) -> bool {
        self.status.has(Status::Slow) && !self.flags.has(Flag::Fast)
    }

    pub fn is_good(&self) -> bool {
        self.alignment >= GOOD
    }

    pub fn is_evil(&self) -> bool {
        self.alignment <= -GOOD
    }

    /// The armor class that a swing of this type meets.
    pub fn armor(&self, against: DamageType) -> i32 {
        self.armor[match against {
            DamageType::Pierce => 0,
            DamageType::Bash => 1,
            DamageType::Slash => 2,
            _ => 3,
        }]
    }

    /// The distribution of the damage that kills it.
    pub fn lethal_damage(&self) -> Pmf {
        self.hit_points.pmf().map(|rolled| rolled.max(1) - self.dies_at())
    }

    /// Returns the hit points at or below which the fighter is dead (fight.c `update_pos`).
    pub fn dies_at(&self) -> i32 {
        if self.is_npc { 0 } else { -11 }
    }
}

fn class(group: &Group, is_npc: bool) -> Result<Class, Refusal> {
    match group.choice(&CLASS) {
        _ if is_npc && !group.has(&CLASS) => Ok(Class::None),
        Class::None if !is_npc => {
            let message = format!("A player is a {}.", names::list(Class::PLAYABLE, "or"));
            Err(Invalid.on(group.path_of(&CLASS), message))
        }
        class => Ok(class),
    }
}

fn level(group: &Group, is_npc: bool) -> Result<i32, Refusal> {
    let level = group.integer(&LEVEL);
    if !is_npc && !(1..=HIGHEST_PLAYER_LEVEL).contains(&level) {
        let message = format!("A player's level is 1 to {HIGHEST_PLAYER_LEVEL}, not {level}.");
        return Err(Invalid.on(group.path_of(&LEVEL), message));
    }
    Ok(level)
}

fn weapon(fighter: &Group) -> Result<(Weapon, Formula), Refusal> {
    let weapon = fighter.group_or_defaults(&WEAPON);
    if fighter.has(&WEAPON) && !weapon.has(&WEAPON_TYPE) {
        let message = format!("Give the weapon's type: {}.", names::list(&Weapon::ALL[1..], "or"));
        return Err(Invalid.on(weapon.path_of(&WEAPON_TYPE), message));
    }
    let own = dice::damage(fighter, &NPC_DICE, USUAL_NPC_DICE)?;
    let wielded = dice::damage(weapon, &WEAPON_DICE, USUAL_WEAPON_DICE)?;
    Ok(match weapon.choice(&WEAPON_TYPE) {
        Weapon::None => (Weapon::None, own),
        weapon => (weapon, wielded),
    })
}

fn learned(tables: &Tables, group: &Group) -> Result<[i32; Skill::ALL.len()], Refusal> {
    let mut learned = [0; Skill::ALL.len()];
    for (name, percent) in group.numbers_by_name(&SKILLS) {
        let known = tables.skills().map(Skill::name);
        let unknown =
            || names::unknown("learned skill", name, known).at(group.path_of_entry(&SKILLS, name));
        let skill = tables.skills().find(|skill| skill.name() == name).ok_or_else(unknown)?;
        learned[skill.index()] = percent;
    }
    Ok(learned)
}
