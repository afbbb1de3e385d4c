//! The fields of a NetHack scenario.

use super::vocabulary::{
    Action, Alignment, Beatitude, Element, Encumbrance, Gear, Race, Rank, Reading, Role, Skill,
    Status,
};
use crate::named::Named;
use crate::scenario::field::{Field, GAME, Kind, NAME, VERSION};

pub(crate) const FIELDS: &[Field] =
    &[VERSION, GAME, RULES, ACTION, HERO, WEAPON, OFFHAND, AMMO, SPELL, MONSTER];

pub const RULES: Field =
    Field::new("rules", "Rules", Kind::choice::<Reading>(Reading::Game as usize));
pub const ACTION: Field = Field::new(
    "action",
    "Action",
    Kind::Choice { options: ACTIONS, default: Action::Melee as usize },
);
const ACTIONS: &[&str] = Action::NAMES.split_at(Action::PetMelee as usize).0;
pub const WEAPON: Field = Field::new("weapon", "Weapon", ITEM);
pub const OFFHAND: Field = Field::new("offhand", "Off hand", ITEM);
pub const AMMO: Field = Field::new("ammo", "Ammunition", ITEM);
pub const SPELL: Field = Field::new("spell", "Spell", Kind::Name);

const ITEM: Kind = Kind::Group(&[NAME, ENCHANTMENT, BEATITUDE, EROSION, POISONED]);
pub const ENCHANTMENT: Field = Field::new("enchantment", "Enchantment", BONUS);
pub const BEATITUDE: Field =
    Field::new("beatitude", "Beatitude", Kind::choice::<Beatitude>(Beatitude::Uncursed as usize));
pub const EROSION: Field = Field::new("erosion", "Erosion", Kind::integer(0, 3, 0));
pub const POISONED: Field = Field::new("poisoned", "Poisoned", Kind::Flag);

pub const HERO: Field = Field::new("hero", "Hero", Kind::Group(&hero_fields(ROLES, RACES)));
pub const ROLES: &[&str] = Role::NAMES.split_at(Role::FlameMage as usize).0;
pub const ROLE: Field = role(ROLES);
pub const RACES: &[&str] = Race::NAMES.split_at(Race::Drow as usize).0;
pub const RACE: Field = race(RACES);
pub const ALIGNMENT: Field =
    Field::new("alignment", "Alignment", Kind::choice::<Alignment>(Alignment::Neutral as usize));
pub const LEVEL: Field = Field::new("level", "Level", Kind::integer(1, 30, 1));
pub const STRENGTH: Field = Field::new("strength", "Strength", Kind::Strength);
pub const DEXTERITY: Field = Field::new("dexterity", "Dexterity", ATTRIBUTE);
pub const CONSTITUTION: Field = Field::new("constitution", "Constitution", ATTRIBUTE);
pub const INTELLIGENCE: Field = Field::new("intelligence", "Intelligence", ATTRIBUTE);
pub const WISDOM: Field = Field::new("wisdom", "Wisdom", ATTRIBUTE);
pub const LUCK: Field = Field::new("luck", "Luck", Kind::integer(-13, 13, 0));
pub const SKILLS: Field = Field::new(
    "skills",
    "Skills",
    Kind::Map {
        known: Skill::NAMES.split_at(Skill::None as usize).0,
        entry: &Kind::choice::<Rank>(Rank::Unskilled as usize),
    },
);
pub const INCREASE_DAMAGE: Field = Field::new("increase_damage", "Increase damage", BONUS);
pub const INCREASE_ACCURACY: Field = Field::new("increase_accuracy", "Increase accuracy", BONUS);
pub const ENCUMBRANCE: Field = Field::new(
    "encumbrance",
    "Encumbrance",
    Kind::choice::<Encumbrance>(Encumbrance::Unencumbered as usize),
);
pub const FORM: Field = Field::new("form", "Polymorphed into", Kind::Name);
pub const RIDING: Field = Field::new("riding", "Riding", Kind::Flag);
pub const WORN: Field = Field::new("worn", "Armor worn", Kind::List(&ITEM));
pub const CARRYING: Field = Field::new("carrying", "Carrying", Kind::List(&Kind::Name));
pub const HERO_AC: Field = Field::new("ac", "AC", Kind::integer(-128, 127, 10));
pub const HERO_HP: Field = Field::new("hp", "Hit points", Kind::integer(1, 30_000, 100));
pub const POWER: Field = Field::new("power", "Power", Kind::optional(0, 9_999));
pub const DEPTH: Field = Field::new("depth", "Dungeon level", Kind::integer(1, 127, 1));

pub const RESISTANCES: Field =
    Field::new("resistances", "Resistances", Kind::List(&Kind::choice::<Element>(0)));

pub const MONSTER: Field = Field::new("monster", "Monster", Kind::Group(MONSTER_FIELDS));
#[rustfmt::skip]
const MONSTER_FIELDS: &[Field] = &[
    NAME, MONSTER_LEVEL, LEVEL_FROM_DEPTH, MONSTER_AC, MONSTER_HP, STATUS, DISTANCE, WEAPON, AMMO,
    WORN, GEAR, PREVIOUS_KILLS,
];
pub const MONSTER_LEVEL: Field = Field::new("level", "Level", Kind::optional(0, 127));
pub const LEVEL_FROM_DEPTH: Field =
    Field::new("level_from_depth", "Level as generated at a depth", Kind::Flag);
pub const MONSTER_AC: Field = Field::new("ac", "AC", Kind::optional(-128, 127));
pub const MONSTER_HP: Field = Field::new("hp", "Hit points", Kind::optional(1, 30_000));
pub const STATUS: Field = Field::new("status", "Status", Kind::List(&Kind::choice::<Status>(0)));
pub const DISTANCE: Field = Field::new("distance", "Distance", Kind::optional(1, 79));
pub const GEAR: Field = Field::new("gear", "Gear", Kind::choice::<Gear>(Gear::None as usize));

pub const PREVIOUS_KILLS: Field =
    Field::new("previous_kills", "Killed before", Kind::integer(0, 255, 0));

pub const TECHNIQUE: Field =
    Field::new("technique", "Technique", Kind::Group(&[NAME, TECHNIQUE_LEVEL]));
pub const TECHNIQUE_LEVEL: Field = Field::new("level", "Level", Kind::optional(0, 127));
pub const PET: Field = Field::new("pet", "Pet", Kind::Group(&[NAME, MONSTER_LEVEL, WEAPON]));

/// The hero's fields, in a game that has these roles and races.
#[rustfmt::skip]
pub const fn hero_fields(roles: &'static [&str], races: &'static [&str]) -> [Field; 23] {
    [
        role(roles), race(races), ALIGNMENT, LEVEL, STRENGTH, DEXTERITY, CONSTITUTION, INTELLIGENCE,
        WISDOM, LUCK, SKILLS, INCREASE_DAMAGE, INCREASE_ACCURACY, ENCUMBRANCE, FORM, RIDING, WORN,
        CARRYING, HERO_AC, HERO_HP, POWER, DEPTH, RESISTANCES,
    ]
}

/// The field for a role, in a game that has these.
pub const fn role(options: &'static [&'static str]) -> Field {
    Field::new("role", "Role", Kind::Choice { options, default: Role::Valkyrie as usize })
}

/// The field for a race, in a game that has these.
pub const fn race(options: &'static [&'static str]) -> Field {
    Field::new("race", "Race", Kind::Choice { options, default: Race::Human as usize })
}

const ATTRIBUTE: Kind = Kind::integer(3, 25, 10);
const BONUS: Kind = Kind::integer(-99, 99, 0);
