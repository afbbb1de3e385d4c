//! The fields that every game of the family declares alike.

use super::vocabulary::{Beatitude, Encumbrance, Gear, Reading, Status};
use crate::scenario::field::{Field, Kind};

pub const RULES: Field =
    Field::new("rules", "Rules", Kind::choice::<Reading>(Reading::Game as usize));
pub const SPELL: Field = Field::new("spell", "Spell", Kind::Name);

// An item.
pub const ENCHANTMENT: Field = Field::new("enchantment", "Enchantment", BONUS);
pub const BEATITUDE: Field =
    Field::new("beatitude", "Beatitude", Kind::choice::<Beatitude>(Beatitude::Uncursed as usize));
pub const EROSION: Field = Field::new("erosion", "Erosion", Kind::integer(0, 3, 0));
pub const POISONED: Field = Field::new("poisoned", "Poisoned", Kind::Flag);

// The hero.
pub const LEVEL: Field = Field::new("level", "Level", Kind::integer(1, 30, 1));
pub const STRENGTH: Field = Field::new("strength", "Strength", Kind::Strength);
pub const DEXTERITY: Field = Field::new("dexterity", "Dexterity", ATTRIBUTE);
pub const CONSTITUTION: Field = Field::new("constitution", "Constitution", ATTRIBUTE);
pub const INTELLIGENCE: Field = Field::new("intelligence", "Intelligence", ATTRIBUTE);
pub const WISDOM: Field = Field::new("wisdom", "Wisdom", ATTRIBUTE);
pub const LUCK: Field = Field::new("luck", "Luck", Kind::integer(-13, 13, 0));
pub const INCREASE_DAMAGE: Field = Field::new("increase_damage", "Increase damage", BONUS);
pub const INCREASE_ACCURACY: Field = Field::new("increase_accuracy", "Increase accuracy", BONUS);
pub const ENCUMBRANCE: Field = Field::new(
    "encumbrance",
    "Encumbrance",
    Kind::choice::<Encumbrance>(Encumbrance::Unencumbered as usize),
);
pub const FORM: Field = Field::new("form", "Polymorphed into", Kind::Name);
pub const RIDING: Field = Field::new("riding", "Riding", Kind::Flag);
pub const CARRYING: Field = Field::new("carrying", "Carrying", Kind::List(&Kind::Name));
pub const HERO_AC: Field = Field::new("ac", "AC", Kind::integer(-128, 127, 10));
pub const HERO_HP: Field = Field::new("hp", "Hit points", Kind::integer(1, 30_000, 100));
pub const POWER: Field = Field::new("power", "Power", Kind::optional(0, 9_999));

// The monster.
pub const MONSTER_LEVEL: Field = Field::new("level", "Level", Kind::optional(0, 127));
pub const MONSTER_AC: Field = Field::new("ac", "AC", Kind::optional(-128, 127));
pub const MONSTER_HP: Field = Field::new("hp", "Hit points", Kind::optional(1, 30_000));
pub const STATUS: Field = Field::new("status", "Status", Kind::List(&Kind::choice::<Status>(0)));
pub const DISTANCE: Field = Field::new("distance", "Distance", Kind::optional(1, 79));
pub const GEAR: Field = Field::new("gear", "Gear", Kind::choice::<Gear>(Gear::None as usize));

const ATTRIBUTE: Kind = Kind::integer(3, 25, 10);
pub const BONUS: Kind = Kind::integer(-99, 99, 0);
