//! The attacker and the defender of a blow, and the weapon between them.

use super::{RuleSet, Scene};
use crate::combatants::{Body, Combatant, Hero, Monster, Weapon};

/// An attacker and a defender of known kinds, for a rule that holds only between those.
#[derive(Clone, Copy)]
pub struct Pair<'a, A, D> {
    pub scene: &'a Scene,
    pub attacker: A,
    pub defender: D,
}

pub type HeroOnMonster<'a> = Pair<'a, &'a Hero, &'a Monster>;
pub type MonsterOnHero<'a> = Pair<'a, &'a Monster, &'a Hero>;
pub type MonsterOnMonster<'a> = Pair<'a, &'a Monster, &'a Monster>;

/// Any attacker and defender. The game has a source file for each of these three cases, and a rule
/// matches on them only where those files really differ.
#[derive(Clone, Copy)]
pub enum Sides<'a> {
    /// The game's uhitm.c.
    HeroOnMonster(HeroOnMonster<'a>),
    /// The game's mhitu.c.
    MonsterOnHero(MonsterOnHero<'a>),
    /// The game's mhitm.c. The attacker is the hero's pet.
    MonsterOnMonster(MonsterOnMonster<'a>),
}

impl<'a> Sides<'a> {
    pub fn scene(self) -> &'a Scene {
        match self {
            Self::HeroOnMonster(Pair { scene, .. })
            | Self::MonsterOnHero(Pair { scene, .. })
            | Self::MonsterOnMonster(Pair { scene, .. }) => scene,
        }
    }

    pub fn rules(self) -> &'static RuleSet {
        self.scene().rules
    }

    pub fn attacker(self) -> Combatant<'a> {
        match self {
            Self::HeroOnMonster(pair) => Combatant::Hero(pair.attacker),
            Self::MonsterOnHero(pair) => Combatant::Monster(pair.attacker),
            Self::MonsterOnMonster(pair) => Combatant::Monster(pair.attacker),
        }
    }

    pub fn defender(self) -> Combatant<'a> {
        match self {
            Self::HeroOnMonster(pair) => Combatant::Monster(pair.defender),
            Self::MonsterOnHero(pair) => Combatant::Hero(pair.defender),
            Self::MonsterOnMonster(pair) => Combatant::Monster(pair.defender),
        }
    }

    /// The defender's body.
    pub fn target(self) -> &'a Body {
        self.defender().body()
    }

    pub fn is_by_the_hero(self) -> bool {
        matches!(self, Self::HeroOnMonster(_))
    }

    /// The attacker's blow with `weapon`.
    pub fn with(self, weapon: &'a Weapon, delivery: Delivery) -> Contact<'a> {
        Contact { sides: self, weapon, delivery }
    }
}

/// How a weapon or a fist gets to the defender.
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

/// A blow with a weapon, for the rules of the weapon itself, which are the same whoever holds it.
#[derive(Clone, Copy)]
pub struct Contact<'a> {
    pub sides: Sides<'a>,
    pub weapon: &'a Weapon,
    pub delivery: Delivery,
}

impl<'a> Contact<'a> {
    pub fn scene(&self) -> &'a Scene {
        self.sides.scene()
    }

    pub fn rules(&self) -> &'static RuleSet {
        self.sides.rules()
    }

    /// The defender's body.
    pub fn target(&self) -> &'a Body {
        self.sides.target()
    }
}
