//! A monster, whether it is the hero's enemy or their pet.

use hitdice_format::Set;

use super::{Body, Outfit, Weapon};
use crate::tables::Species;
use crate::vocabulary::{Gear, MonsterSpeed, Status};

#[derive(Clone)]
pub struct Monster {
    pub species: &'static Species,
    pub body: Body,
    pub level: i32,
    /// Its AC with the armor in `worn`, but without any generated gear.
    pub ac: i32,
    /// Whether the scenario gives the AC. If it does, generated gear does not change it.
    pub is_ac_given: bool,
    /// Its hit points if the scenario gives them. Otherwise they are rolled.
    pub hit_points: Option<i32>,
    /// Its maximum hit points, if the scenario gives its hit points.
    pub most_hit_points: Option<i32>,
    pub speed: MonsterSpeed,
    /// Whether it has been cancelled, which stops most of its special attacks.
    pub is_cancelled: bool,
    pub status: Set<Status>,
    pub weapon: Option<Weapon>,
    pub ammo: Option<Weapon>,
    pub worn: Outfit,
    /// The gear that it is generated with. This is `None` if its species' gear is not worked out.
    pub gear: Gear,
    /// How many of its species have died so far in the game.
    pub previous_kills: i32,
}

impl Monster {
    /// Whether it is asleep or paralyzed at the start of each action.
    pub fn is_helpless(&self) -> bool {
        self.status.has(Status::Asleep) || self.status.has(Status::Paralyzed)
    }
}
