//! A monster's level and hit points, as the game makes it (makemon.c).

use hitdice_dice::{Formula, Pmf, d};

use crate::nethack::setup::{Monster, Setup};
use crate::nethack::tables::Species;
use crate::nethack::vocabulary::Trait;

pub fn rolled(setup: &Setup) -> Pmf {
    let Monster { species, level, hit_points, .. } = setup.monster;
    let rolled = hit_points.map_or_else(|| dice(species, level), Formula::from).pmf();
    // The game compares with the number of dice, which a dragon's roll can never be.
    let is_dice_alone = hit_points.or(species.hit_points).is_none()
        && (level == 0 || !species.traits.has(Trait::AdultDragon));
    match setup.edition.lowest_hit_points_raised && is_dice_alone {
        true => rolled.map(|roll| roll.max(rolled.min() + 1)),
        false => rolled,
    }
}

/// `newmonhp`.
pub fn dice(species: &Species, level: i32) -> Formula {
    match species.hit_points {
        Some(fixed) => fixed.into(),
        None if species.traits.has(Trait::Rider) => Formula::dice(10, 8),
        None if level == 0 => d(4),
        None if species.traits.has(Trait::AdultDragon) => Formula::dice(level, 4).plus(4 * level),
        None => Formula::dice(level, 8),
    }
}

/// What goes with one level (`monhp_per_lvl`).
pub fn of_a_level(species: &Species, level: i32) -> Formula {
    match species.hit_points {
        Some(fixed) if species.traits.has(Trait::Golem) => (fixed / species.level).into(),
        _ if species.traits.has(Trait::AdultDragon) => d(5).plus(3),
        _ if level == 0 => d(4),
        _ => d(8),
    }
}

/// The level of a monster that is made at `depth`, for a hero of `hero_level` (`adj_lev`).
pub fn generated_level(species: &Species, depth: i32, hero_level: i32) -> i32 {
    let base = species.level;
    if species.traits.has(Trait::FixedLevel) || species.traits.has(Trait::LevelIgnoresDepth) {
        return base;
    }
    let for_depth = if depth < base { -1 } else { (depth - base) / 5 };
    let for_hero = (hero_level - base).max(0) / 4;
    (base + for_depth + for_hero).clamp(0, (3 * base / 2).min(49))
}
