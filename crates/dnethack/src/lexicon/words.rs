//! The words in which the game describes an item (objnam.c `doxname`), besides those that an item in
//! one line may have too. A word that is in neither place is reported as not understood.

use hitdice_format::Named;
use hitdice_format::item::make::Choices;
use hitdice_game::{Adjectives, Meaning};

use crate::vocabulary::Material::{self, *};
use crate::vocabulary::Property;

/// What a material is called on certain items (`material_name`).
#[rustfmt::skip]
const MATERIALS: [(Material, &[&str]); 9] = [
    (Vegetable, &["straw", "organic", "branch-woven", "flower-woven"]),
    (Cloth, &["silk", "spidersilk"]),
    (Bone, &["ivory"]),
    (Dragonhide, &["dragonbone", "dragonscale", "lionhide", "serpenthide", "serpent-tooth"]),
    (Iron, &["steel"]),
    (Copper, &["brass"]),
    (Stone, &["ceramic", "enamel", "marble", "onyx"]),
    (Mercurial, &["streaming", "kinstealing", "chained", "melting"]),
    // The gem is named, or else its color is.
    (Gemstone, &[
        "gem", "white gem", "red gem", "orange gem", "blue gem", "black gem", "green gem",
        "yellow gem", "yellowish brown gem", "violet gem", "magicite", "dilithium", "diamond",
        "star sapphire", "ruby", "jacinth", "sapphire", "black opal", "emerald", "turquoise",
        "morganite", "citrine", "aquamarine", "amber", "topaz", "jet", "opal", "chrysoberyl",
        "garnet", "amethyst", "jasper", "violet fluorite", "blue fluorite", "white fluorite",
        "green fluorite", "agate", "jade",
    ]),
];

/// Each word with what it means.
#[rustfmt::skip]
const WORDS: [(Meaning, &[&str]); 6] = [
    // A ball that has been made heavier, and the colors that artifact gems give to a blade.
    (Meaning::LeftOut, &["very heavy", "rainbow-glinting sparking white", "glittering gold"]),
    (Meaning::Gives(("erosion", "1")), &["tattered", "tenuous"]),
    (Meaning::Gives(("erosion", "2")), &["very tattered", "very tenuous", "chipped"]),
    (Meaning::Gives(("erosion", "3")), &["thoroughly tattered", "thoroughly tenuous", "fragmentary"]),
    (Meaning::Idle, &[
        "stolen", "carved", "engraved", "heavy", "barded", "tubular", "segmented", "centaur",
        "snakeleg", "snakeback", "snakeneck",
    ]),
    (Meaning::Lit, &[
        "amber", "amethyst", "aquamarine", "black", "blue", "brilliant blue", "brown", "cerulean",
        "citrine", "coruscating black", "coruscating tornado", "coruscating white", "crimson",
        "deep red", "emerald", "flat white", "gray", "green", "jade", "mirrored", "orange", "pink",
        "rainbow", "red", "ruby", "sapphire", "smoke", "star blue", "sunset", "turquoise",
        "twisting rainbow", "violet", "white", "yellow", "sky-blue", "heliotrope", "scarlet",
        "honey", "sun-white", "lightning", "bladed",
    ]),
];

#[rustfmt::skip]
const NOTES: [(Meaning, &[&str]); 2] = [
    (Meaning::Lit, &["flickering", "two blades lit", "two blades flickering"]),
    (Meaning::Idle, &["sheathed", "tuneless song", "scales", "empty"]),
];

/// The appearances that are shuffled anew in each game, with the items that share them.
#[rustfmt::skip]
const SHUFFLED: [(&[&str], &[&str]); 4] = [
    (&["plumed helmet", "etched helmet", "crested helmet", "visored helmet", "band"],
     &["helmet", "helm of brilliance", "helm of opposite alignment", "helm of telepathy",
       "helm of drain resistance"]),
    (&["tattered cape", "opera cloak", "ornamental cope", "piece of cloth"],
     &["cloak of protection", "cloak of invisibility", "cloak of magic resistance",
       "cloak of displacement"]),
    (&["old gloves", "padded gloves", "riding gloves", "fighting gloves", "fencing gloves"],
     &["gloves", "gauntlets of fumbling", "gauntlets of power", "orihalcyon gauntlets",
       "gauntlets of dexterity"]),
    (&["combat boots", "jungle boots", "hiking boots", "mud boots", "buckled boots",
       "riding boots", "snow boots"],
     &["speed boots", "water walking boots", "jumping boots", "elven boots", "kicking boots",
       "fumble boots", "flying boots"]),
];

