//! The fields of a NetHack scenario.

use super::vocabulary::{Action, Alignment, Element, Race, Rank, Role, Skill};
use crate::named::Named;
pub use crate::roguelike::fields::*;
use crate::scenario::field::{Field, GAME, Kind, NAME, VERSION};

pub(crate) const FIELDS: &[Field] =
    &[VERSION, GAME, RULES, ACTION, HERO, WEAPON, OFFHAND, AMMO, SPELL, MONSTER];

pub const ACTION: Field = Field::new(
    "action",
    "Action",
    Kind::Choice { options: ACTIONS, default: Action::Melee as usize },
);
const ACTIONS: &[&str] = Action::NAMES.split_at(Action::PetMelee as usize).0;
pub const WEAPON: Field = Field::new("weapon", "Weapon", ITEM);
pub const OFFHAND: Field = Field::new("offhand", "Off hand", ITEM);
pub const AMMO: Field = Field::new("ammo", "Ammunition", ITEM);

const ITEM: Kind = Kind::Group(&[NAME, ENCHANTMENT, BEATITUDE, EROSION, POISONED]);

pub const HERO: Field = Field::new("hero", "Hero", Kind::Group(&hero_fields(ROLES, RACES)));
pub const ROLES: &[&str] = Role::NAMES.split_at(Role::FlameMage as usize).0;
pub const ROLE: Field = role(ROLES);
pub const RACES: &[&str] = Race::NAMES.split_at(Race::Drow as usize).0;
pub const RACE: Field = race(RACES);
pub const ALIGNMENT: Field =
    Field::new("alignment", "Alignment", Kind::choice::<Alignment>(Alignment::Neutral as usize));
pub const SKILLS: Field = Field::new(
    "skills",
    "Skills",
    Kind::Map {
        known: Skill::NAMES.split_at(Skill::None as usize).0,
        entry: &Kind::choice::<Rank>(Rank::Unskilled as usize),
    },
);
pub const WORN: Field = Field::new("worn", "Armor worn", Kind::List(&ITEM));
pub const DEPTH: Field = Field::new("depth", "Dungeon level", Kind::integer(1, 127, 1));
pub const RESISTANCES: Field =
    Field::new("resistances", "Resistances", Kind::List(&Kind::choice::<Element>(0)));

pub const MONSTER: Field = Field::new("monster", "Monster", Kind::Group(MONSTER_FIELDS));
#[rustfmt::skip]
const MONSTER_FIELDS: &[Field] = &[
    NAME, MONSTER_LEVEL, LEVEL_FROM_DEPTH, MONSTER_AC, MONSTER_HP, STATUS, DISTANCE, WEAPON, AMMO,
    WORN, GEAR, PREVIOUS_KILLS,
];
pub const LEVEL_FROM_DEPTH: Field =
    Field::new("level_from_depth", "Level as generated at a depth", Kind::Flag);
pub const PREVIOUS_KILLS: Field =
    Field::new("previous_kills", "Killed before", Kind::integer(0, 255, 0));

// What only a variant offers.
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
