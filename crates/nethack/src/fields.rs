//! The fields that the editions put their scenarios together from.
//!
//! A choice here offers every word of its enum. An edition narrows it to its own with `among`.

use hitdice_format::scenario::typed::{Choice, Flag, Integer, List, Map, Object, Optional, Typed};
use hitdice_format::scenario::{Field, FieldRole, Improvement, NAME, Sweep};
use hitdice_format::{Named, fields};

use crate::vocabulary::{
    Action, Alignment, Element, ItemProperty, MaterialWord, Quality, Race, Rank, Role, Scales,
    Skill,
};
pub use hitdice_roguelike::fields::*;

pub const ACTION: Typed<Choice<Action>> =
    Typed::choice("action", "Action", Action::Melee as usize).in_role(FieldRole::Action);

pub const WEAPON: Typed<Object> = ANY_WEAPON.holding(ITEM);
pub const OFFHAND: Typed<Object> = ANY_OFFHAND.holding(ITEM);
pub const AMMO: Typed<Object> = ANY_AMMO.holding(ITEM);
/// The hero's missiles can be counted, and a monster's cannot.
pub const HEROS_AMMO: Typed<Object> =
    ANY_AMMO.holding(fields![NAME, ENCHANTMENT, BEATITUDE, EROSION, POISONED, COUNT]);
pub const WAND: Typed<Object> = Typed::group("wand", "Wand", ITEM).in_role(FieldRole::Wand);
pub const WORN: Typed<List<Object>> = worn(&PIECE);
const PIECE: Typed<Object> = Typed::group("", "", ITEM);
const ITEM: &[Field] = fields![NAME, ENCHANTMENT, BEATITUDE, EROSION, POISONED];

// The details of an item, in an edition where each can be made differently.
pub const MATERIAL: Typed<Choice<MaterialWord>> =
    Typed::choice("material", "Material", MaterialWord::Iron as usize);
pub const QUALITY: Typed<Choice<Quality>> =
    Typed::choice("quality", "Quality", Quality::Ordinary as usize);
pub const PROPERTIES: Typed<List<Choice<ItemProperty>>> =
    Typed::list("properties", "Properties", &ITEM_PROPERTY);
const ITEM_PROPERTY: Typed<Choice<ItemProperty>> = Typed::choice("", "", 0);
pub const TAINTED: Typed<Flag> = Typed::flag("tainted", "Tainted").spoken_of_as("drow poison");
pub const SCALES: Typed<Choice<Scales>> = Typed::choice("scales", "Scales", Scales::None as usize);

/// If it is not given, it is true.
pub const ADVANCED: Typed<Flag> =
    Typed::flag("advanced", "Cast as").spoken_of_as("advanced casting");
pub const DARK: Typed<Flag> = Typed::flag("dark", "In the dark").spoken_of_as("darkness");

pub const HERO: Typed<Object> = ANY_HERO.holding(&hero_fields(Role::NAMES, Race::NAMES));
pub const ROLE: Typed<Choice<Role>> =
    Typed::choice(ROLE_KEY, "Role", Role::Valkyrie as usize).in_role(FieldRole::Class);
pub const RACE: Typed<Choice<Race>> =
    Typed::choice(RACE_KEY, "Race", Race::Human as usize).in_role(FieldRole::Race);
pub const ALIGNMENT: Typed<Choice<Alignment>> =
    Typed::choice(ALIGNMENT_KEY, "Alignment", Alignment::Neutral as usize);
/// The alignments that a hero can have in most editions.
pub const ALIGNED: &[&str] = Alignment::NAMES.split_at(Alignment::Unaligned as usize).0;

/// Every edition accepts the names of all editions' skills. A skill that it lacks gets a note, and
/// not an error.
pub const SKILLS: Typed<Map<Choice<Rank>>> =
    Typed::map(SKILLS_KEY, "Skills", Skill::TRAINABLE, &RANK)
        .in_role(FieldRole::Skills)
        .improved(Improvement::Raise);
