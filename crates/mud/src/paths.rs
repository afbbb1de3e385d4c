//! The dotted paths that notes, errors and forms name. A path that is no field does not compile.

use hitdice_format::paths;

use crate::fields::FIELDS;

paths! {
    in FIELDS;
    ACTION = "action";
    ATTACKER_CLASS = "attacker.class";
    ATTACKER_DAMROLL = "attacker.damroll";
    ATTACKER_WEAPON_DICE = "attacker.weapon.dice";
    ATTACKER_WEAPON_TYPE = "attacker.weapon.type";
    DEFENDER_HP = "defender.hp";
    DEFENDER_STATUS = "defender.status";

}
