//! Works out a fighter's effective percentage in a skill (handler.c `get_skill`,
//! `get_weapon_skill`).

use super::Fighter;
use crate::tables::Tables;
use crate::vocabulary::{Flag, Skill};

pub fn percent(tables: &Tables, fighter: &Fighter, skill: Skill, learned: i32) -> i32 {
    let Fighter { class, level, .. } = *fighter;
    let percent = match skill {
        Skill::Exotic => 3 * level,
        _ if fighter.is_npc => of_an_npc(fighter, skill),
        // For weapon skills, the game does not check whether the class has the skill at this level.
        _ if skill.is_for_a_weapon() => learned,
        _ => tables.training_at(class.name, level, skill).map_or(0, |_| learned),
    };
    percent.clamp(0, 100)
}

fn of_an_npc(npc: &Fighter, skill: Skill) -> i32 {
    let (level, by_class) = (npc.level, npc.class.npc_skills.has(skill));
    match skill {
        Skill::HandToHand => 40 + 2 * level,
        _ if skill.is_for_a_weapon() => 40 + 5 * level / 2,
        Skill::SecondAttack if by_class => 10 + 3 * level,
        Skill::ThirdAttack if by_class => 4 * level - 40,
        Skill::Backstab if by_class => 20 + 2 * level,
        Skill::Kick if npc.flags.has(Flag::Kick) => 10 + 3 * level,
        Skill::ShieldBlock => 10 + 2 * level,
        Skill::Parry if npc.flags.has(Flag::Parry) => 2 * level,
        Skill::Dodge if npc.flags.has(Flag::Dodge) => 2 * level,
        _ => 0,
    }
}
