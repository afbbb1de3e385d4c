//! One blow of the hero's, the monster that it finds, and how it ends.

use hitdice_dice::{Blow, Drain, Roll};
use hitdice_format::Set;
use hitdice_format::scenario::join;

use crate::paths;
use crate::setup::{Body, Hero, NetHackSetup, Weapon};
use crate::vocabulary::{Rank, Skill, Status, WeaponKind};

/// What one blow leaves for the next to find.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Foe {
    /// With the kit that it was made with.
    pub ac: i32,
    pub level: i32,
    pub status: Set<Status>,
    /// The most that a weapon can drain, where the edition limits that and the limit is near.
    pub drainable: Option<i32>,
    /// Whether the rest of the action is lost: the monster is out of reach, or the weapon broken.
    pub action_over: bool,
    /// Whether this attack is two punches.
    pub double_punch: bool,
}

impl Foe {
    pub fn is(&self, status: Status) -> bool {
        self.status.has(status)
    }
}

/// How a blow is delivered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    MainHand,
    OffHand,
    /// A polearm, from two squares away.
    Applied,
    Thrown,
    Launched,
}

impl Delivery {
    pub fn is_melee(self) -> bool {
        matches!(self, Self::MainHand | Self::OffHand)
    }

    pub fn is_missile(self) -> bool {
        matches!(self, Self::Thrown | Self::Launched)
    }
}

/// One of the hero's blows.
#[derive(Clone, Copy)]
pub struct Strike<'a> {
    pub setup: &'a NetHackSetup,
    /// What meets the monster. `None` for bare hands.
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
        let item = match self.delivery {
            Delivery::MainHand | Delivery::Applied => paths::WEAPON,
            Delivery::OffHand => paths::OFFHAND,
            Delivery::Thrown | Delivery::Launched => paths::AMMO,
        };
        join(item, key)
    }

    /// The skill that the blow is made with.
    pub fn skill(&self) -> Skill {
        self.weapon.map_or(self.hero().role.unarmed_skill(), |weapon| weapon.base.skill)
    }

    /// Whether this is one of two weapons. A form's claw beside them is not.
    pub fn is_one_of_two(&self) -> bool {
        self.weapon.is_some() && self.setup.two_weapons()
    }

    /// Whether the skill with two weapons stands in for the weapon's.
    pub fn goes_by_two_weapon_skill(&self) -> bool {
        self.is_one_of_two() && self.setup.edition.two_weapon_skill_replaces
    }

    /// The rank that counts: where that is so, the lower of the two.
    pub fn rank(&self) -> Rank {
        let own = self.hero().rank(self.skill());
        match self.goes_by_two_weapon_skill() {
            true => own.min(self.hero().rank(self.setup.edition.two_weapon_skill)),
            false => own,
        }
    }

    /// The weapon, if it is used as it was meant to be.
    pub fn proper_weapon(&self) -> Option<&'a Weapon> {
        self.weapon.filter(|weapon| match weapon.base.kind {
            WeaponKind::Melee => true,
            WeaponKind::Polearm => self.hero().riding || !self.delivery.is_melee(),
            WeaponKind::Missile => self.delivery.is_missile(),
            WeaponKind::Ammo => self.delivery == Delivery::Launched,
            WeaponKind::Launcher => false,
        })
    }

    /// What it is shot from, if it is.
    pub fn launcher(&self) -> Option<&'a Weapon> {
        self.setup.launcher().filter(|_| self.delivery == Delivery::Launched)
    }

    /// The proper weapon on its target.
    pub fn contact(&self) -> Option<Contact<'a>> {
        self.proper_weapon().map(|weapon| self.with(weapon))
    }

    pub fn with(&self, weapon: &'a Weapon) -> Contact<'a> {
        Contact { setup: self.setup, weapon, target: self.target() }
    }
}

/// A weapon meeting a body: all that matters to it, whether the hero or a monster holds it.
#[derive(Clone, Copy)]
pub struct Contact<'a> {
    pub setup: &'a NetHackSetup,
    pub weapon: &'a Weapon,
    pub target: &'a Body,
}

/// How a blow that hit ends.
pub enum Landed<'d> {
    Hurts(Roll<'d>, Option<Drain>),
    /// For nothing: not the 1 that a hit always does, and not enough to wake a sleeper.
    Fizzles(Roll<'d>),
    Kills,
}

impl Landed<'_> {
    pub fn on(self, foe: &mut Foe) -> Blow {
        match self {
            Self::Hurts(damage, drain) => {
                foe.status.remove(Status::Asleep);
                Blow::draining_hit(damage, drain)
            }
            Self::Fizzles(nothing) => Blow::hit(nothing),
            Self::Kills => Blow::Kill,
        }
    }
}
