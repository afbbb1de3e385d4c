//! The dotted field paths used by notes, errors and forms. Each is checked at compile time, so a
//! misspelt path fails the build.

use hitdice_format::paths;

use crate::fields::FIELDS;

paths! {
    in FIELDS;
    ACTION = "action";
    AMMO = "ammo";
    AMMO_BEATITUDE = "ammo.beatitude";
    AMMO_NAME = "ammo.name";
    AMMO_SIZE = "ammo.size";
    FIGHT = "fight";
    HERO = "hero";
    HERO_ALIGNMENT = "hero.alignment";
    HERO_CARRYING = "hero.carrying";
    HERO_ENCUMBRANCE = "hero.encumbrance";
    HERO_FORM = "hero.form";
    HERO_GENDER = "hero.gender";
    HERO_HP = "hero.hp";
    HERO_INTRINSICS = "hero.intrinsics";
    HERO_LEVEL = "hero.level";
    HERO_POWER = "hero.power";
    HERO_RACE = "hero.race";
    HERO_ROLE = "hero.role";
    HERO_RIDING = "hero.riding";
    HERO_SPIRITS = "hero.spirits";
    HERO_TWO_WEAPON = "hero.two_weapon";
    HERO_WORN = "hero.worn";
    MONSTER = "monster";
    MONSTER_DISTANCE = "monster.distance";
    MONSTER_GEAR = "monster.gear";
    MONSTER_HP = "monster.hp";
    MONSTER_HP_MAX = "monster.hp_max";
    MONSTER_JUST_ATTACKED = "monster.just_attacked";
    MONSTER_MORALE = "monster.morale";
    MONSTER_NAME = "monster.name";
    MONSTER_STATUS = "monster.status";
    MONSTER_WEAPON = "monster.weapon";
    MONSTER_WORN = "monster.worn";
    OFFHAND = "offhand";
    OFFHAND_BEATITUDE = "offhand.beatitude";
    OFFHAND_NAME = "offhand.name";
    RULES = "rules";
    SECOND_STYLE_NAME = "second_style.name";
    SECOND_STYLE_SPELL = "second_style.spell";
    STYLE = "style";
    STYLE_NAME = "style.name";
    STYLE_SPELL = "style.spell";
    WEAPON = "weapon";
    WEAPON_NAME = "weapon.name";
    WEAPON_POISONED = "weapon.poisoned";
    WEAPON_SIZE = "weapon.size";
}
