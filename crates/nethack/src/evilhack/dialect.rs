//! EvilHack's wording, for reading pasted text.

use hitdice_game::{Dialect, RoleNames};
use hitdice_roguelike::dialect::{RACES, ROLES};

use crate::dialects::{V3_6_7, WIZARD};

/// How it speaks of its hero.
pub const DIALECT: Dialect = Dialect {
    phrases: &[PHRASES],
    roles: &[OWN_ROLES, ROLES, WIZARD],
    races: &[OWN_RACES, RACES],
    ..V3_6_7
};

/// The status line's own figures, and the skills, details and artifacts that no other game has.
#[rustfmt::skip]
const PHRASES: &[&str] = &[
    " mc:", " th:", "evocation spells", "pet handling", "thievery [", "-scaled ",
    " superior ", " exceptional ", " inferior ", "(merged to your", "angelslayer", "ashmar",
    "dichotomy", "dramborleg", "gauntlets of purity", "harbinger", "keolewa", "secespita",
    "shadowblade", "xiuhcoatl",
];

const OWN_RACES: &[&str] = &[
    "drow/dark elven/dark elf",
    "giant",
    "hobbit",
    "centaur/centaurian",
    "illithid",
    "tortle",
    "draugr",
    "vampire/vampiric",
    "aasimar",
];

#[rustfmt::skip]
const OWN_ROLES: &[RoleNames] = &[
    ("convict", "detainee, inmate, jail-bird, prisoner, outlaw, crook, desperado, felon, fugitive"),
    ("druid", "aspirant, ovate, initiate, adept, mystic, hierophant, druid, archdruid, great druid"),
    ("infidel", "apostate, heathen, heretic, idolater/idolatress, cultist, splanchomancer, \
        maleficus/malefica, demonologist, heresiarch"),
    ("knight/dark knight", "sniveler, pawn, brute, mercenary, blackguard, turncoat, knave/vixen, \
        dark baron/dark baroness, dark paladin"),
];
