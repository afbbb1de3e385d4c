//! What a game gives a ranking to try.

use hitdice_format::named;
use hitdice_format::scenario::{FieldRole, Params};

/// The weapons, styles and monsters of a game.
pub trait Roster: Send + Sync {
    /// What a ranking tries in `slot`: nothing, if the game has no such thing.
    fn candidates(&'static self, slot: Slot, params: &Params) -> Vec<Candidate>;

    /// The species that the target can be.
    fn bestiary(&'static self) -> Vec<Beast> {
        Vec::new()
    }

    /// The sets of species that a player can name in place of one target.
    fn sets(&self) -> &'static [BeastSet] {
        &[]
    }

    /// The name of the game's action for `deed`, if it has one.
    fn action(&self, _deed: Deed) -> Option<&'static str> {
        None
    }

    /// Whether the action that is typed so is one in which the target attacks the hero.
    fn is_the_targets(&self, _action: &str) -> bool {
        false
    }
}

/// The actions that a ranking tries of its own accord.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    /// The hero strikes at arm's length.
    Melee,
    /// The hero fires or throws.
    Fire,
    /// The target strikes at arm's length.
    TargetsMelee,
}

named! {
    /// What is ranked.
    pub enum Slot {
        /// What can be wielded.
        Weapons = "weapons",
        /// What can be wielded in the other hand.
        Offhands = "offhands",
        /// What can be fired from the weapon in hand, or thrown.
        Missiles = "missiles",
        /// The ways of fighting.
        Styles = "styles",
        /// The species.
        Monsters = "monsters",
        /// The weapons that the player has pasted.
        Carried = "carried",
    }
}

impl Slot {
    /// The role of the part of a scenario that it fills.
    pub fn role(self) -> FieldRole {
        match self {
            Self::Weapons | Self::Carried => FieldRole::Weapon,
            Self::Offhands => FieldRole::Offhand,
            Self::Missiles => FieldRole::Ammo,
            Self::Styles => FieldRole::Style,
            Self::Monsters => FieldRole::Target,
        }
    }
}

/// One thing to try.
pub struct Candidate {
    /// What its row is called.
    pub name: String,
    /// What puts it in the scenario.
    pub changes: Params,
    /// The skills that it is used with, as far as the hero can train them.
    pub at_caps: Params,
    /// Whether a ranking without artifacts leaves it out.
    pub is_artifact: bool,
}

impl Candidate {
    /// Something ordinary that `changes` put in the scenario.
    pub fn new(name: impl Into<String>, changes: Params) -> Self {
        Self { name: name.into(), changes, at_caps: Params::default(), is_artifact: false }
    }

    /// Something that is put in the scenario by writing its name at `path`.
    pub fn item(path: &str, name: &str, is_artifact: bool) -> Self {
        Self { is_artifact, ..Self::new(name, Params::default().with([(path, name)])) }
    }

    /// With the path of each skill that it is used with, and the most that the hero can train it.
    pub fn trained<'a>(mut self, caps: impl IntoIterator<Item = (String, &'a str)>) -> Self {
        caps.into_iter().for_each(|(path, cap)| self.at_caps.set(&path, cap));
        self
    }
}

/// A species, with what it can be filtered by.
pub struct Beast {
    /// Its name in a scenario.
    pub name: &'static str,
    /// Its letter on the map.
    pub class: char,
    /// How hard the game rates it.
    pub difficulty: i32,
    /// The names of its traits, such as `undead`.
    pub traits: Vec<&'static str>,
}

/// The name of a set of species, and the test of whether one belongs to it.
pub type BeastSet = (&'static str, fn(&Beast) -> bool);
