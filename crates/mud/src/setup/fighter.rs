//! The attacker or the defender, either of which can be a player or an NPC.

use hitdice_dice::Formula;
use hitdice_format::RefusalKind::Invalid;
use hitdice_format::scenario::Group;
use hitdice_format::scenario::typed::{Name, Typed};
use hitdice_format::{Named, Refusal, Set, names};

use super::skills;
use crate::fields::*;
use crate::tables::{ClassFacts, Tables};
use crate::vocabulary::{Class, Flag, Position, Skill, Status, Weapon};

/// The upper limit on both the number of dice and their sides, so 100d100 is the largest roll.
const MOST_DICE: i32 = 100;

#[derive(Clone, Copy)]
pub struct Fighter {
    pub is_npc: bool,
    pub class: &'static ClassFacts,
    pub level: i32,
    pub hitroll: i32,
    pub damroll: i32,
    pub ac: i32,
    pub intelligence: i32,
    pub weapon: Weapon,
    /// The weapon's damage dice, or an unarmed NPC's own. They are not used for an unarmed player.
    pub dice: Formula,
    pub has_shield: bool,
    /// Empty for a player.
    pub flags: Set<Flag>,
    pub status: Set<Status>,
    pub position: Position,
    pub hit_points: i32,
    skills: [i32; Skill::ALL.len()],
}

impl Fighter {
    pub(super) fn read(tables: &'static Tables, group: &Group) -> Result<Self, Refusal> {
        let is_npc = group.flag(&NPC);
        let (weapon, dice) = weapon(group)?;
        let mut fighter = Self {
            is_npc,
            class: tables.class(class(group, is_npc)?),
            level: level(group, is_npc)?,
            hitroll: group.integer(&HITROLL),
            damroll: group.integer(&DAMROLL),
            ac: group.integer(&AC),
            intelligence: group.integer(&INTELLIGENCE),
            weapon,
            dice,
            has_shield: group.flag(&SHIELD),
            flags: if is_npc { group.choices(&FLAGS) } else { Set::default() },
            status: group.choices(&STATUS),
            position: group.choice(&POSITION),
            hit_points: group.integer(&HP),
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

    pub fn is_quick(&self) -> bool {
        self.status.has(Status::Haste) || self.flags.has(Flag::Fast)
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
    if !is_npc && level > HIGHEST_PLAYER_LEVEL {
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
    let own = dice(fighter, &NPC_DICE, USUAL_NPC_DICE)?;
    let wielded = dice(weapon, &WEAPON_DICE, USUAL_WEAPON_DICE)?;
    Ok(match weapon.choice(&WEAPON_TYPE) {
        Weapon::None => (Weapon::None, own),
        weapon => (weapon, wielded),
    })
}

fn dice(group: &Group, field: &Typed<Name>, usual: &str) -> Result<Formula, Refusal> {
    let text = group.name(field).unwrap_or(usual);
    let number = |digits: &str| digits.trim().parse().ok().filter(|n| (1..=MOST_DICE).contains(n));
    let dice = text.trim().split_once(['d', 'D']).and_then(|(count, sides)| {
        Some(Formula::dice(if count.is_empty() { 1 } else { number(count)? }, number(sides)?))
    });
    dice.ok_or_else(|| {
        let advice = if text.contains('+') { " A flat bonus belongs in damroll." } else { "" };
        let message = format!(
            "Expected dice such as 3d6, up to {MOST_DICE}d{MOST_DICE}, not {}.{advice}",
            names::quoted(text)
        );
        Invalid.on(group.path_of(field), message)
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
