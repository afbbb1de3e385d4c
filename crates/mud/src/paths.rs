//! The dotted field paths used by notes, errors and forms. Each is checked at compile time, so a
//! misspelt path fails the build.

use hitdice_format::paths;

use crate::fields::FIELDS;

paths! {
    in FIELDS;
    ACTION = "action";
    ATTACKER_CLASS = "attacker.class";
    ATTACKER_FLAGS = "attacker.flags";
    ATTACKER_LEVEL = "attacker.level";
    ATTACKER_NPC = "attacker.npc";
    ATTACKER_SKILLS = "attacker.skills";
    ATTACKER_WEAPON_TYPE = "attacker.weapon.type";
    FIGHT = "fight";
    FIGHT_FIRST = "fight.first";
    FIGHT_OPENING = "fight.opening";
    DEFENDER_FLAGS = "defender.flags";
    DEFENDER_HP = "defender.hp";
    DEFENDER_NPC = "defender.npc";
    DEFENDER_STATUS = "defender.status";
}
