//! The steps that NetHack's editions share, each in the game's own order.

pub mod artifact;
pub mod bonuses;
pub mod hit_points;
pub mod joust;
mod luck;
mod magicbane;
pub mod melee;
pub mod to_hit;
pub mod unarmed;
pub mod weapon_damage;

use hitdice_dice::Step;

use super::setup::{Body, Hero, Monster, Setup, Weapon};
use super::vocabulary::{Rank, Skill, Status, WeaponKind};
use crate::named::{Named, Set, named};
use crate::scenario::field::join;

named! {
    /// The places in the game's source that steps link to. Each edition's `sources.json` has them all.
    pub enum Source {
        MeleeToHit = "melee to-hit",
        AttributesToHit = "attributes to hit",
        WeaponToHit = "weapon to hit",
        ArtifactToHit = "artifact to hit",
        SkillToHit = "skill to hit",
        WeaponDamage = "weapon damage",
        Situation = "situation",
        BareHands = "bare hands",
        Gloves = "gloves",
        Bashing = "bashing",
        Backstab = "backstab",
        ArtifactDamage = "artifact damage",
        Beheading = "beheading",
        Drain = "drain",
        Magicbane = "magicbane",
        Rings = "rings",
        StrengthDamage = "strength damage",
        SkillDamage = "skill damage",
        LeastDamage = "least damage",
        Joust = "joust",
        JoustDamage = "joust damage",
        LoweredMaximum = "lowered maximum",
    }
}

impl Source {
    pub fn step(self, label: &'static str) -> Step {
        Step::new(label, self.name())
    }
}

/// What one blow can change about the monster, for the next to find.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Foe {
    pub level: i32,
    pub status: Set<Status>,
    /// Whether the rest of the action is lost: the monster is out of reach, or the weapon broken.
    pub action_over: bool,
}

impl Foe {
    /// The monster as the scenario gives it.
    pub fn of(monster: &Monster) -> Self {
        Self { level: monster.level, status: monster.status, action_over: false }
    }

    pub fn is(&self, status: Status) -> bool {
        self.status.has(status)
    }
}

/// How a blow is delivered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    MainHand,
    OffHand,
}

/// One of the hero's blows.
#[derive(Clone, Copy)]
pub struct Strike<'a> {
    pub setup: &'a Setup,
    /// `None` for bare hands.
    pub weapon: Option<&'a Weapon>,
    pub delivery: Delivery,
}

impl<'a> Strike<'a> {
    pub fn hero(&self) -> &'a Hero {
        &self.setup.hero
    }

    pub fn target(&self) -> &'a Body {
        &self.setup.monster.body
    }

    /// The path of one of the weapon's fields in the scenario.
    pub fn field(&self, key: &str) -> String {
        join(if self.delivery == Delivery::OffHand { "offhand" } else { "weapon" }, key)
    }

    /// The skill that the blow is made with.
    pub fn skill(&self) -> Skill {
        self.weapon.map_or(self.hero().role.unarmed_skill(), |weapon| weapon.base.skill)
    }

    /// The rank that counts: with two weapons, the lower of that skill and the weapon's.
    pub fn rank(&self) -> Rank {
        let own = self.hero().rank(self.skill());
        if self.setup.two_weapons() { own.min(self.hero().rank(Skill::TwoWeapons)) } else { own }
    }

    /// The weapon, if it is used as it was meant to be.
    pub fn proper_weapon(&self) -> Option<&'a Weapon> {
        self.weapon.filter(|weapon| match weapon.base.kind {
            WeaponKind::Melee => true,
            WeaponKind::Polearm => self.hero().riding,
            WeaponKind::Launcher | WeaponKind::Ammo | WeaponKind::Missile => false,
        })
    }
}
