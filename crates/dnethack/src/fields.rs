//! The fields of a dNetHack scenario.

use hitdice_format::scenario::typed::{Choice, Flag, Integer, List, Map, Object, Typed};
use hitdice_format::scenario::{Field, FieldRole, GAME, Improvement, NAME, VERSION};
use hitdice_format::{Named, fields};

use super::vocabulary::{
    Action, Alignment, Coating, Gender, Holiness, Material, Property, Race, Rank, Role, Size,
    Skill, Spirit, Status,
};
pub use hitdice_roguelike::fields::*;

/// The fields with every role and race of the family. Each game offers only its own.
pub const FIELDS: &[Field] = &with_hero(HERO);

#[rustfmt::skip]
pub const fn with_hero(hero: Typed<Object>) -> [Field; 12] {
    [
        VERSION.field, GAME.field, RULES.field, ACTION.field, hero.field, WEAPON.field,
        OFFHAND.field, AMMO.field, STYLE.field, SECOND_STYLE.field, MONSTER.field, FIGHT.field,
    ]
}

pub const ACTION: Typed<Choice<Action>> =
    Typed::choice("action", "Action", Action::Melee as usize).in_role(FieldRole::Action);

pub const STYLE: Typed<Object> =
    Typed::group("style", "Style", fields![NAME, SPELL]).in_role(FieldRole::Style);
pub const SECOND_STYLE: Typed<Object> =
    STYLE.called("second_style", "Second style").in_role(FieldRole::Plain);

pub const WEAPON: Typed<Object> = ANY_WEAPON.holding(ITEM);
pub const OFFHAND: Typed<Object> = ANY_OFFHAND.holding(ITEM);
#[rustfmt::skip]
pub const AMMO: Typed<Object> = ANY_AMMO.holding(fields![
    NAME, ENCHANTMENT, BEATITUDE, EROSION, POISONED, MATERIAL, SIZE, PROPERTIES, COATING, POWERED,
    HEADS, COUNT,
]);
pub const WORN: Typed<List<Object>> =
    Typed::list(WORN_KEY, "Armor worn", &PIECE).in_role(FieldRole::Worn);
const PIECE: Typed<Object> = Typed::group("", "", ITEM);
#[rustfmt::skip]
const ITEM: &[Field] = fields![
    NAME, ENCHANTMENT, BEATITUDE, EROSION, POISONED, MATERIAL, SIZE, PROPERTIES, COATING, POWERED,
    HEADS,
];
pub const MATERIAL: Typed<Choice<Material>> = Typed::choice("material", "Material", 0);
pub const SIZE: Typed<Choice<Size>> =
    Typed::choice("size", "Size", Size::Medium as usize).among(ITEM_SIZES);
pub const ITEM_SIZES: &[&str] =
    &Size::names([Size::Tiny, Size::Small, Size::Medium, Size::Large, Size::Huge]);
pub const PROPERTIES: Typed<List<Choice<Property>>> =
    Typed::list("properties", "Properties", &PROPERTY);
const PROPERTY: Typed<Choice<Property>> = Typed::choice("", "", 0);
/// An item has none unless this is given.
pub const COATING: Typed<Choice<Coating>> = Typed::choice("coating", "Coating", 0).among(COATINGS);
pub const COATINGS: &[&str] =
    &Coating::names([Coating::Filth, Coating::Acid, Coating::Silver, Coating::Drug]);
/// Unlike most flags, this is true unless it is given.
pub const POWERED: Typed<Flag> = Typed::flag("powered", "Charged or lit").spoken_of_as("charge");
pub const HEADS: Typed<Integer> = Typed::integer("heads", "Heads", 1..=8, 1);

pub const HERO: Typed<Object> = ANY_HERO.holding(&hero_fields(Role::NAMES, Race::NAMES));

#[rustfmt::skip]
pub const fn hero_fields(roles: &'static [&str], races: &'static [&str]) -> [Field; 33] {
    [
        ROLE.among(roles).field, RACE.among(races).field, GENDER.field, ALIGNMENT.field,
        LEVEL.field, STRENGTH.field, DEXTERITY.field, CONSTITUTION.field, INTELLIGENCE.field,
        WISDOM.field, CHARISMA.field, LUCK.field, SKILLS.field, INCREASE_DAMAGE.field,
        INCREASE_ACCURACY.field, ENCUMBRANCE.field, FORM.field, RIDING.field, WORN.field,
        CARRYING.field, HERO_AC.field, HERO_HP.field, HERO_HP_MAX.field, POWER.field,
        ALIGNMENT_RECORD.field, GOD_HOLINESS.field, SPIRITS.field, TWO_WEAPON.field, IN_LINE.field,
        STEALTH.field, FIRE_BREATH.field, HERO_SPEED.field, INTRINSICS.field,
    ]
}

pub const GENDER: Typed<Choice<Gender>> = Typed::choice("gender", "Gender", Gender::Male as usize);
pub const CHARISMA: Typed<Integer> = Typed::integer("charisma", "Charisma", 3..=25, 10);
pub const TWO_WEAPON: Typed<Flag> =
    Typed::flag("two_weapon", "Strike with the empty hand too").spoken_of_as("second fist");
pub const IN_LINE: Typed<Flag> =
    Typed::flag("in_line", "Your last step or attack was toward it").spoken_of_as("line of attack");
/// If it is not given, it goes by role, race and level.
pub const STEALTH: Typed<Flag> = Typed::flag("stealth", "Stealth");
pub const FIRE_BREATH: Typed<Flag> =
    Typed::flag("fire_breath", "You breathe fire").spoken_of_as("fire breath");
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
    NAME, MONSTER_LEVEL, MONSTER_AC, MONSTER_HP, MORALE, STATUS, JUST_ATTACKED, DISTANCE, WEAPON,
    WORN, GEAR, MONSTER_HP_MAX, MONSTER_SPEED,
];
pub const STATUS: Typed<List<Choice<Status>>> = Typed::list("status", "Status", &ONE_STATUS);
const ONE_STATUS: Typed<Choice<Status>> = Typed::choice("", "", 0);
pub const JUST_ATTACKED: Typed<Flag> =
    Typed::flag("just_attacked", "It has just attacked you").spoken_of_as("last attack");
pub const MORALE: Typed<Integer> = bonus("morale", "Morale");
