//! One of the two: a player or an NPC.

use hitdice_dice::Formula;

use crate::mud::fields::*;
use crate::mud::rules::skills;
use crate::mud::tables::{ClassFacts, Tables};
use crate::mud::vocabulary::{Class, Flag, Position, Skill, Status, Weapon};
use crate::named::{Named, Set};
use crate::scenario::Group;
use crate::scenario::field::Field;
use crate::{Problem, names};

/// The most dice, and the most sides that they may have.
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
    /// The weapon's, or with none an NPC's own.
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
    pub(super) fn read(tables: &'static Tables, group: &Group) -> Result<Self, Problem> {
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

    /// The percentage that counts in a fight.
    pub fn skill(&self, skill: Skill) -> i32 {
        self.skills[skill.index()]
    }

    pub fn set_skill(&mut self, skill: Skill, percent: i32) {
        self.skills[skill.index()] = percent;
    }

    pub fn is_armed(&self) -> bool {
        self.weapon != Weapon::None
    }

    pub fn is_quick(&self) -> bool {
        self.status.has(Status::Haste) || self.flags.has(Flag::Fast)
    }

    /// Fight.c `update_pos`.
    pub fn dies_at(&self) -> i32 {
        if self.is_npc { 0 } else { -11 }
    }
}

fn class(group: &Group, is_npc: bool) -> Result<Class, Problem> {
    match group.choice(&CLASS) {
        _ if is_npc && !group.has(&CLASS) => Ok(Class::None),
        Class::None if !is_npc => {
            let message = format!("A player is a {}.", names::list(Class::PLAYABLE, "or"));
            Err(Problem::new(group.path_of(&CLASS), message))
        }
        class => Ok(class),
    }
}

fn level(group: &Group, is_npc: bool) -> Result<i32, Problem> {
    let level = group.integer(&LEVEL);
    if !is_npc && level > HIGHEST_PLAYER_LEVEL {
        let message = format!("A player's level is 1 to {HIGHEST_PLAYER_LEVEL}, not {level}.");
        return Err(Problem::new(group.path_of(&LEVEL), message));
    }
    Ok(level)
}

fn weapon(fighter: &Group) -> Result<(Weapon, Formula), Problem> {
    let weapon = fighter.group_or_defaults(&WEAPON);
    if fighter.has(&WEAPON) && !weapon.has(&WEAPON_TYPE) {
        let message = format!("Give the weapon's type: {}.", names::list(&Weapon::ALL[1..], "or"));
        return Err(Problem::new(weapon.path_of(&WEAPON_TYPE), message));
    }
    let own = dice(fighter, &NPC_DICE, USUAL_NPC_DICE)?;
    let wielded = dice(weapon, &WEAPON_DICE, USUAL_WEAPON_DICE)?;
    Ok(match weapon.choice(&WEAPON_TYPE) {
        Weapon::None => (Weapon::None, own),
        weapon => (weapon, wielded),
    })
}

fn dice(group: &Group, field: &Field, usual: &str) -> Result<Formula, Problem> {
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
        Problem::new(group.path_of(field), message)
    })
}

fn learned(tables: &Tables, group: &Group) -> Result<[i32; Skill::ALL.len()], Problem> {
    let mut learned = [0; Skill::ALL.len()];
    group.read_each(&SKILLS, |name, percent| {
        let known = tables.skills().map(Skill::name);
        let skill = tables.skills().find(|skill| skill.name() == name);
        let skill = skill.ok_or_else(|| names::unknown("learned skill", name, known))?;
        learned[skill.index()] = percent.integer().unwrap_or_default();
        Ok(())
    })?;
    Ok(learned)
}
