//! What is true of a whole fight, whoever is attacking.

use super::RuleSet;
use crate::combatants::{Hero, Skills};
use crate::vocabulary::{Alignment, Reading, Role, Technique};

#[derive(Clone)]
pub struct Scene {
    pub rules: &'static RuleSet,
    /// Whether to follow the game or the wiki where the two differ.
    pub reading: Reading,
    /// How many squares apart the two sides are, in a straight line.
    pub distance: i32,
    /// The technique that is in effect. Some work on the hero's blows, and one on a pet's.
    pub technique: Option<Technique>,
    /// Whether a hero who can cast a spell as a storm of explosions does so.
    pub casts_storms: bool,
    pub player: Player,
}

impl Scene {
    pub fn uses(&self, technique: Technique) -> bool {
        self.technique == Some(technique)
    }

    pub fn follows(&self, _rule: WikiRule) -> bool {
        self.reading == Reading::Wiki
    }
}

/// The few facts about the player's character that the game reads even for a blow between two
/// monsters.
#[derive(Clone)]
pub struct Player {
    /// The artifact of this role takes the player's `alignment`, whoever holds it.
    pub role: Role,
    pub alignment: Alignment,
    /// It limits the enchantment of generated gear, and stands in for an adventurer's level of 0.
    pub level: i32,
    /// SLASH'EM counts the player's skill with a weapon, whoever holds it.
    pub skills: Skills,
}

impl Player {
    pub fn of(hero: &Hero) -> Self {
        let skills = hero.skills.clone();
        Self { role: hero.role.name, alignment: hero.alignment, level: hero.level, skills }
    }
}

/// The rules in which NetHackWiki differs from the game. `"rules": "wiki"` switches them all on.
#[derive(Clone, Copy)]
pub enum WikiRule {
    /// The blessed and silver bonuses are added whole after double damage, and not halved before it.
    WholeBonuses,
    /// A polymorphed hero's weapon attack adds the form's own dice.
    FormDice,
}

impl WikiRule {
    pub const ALL: [Self; 2] = [Self::WholeBonuses, Self::FormDice];
}
