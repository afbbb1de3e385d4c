//! Hit points, as the game rolls them (makemon.c `makemon_set_hp`).

use hitdice_dice::{Formula, Pmf, d};

use crate::setup::DNetHackSetup;
use crate::tables::Species;
use crate::vocabulary::{Action, Trait};

pub fn of_defender(setup: &DNetHackSetup) -> Pmf {
    let monster = &setup.monster;
    match setup.action {
        Action::MonsterMelee => Pmf::certain(setup.hero.hit_points),
        _ => monster.hit_points.map_or(dice(monster.species, monster.level), Into::into).pmf(),
    }
}

pub fn dice(species: &Species, level: i32) -> Formula {
    let half = species.hit_die / 2;
    match species.hit_points {
        Some(fixed) => fixed.into(),
        None if level == 0 => d(half.max(1)),
        None if species.traits.has(Trait::AdultDragon) => {
            Formula::dice(level, half).plus(level * half)
        }
        None => Formula::dice(level, species.hit_die),
    }
}
