//! The fields of a dNetHack scenario.

use super::vocabulary::{
    Action, Alignment, Holiness, Material, Race, Rank, Role, Size, Skill, Spirit,
};
use crate::named::Named;
pub use crate::roguelike::fields::*;
use crate::scenario::field::{Field, GAME, Kind, NAME, VERSION};

pub(crate) const FIELDS: &[Field] =
    &[VERSION, GAME, RULES, ACTION, HERO, WEAPON, OFFHAND, AMMO, STYLE, SECOND_STYLE, MONSTER];

pub const ACTION: Field = Field::new("action", "Action", Kind::choice::<Action>(0));

pub const STYLE: Field = Field::new("style", "Style", Kind::Group(&[NAME, SPELL]));
pub const SECOND_STYLE: Field = Field::new("second_style", "Second style", STYLE.kind);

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

pub const HERO: Field = Field::new("hero", "Hero", Kind::Group(HERO_FIELDS));
#[rustfmt::skip]
const HERO_FIELDS: &[Field] = &[
    ROLE, RACE, ALIGNMENT, LEVEL, STRENGTH, DEXTERITY, CONSTITUTION, INTELLIGENCE, WISDOM, LUCK,
    SKILLS, INCREASE_DAMAGE, INCREASE_ACCURACY, ENCUMBRANCE, FORM, RIDING, WORN, CARRYING, HERO_AC,
    HERO_HP, POWER, ALIGNMENT_RECORD, GOD_HOLINESS, SPIRITS,
];
pub const ROLE: Field = Field::new("role", "Role", Kind::choice::<Role>(Role::Knight as usize));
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

pub const MONSTER: Field = Field::new("monster", "Monster", Kind::Group(MONSTER_FIELDS));
const MONSTER_FIELDS: &[Field] =
    &[NAME, MONSTER_LEVEL, MONSTER_AC, MONSTER_HP, MORALE, STATUS, DISTANCE, WEAPON, WORN, GEAR];
pub const MORALE: Field = Field::new("morale", "Morale", BONUS);
