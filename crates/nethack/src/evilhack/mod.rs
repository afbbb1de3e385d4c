//! EvilHack 0.9.3: NetHack 3.6.7's steps, but for the rules that are named here.
//!
//! | file | holds |
//! |---|---|
//! | `fields`, `controls`, `dialect` | what a scenario and its form can have, and how the game speaks of its hero |
//! | `materials`, `weapons`, `armor` | what an item does by its material and quality |
//! | `to_hit`, `hit`, `magic_weapons` | the steps of the hero's blow |
//! | `extra_blows` | the kick, the shield bash and a race's own attack |
//! | `missiles`, `spells` | the hero's attacks from a distance |
//! | `monsters`, `healing` | a monster's hit points and blows, and the hero's recovery |

mod armor;
mod controls;
mod dialect;
mod extra_blows;
mod fields;
mod healing;
mod hit;
mod magic_weapons;
mod materials;
mod missiles;
mod monsters;
mod notes;
mod spells;
mod to_hit;
mod weapons;

use hitdice_format::scenario::Strength;
use hitdice_game::{Definition, Files, Loading, Signs, loaded};

pub use dialect::DIALECT;

use crate::edition::{Edition, EditionCoverage, Heroes};
use crate::game::NetHack;
use crate::rules::rule_set::*;
use crate::v3_6_7::RULE_SET as BASE;
use crate::vocabulary::{Action, Alignment, Magic};
use hitdice_format::Named;

/// What the list of games needs to know of it.
pub const GAME: Definition = Definition {
    fields: fields::FIELDS,
    example: EXAMPLE,
    counterpart: Some("nethack-3.6.7"),
    signs: Some(Signs(&["evilhack version", "to evilhack!"])),
    has_spells: true,
};

const EXAMPLE: &[(&str, &str)] = &[
    ("hero.role", "samurai"),
    ("hero.alignment", "lawful"),
    ("hero.level", "10"),
    ("hero.strength", "18/50"),
    ("hero.dexterity", "14"),
    ("hero.hp", "92"),
    ("hero.skills.long sword", "skilled"),
    ("hero.worn.0.name", "splint mail"),
    ("hero.worn.0.enchantment", "2"),
    ("hero.worn.1.name", "elven cloak"),
    ("hero.worn.2.name", "orcish helm"),
    ("hero.worn.4.name", "high boots"),
    ("hero.worn.4.enchantment", "1"),
    ("weapon.name", "long sword"),
    ("weapon.enchantment", "2"),
    ("weapon.material", "mithril"),
    ("weapon.quality", "superior"),
    ("weapon.properties", "fire"),
    ("monster.name", "owlbear"),
];

static EDITION: Edition = Edition {
    heroes: Heroes {
        roles: fields::ROLES,
        races: fields::RACES,
        skills: fields::SKILLS,
        alignments: Alignment::NAMES,
        drop_their_banes: true,
    },
    coverage: EditionCoverage {
        actions: &[Action::Melee, Action::Fire, Action::Apply, Action::Cast, Action::MonsterMelee],
        forms: false,
        corpses: false,
        gear: false,
        wishes: false,
        real_play: false,
    },
    rules: RULE_SET,
    dungeon: None,
    assumed_in_tables: &[
        "The target's AC is 0 or worse. A negative AC takes a die of that size off each hit.",
    ],
};

const RULE_SET: RuleSet = RuleSet {
    melee: Melee {
        to_hit: to_hit::melee,
        hit: hit::hit,
        is_lost: extra_blows::is_lost,
        extra_blows: extra_blows::ALL,
        ..BASE.melee
    },
    attributes: Attributes {
        luck_to_hit: |luck| luck.signum() * ((luck.abs() + 2) / 3),
        strength_damage: STRENGTH_DAMAGE,
        ..BASE.attributes
    },
    skills: WeaponSkills { to_hit: [-4, 0, 3, 5, 5, 5], add_to_hit: to_hit::skill, ..BASE.skills },
    two_weapons: TwoWeapons {
        to_hit: [-9, -5, -3, 0],
        allows_artifacts: true,
        allows_opposed_artifacts: false,
        ..BASE.two_weapons
    },
    weapons: Weapons {
        own_to_hit: weapons::to_hit,
        add_make: weapons::add_make,
        own_situation: weapons::add_situation,
        touches_shades: weapons::touches_the_noncorporeal,
        weight: weapons::weight,
        some_are_never_scared: true,
        drained_with_a_level: monsters::hit_points_of_a_level,
        ..BASE.weapons
    },
    unarmed: Unarmed {
        monk_to_hit: to_hit::monk,
        martial_to_hit: [2, 3, 4, 5, 8, 11],
        ..BASE.unarmed
    },
    backstab: Backstab { with_anything: true, ..BASE.backstab },
    poison: Poison { works_at_hand: true, ..BASE.poison },
    missiles: Missiles {
        shots_for_race: missiles::shots_for_race,
        reach: missiles::reach,
        luck_to_hit: |luck| luck / 2 + 1,
        own_to_hit: missiles::to_hit,
        slips: missiles::slips,
        ..BASE.missiles
    },
    spells: Spells {
        shield_hinders: spells::shield_hinders,
        knights_pray_in_metal: true,
        own_penalty: spells::add_to_the_penalty,
        own_chance: spells::add_to_the_chance,
        cost: spells::cost,
        storms: &[
            Magic::Fireball,
            Magic::ConeOfCold,
            Magic::Lightning,
            Magic::PoisonBlast,
            Magic::AcidBlast,
        ],
        ray_base: 20,
        aim_ray: spells::aim_ray,
        bolt_base: spells::bolt_base,
        bolt_dice: spells::bolt_dice,
        land: spells::land,
        opposites_hurt: false,
        resistance_per_cancellation: 20,
        ..BASE.spells
    },
    defenses: Defenses {
        shown_ac: armor::shown,
        cancellation_of_materials: armor::cancellation,
        ..BASE.defenses
    },
    monster_attacks: MonsterAttacks { own_to_hit: monsters::to_hit, ..BASE.monster_attacks },
    rounds: Rounds {
        has_special_attacks: false,
        coverage: monsters::coverage,
        land: monsters::land,
    },
    turns: Turns {
        hero_heals: healing::is_possible,
        healing_period: healing::period,
        ..BASE.turns
    },
    generation: Generation {
        armor_class: armor::of_a_monster,
        armor_of_a_level: |level| level / if level > 20 { 8 } else { 6 },
        hit_die: monsters::hit_die,
        ..BASE.generation
    },
    ..BASE
};

/// What strength adds to damage (weapon.c `dbon`).
const STRENGTH_DAMAGE: &[(Strength, i32)] = &[
    (Strength::of(3), -2),
    (Strength::of(6), -1),
    (Strength::of(9), 0),
    (Strength::of(16), 1),
    (Strength::eighteen(1), 2),
    (Strength::eighteen(51), 3),
    (Strength::eighteen(76), 4),
    (Strength::eighteen(100), 5),
    (Strength::of(19), 6),
];

/// Reads the game's tables.
pub fn load<'a>(files: &'a Files<'a>) -> Loading<'a> {
    let game = NetHack::load(&EDITION, notes::add, files);
    loaded(game.map(|game| NetHack { own_controls: controls::at, ..game }))
}
