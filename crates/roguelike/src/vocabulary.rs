//! The words that mean the same in every game of the family.

#![allow(missing_docs, reason = "each is the game's own word, which stands beside it")]

use hitdice_format::named;

named! {
    /// Whether to follow the game's code or NetHackWiki's description where the two differ.
    pub enum Reading { Game = "game", Wiki = "wiki" }

    pub enum Encumbrance {
        Unencumbered = "unencumbered",
        Burdened = "burdened",
        Stressed = "stressed",
        Strained = "strained",
    }

    pub enum Beatitude { Blessed = "blessed", Uncursed = "uncursed", Cursed = "cursed" }

    pub enum Status {
        Asleep = "asleep",
        Fleeing = "fleeing",
        Stunned = "stunned",
        Paralyzed = "paralyzed",
    }

    pub enum Gear { None = "none", Generated = "generated", ThroneRoom = "throne room" }

    /// What a scenario lists in `hero.intrinsics`.
    pub enum Property {
        Reflection = "reflection",
        FreeAction = "free action",
        Regeneration = "regeneration",
        HalfPhysicalDamage = "half physical damage",
        HalfSpellDamage = "half spell damage",
        SlowDigestion = "slow digestion",
        SustainAbility = "sustain ability",
        Unchanging = "unchanging",
        MagicalBreathing = "magical breathing",
        Flying = "flying",
        Invisible = "invisible",
        Displacement = "displacement",
        Blind = "blind",
        Telepathy = "telepathy",
        Esp = "esp",
        Swimming = "swimming",
        Protection = "protection",
        DivineProtection = "divine protection",
        Guarding = "guarding",
    }

    pub enum HeroSpeed { Normal = "normal", Fast = "fast", VeryFast = "very fast" }

    pub enum MonsterSpeed { Slow = "slow", Normal = "normal", Fast = "fast" }

    /// Who strikes the first blow of a fight.
    pub enum First { Hero = "hero", Monster = "monster" }
}

impl Encumbrance {
    /// How many quarters of their movement points a hero with this load keeps (allmain.c `moveloop`).
    pub fn quarters_of_speed(self) -> i32 {
        match self {
            Self::Unencumbered => 4,
            Self::Burdened => 3,
            Self::Stressed => 2,
            Self::Strained => 1,
        }
    }
}

impl Reading {
    pub fn other(self) -> Self {
        if self == Self::Game { Self::Wiki } else { Self::Game }
    }
}