const RANK: Typed<Choice<Rank>> = Typed::choice("", "", Rank::Unskilled as usize);
pub const RESISTANCES: Typed<List<Choice<Element>>> =
    Typed::list(RESISTANCES_KEY, "Resistances", &ELEMENT).in_role(FieldRole::Resistances);
const ELEMENT: Typed<Choice<Element>> = Typed::choice("", "", 0);

/// Like what is worn, points of protection leave the hero's AC as the scenario gives it.
pub const PROTECTION: Typed<Integer> = Typed::integer("protection", "Divine protection", 0..=99, 0)
    .swept(Sweep::Usually(0, 20))
    .improved(Improvement::Raise)
    .spoken_of_as("divine protection");
pub const SPELL_PROTECTION: Typed<Integer> =
    Typed::integer("spell_protection", "Protection spell", 0..=99, 0).swept(Sweep::Usually(0, 20));

pub const MAGIC_CANCELLATION: Typed<Optional> =
    Typed::optional("magic_cancellation", "Magic cancellation", 0..=3);

pub const MONSTER: Typed<Object> = ANY_MONSTER.holding(MONSTER_FIELDS);
#[rustfmt::skip]
const MONSTER_FIELDS: &[Field] = fields![
    NAME, MONSTER_LEVEL, LEVEL_FROM_DEPTH, MONSTER_AC, MONSTER_HP, STATUS, DISTANCE, WEAPON, AMMO,
    WORN, GEAR, PREVIOUS_KILLS, MONSTER_HP_MAX, MONSTER_SPEED, CANCELLED, AS_MET,
];
pub const CANCELLED: Typed<Flag> =
    Typed::flag("cancelled", "Cancelled").in_role(FieldRole::Override).spoken_of_as("cancellation");
pub const LEVEL_FROM_DEPTH: Typed<Flag> =
    Typed::flag("level_from_depth", "Level as generated at a depth")
        .in_role(FieldRole::MetAtDepth)
        .spoken_of_as("level by depth");
pub const PREVIOUS_KILLS: Typed<Integer> =
    Typed::integer("previous_kills", "Killed before", 0..=255, 0)
        .in_role(FieldRole::Override)
        .spoken_of_as("earlier deaths");

pub const TECHNIQUE: Typed<Object> =
    Typed::group("technique", "Technique", fields![NAME, TECHNIQUE_LEVEL]);
pub const TECHNIQUE_LEVEL: Typed<Optional> =
    Typed::optional("level", "Level", 0..=127).swept(Sweep::Usually(0, 49));
pub const PET: Typed<Object> = Typed::group("pet", "Pet", fields![NAME, MONSTER_LEVEL, WEAPON]);

/// The hero's fields, in a game that has these roles and races.
pub const fn hero_fields(roles: &'static [&str], races: &'static [&str]) -> [Field; 29] {
    own_hero_fields(roles, races, ALIGNED, WORN.field)
}

/// The same, in a game that also has alignments and fields for armor of its own.
#[rustfmt::skip]
pub const fn own_hero_fields(roles: &'static [&str], races: &'static [&str], alignments: &'static [&str], worn: Field) -> [Field; 29] {
    [
        ROLE.among(roles).field, RACE.among(races).field, ALIGNMENT.among(alignments).field, LEVEL.field,
        STRENGTH.field, DEXTERITY.field, CONSTITUTION.field, INTELLIGENCE.field, WISDOM.field,
        LUCK.field, SKILLS.field, INCREASE_DAMAGE.field, INCREASE_ACCURACY.field,
        ENCUMBRANCE.field, FORM.field, RIDING.field, worn, CARRYING.field, HERO_AC.field,
        HERO_HP.field, POWER.field, DEPTH.field, RESISTANCES.field, PROTECTION.field,
        SPELL_PROTECTION.field, HERO_HP_MAX.field, HERO_SPEED.field, INTRINSICS.field,
        MAGIC_CANCELLATION.field,
    ]
}

/// The list of what is worn, in a game whose armor has the fields of `piece`.
pub const fn worn(piece: &'static Typed<Object>) -> Typed<List<Object>> {
    Typed::list(WORN_KEY, "Armor worn", piece).in_role(FieldRole::Worn)
}
