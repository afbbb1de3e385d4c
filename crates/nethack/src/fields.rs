//! The fields that the editions put their scenarios together from.
//!
//! A choice here offers every word of its enum. An edition narrows it to its own with `among`.

use hitdice_format::scenario::typed::{Choice, Flag, Integer, List, Map, Object, Optional, Typed};
use hitdice_format::scenario::{Field, FieldRole, Improvement, NAME, Sweep};
use hitdice_format::{Named, fields};

use crate::vocabulary::{Action, Alignment, Element, Race, Rank, Role, Skill};
pub use hitdice_roguelike::fields::*;

pub const ACTION: Typed<Choice<Action>> =
    Typed::choice("action", "Action", Action::Melee as usize).in_role(FieldRole::Action);

pub const WEAPON: Typed<Object> = ANY_WEAPON.holding(ITEM);
pub const OFFHAND: Typed<Object> = ANY_OFFHAND.holding(ITEM);
pub const AMMO: Typed<Object> = ANY_AMMO.holding(ITEM);
pub const WORN: Typed<List<Object>> =
    Typed::list(WORN_KEY, "Armor worn", &PIECE).in_role(FieldRole::Worn);
const PIECE: Typed<Object> = Typed::group("", "", ITEM);
const ITEM: &[Field] = fields![NAME, ENCHANTMENT, BEATITUDE, EROSION, POISONED];

pub const HERO: Typed<Object> = ANY_HERO.holding(&hero_fields(Role::NAMES, Race::NAMES));
pub const ROLE: Typed<Choice<Role>> =
    Typed::choice(ROLE_KEY, "Role", Role::Valkyrie as usize).in_role(FieldRole::Class);
pub const RACE: Typed<Choice<Race>> =
    Typed::choice(RACE_KEY, "Race", Race::Human as usize).in_role(FieldRole::Race);
pub const ALIGNMENT: Typed<Choice<Alignment>> =
    Typed::choice(ALIGNMENT_KEY, "Alignment", Alignment::Neutral as usize);
/// Every edition accepts the names of all editions' skills. A skill that it lacks gets a note, and
/// not an error.
pub const SKILLS: Typed<Map<Choice<Rank>>> =
    Typed::map(SKILLS_KEY, "Skills", Skill::TRAINABLE, &RANK)
        .in_role(FieldRole::Skills)
        .improved(Improvement::Raise);
const RANK: Typed<Choice<Rank>> = Typed::choice("", "", Rank::Unskilled as usize);
pub const RESISTANCES: Typed<List<Choice<Element>>> =
    Typed::list(RESISTANCES_KEY, "Resistances", &ELEMENT);
const ELEMENT: Typed<Choice<Element>> = Typed::choice("", "", 0);

pub const MONSTER: Typed<Object> = ANY_MONSTER.holding(MONSTER_FIELDS);
#[rustfmt::skip]
const MONSTER_FIELDS: &[Field] = fields![
    NAME, MONSTER_LEVEL, LEVEL_FROM_DEPTH, MONSTER_AC, MONSTER_HP, STATUS, DISTANCE, WEAPON, AMMO,
    WORN, GEAR, PREVIOUS_KILLS,
];
pub const LEVEL_FROM_DEPTH: Typed<Flag> =
    Typed::flag("level_from_depth", "Level as generated at a depth").in_role(FieldRole::MetAtDepth);
pub const PREVIOUS_KILLS: Typed<Integer> =
    Typed::integer("previous_kills", "Killed before", 0..=255, 0).in_role(FieldRole::Override);

pub const TECHNIQUE: Typed<Object> =
    Typed::group("technique", "Technique", fields![NAME, TECHNIQUE_LEVEL]);
pub const TECHNIQUE_LEVEL: Typed<Optional> =
    Typed::optional("level", "Level", 0..=127).swept(Sweep::Usually(0, 49));
pub const PET: Typed<Object> = Typed::group("pet", "Pet", fields![NAME, MONSTER_LEVEL, WEAPON]);

/// The hero's fields, in a game that has these roles and races.
#[rustfmt::skip]
pub const fn hero_fields(roles: &'static [&str], races: &'static [&str]) -> [Field; 23] {
    [
        ROLE.among(roles).field, RACE.among(races).field, ALIGNMENT.field, LEVEL.field,
        STRENGTH.field, DEXTERITY.field, CONSTITUTION.field, INTELLIGENCE.field, WISDOM.field,
        LUCK.field, SKILLS.field, INCREASE_DAMAGE.field, INCREASE_ACCURACY.field,
        ENCUMBRANCE.field, FORM.field, RIDING.field, WORN.field, CARRYING.field, HERO_AC.field,
        HERO_HP.field, POWER.field, DEPTH.field, RESISTANCES.field,
    ]
}
