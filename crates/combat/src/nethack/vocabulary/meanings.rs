//! What follows from a word alone.

use super::{Action, Alignment, AttackKind, Element, Harm, People, Race, Rank, Trait};

impl Rank {
    /// This rank's figure in a list that runs from unskilled up. Higher ranks get the last.
    pub fn of<const N: usize>(self, figures: [i32; N]) -> i32 {
        figures[(self as usize).min(N - 1)]
    }
}

impl Action {
    /// Whether it is the monster that attacks.
    pub fn is_the_monsters(self) -> bool {
        matches!(self, Self::MonsterMelee | Self::MonsterFire)
    }
}

impl Race {
    /// The trait that monsters of this race have.
    pub fn kind(self) -> Trait {
        match self {
            Self::Human => Trait::Human,
            Self::Elf | Self::Drow => Trait::Elf,
            Self::Dwarf => Trait::Dwarf,
            Self::Gnome => Trait::Gnome,
            Self::Orc => Trait::Orc,
            Self::Hobbit => Trait::Hobbit,
            Self::Doppelganger => Trait::Shapeshifter,
            Self::Lycanthrope => Trait::Were,
            Self::Vampire => Trait::Vampire,
        }
    }
}

impl People {
    pub fn race(self) -> Option<Race> {
        match self {
            Self::Elves => Some(Race::Elf),
            Self::Drow => Some(Race::Drow),
            Self::Orcs => Some(Race::Orc),
            Self::Gnomes => Some(Race::Gnome),
            Self::Samurai => None,
        }
    }
}

impl Harm {
    /// The resistance that stops all of its damage.
    pub fn element(self) -> Option<Element> {
        match self {
            Self::Fire => Some(Element::Fire),
            Self::Cold => Some(Element::Cold),
            Self::Shock => Some(Element::Shock),
            Self::Acid => Some(Element::Acid),
            _ => None,
        }
    }

    pub fn is_poison(self) -> bool {
        matches!(self, Self::Poison | Self::PoisonDexterity | Self::PoisonConstitution)
    }
}

impl AttackKind {
    /// Whether it is a blow at arm's length.
    pub fn is_a_blow(self) -> bool {
        self <= Self::Tentacle
    }
}

impl Alignment {
    /// The alignment of a species, from the sign of its figure.
    pub fn of(figure: i32) -> Self {
        match figure {
            1.. => Self::Lawful,
            0 => Self::Neutral,
            ..0 => Self::Chaotic,
        }
    }
}
