//! The wording of each edition, for reading pasted text.

use hitdice_game::{Dialect, RoleNames};
use hitdice_roguelike::dialect::{RACES, ROLES};

pub const V3_6_7: Dialect = Dialect {
    foreign_phrases: &[],
    phrases: &[GREETING],
    roles: &[ROLES, WIZARD],
    races: &[RACES],
    shows_riding: true,
};

pub const V5_0_0: Dialect = Dialect {
    foreign_phrases: &["(weapon in hand)", "(wielded in other hand)"],
    phrases: &[GREETING, NEW_PHRASES],
    ..V3_6_7
};

pub const SLASHEM: Dialect = Dialect {
    foreign_phrases: &[],
    phrases: &[SLASHEM_PHRASES],
    roles: &[ROLES, SLASHEM_ROLES],
    races: &[RACES, SLASHEM_RACES],
    shows_riding: false,
};

const GREETING: &[&str] = &[" to nethack!"];

/// What 5.0.0 added: handedness, price quotes, and lines of `^X` and of the dumplog.
#[rustfmt::skip]
const NEW_PHRASES: &[&str] = &[
    " right-handed.", " left-handed.", "(weapon in right ", "(weapon in left ",
    "(wielded in right ", "(wielded in left ", "(tethered to ", "{buy ", "{sell ",
    " limited by being ", " limited by having ", " and two weapons", "n't hungry.",
    "elapsed playing time", "major events:",
];

/// The weight on the status line, and the skills and artifacts that no other game has.
#[rustfmt::skip]
const SLASHEM_PHRASES: &[&str] = &[
    " wt:", "two-handed combat", "protection spells", "body spells", "paddle [",
    "bat from hell", "deathsword", "deep freeze", "deluder", "disrupter", "doomblade", "elfrist",
    "gauntlets of defense", "holy spear of light", "serpent's tongue", "skullcrusher",
    "sword of balance", "sword of justice", "thiefbane", "wallet of perseus",
];

const SLASHEM_RACES: &[&str] =
    &["doppelganger", "drow/droven", "hobbit", "lycanthrope/lycanthropic", "vampire/vampiric"];

#[rustfmt::skip]
pub const WIZARD: &[RoleNames] = &[
    ("wizard",
        "evoker, conjurer, thaumaturge, magician, enchanter/enchantress, sorcerer/sorceress, \
        necromancer, wizard, mage"),
];

#[rustfmt::skip]
const SLASHEM_ROLES: &[RoleNames] = &[
    ("flame mage",
        "spark, igniter, broiler, combuster, torcher, scorcher, incinerator, disintegrator, \
        flame-master"),
    ("ice mage",
        "cooler, condenser, chiller, froster, permafroster, icer, freezer, sublimer, ice-master"),
    ("necromancer",
        "gravedigger, embalmer, mortician, zombie lord, ghoul master, necromancer, necromancer, \
        undead master, lich lord"),
    ("undead slayer",
        "assistant, eliminator, eliminator, exterminator, exterminator, destroyer, vindicator, \
        vindicator, undead slayer"),
    ("wizard",
        "evoker, conjurer, thaumaturge, magician, warlock/witch, enchanter/enchantress, \
        sorcerer/sorceress, wizard, mage"),
    ("yeoman",
        "usher, steward/stewardess, keeper, marshal, master steward/master stewardess, \
        chamberlain, constable, chancellor, regent"),
];
