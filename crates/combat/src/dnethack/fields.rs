//! The fields of a dNetHack scenario.

use super::vocabulary::{
    Action, Alignment, Beatitude, Encumbrance, Gear, Holiness, Material, Race, Rank, Role, Size,
    Skill, Spirit, Status,
};
use super::wiki::Reading;
use crate::named::Named;
use crate::scenario::field::{Field, GAME, Kind, NAME, VERSION};

pub(crate) const FIELDS: &[Field] =
    &[VERSION, GAME, RULES, ACTION, HERO, WEAPON, OFFHAND, AMMO, STYLE, SECOND_STYLE, MONSTER];

pub const RULES: Field = Field::new("rules", "Rules", Kind::choice::<Reading>(0));
pub const ACTION: Field = Field::new("action", "Action", Kind::choice::<Action>(0));

pub const STYLE: Field = Field::new("style", "Style", Kind::Group(&[NAME, SPELL]));
pub const SECOND_STYLE: Field = Field::new("second_style", "Second style", STYLE.kind);
pub const SPELL: Field = Field::new("spell", "Spell", Kind::Name);

pub const WEAPON: Field = Field::new("weapon", "Weapon", ITEM);
pub const OFFHAND: Field = Field::new("offhand", "Off hand", ITEM);
pub const AMMO: Field = Field::new("ammo", "Ammunition", ITEM);
pub const WORN: Field = Field::new("worn", "Armor worn", Kind::List(&ITEM));
const ITEM: Kind = Kind::Group(&[NAME, ENCHANTMENT, BEATITUDE, EROSION, POISONED, MATERIAL, SIZE]);
pub const MATERIAL: Field = Field::new("material", "Material", Kind::choice::<Material>(0));
pub const SIZE: Field = Field::new(
    "size",
    "Size",
    Kind::Choice {
        options: Size::NAMES.split_at(Size::Gigantic as usize).0,
        default: Size::Medium as usize,
    },
);
pub const ENCHANTMENT: Field = Field::new("enchantment", "Enchantment", BONUS);
pub const BEATITUDE: Field =
    Field::new("beatitude", "Beatitude", Kind::choice::<Beatitude>(Beatitude::Uncursed as usize));
pub const EROSION: Field = Field::new("erosion", "Erosion", Kind::integer(0, 3, 0));
pub const POISONED: Field = Field::new("poisoned", "Poisoned", Kind::Flag);

pub const HERO: Field = Field::new("hero", "Hero", Kind::Group(HERO_FIELDS));
#[rustfmt::skip]
const HERO_FIELDS: &[Field] = &[
    ROLE, RACE, ALIGNMENT, LEVEL, STRENGTH, DEXTERITY, CONSTITUTION, INTELLIGENCE, WISDOM, LUCK,
    SKILLS, INCREASE_DAMAGE, INCREASE_ACCURACY, ENCUMBRANCE, FORM, RIDING, WORN, CARRYING, HERO_AC,
    HERO_HP, POWER, ALIGNMENT_RECORD, GOD_HOLINESS, SPIRITS,
];
pub const ROLE: Field = Field::new("role", "Role", Kind::choice::<Role>(Role::Knight as usize));
pub const POWER: Field = Field::new("power", "Power", Kind::optional(0, 9_999));
pub const ALIGNMENT_RECORD: Field =
    Field::new("alignment_record", "Alignment record", Kind::integer(-9_999, 9_999, 10));
pub const GOD_HOLINESS: Field =
    Field::new("god_holiness", "God's holiness", Kind::choice::<Holiness>(0));
pub const SPIRITS: Field =
    Field::new("spirits", "Spirits bound", Kind::List(&Kind::choice::<Spirit>(0)));
pub const SKILLS: Field = Field::new(
    "skills",
    "Skills",
    Kind::Map { known: Skill::NAMES, entry: &Kind::choice::<Rank>(Rank::Unskilled as usize) },
);
pub const RACE: Field = Field::new("race", "Race", Kind::choice::<Race>(Race::Human as usize));
pub const ALIGNMENT: Field =
    Field::new("alignment", "Alignment", Kind::choice::<Alignment>(Alignment::Neutral as usize));
pub const ENCUMBRANCE: Field =
    Field::new("encumbrance", "Encumbrance", Kind::choice::<Encumbrance>(0));
pub const LEVEL: Field = Field::new("level", "Level", Kind::integer(1, 30, 1));
pub const LUCK: Field = Field::new("luck", "Luck", Kind::integer(-13, 13, 0));
pub const STRENGTH: Field = Field::new("strength", "Strength", Kind::Strength);
pub const DEXTERITY: Field = Field::new("dexterity", "Dexterity", ATTRIBUTE);
pub const CONSTITUTION: Field = Field::new("constitution", "Constitution", ATTRIBUTE);
pub const INTELLIGENCE: Field = Field::new("intelligence", "Intelligence", ATTRIBUTE);
pub const WISDOM: Field = Field::new("wisdom", "Wisdom", ATTRIBUTE);
pub const HERO_AC: Field = Field::new("ac", "AC", Kind::integer(-128, 127, 10));
pub const HERO_HP: Field = Field::new("hp", "Hit points", Kind::integer(1, 30_000, 100));
pub const INCREASE_DAMAGE: Field = Field::new("increase_damage", "Increase damage", BONUS);
pub const INCREASE_ACCURACY: Field = Field::new("increase_accuracy", "Increase accuracy", BONUS);
pub const FORM: Field = Field::new("form", "Polymorphed into", Kind::Name);
pub const RIDING: Field = Field::new("riding", "Riding", Kind::Flag);
pub const CARRYING: Field = Field::new("carrying", "Carrying", Kind::List(&Kind::Name));

pub const MONSTER: Field = Field::new("monster", "Monster", Kind::Group(MONSTER_FIELDS));
const MONSTER_FIELDS: &[Field] =
    &[NAME, MONSTER_LEVEL, MONSTER_AC, MONSTER_HP, MORALE, STATUS, DISTANCE, WEAPON, WORN, GEAR];
pub const MORALE: Field = Field::new("morale", "Morale", BONUS);
pub const STATUS: Field = Field::new("status", "Status", Kind::List(&Kind::choice::<Status>(0)));
pub const GEAR: Field = Field::new("gear", "Gear", Kind::choice::<Gear>(Gear::None as usize));
pub const MONSTER_LEVEL: Field = Field::new("level", "Level", Kind::optional(0, 127));
pub const MONSTER_AC: Field = Field::new("ac", "AC", Kind::optional(-128, 127));
pub const MONSTER_HP: Field = Field::new("hp", "Hit points", Kind::optional(1, 30_000));
pub const DISTANCE: Field = Field::new("distance", "Distance", Kind::optional(1, 79));

const ATTRIBUTE: Kind = Kind::integer(3, 25, 10);
const BONUS: Kind = Kind::integer(-99, 99, 0);
