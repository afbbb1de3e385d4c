//! The wording of dNetHack and its forks, for reading pasted text.

use hitdice_game::{Dialect, RoleNames};
use hitdice_roguelike::dialect::{RACES, ROLES};

pub const DNETHACK: Dialect = Dialect {
    foreign_phrases: &[],
    phrases: &[PHRASES],
    roles: &[ROLES, OWN_ROLES],
    races: &[RACES, OWN_RACES],
    shows_riding: true,
};

pub const NOTDNETHACK: Dialect = Dialect {
    roles: &[ROLES, OWN_ROLES, FORK_ROLES],
    races: &[RACES, OWN_RACES, FORK_RACES, NOTDNETHACK_RACES],
    ..DNETHACK
};

/// Its own races come first, since a parasitized android would otherwise be read as an android.
pub const NOTNOTDNETHACK: Dialect =
    Dialect { races: &[NOTNOTDNETHACK_RACES, RACES, OWN_RACES, FORK_RACES], ..NOTDNETHACK };

/// Breath and damage reduction on the status line, the titles of menus, and skills.
#[rustfmt::skip]
const PHRASES: &[&str] = &[
    " br:", " dr:", "damage resist:", "/52 slots)", " slots available)", " slot available)",
    "damage reduction.", "beast mastery", "shield bashing", "great weapon fighting",
    "half-sword style", " weapon techniques", "wand damage", "musicalize spell",
];

#[rustfmt::skip]
const OWN_RACES: &[&str] = &[
    "android", "chiropteran/chiropteric", "clockwork automaton/automatic", "drow/droven",
    "githyanki", "githzerai", "half-dragon", "incantifier", "myrkalfr/myrkalfar",
    "vampire/vampiric", "yuki-onna/yuki-onnic",
];

#[rustfmt::skip]
const FORK_RACES: &[&str] = &[
    "etherealoid/etherealoidic", "leprechaun/leprechaunic", "salamander/salamandic",
    "treant/treantic",
];

#[rustfmt::skip]
const NOTDNETHACK_RACES: &[&str] = &[
    "aasimar/aasimaran", "centaur", "dark fey'ri", "dokkimar", "drider/dridic", "formian",
    "silverfish/silverish", "silverknight", "tiefling",
];

const NOTNOTDNETHACK_RACES: &[&str] = &["octopode/octopodic", "parasitized android"];

/// Elves, drow and dwarves of several roles have titles of their race, which tell no role.
#[rustfmt::skip]
const OWN_ROLES: &[RoleNames] = &[
    ("anachrononaut",
        "survivor, recruit, insurgent, trooper, rebel leader, chrono commandant, anachrononaut, \
        fatebreaker, hope of the future"),
    ("binder",
        "exile, heretic, cultist, binder, akousmatikoi, mathematikoi, doctor, unbinder, \
        gnostikos"),
    ("convict",
        "detainee, inmate, jail-bird, prisoner, outlaw, crook, desperado, felon, fugitive"),
    ("kensei",
        "ikkyu, shodan, renshi, kyoshi, hachidan, hanshi, kengo, meijin, kensei"),
    ("madman/madwoman",
        "ward, escapee, drifter, derelict, raver, lunatic, maniac, augur, seer"),
    ("noble/nobleman/noblewoman",
        "pargar, cneaz, ban, jude, boier, cupar, clucer, domn, domnitor"),
    ("pirate",
        "landlubber, swabbie, cutthroat, bosun, second mate, first mate, captain, pirate lord, \
        dread pirate"),
    ("troubadour",
        "rhymer, lyrist, sonneteer, jongleur, troubadour, minstrel, lorist, bard, master bard"),
    ("undead hunter",
        "assistant, berner, beater, inhumer, hunter, eliminator, exterminator, vindicator, old \
        hunter"),
    ("wizard",
        "evoker, conjurer, thaumaturge, magician, enchanter/enchantress, sorcerer/sorceress, \
        necromancer, wizard, archmage"),
];

#[rustfmt::skip]
const FORK_ROLES: &[RoleNames] = &[
    ("illithanachronounbinder",
        "exorcist, unbinder, vestige vanquisher, spirit killer, mind flayer, psionaut, void \
        voider, telekinetic, keeper of the gate"),
];
