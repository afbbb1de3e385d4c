//! What can happen to the hero besides a loss of hit points.

use hitdice_dice::Mark;
use hitdice_format::{Named, named};

named! {
    /// The named effects of a result. Those up to [`Mishap::Flooded`] stop a fight, and if
    /// several come in one move, the first of them counts.
    pub enum Mishap {
        Stoning = "stoning",
        Sliming = "sliming",
        Illness = "illness",
        Drowning = "drowning",
        Frozen = "frozen",
        Robbed = "robbed",
        Seduced = "seduced",
        Teleported = "teleported",
        Polymorphed = "polymorphed",
        HelpSummoned = "help summoned",
        MonsterDivided = "monster divided",
        MonsterLeft = "monster left",
        Flooded = "flooded",
        Paralyzed = "paralyzed",
        Asleep = "asleep",
        Held = "held",
        Engulfed = "engulfed",
        Slowed = "slowed",
        BrainEaten = "brain eaten",
        AttributeLost = "attribute lost",
        LevelDrained = "level drained",
        MaximumDrained = "maximum hp drained",
        PowerDrained = "power drained",
        Lycanthropy = "lycanthropy",
        Blinded = "blinded",
        Stunned = "stunned",
        Confused = "confused",
        Hallucinating = "hallucinating",
        LegWounded = "leg wounded",
        Hunger = "hunger",
        Healed = "healed",
        KnockedBack = "knocked back",
        ArmorEroded = "armor eroded",
        ArmorDestroyed = "armor destroyed",
        WeaponEroded = "weapon eroded",
        Disenchanted = "disenchanted",
        ItemsCursed = "items cursed",
        PackBurned = "pack burned",
        PackFrozen = "pack frozen",
        PackShocked = "pack shocked",
        HitByOwnRay = "hit by own ray",
        WandExplodes = "wand explodes",
    }
}

impl Mishap {
    /// The mishap that has this mark, unless that is an effect on the monster.
    pub fn of(mark: Mark) -> Option<Self> {
        Self::ALL.get(usize::from(mark)).copied()
    }

    /// Whether a fight stops at it, because the hero must now do something else.
    pub fn ends_a_fight(self) -> bool {
        self <= Self::Flooded
    }

    /// Whether it kills unless the player finds a cure or an escape, or often leads to a death.
    pub fn is_deadly(self) -> bool {
        self <= Self::Frozen || self == Self::BrainEaten
    }

    /// What happens, as a sentence without its capital and its full stop.
    pub fn event(self) -> &'static str {
        match self {
            Self::Stoning => "you start turning to stone",
            Self::Sliming => "you start turning into slime",
            Self::Illness => "you fall deathly sick",
            Self::Drowning => "it grabs you, and can drown you next",
            Self::Frozen => "its gaze freezes you for a long time",
            Self::Robbed => "you are robbed",
            Self::Seduced => "you are seduced",
            Self::Teleported => "you are teleported",
            Self::Polymorphed => "you are polymorphed",
            Self::HelpSummoned => "it summons help",
            Self::MonsterDivided => "it divides",
            Self::MonsterLeft => "it leaves",
            Self::Flooded => "the floor under you turns to water",
            Self::Paralyzed => "you are paralyzed",
            Self::Asleep => "you are put to sleep",
            Self::Held => "you are held",
            Self::Engulfed => "you are engulfed",
            Self::Slowed => "you lose your speed",
            Self::BrainEaten => "your brain is eaten",
            Self::AttributeLost => "you lose attribute points",
            Self::LevelDrained => "you lose an experience level",
            Self::MaximumDrained => "you lose maximum hit points",
            Self::PowerDrained => "your power is drained",
            Self::Lycanthropy => "you catch lycanthropy",
            Self::Blinded => "you are blinded",
            Self::Stunned => "you are stunned",
            Self::Confused => "you are confused",
            Self::Hallucinating => "you start hallucinating",
            Self::LegWounded => "your leg is wounded",
            Self::Hunger => "you grow much hungrier",
            Self::Healed => "you are healed",
            Self::KnockedBack => "you are knocked back",
            Self::ArmorEroded => "your armor is eroded",
            Self::ArmorDestroyed => "a piece of your armor is destroyed",
            Self::WeaponEroded => "your weapon is eroded",
            Self::Disenchanted => "your gear is disenchanted",
            Self::ItemsCursed => "your items are cursed",
            Self::PackBurned => "fire reaches your pack",
            Self::PackFrozen => "cold reaches your pack",
            Self::PackShocked => "lightning reaches your pack",
            Self::HitByOwnRay => "your own ray comes back and hits you",
            Self::WandExplodes => "your wand explodes",
        }
    }
}
