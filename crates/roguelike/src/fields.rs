//! The fields that every game of the family declares alike.
//!
//! Groups such as the hero, and choices such as the role, have different contents in each game. For
//! those, this module declares only an empty group or the key, and each game supplies the rest.

#![allow(missing_docs, reason = "each field's label says what it is")]

use hitdice_format::fields;
use hitdice_format::scenario::Improvement::{Choose, Lower, Raise, SwitchOn};
use hitdice_format::scenario::Sweep::{Never, Usually};
use hitdice_format::scenario::typed::{
    Choice, Flag, Integer, List, Name, Object, Optional, StrengthValue, Typed,
};
use hitdice_format::scenario::{FieldRole, NAME};

use crate::vocabulary::{
    Beatitude, Encumbrance, First, Gear, HeroSpeed, MonsterSpeed, Property, Reading, Status,
};

pub const RULES: Typed<Choice<Reading>> =
    Typed::choice("rules", "Rules", Reading::Game as usize).in_role(FieldRole::Setting);
pub const SPELL: Typed<Name> = Typed::name("spell", "Spell").in_role(FieldRole::Spell);

// The groups, which each game fills with `holding`.
pub const ANY_HERO: Typed<Object> = Typed::group("hero", "Hero", &[]).in_role(FieldRole::Hero);
pub const ANY_MONSTER: Typed<Object> =
    Typed::group("monster", "Monster", &[]).in_role(FieldRole::Target);
pub const ANY_WEAPON: Typed<Object> =
    Typed::group("weapon", "Weapon", &[]).in_role(FieldRole::Weapon);
pub const ANY_OFFHAND: Typed<Object> = Typed::group("offhand", "Off hand", &[])
    .in_role(FieldRole::Offhand)
    .spoken_of_as("off-hand weapon");
pub const ANY_AMMO: Typed<Object> =
    Typed::group("ammo", "Ammunition", &[]).in_role(FieldRole::Ammo).spoken_of_as("missile");

// The keys of the hero's fields whose allowed values differ from game to game.
pub const ROLE_KEY: &str = "role";
pub const RACE_KEY: &str = "race";
pub const ALIGNMENT_KEY: &str = "alignment";
pub const SKILLS_KEY: &str = "skills";
pub const WORN_KEY: &str = "worn";
pub const RESISTANCES_KEY: &str = "resistances";

// An item.
pub const ENCHANTMENT: Typed<Integer> = bonus("enchantment", "Enchantment")
    .in_role(FieldRole::Enchantment)
    .swept(Usually(0, 7))
    .improved(Raise);
pub const BEATITUDE: Typed<Choice<Beatitude>> =
    Typed::choice("beatitude", "Beatitude", Beatitude::Uncursed as usize)
        .improved(Choose("blessed"));
pub const EROSION: Typed<Integer> = Typed::integer("erosion", "Erosion", 0..=3, 0).improved(Lower);
pub const POISONED: Typed<Flag> = Typed::flag("poisoned", "Poisoned").improved(SwitchOn);
/// How many of the hero's missiles are left. It limits each volley, and does not run down.
pub const COUNT: Typed<Optional> = Typed::optional("count", "How many", 1..=30_000)
    .in_role(FieldRole::Count)
    .swept(Usually(1, 6))
    .spoken_of_as("count");

// The hero.
pub const LEVEL: Typed<Integer> = Typed::integer("level", "Level", 1..=30, 1).improved(Raise);
pub const STRENGTH: Typed<StrengthValue> = Typed::strength("strength", "Strength").improved(Raise);
pub const DEXTERITY: Typed<Integer> = attribute("dexterity", "Dexterity").improved(Raise);
pub const CONSTITUTION: Typed<Integer> = attribute("constitution", "Constitution");
pub const INTELLIGENCE: Typed<Integer> = attribute("intelligence", "Intelligence").improved(Raise);
pub const WISDOM: Typed<Integer> = attribute("wisdom", "Wisdom").improved(Raise);
pub const LUCK: Typed<Integer> = Typed::integer("luck", "Luck", -13..=13, 0)
    .in_role(FieldRole::Luck)
    .improved(Raise)
    .spoken_of_as("Luck");
pub const INCREASE_DAMAGE: Typed<Integer> = bonus("increase_damage", "Increase damage")
    .in_role(FieldRole::RingBonus)
    .improved(Raise)
    .spoken_of_as("ring bonus to damage");
pub const INCREASE_ACCURACY: Typed<Integer> = bonus("increase_accuracy", "Increase accuracy")
    .in_role(FieldRole::RingBonus)
    .improved(Raise)
    .spoken_of_as("ring bonus to hit");
pub const ENCUMBRANCE: Typed<Choice<Encumbrance>> =
    Typed::choice("encumbrance", "Encumbrance", Encumbrance::Unencumbered as usize);
