//! The residents of an ordinary level of the Mines (dat/mines.des, dat/minefill.lua; makemon.c
//! `mkclass_aligned`).

use super::Shares;
use super::draw::{self, Climate, in_proportion};
use crate::combatants::Hero;
use crate::edition::Dungeon;
use crate::tables::{Species, Tables};
use crate::vocabulary::{Race, Trait};

/// The mean number of each species that the level names. Both editions know these names.
const NAMED: [(&str, f64); 3] = [("gnome", 7.0), ("gnome lord", 1.0), ("dwarf", 2.0)];

/// The chance that a resident of a dwarf's or a gnome's own race gives way to a random monster.
const REPLACED: f64 = 2.0 / 3.0;

pub fn shares(
    tables: &'static Tables,
    dungeon: Dungeon,
    climate: Climate,
    depth: i32,
    hero: &Hero,
) -> Shares {
    let classes = match dungeon {
        Dungeon::V3_6_7 => [('G', 2.0), ('h', 1.0)],
        Dungeon::V5_0_0 => [('G', 2.5), ('h', 0.5)],
    };
    let named = NAMED.iter().filter_map(|&(name, count)| Some((tables.species.get(name)?, count)));
    let mut counts: Shares = Vec::new();
    add(&mut counts, named.collect(), 1.0);
    for (glyph, count) in classes {
        add(&mut counts, of_a_class(tables, glyph, depth, hero.level), count);
    }
    if is_at_home(hero) {
        let mut replaced = 0.0;
        for (_, count) in counts.iter_mut().filter(|(it, _)| it.traits.has(hero.race.kind())) {
            replaced += *count * REPLACED;
            *count *= 1.0 - REPLACED;
        }
        add(&mut counts, draw::shares(tables, climate, depth, hero.level), replaced);
        counts.retain(|(species, _)| !is_kin(species));
    }
    let total: f64 = counts.iter().map(|(_, count)| count).sum();
    counts.into_iter().map(|(species, count)| (species, count / total)).collect()
}

pub fn remark(hero: &Hero) -> String {
    let kin = match is_at_home(hero) {
        true => "Gnomes and dwarves leave you alone, and are not listed. Any other",
        false => "Each",
    };
    format!(
        "“Met” is each species' share of the monsters that an ordinary level is built with, apart \
         from spiders in webs. {kin} is taken to be hostile."
    )
}

fn is_at_home(hero: &Hero) -> bool {
    matches!(hero.race, Race::Dwarf | Race::Gnome)
}

/// Whether it is at peace with every dwarf and gnome (makemon.c `peace_minded`).
fn is_kin(species: &Species) -> bool {
    let traits = &species.traits;
    (traits.has(Trait::Gnome) || traits.has(Trait::Dwarf)) && !traits.has(Trait::Undead)
}

/// The draw goes through the class in the table's order, and may stop before each harder species.
fn of_a_class(tables: &'static Tables, glyph: char, depth: i32, hero_level: i32) -> Shares {
    let (mut shares, mut going) = (Shares::new(), 1.0);
    let mut reached: Vec<(&'static Species, i32)> = Vec::new();
    for species in tables.species.iter().filter(|species| species.glyph == glyph) {
        let Some(frequency) = species.frequency else { continue };
        let is_harder = |(last, _): &(&Species, _)| species.difficulty > last.difficulty;
        if species.difficulty > depth / 2 && reached.last().is_some_and(is_harder) {
            going /= 2.0;
            add(&mut shares, in_proportion(reached.clone()), going);
        }
        let is_too_high = species.generated_level(depth, hero_level) > 2 * hero_level;
        reached.push((species, frequency + 1 - i32::from(is_too_high)));
    }
    add(&mut shares, in_proportion(reached), going);
    shares
}

fn add(counts: &mut Shares, shares: Shares, times: f64) {
    for (species, share) in shares {
        match counts.iter_mut().find(|(known, _)| std::ptr::eq(*known, species)) {
            Some((_, count)) => *count += share * times,
            None => counts.push((species, share * times)),
        }
    }
}
