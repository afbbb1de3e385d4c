//! The fields of a dNetHack scenario.

use hitdice_format::scenario::typed::{Choice, Integer, List, Map, Object, Typed};
use hitdice_format::scenario::{Field, FieldRole, GAME, Improvement, NAME, VERSION};
use hitdice_format::{Named, fields};

use super::vocabulary::{
    Action, Alignment, Holiness, Material, Race, Rank, Role, Size, Skill, Spirit,
};
pub use hitdice_roguelike::fields::*;

pub const FIELDS: &[Field] = fields![
    VERSION,
    GAME,
    RULES,
    ACTION,
    HERO,
    WEAPON,
    OFFHAND,
    AMMO,
    STYLE,
    SECOND_STYLE,
    MONSTER
];

pub const ACTION: Typed<Choice<Action>> =
    Typed::choice("action", "Action", Action::Melee as usize).in_role(FieldRole::Action);

pub const STYLE: Typed<Object> =
    Typed::group("style", "Style", fields![NAME, SPELL]).in_role(FieldRole::Style);
pub const SECOND_STYLE: Typed<Object> =
    STYLE.called("second_style", "Second style").in_role(FieldRole::Plain);

pub const WEAPON: Typed<Object> = ANY_WEAPON.holding(ITEM);
pub const OFFHAND: Typed<Object> = ANY_OFFHAND.holding(ITEM);
pub const AMMO: Typed<Object> = ANY_AMMO.holding(fields![
    NAME,
    ENCHANTMENT,
    BEATITUDE,
    EROSION,
    POISONED,
    MATERIAL,
    SIZE,
    COUNT
]);
pub const WORN: Typed<List<Object>> =
    Typed::list(WORN_KEY, "Armor worn", &PIECE).in_role(FieldRole::Worn);
const PIECE: Typed<Object> = Typed::group("", "", ITEM);
const ITEM: &[Field] = fields![NAME, ENCHANTMENT, BEATITUDE, EROSION, POISONED, MATERIAL, SIZE];
pub const MATERIAL: Typed<Choice<Material>> = Typed::choice("material", "Material", 0);
pub const SIZE: Typed<Choice<Size>> =
    Typed::choice("size", "Size", Size::Medium as usize).among(ITEM_SIZES);
pub const ITEM_SIZES: &[&str] =
    &Size::names([Size::Tiny, Size::Small, Size::Medium, Size::Large, Size::Huge]);

pub const HERO: Typed<Object> = ANY_HERO.holding(HERO_FIELDS);
#[rustfmt::skip]
const HERO_FIELDS: &[Field] = fields![
    ROLE, RACE, ALIGNMENT, LEVEL, STRENGTH, DEXTERITY, CONSTITUTION, INTELLIGENCE, WISDOM, LUCK,
    SKILLS, INCREASE_DAMAGE, INCREASE_ACCURACY, ENCUMBRANCE, FORM, RIDING, WORN, CARRYING, HERO_AC,
    HERO_HP, POWER, ALIGNMENT_RECORD, GOD_HOLINESS, SPIRITS,
];
pub const ROLE: Typed<Choice<Role>> =
    Typed::choice(ROLE_KEY, "Role", Role::Knight as usize).in_role(FieldRole::Class);
pub const ALIGNMENT_RECORD: Typed<Integer> =
    Typed::integer("alignment_record", "Alignment record", -9_999..=9_999, 10);
pub const GOD_HOLINESS: Typed<Choice<Holiness>> =
    Typed::choice("god_holiness", "God's holiness", 0).spoken_of_as("god's holiness");
pub const SPIRITS: Typed<List<Choice<Spirit>>> =
    Typed::list("spirits", "Spirits bound", &SPIRIT).spoken_of_as("bound spirits");
const SPIRIT: Typed<Choice<Spirit>> = Typed::choice("", "", 0);
pub const SKILLS: Typed<Map<Choice<Rank>>> = Typed::map(SKILLS_KEY, "Skills", Skill::NAMES, &RANK)
    .in_role(FieldRole::Skills)
    .improved(Improvement::Raise);
const RANK: Typed<Choice<Rank>> = Typed::choice("", "", Rank::Unskilled as usize);
pub const RACE: Typed<Choice<Race>> =
    Typed::choice(RACE_KEY, "Race", Race::Human as usize).in_role(FieldRole::Race);
pub const ALIGNMENT: Typed<Choice<Alignment>> =
    Typed::choice(ALIGNMENT_KEY, "Alignment", Alignment::Neutral as usize);

pub const MONSTER: Typed<Object> = ANY_MONSTER.holding(MONSTER_FIELDS);
#[rustfmt::skip]
const MONSTER_FIELDS: &[Field] = fields![
    NAME, MONSTER_LEVEL, MONSTER_AC, MONSTER_HP, MORALE, STATUS, DISTANCE, WEAPON, WORN, GEAR,
];
pub const MORALE: Typed<Integer> = bonus("morale", "Morale");
