//! Reads maximum hit points, and holds them against the hit points that are left.

use hitdice_format::Refusal;
use hitdice_format::RefusalKind::{Incomplete, Invalid};
use hitdice_format::scenario::Group;
use hitdice_format::scenario::typed::{Optional, Typed};

use crate::fields::{MONSTER_HP, MONSTER_HP_MAX};

/// The maximum that goes with these hit points, which is the same unless `field` gives a higher one.
pub fn maximum(owner: &Group, field: &Typed<Optional>, hit_points: i32) -> Result<i32, Refusal> {
    match owner.optional(field) {
        Some(most) if most < hit_points => Err(Invalid.on(
            owner.path_of(field),
            format!("The maximum cannot be below the hit points, which are {hit_points}."),
        )),
        most => Ok(most.unwrap_or(hit_points)),
    }
}

/// A monster's maximum, or `None` if its hit points are left to be rolled.
pub fn monsters_maximum(monster: &Group) -> Result<Option<i32>, Refusal> {
    let hit_points = monster.optional(&MONSTER_HP);
    if hit_points.is_none() && monster.has(&MONSTER_HP_MAX) {
        let message = "Give its hit points too, or leave its maximum to be rolled.";
        return Err(Incomplete.on(monster.path_of(&MONSTER_HP), message));
    }
    hit_points.map(|left| maximum(monster, &MONSTER_HP_MAX, left)).transpose()
}