/// What some items are called besides, each with its own name.
#[rustfmt::skip]
const OTHER_NAMES: &[(&str, &str)] = &[
    // To a Samurai, a Kensei and a yuki-onna Madman.
    ("ono", "battle-axe"), ("jodai no katchu", "archaic plate mail"), ("jo", "club"),
    ("jade o-yoroi", "crystal plate mail"), ("crystal tanko", "crystal plate mail"),
    ("kunai", "dagger"), ("bo-shuriken", "dart"), ("dwarvish zaghnal", "dwarvish mattock"),
    ("sugegasa", "sedge hat"), ("jingasa", "war hat"), ("kamayari", "guisarme"),
    ("kote of fumbling", "gauntlets of fumbling"), ("kote of power", "gauntlets of power"),
    ("bisento", "halberd"), ("kabuto", "helmet"), ("shito", "knife"), ("uma-yari", "lance"),
    ("yugake", "gloves"), ("chokuto", "long sword"), ("o-yoroi", "plate mail"),
    ("tanko", "plate mail"), ("bo", "quarterstaff"), ("bo staff", "quarterstaff"),
    ("hira-shuriken", "shuriken"), ("yari", "spear"), ("dou-maru", "splint mail"),
    ("magari yari", "trident"), ("dai tsuchi", "war hammer"),
    // To a Pirate, and to an elf.
    ("cutlass", "scimitar"), ("belaying pin", "club"), ("lhang", "high-elven warsword"),
    // In a game in which the helm looks like a band.
    ("circlet", "helmet"), ("crown of cognizance", "helm of brilliance"),
    ("tiara of treachery", "helm of opposite alignment"),
    ("tiara of telepathy", "helm of telepathy"),
    ("diadem of drain resistance", "helm of drain resistance"),
    // Before it is identified.
    ("crystal pair of gauntlets", "crystal gauntlets"), ("crystal pair of boots", "crystal boots"),
    ("crystal fish bowl", "crystal helm"),
    // To everyone.
    ("blue fluorite stone", "blue fluorite"), ("Fluorite Octet", "The Fluorite Octahedron"),
    ("Fluorite Octahedra", "The Fluorite Octahedron"),
    ("Lancet of Longinus", "The Lance of Longinus"),
];

pub fn materials() -> Vec<(&'static str, &'static str)> {
    by_word(&MATERIALS).into_iter().map(|(word, material)| (word, material.name())).collect()
}

pub fn adjectives() -> Adjectives {
    Adjectives {
        choices: Choices {
            materials: Material::NAMES,
            properties: Property::NAMES,
            ..Choices::default()
        },
        words: by_word(&WORDS),
        notes: by_word(&NOTES),
        endings: &[
            " and light",
            " of light",
            " and brilliance",
            " of brilliance",
            " and blasting",
            " of blasting",
        ],
        inborn: Vec::new(),
    }
}

/// Each appearance or other name, with the name of an item that may have it.
pub fn looks() -> impl Iterator<Item = (&'static str, &'static str)> {
    let shuffled = SHUFFLED.into_iter().flat_map(|(looks, names)| {
        looks.iter().flat_map(move |&look| names.iter().map(move |&name| (look, name)))
    });
    shuffled.chain(OTHER_NAMES.iter().copied())
}

fn by_word<T: Copy>(table: &[(T, &[&'static str])]) -> Vec<(&'static str, T)> {
    table.iter().flat_map(|&(value, words)| words.iter().map(move |&word| (word, value))).collect()
}
