//! The words for roles and races that NetHack and all its variants print alike.

use hitdice_game::RoleNames;

/// The races that every game has, written as in a [`Dialect`](hitdice_game::Dialect).
pub const RACES: &[&str] =
    &["human", "elf/elven", "dwarf/dwarven/dwarvish", "gnome/gnomish", "orc/orcish"];

/// The roles whose titles are the same in every game. The Wizard's are not.
#[rustfmt::skip]
pub const ROLES: &[RoleNames] = &[
    ("archeologist",
        "digger, field worker, investigator, exhumer, excavator, spelunker, speleologist, \
        collector, curator"),
    ("barbarian",
        "plunderer/plunderess, pillager, bandit, brigand, raider, reaver, slayer, \
        chieftain/chieftainess, conqueror/conqueress"),
    ("caveman/cavewoman",
        "troglodyte, aborigine, wanderer, vagrant, wayfarer, roamer, nomad, rover, pioneer"),
    ("healer",
        "rhizotomist, empiric, embalmer, dresser, medicus ossium/medica ossium, herbalist, \
        magister/magistra, physician, chirurgeon"),
    ("knight",
        "gallant, esquire, bachelor, sergeant, knight, banneret, chevalier/chevaliere, \
        seignieur/dame, paladin"),
    ("monk",
        "candidate, novice, initiate, student of stones, student of waters, student of metals, \
        student of winds, student of fire, master"),
    ("priest/priestess",
        "aspirant, acolyte, adept, priest/priestess, curate, canon/canoness, lama, \
        patriarch/matriarch, high priest/high priestess"),
    ("rogue",
        "footpad, cutpurse, rogue, pilferer, robber, burglar, filcher, magsman/magswoman, thief"),
    ("ranger",
        "tenderfoot, lookout, trailblazer, reconnoiterer/reconnoiteress, scout, arbalester, \
        archer, sharpshooter, marksman/markswoman"),
    ("samurai",
        "hatamoto, ronin, ninja/kunoichi, joshu, ryoshu, kokushu, daimyo, kuge, shogun"),
    ("tourist",
        "rambler, sightseer, excursionist, peregrinator/peregrinatrix, traveler, journeyer, \
        voyager, explorer, adventurer"),
    ("valkyrie",
        "stripling, skirmisher, fighter, man-at-arms/woman-at-arms, warrior, swashbuckler, \
        hero/heroine, champion, lord/lady"),
];
