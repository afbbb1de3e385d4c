//! What counts in a fight besides resistances: the hero's other properties, speed, and who starts.

use hitdice_format::named;

named! {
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
        Protection = "protection",
        DivineProtection = "divine protection",
        Guarding = "guarding",
    }

    pub enum HeroSpeed { Normal = "normal", Fast = "fast", VeryFast = "very fast" }

    pub enum MonsterSpeed { Slow = "slow", Normal = "normal", Fast = "fast" }

    /// Who strikes the first blow of a fight.
    pub enum First { Hero = "hero", Monster = "monster" }
}