pub const FORM: Typed<Name> =
    Typed::name("form", "Polymorphed into").spoken_of_as("polymorph form");
pub const RIDING: Typed<Flag> = Typed::flag("riding", "Riding");
pub const CARRYING: Typed<List<Name>> = Typed::list("carrying", "Carrying", &NAME)
    .in_role(FieldRole::Pack)
    .spoken_of_as("carried artifacts");
pub const HERO_AC: Typed<Integer> = Typed::integer("ac", "AC", -128..=127, 10)
    .in_role(FieldRole::ArmorClass)
    .swept(Usually(10, -30))
    .improved(Lower);
pub const HERO_HP: Typed<Integer> = Typed::integer("hp", "Hit points", 1..=30_000, 100)
    .in_role(FieldRole::HitPoints)
    .swept(Usually(5, 505))
    .spoken_of_as("hit points");
pub const POWER: Typed<Optional> =
    Typed::optional("power", "Power", 0..=9_999).in_role(FieldRole::Power);
pub const DEPTH: Typed<Integer> = Typed::integer("depth", "Dungeon level", 1..=127, 1)
    .in_role(FieldRole::Depth)
    .spoken_of_as("dungeon level");

// The monster. Pets use the same level field, which is why it is marked as one that a player can
// raise.
pub const MONSTER_LEVEL: Typed<Optional> = Typed::optional("level", "Level", 0..=127)
    .in_role(FieldRole::Level)
    .swept(Usually(0, 49))
    .improved(Raise);
pub const MONSTER_AC: Typed<Optional> =
    Typed::optional("ac", "AC", -128..=127).in_role(FieldRole::Override).swept(Usually(10, -30));
pub const MONSTER_HP: Typed<Optional> = Typed::optional("hp", "Hit points", 1..=30_000)
    .in_role(FieldRole::Override)
    .swept(Usually(5, 505))
    .spoken_of_as("hit points");
pub const STATUS: Typed<List<Choice<Status>>> = Typed::list("status", "Status", &ONE_STATUS);
const ONE_STATUS: Typed<Choice<Status>> = Typed::choice("", "", 0);
pub const DISTANCE: Typed<Optional> = Typed::optional("distance", "Distance", 1..=79)
    .in_role(FieldRole::Distance)
    .swept(Usually(1, 12));
pub const GEAR: Typed<Choice<Gear>> =
    Typed::choice("gear", "Gear", Gear::None as usize).in_role(FieldRole::Override);

/// It makes generated gear the default. Unlike the gear, it is not given for one monster alone, so it
/// holds for each of a ranking's and for the next that is picked.
pub const AS_MET: Typed<Flag> = Typed::flag("as_met", "Every monster comes with its gear")
    .in_role(FieldRole::MetWithGear)
    .spoken_of_as("usual gear");

// A whole fight.
pub const FIGHT: Typed<Object> =
    Typed::group("fight", "Fight", fields![FIRST, MAX_TURNS]).in_role(FieldRole::Fight);
pub const FIRST: Typed<Choice<First>> =
    Typed::choice("first", "First blow", First::Hero as usize).spoken_of_as("first blow");
pub const MAX_TURNS: Typed<Integer> = Typed::integer("max_turns", "Most turns", 1..=1_000, 100)
    .swept(Never)
    .spoken_of_as("turn limit");
pub const HERO_HP_MAX: Typed<Optional> =
    Typed::optional("hp_max", "Maximum hit points", 1..=30_000)
        .in_role(FieldRole::MostHitPoints)
        .swept(Usually(5, 505))
        .spoken_of_as("maximum hit points");
/// If it is not given, it is what role, level and gear give.
pub const HERO_SPEED: Typed<Choice<HeroSpeed>> =
    Typed::choice("speed", "Speed", HeroSpeed::Normal as usize);
pub const INTRINSICS: Typed<List<Choice<Property>>> =
    Typed::list("intrinsics", "Intrinsics", &PROPERTY);
const PROPERTY: Typed<Choice<Property>> = Typed::choice("", "", 0);
pub const MONSTER_HP_MAX: Typed<Optional> = HERO_HP_MAX.in_role(FieldRole::Override);
pub const MONSTER_SPEED: Typed<Choice<MonsterSpeed>> =
    Typed::choice("speed", "Speed", MonsterSpeed::Normal as usize).in_role(FieldRole::Override);

const fn attribute(key: &'static str, label: &'static str) -> Typed<Integer> {
    Typed::integer(key, label, 3..=25, 10)
}

/// Declares a modifier from -99 to 99 that defaults to 0.
pub const fn bonus(key: &'static str, label: &'static str) -> Typed<Integer> {
    Typed::integer(key, label, -99..=99, 0)
}
