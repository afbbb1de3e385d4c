//! What a game says about changing a hero's weapons and armor.

use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, Params};

use crate::{ItemKind, Obstacle};

/// The rules for putting things on and taking them off. It is reached through
/// [`Roster::outfitter`](crate::Roster::outfitter), so that no first answer links it in. No scenario
/// here needs a target.
pub trait Outfitter: Send + Sync {
    /// The slots that things are worn in. One that holds two things is listed twice.
    fn slots(&self) -> Vec<&'static str>;

    /// What the scenario's hero cannot change. Fails if no advice can be given to this hero.
    fn stuck(&'static self, scenario: &Group) -> Result<Vec<Stuck>, Refusal>;

    /// What the named weapon, armor or jewel is to the scenario's hero.
    fn appraise(&'static self, name: &str, scenario: &Group) -> Appraisal;

    /// What the hero's gear is good for and no fight counts, such as `reflection against rays`.
    fn unseen(&'static self, scenario: &Group) -> Vec<&'static str>;

    /// The changes to the hero's attributes, speed and resistances that go with a change of gear.
    /// `said` is what the player gave for the hero of `before`.
    fn follow(&'static self, _said: &Params, _before: &Group, _after: &Group) -> Params {
        Params::default()
    }

    /// What [`follow`](Self::follow) takes for granted about this hero, and what is left out.
    fn assumptions(&'static self, scenario: &Group) -> Vec<String>;

    /// What the hero could wish for, or `None` if wishes are not worked out in this game.
    fn wishes(&'static self, _scenario: &Group) -> Option<Wishes> {
        None
    }
}

/// A slot that must stay as it is.
pub struct Stuck {
    /// One of the [slots](Outfitter::slots), or [`Stuck::HANDS`].
    pub slot: &'static str,
    /// The name of the thing that must stay. Without it, nothing in the slot can change.
    pub only: Option<&'static str>,
    /// Whether play forbids the change. If not, only a fight without the thing cannot be judged.
    pub is_cursed: bool,
    /// A sentence that says why.
    pub reason: String,
}

impl Stuck {
    /// What stands for the slot of the wielded weapon.
    pub const HANDS: &str = "hands";

    /// The slot that competes with weapons for the hero's hands.
    pub const SHIELD: &str = "shield";
}

/// See [`Outfitter::appraise`].
pub struct Appraisal {
    /// Whether it is worth trying.
    pub worth: Worth,
    /// Whether it is an artifact.
    pub is_artifact: bool,
    /// What it does to a hero who touches it, if anything.
    pub obstacle: Option<Obstacle>,
}

/// What the figures make of an item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Worth {
    /// It may change a fight.
    Counted,
    /// It is not made for melee, or gives only what the hero has without it.
    Idle,
    /// What it does is no part of any figure.
    Uncounted,
    /// It does harm that no figure shows.
    Harmful,
}

/// See [`Outfitter::wishes`].
pub struct Wishes {
    /// The things to try.
    pub list: Vec<Wish>,
    /// The rules of wishing, and what is worth a wish though it is not tried.
    pub remarks: Vec<String>,
}

/// One thing to wish for.
pub struct Wish {
    /// Its name in a scenario.
    pub name: &'static str,
    /// What sort of item it is, or `None` for an artifact that works by being carried.
    pub kind: Option<ItemKind>,
    /// Whether it can have an enchantment.
    pub takes_enchantment: bool,
}
