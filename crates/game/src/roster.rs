//! What a game gives a ranking to try.

use hitdice_format::named;
use hitdice_format::scenario::{FieldRole, Group, Params};

use crate::{Areas, Atlas, Handbook, Obstacle, Outfitter, Spellbook, Tactics, Wearable};

/// The weapons, styles and monsters of a game.
pub trait Roster: Send + Sync {
    /// Lists the candidates that a ranking tries in `slot`. The list is empty if the game has no
    /// such things.
    fn candidates(&'static self, slot: Slot, params: &Params) -> Vec<Candidate>;

    /// The changes that leave the hero to fight with no weapon.
    fn bare_hands(&self, _params: &Params) -> Option<Params> {
        None
    }

    /// The changes that raise every skill that this set-up uses to the most that the hero can reach.
    fn caps(&'static self, _params: &Params) -> Params {
        Params::default()
    }

    /// What stands in the way of this scenario's weapons and style in play.
    fn obstacles(&'static self, _scenario: &Group) -> Vec<Obstacle> {
        Vec::new()
    }

    /// Whether the hero of `params` can raise the field at `path` to `text`, as far as their race
    /// decides that.
    fn can_reach(&self, _params: &Params, _path: &str, _text: &str) -> bool {
        true
    }

    /// The role of the group of fields that describes the player. It is the target's where the
    /// fighters go by who strikes, and the player is struck.
    fn player(&self, _params: &Params) -> FieldRole {
        FieldRole::Hero
    }

    /// The armor or the jewel that is called `name`, if there is one.
    fn wearable(&'static self, _name: &str) -> Option<Wearable> {
        None
    }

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

    /// Whether the named action is one in which the target attacks the hero.
    fn is_the_targets(&self, _action: &str) -> bool {
        false
    }

    /// The game's spells, if its listing [has them](crate::Listing::has_spells).
    fn spellbook(&'static self) -> Option<&'static dyn Spellbook> {
        None
    }

    /// The game's rules for changing gear, if its heroes have a pack.
    fn outfitter(&'static self) -> Option<&'static dyn Outfitter> {
        None
    }

    /// The facts behind the tables for wikis, if the game has weapons and species.
    fn handbook(&'static self) -> Option<&'static dyn Handbook> {
        None
    }

    /// The game's places, if its whole fights are worked out and it is known who is met there.
    fn atlas(&'static self) -> Option<&'static dyn Atlas> {
        None
    }

    /// The reader of the game's area files, if it has such files.
    fn areas(&'static self) -> Option<&'static dyn Areas> {
        None
    }

    /// What the game says of a single turn, if its targets are species.
    fn tactics(&'static self) -> Option<&'static dyn Tactics> {
        None
    }
}

/// Game-independent names for the actions that a ranking may switch to by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// The hero attacks in melee.
    Melee,
    /// The hero fires or throws.
    Fire,
    /// The target attacks the hero in melee.
    TargetsMelee,
    /// The hero strikes with a polearm from two squares away.
    Reach,
    /// The hero casts a spell at the target.
    Cast,
    /// The hero zaps a wand at the target.
    Zap,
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
/// What the weapon or missile in use can be made of.
Materials = "materials",
    }
}

impl Slot {
    /// Returns the role of the scenario field that this slot's candidates go into.
    pub fn role(self) -> FieldRole {
        match self {
            Self::Weapons | Self::Carried | Self::Materials => FieldRole::Weapon,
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
    /// The parameters that put it in the scenario.
    pub changes: Params,
    /// The parameters that raise its skills to the highest ranks that the hero can reach.
    pub at_caps: Params,
    /// Whether a ranking without artifacts leaves it out.
    pub is_artifact: bool,
}

impl Candidate {
    /// Creates a candidate that is not an artifact.
    pub fn new(name: impl Into<String>, changes: Params) -> Self {
        Self { name: name.into(), changes, at_caps: Params::default(), is_artifact: false }
    }

    /// Creates a candidate that sets the field at `path` to `name`.
    pub fn item(path: &str, name: &str, is_artifact: bool) -> Self {
        Self { is_artifact, ..Self::new(name, Params::default().with([(path, name)])) }
    }

    /// Adds to `at_caps`. Each pair is the path of a skill and the highest rank that the hero can
    /// reach in it.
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
