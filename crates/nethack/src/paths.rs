//! The dotted paths that notes, errors and forms name. A path that is no field does not compile.

use hitdice_format::scenario::Field;
use hitdice_format::{fields, paths};

use crate::fields as field;

/// The fields of all the editions.
#[rustfmt::skip]
const FIELDS: &[Field] = fields![
    field::RULES, field::ACTION, field::HERO, field::WEAPON, field::OFFHAND, field::HEROS_AMMO,
    field::SPELL, field::TECHNIQUE, field::PET, field::MONSTER, field::FIGHT, field::WAND,
];

paths! {
    in FIELDS;
    ACTION = "action";
    AMMO = "ammo";
    AMMO_NAME = "ammo.name";
    FIGHT = "fight";
    HERO = "hero";
    HERO_DEPTH = "hero.depth";
    HERO_ENCUMBRANCE = "hero.encumbrance";
    HERO_FORM = "hero.form";
    HERO_HP = "hero.hp";
    HERO_INCREASE_ACCURACY = "hero.increase_accuracy";
    HERO_RACE = "hero.race";
    HERO_RIDING = "hero.riding";
    HERO_ROLE = "hero.role";
    HERO_SKILLS = "hero.skills";
    HERO_WORN = "hero.worn";
    MONSTER = "monster";
    MONSTER_AC = "monster.ac";
    MONSTER_AMMO = "monster.ammo";
    MONSTER_AMMO_NAME = "monster.ammo.name";
    MONSTER_AMMO_POISONED = "monster.ammo.poisoned";
    MONSTER_AS_MET = "monster.as_met";
    MONSTER_CANCELLED = "monster.cancelled";
    MONSTER_DISTANCE = "monster.distance";
    MONSTER_GEAR = "monster.gear";
    MONSTER_STATUS = "monster.status";
    MONSTER_HP = "monster.hp";
    MONSTER_LEVEL =  "monster.level";
    MONSTER_LEVEL_FROM_DEPTH = "monster.level_from_depth";
    MONSTER_NAME = "monster.name";
    MONSTER_PREVIOUS_KILLS = "monster.previous_kills";
    MONSTER_WEAPON = "monster.weapon";
    MONSTER_WEAPON_NAME = "monster.weapon.name";
    MONSTER_WEAPON_POISONED = "monster.weapon.poisoned";
    MONSTER_WORN = "monster.worn";
    OFFHAND = "offhand";
    OFFHAND_NAME = "offhand.name";
    PET_LEVEL = "pet.level";
    PET_NAME = "pet.name";
    PET_WEAPON = "pet.weapon";
    PET_WEAPON_NAME = "pet.weapon.name";
    RULES = "rules";
    SPELL = "spell";
    TECHNIQUE_LEVEL = "technique.level";
    TECHNIQUE_NAME = "technique.name";
    WAND = "wand";
    WAND_NAME = "wand.name";
    WEAPON = "weapon";
    WEAPON_NAME = "weapon.name";
}
