//! A species' attacks. A kind or dice that cannot be read stop the tables from loading.

use std::fmt;

use hitdice_dice::Formula;
use hitdice_format::{named, parsed};
use serde::{Deserialize, Deserializer};

/// Written as `["bite", "1d4", "physical"]`, and then the least level that has it, if any.
#[derive(Deserialize)]
pub struct Attack {
    pub kind: AttackKind,
    pub dice: AttackDice,
    pub harm: Harm,
    #[serde(default)]
    pub least_level: i32,
}

impl Attack {
    /// Whether it is simply rolled to hit, and then takes hit points.
    pub fn is_counted(&self) -> bool {
        self.kind.manner() != Manner::Other
            && (self.dice.formula().mean() > 0.0 || self.harm == Harm::Physical)
    }
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)?;
        if self.dice.count > 0 {
            write!(f, " {}d{}", self.dice.count, self.dice.sides)?;
        }
        match &self.harm {
            Harm::Physical => Ok(()),
            Harm::Special(name) => write!(f, " ({name})"),
        }
    }
}

/// An attack's dice as the game has them. Either figure may be 0.
#[derive(Clone, Copy)]
pub struct AttackDice {
    count: u8,
    sides: u8,
}

impl AttackDice {
    pub fn formula(self) -> Formula {
        Formula::dice(self.count.into(), self.sides.into())
    }
}

impl<'de> Deserialize<'de> for AttackDice {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        parsed(from, |text| {
            let (count, sides) = text.split_once('d')?;
            Some(Self { count: count.parse().ok()?, sides: sides.parse().ok()? })
        })
    }
}

/// What an attack does.
#[derive(PartialEq, Deserialize)]
#[serde(from = "String")]
pub enum Harm {
    Physical,
    /// Any of the game's many others. No rule tells them apart: a note names it as left out.
    Special(String),
}

impl From<String> for Harm {
    fn from(name: String) -> Self {
        if name == "physical" { Self::Physical } else { Self::Special(name) }
    }
}

named! {
    pub enum AttackKind {
        Weapon = "weapon",
        OffhandWeapon = "offhand weapon",
        ExtraArmWeapon = "extra-arm weapon",
        Claw = "claw",
        Bite = "bite",
        Sting = "sting",
        Kick = "kick",
        Butt = "butt",
        Touch = "touch",
        Tentacle = "tentacle",
        Tail = "tail",
        Whip = "whip",
        Reach = "reach",
        ReachingBite = "reaching bite",
        Passive = "passive",
        ExplodeOnDeath = "explode on death",
        AutomaticHit = "automatic hit",
        Beam = "beam",
        Breath = "breath",
        Engulf = "engulf",
        Explode = "explode",
        ExtraArmPhasedBlade = "extra-arm phased blade",
        FiveSquareBite = "five-square bite",
        FiveSquareTouch = "five-square touch",
        FloatingPhasedBlade = "floating phased blade",
        Gaze = "gaze",
        Hug = "hug",
        JuggledWeapon = "juggled weapon",
        Launch = "launch",
        ManyArmedPhasedBlade = "many-armed phased blade",
        ManyArmedWeapon = "many-armed weapon",
        MirrorWeapon = "mirror weapon",
        MonsterOnlySpell = "monster-only spell",
        OffhandPhasedBlade = "offhand phased blade",
        OtherBite = "other bite",
        PassiveGaze = "passive gaze",
        PhasedBlade = "phased blade",
        RandomGoatAttack = "random goat attack",
        Rend = "rend",
        SecondRandomGoatAttack = "second random goat attack",
        Spell = "spell",
        Spit = "spit",
        SplashBreath = "splash breath",
        Tinker = "tinker",
        Tongue = "tongue",
        Vines = "vines",
        Vomit = "vomit",
    }
}

/// The game's many kinds of attack, as far as the rules tell them apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Weapon,
    OffHand,
    Claw,
    /// Any other blow that is simply rolled to hit.
    Contact,
    /// It answers a blow.
    Passive,
    OnDeath,
    /// A spell, a gaze, a hug: it has rules of its own.
    Other,
}

impl AttackKind {
    pub fn manner(self) -> Manner {
        use AttackKind::*;
        match self {
            Weapon => Manner::Weapon,
            OffhandWeapon | ExtraArmWeapon => Manner::OffHand,
            Claw => Manner::Claw,
            Bite | Sting | Kick | Butt | Touch | Tentacle | Tail | Whip | Reach | ReachingBite => {
                Manner::Contact
            }
            Passive => Manner::Passive,
            ExplodeOnDeath => Manner::OnDeath,
            _ => Manner::Other,
        }
    }
}
