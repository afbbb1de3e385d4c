//! What wands and spells send at a monster, and what can happen to it besides a loss of hit points.

use hitdice_dice::Mark;
use hitdice_format::report::Affliction;
use hitdice_format::{Named, named};

use super::{Element, Mishap};

named! {
    /// What a wand or a spell does. A wand has the name of the spell that does the same, so that of
    /// striking is a force bolt.
    pub enum Magic {
        ForceBolt = "force bolt",
        DrainLife = "drain life",
        Missile = "magic missile",
        ConeOfCold = "cone of cold",
        Fireball = "fireball",
        FingerOfDeath = "finger of death",
        ChainLightning = "chain lightning",
        Fire = "fire",
        Lightning = "lightning",
        UndeadTurning = "undead turning",
        Sleep = "sleep",
        Slowing = "slowing",
        Cancellation = "cancellation",
        Polymorph = "polymorph",
        Teleportation = "teleportation",
        Fear = "fear",
        Charm = "charm",
        PoisonBlast = "poison blast",
        AcidBlast = "acid blast",
        PsionicWave = "psionic wave",
    }

    /// The named effects on the monster.
    pub enum MonsterEffect {
        Asleep = "monster asleep",
        Slowed = "monster slowed",
        Teleported = "monster teleported",
        Cancelled = "monster cancelled",
        Blinded = "monster blinded",
        Polymorphed = "monster polymorphed",
        Frightened = "monster frightened",
        Tamed = "monster tamed",
        Pacified = "monster pacified",
        Strengthened = "monster strengthened",
    }
}

impl Magic {
    /// The resistance that stops it, if there is one.
    pub fn element(self) -> Option<Element> {
        use Magic::*;
        Some(match self {
            ForceBolt | Missile | Polymorph => Element::Magic,
            DrainLife => Element::DrainLife,
            ConeOfCold => Element::Cold,
            Fireball | Fire => Element::Fire,
            FingerOfDeath => Element::DeathRay,
            ChainLightning | Lightning => Element::Shock,
            Sleep => Element::Sleep,
            PoisonBlast => Element::Poison,
            AcidBlast => Element::Acid,
            PsionicWave => Element::Psychic,
            UndeadTurning | Slowing | Cancellation | Teleportation | Fear | Charm => return None,
        })
    }

    /// The effect that it is used for, if it does no damage.
    pub fn purpose(self) -> Option<MonsterEffect> {
        Some(match self {
            Self::Sleep => MonsterEffect::Asleep,
            Self::Slowing => MonsterEffect::Slowed,
            Self::Cancellation => MonsterEffect::Cancelled,
            Self::Polymorph => MonsterEffect::Polymorphed,
            Self::Teleportation => MonsterEffect::Teleported,
            Self::Fear => MonsterEffect::Frightened,
            Self::Charm => MonsterEffect::Tamed,
            _ => return None,
        })
    }
}

impl MonsterEffect {
    /// The engine's number for it. The numbers below these are the hero's mishaps.
    pub fn mark(self) -> Mark {
        (Mishap::ALL.len() + self.index()) as Mark
    }

    /// The effect that has this mark, as a result gives it.
    pub fn in_words(mark: Mark, chance: f64) -> Option<Affliction> {
        use MonsterEffect::*;
        let effect = *Self::ALL.get(usize::from(mark).checked_sub(Mishap::ALL.len())?)?;
        Some(Affliction {
            name: effect.name(),
            verb: effect.words().0,
            chance,
            helps: effect != Strengthened,
            disables: matches!(effect, Asleep | Teleported | Frightened | Tamed | Pacified),
        })
    }

    /// What happens, as a sentence without its capital and its full stop.
    pub fn event(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> ([&'static str; 2], &'static str) {
        match self {
            Self::Asleep => (["put", " to sleep"], "it falls asleep"),
            Self::Slowed => (["slow", ""], "it is slowed"),
            Self::Teleported => (["teleport", ""], "it is teleported"),
            Self::Cancelled => (["cancel", ""], "it is cancelled"),
            Self::Blinded => (["blind", ""], "it is blinded"),
            Self::Polymorphed => (["polymorph", ""], "it changes shape"),
            Self::Frightened => (["frighten", ""], "it turns to flee"),
            Self::Tamed => (["tame", ""], "it becomes your pet"),
            Self::Pacified => (["make", " peaceful"], "it becomes peaceful"),
            Self::Strengthened => (["strengthen", ""], "it is healed and grows stronger"),
        }
    }
}
