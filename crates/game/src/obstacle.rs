//! What stands in the way of a set-up in play. Its figures are worked out all the same.

use hitdice_format::named;

use crate::Slot;

named! {
    /// The kinds of obstacle, the gravest first. Each name is the badge of a ranked row.
    pub enum Hindrance {
        /// The two weapons cannot be used at once.
        Pair = "not as a pair",
        /// The artifact cannot be picked up.
        Evades = "evades you",
        /// The weapon cannot be held.
        Grip = "cannot be wielded",
        /// The weapon needs the hand that has a shield.
        Hands = "needs both hands",
        /// The missile does not get to the monster.
        Range = "falls short",
        /// The hero lacks what the style needs.
        Style = "cannot be used",
        /// The artifact does damage at every touch, and can then be used.
        Blasts = "blasts you",
        /// The artifact does a little damage at some touches, and can be used.
        MayBlast = "may blast you",
        /// What the artifact does at a touch is not worked out.
        Unknown = "may refuse you",
    }
}

impl Hindrance {
    /// An obstacle of this kind to what is in `slot`.
    pub fn of(self, slot: Slot, reason: impl Into<String>) -> Obstacle {
        Obstacle { hindrance: self, slot, reason: reason.into() }
    }

    /// Whether advice must pass over what has it. A blast is in the past for what `is_in_use`.
    pub fn bars(self, is_in_use: bool) -> bool {
        self < Self::Blasts || self == Self::Blasts && !is_in_use
    }
}

/// One thing that stands in the way.
#[derive(Clone, Debug, PartialEq)]
pub struct Obstacle {
    /// Its kind.
    pub hindrance: Hindrance,
    /// Whether it is about the weapon, the off hand, the missile or the style.
    pub slot: Slot,
    /// A sentence for the player.
    pub reason: String,
}
