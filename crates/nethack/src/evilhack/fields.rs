//! What an EvilHack scenario can have: more heroes than NetHack's, darkness, and the details of each item.

use hitdice_format::scenario::typed::{Choice, List, Object, Typed};
use hitdice_format::scenario::{Field, GAME, NAME, VERSION};
use hitdice_format::{Named, fields};

use crate::fields::*;
use crate::vocabulary::{Action, Alignment, Race, Role, Skill};

#[rustfmt::skip]
pub const FIELDS: &[Field] = fields![
    VERSION, GAME, RULES, OWN_ACTION, OWN_HERO, OWN_WEAPON, OWN_OFFHAND, OWN_AMMO, SPELL, ADVANCED,
    OWN_MONSTER, FIGHT,
];
const OWN_ACTION: Typed<Choice<Action>> = ACTION.among(ACTIONS);
const OWN_HERO: Typed<Object> = HERO.holding(&HERO_FIELDS);
const OWN_WEAPON: Typed<Object> = WEAPON.holding(WEAPON_FIELDS);
const OWN_OFFHAND: Typed<Object> = OFFHAND.holding(WEAPON_FIELDS);
#[rustfmt::skip]
const OWN_AMMO: Typed<Object> = AMMO.holding(fields![
    NAME, ENCHANTMENT, BEATITUDE, EROSION, POISONED, TAINTED, MATERIAL, QUALITY, PROPERTIES, COUNT,
]);
#[rustfmt::skip]
const OWN_MONSTER: Typed<Object> = MONSTER.holding(fields![
    NAME, MONSTER_LEVEL, LEVEL_FROM_DEPTH, MONSTER_AC, MONSTER_HP, STATUS, DISTANCE, OWN_WEAPON,
    OWN_WORN, GEAR, MONSTER_HP_MAX, MONSTER_SPEED,
]);
const OWN_WORN: Typed<List<Object>> = worn(&PIECE);
const PIECE: Typed<Object> = Typed::group(
    "",
    "",
    fields![NAME, ENCHANTMENT, BEATITUDE, EROSION, POISONED, MATERIAL, QUALITY, PROPERTIES, SCALES],
);
const WEAPON_FIELDS: &[Field] = fields![
    NAME,
    ENCHANTMENT,
    BEATITUDE,
    EROSION,
    POISONED,
    TAINTED,
    MATERIAL,
    QUALITY,
    PROPERTIES
];

/// The usual fields, and then darkness.
const HERO_FIELDS: [Field; 30] = {
    let usual = own_hero_fields(ROLES, RACES, Alignment::NAMES, OWN_WORN.field);
    let mut all = [DARK.field; 30];
    all.split_at_mut(usual.len()).0.copy_from_slice(&usual);
    all
};

/// Zapping and a monster's attacks from a distance are in the game, but are not worked out. The field
/// accepts them, so that the user is told just that, and not that they are unknown.
const ACTIONS: &[&str] = &{
    use Action::*;
    Action::names([Melee, Fire, Apply, Cast, Zap, MonsterMelee, MonsterFire, MonsterBreathe])
};

#[rustfmt::skip]
pub const ROLES: &[&str] = &{
    use Role::*;
    Role::names([
        Archeologist, Barbarian, Caveman, Convict, Druid, Healer, Infidel, Knight, Monk, Priest,
        Ranger, Rogue, Samurai, Tourist, Valkyrie, Wizard,
    ])
};

#[rustfmt::skip]
pub const RACES: &[&str] = &{
    use Race::*;
    Race::names([
        Human, Elf, Dwarf, Gnome, Orc, Giant, Hobbit, Centaur, Illithid, Tortle, Drow, Draugr,
        Vampire, Aasimar,
    ])
};

#[rustfmt::skip]
pub const SKILLS: &[Skill] = &{
    use Skill::*;
    [
        Dagger, Axe, PickAxe, ShortSword, Broadsword, LongSword, TwoHandedSword, Saber, Club, Mace,
        Flail, Hammer, Quarterstaff, Polearms, Spear, Trident, Lance, Bow, Sling, Crossbow, Dart,
        Shuriken, Boomerang, Whip, UnicornHorn, AttackSpells, HealingSpells, DivinationSpells,
        EnchantmentSpells, ClericalSpells, EscapeSpells, MatterSpells, EvocationSpells, BareHands,
        MartialArts, TwoWeapons, Shield, Riding, Thievery, PetHandling, Telekinesis,
    ]
};
