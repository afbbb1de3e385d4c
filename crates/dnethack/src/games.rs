//! Defines dNetHack and its two forks: the `Edition` of each, and its entry in the list of games.

use hitdice_format::Named;
use hitdice_game::{Definition, Dialect, Files, Loading, Signs};

use crate::dialects;
use crate::edition::{Edition, PolearmsOnFoot};
use crate::fields::{ANY_HERO, hero_fields, with_hero};
use crate::game::DNetHack;
use crate::vocabulary::{Race, Role};

const EXAMPLE: &[(&str, &str)] = &[
    ("hero.role", "knight"),
    ("hero.alignment", "lawful"),
    ("hero.level", "14"),
    ("hero.strength", "18/50"),
    ("hero.dexterity", "12"),
    ("hero.wisdom", "16"),
    ("hero.hp", "126"),
    // NetHack has armor of these names too, and none of it bars a style or hinders a spell.
    ("hero.worn.0.name", "gray dragon scale mail"),
    ("hero.worn.0.enchantment", "4"),
    ("hero.worn.1.name", "elven cloak"),
    ("hero.worn.1.enchantment", "4"),
    ("hero.worn.4.name", "high boots"),
    ("hero.worn.4.enchantment", "2"),
    ("hero.skills.long sword", "expert"),
    ("hero.skills.sacred weapon techniques", "skilled"),
    ("weapon.name", "long sword"),
    ("weapon.enchantment", "3"),
    ("weapon.beatitude", "blessed"),
    ("style.name", "sacred"),
    ("monster.name", "vampire lord"),
];

/// The names of all the variants of an enum but a few.
macro_rules! all_but {
    ($enum:ident: $($left_out:ident),+) => {
        &const {
            let mut names = [""; $enum::ALL.len() - [$($enum::$left_out),+].len()];
            let (mut from, mut to) = (0, 0);
            while from < $enum::ALL.len() {
                if !matches!($enum::ALL[from], $($enum::$left_out)|+) {
                    names[to] = $enum::NAMES[from];
                    to += 1;
                }
                from += 1;
            }
            names
        }
    };
}

const DNETHACK: Edition = Edition {
    roles: all_but!(Role: Illithanachronounbinder),
    races: Race::NAMES.split_at(Race::Aasimar as usize).0,
    forked_from: None,
    half_sword_grazes: true,
    polearms_on_foot: PolearmsOnFoot::Work,
    swift_volley_is_fixed: false,
    gemstone_is_sharp: false,
    resizes_every_die: true,
    edge_follows_the_blow: true,
    graze_has_a_floor: true,
    long_slash: (4, 40),
    bleed_goes_by_sides: true,
    finesse_ignores_hands: false,
    luck_blade_eases_casting: true,
    strong_monsters_hit_alike: false,
    caveman_loses_strength_factor: true,
    properties_go_by_true_beatitude: true,
    missiles_have_traits: false,
    sneak_dice_are_d6: true,
    samurai_line_helps_great_swords: true,
    beast_bonus_follows_dr: true,
    weaknesses_double_artifacts: true,
    fast_artifact_saves: (3, 1),
};

const NOTDNETHACK: Edition = Edition {
    roles: Role::NAMES,
    races: all_but!(Race: Octopode, ParasitizedAndroid),
    forked_from: Some("../dnethack-3.25/"),
    half_sword_grazes: false,
    polearms_on_foot: PolearmsOnFoot::Fail,
    swift_volley_is_fixed: true,
    gemstone_is_sharp: true,
    caveman_loses_strength_factor: false,
    properties_go_by_true_beatitude: false,
    ..DNETHACK
};

const NOTNOTDNETHACK: Edition = Edition {
    roles: all_but!(Role: Kensei),
    races: all_but!(
        Race: Githyanki, Githzerai, Aasimar, Centaur, DarkFeyri, Dokkimar, Drider, Formian,
        Silverfish, Silverknight, Tiefling
    ),
    forked_from: Some("../dnethack-3.25/"),
    polearms_on_foot: PolearmsOnFoot::OnlyCut,
    swift_volley_is_fixed: true,
    resizes_every_die: false,
    edge_follows_the_blow: false,
    graze_has_a_floor: false,
    long_slash: (1, 30),
    bleed_goes_by_sides: false,
    finesse_ignores_hands: true,
    luck_blade_eases_casting: false,
    strong_monsters_hit_alike: true,
    missiles_have_traits: true,
    sneak_dice_are_d6: false,
    samurai_line_helps_great_swords: false,
    beast_bonus_follows_dr: false,
    weaknesses_double_artifacts: false,
    fast_artifact_saves: (4, 2),
    ..DNETHACK
};

/// Generates the module through which the list of games refers to one game. The name is the one that
/// the game prints, as in `Playing dNetHack v3.25.0` and `welcome to dNetHack!`.
macro_rules! game {
    ($(#[$doc:meta])* $module:ident, $edition:ident, $dialect:ident, $name:literal) => {
        $(#[$doc])*
        pub mod $module {
            use super::*;

            /// The game's entry in the list of games.
            pub const GAME: Definition = Definition {
                fields: &with_hero(ANY_HERO.holding(&hero_fields($edition.roles, $edition.races))),
                example: EXAMPLE,
                counterpart: None,
                signs: Some(Signs(&[concat!($name, " v"), concat!($name, "!")])),
                has_spells: true,
            };

            /// How the game speaks of its hero.
            pub const DIALECT: Dialect = dialects::$dialect;

            /// Reads the game's tables.
            pub fn load<'a>(files: &'a Files<'a>) -> Loading<'a> {
                DNetHack::load(&$edition, files)
            }
        }
    };
}

game! {
    /// dNetHack 3.25.
    v3_25, DNETHACK, DNETHACK, "dnethack"
}
game! {
    /// notdNetHack, a fork of dNetHack.
    notdnethack, NOTDNETHACK, NOTDNETHACK, "notdnethack"
}
game! {
    /// notnotdNetHack, a fork of that fork.
    notnotdnethack, NOTNOTDNETHACK, NOTNOTDNETHACK, "notnotdnethack"
}
