//! The draw of a random monster (makemon.c `rndmonst`, `uncommon`, `align_shift` and
//! `temperature_shift`).

use super::Shares;
use crate::tables::{Species, Tables};
use crate::vocabulary::Element;

/// What a level does to the draw.
#[derive(Clone, Copy, Default)]
pub struct Climate {
    pub is_hell: bool,
    pub is_lawful: bool,
    /// The species that resist this are likelier.
    pub favors: Option<Element>,
}

// These facts are not traits in the table of monsters, because every first visit fetches that.
#[rustfmt::skip]
const ONLY_IN_HELL: [&str; 22] = [
    "hell hound pup", "hell hound", "lemure", "steam vortex", "fire vortex", "master lich",
    "arch-lich", "green slime", "disenchanter", "horned devil", "erinys", "barbed devil", "marilith",
    "vrock", "hezrou", "bone devil", "ice devil", "nalfeshnee", "pit fiend", "sandestin", "balrog",
    "salamander",
];

#[rustfmt::skip]
const NEVER_IN_HELL: [&str; 11] = [
    "winter wolf cub", "winter wolf", "freezing sphere", "ice vortex", "couatl", "Aleax", "Angel",
    "ki-rin", "Archon", "frost giant", "ice troll",
];

/// These take part with a frequency of 0, so they appear only where a level adds to it.
#[rustfmt::skip]
const YOUNG: [&str; 17] = [
    "baby long worm", "baby purple worm", "baby gray dragon", "baby gold dragon",
    "baby silver dragon", "baby red dragon", "baby white dragon", "baby orange dragon",
    "baby black dragon", "baby blue dragon", "baby green dragon", "baby yellow dragon",
    "red naga hatchling", "black naga hatchling", "golden naga hatchling", "guardian naga hatchling",
    "baby crocodile",
];

pub fn shares(tables: &'static Tables, climate: Climate, depth: i32, hero_level: i32) -> Shares {
    let difficulties = depth / 6..=(depth + hero_level) / 2;
    let weighed = (tables.species.iter())
        .filter(|species| difficulties.contains(&species.difficulty))
        .filter_map(|species| Some((species, weight(species, climate)?)));
    in_proportion(weighed.collect())
}

/// Turns weights into chances, and drops those of 0.
pub fn in_proportion(weighed: Vec<(&'static Species, i32)>) -> Shares {
    let total: i32 = weighed.iter().map(|(_, weight)| weight).sum();
    let weighed = weighed.into_iter().filter(|&(_, weight)| weight > 0);
    weighed.map(|(species, weight)| (species, f64::from(weight) / f64::from(total))).collect()
}

fn weight(species: &Species, climate: Climate) -> Option<i32> {
    let (name, alignment) = (species.name.as_str(), species.alignment.unwrap_or(0));
    let frequency = species.frequency.or(YOUNG.contains(&name).then_some(0))?;
    let is_barred = match climate.is_hell {
        true => alignment > 0 || NEVER_IN_HELL.contains(&name),
        false => ONLY_IN_HELL.contains(&name),
    };
    let for_law = if climate.is_lawful { (alignment + 20) / 8 } else { 0 };
    let is_favored = climate.favors.is_some_and(|element| species.resists.has(element));
    (!is_barred).then_some(frequency + for_law + 3 * i32::from(is_favored))
}
