//! The hero, as the status line and `#enhance` show them.

use hitdice_format::Set;
use hitdice_format::scenario::Strength;

use super::{Body, Outfit, Weapon};
use crate::tables::{Artifact, Gifts, RaceFacts, RoleFacts, Species};
use crate::vocabulary::{
    Alignment, Encumbrance, HeroSpeed, ItemTrait, Power, Property, Race, Rank, Role, Skill, Trait,
};

#[derive(Clone)]
pub struct Hero {
    pub role: &'static RoleFacts,
    pub race: Race,
    pub race_facts: &'static RaceFacts,
    pub alignment: Alignment,
    pub level: i32,
    pub strength: Strength,
    pub dexterity: i32,
    pub constitution: i32,
    pub intelligence: i32,
    pub wisdom: i32,
    pub luck: i32,
    pub skills: Skills,
    pub increase_damage: i32,
    pub increase_accuracy: i32,
    pub encumbrance: Encumbrance,
    pub form: Option<&'static Species>,
    pub riding: bool,
    /// Whether they and the monster stand in darkness.
    pub is_in_the_dark: bool,
    pub weapon: Option<Weapon>,
    /// The second weapon. It is kept only for the actions in which it counts.
    pub offhand: Option<Weapon>,
    /// What the hero fires or throws.
    pub ammo: Option<Weapon>,
    /// How much of it is left. This is `None` if it never runs out.
    pub ammo_left: Option<i32>,
    pub worn: Outfit,
    /// Rings, an amulet and lenses. The rules for armor never see these.
    pub jewelry: Outfit,
    /// The points of divine protection and of the protection spell. They are part of `ac` already.
    pub protection: i32,
    /// The artifacts in the pack, and those that are worn but are no armor.
    pub carrying: Vec<&'static Artifact>,
    pub depth: i32,
    pub ac: i32,
    pub hit_points: i32,
    pub most_hit_points: i32,
    /// The energy that there is for spells. This is `None` if it never runs out.
    pub power: Option<i32>,
    pub speed: HeroSpeed,
    pub properties: Set<Property>,
    /// What role, race, level and gear confer, without what the scenario adds.
    pub innate: Gifts,
    /// What gear confers. In some editions its resistances protect the rest of the gear too.
    pub of_gear: Gifts,
    pub body: Body,
}

impl Hero {
    pub fn is(&self, role: Role) -> bool {
        self.role.name == role
    }

    pub fn has(&self, property: Property) -> bool {
        self.properties.has(property)
    }

    pub fn reflects(&self) -> bool {
        self.has(Property::Reflection) || self.body.is(Trait::ReflectsRays)
    }

    pub fn is_polymorphed(&self) -> bool {
        self.form.is_some()
    }

    /// The hero's artifacts: in the pack, worn or in hand.
    pub fn artifacts(&self) -> impl Iterator<Item = &Artifact> {
        let worn = self.worn.0.iter().filter_map(|piece| piece.item.artifact);
        let in_hand = self.weapons().filter_map(|weapon| weapon.artifact);
        self.carrying.iter().copied().chain(worn).chain(in_hand)
    }

    /// Whether the hero has an artifact with this power.
    pub fn carries(&self, power: Power) -> bool {
        self.artifacts().any(|artifact| artifact.powers.has(power))
    }

    /// The movement points that a turn gives, before any speed or load.
    pub fn own_speed(&self) -> i32 {
        self.role.speed.or(self.race_facts.speed).unwrap_or(12)
    }

    pub fn rank(&self, skill: Skill) -> Rank {
        self.skills.rank(skill)
    }

    /// Whether they can fight as a rider does. A centaur needs no steed for that.
    pub fn is_mounted(&self) -> bool {
        self.riding || self.race == Race::Centaur
    }

    /// Whether they need both hands for this weapon. A giant never does.
    pub fn needs_both_hands_for(&self, weapon: &Weapon) -> bool {
        weapon.is(ItemTrait::TwoHanded) && self.race != Race::Giant
    }

    /// Whether they wield or wear an artifact with this power.
    pub fn uses(&self, power: Power) -> bool {
        self.weapons().any(|it| it.can(power)) || self.worn.0.iter().any(|it| it.can(power))
    }

    pub fn two_weapons(&self) -> bool {
        self.offhand.is_some()
    }

    /// The weapons in hand, the main one first.
    pub fn weapons(&self) -> impl Iterator<Item = &Weapon> {
        self.weapon.iter().chain(&self.offhand)
    }

    /// The wielded weapon, if it is the launcher for the hero's ammunition.
    pub fn launcher(&self) -> Option<&Weapon> {
        self.weapon.as_ref().filter(|weapon| self.ammo.is_some_and(|ammo| weapon.launches(&ammo)))
    }
}

/// The ranks that a scenario gives. The hero is unskilled in every other skill.
#[derive(Clone)]
pub struct Skills(pub Vec<(Skill, Rank)>);

impl Skills {
    /// A weapon that belongs to no skill has neither bonus nor penalty, which is what Basic gives.
    pub fn rank(&self, skill: Skill) -> Rank {
        let known = self.0.iter().find(|(known, _)| *known == skill);
        let untrained = if skill == Skill::None { Rank::Basic } else { Rank::Unskilled };
        known.map_or(untrained, |&(_, rank)| rank)
    }
}
