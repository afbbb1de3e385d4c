//! A species' attacks. An unknown kind of attack or malformed dice make the table fail to load.

use std::fmt;

use hitdice_dice::Formula;
use hitdice_format::{named, parsed};
use serde::{Deserialize, Deserializer};

/// One attack. The data files write it as `["bite", "1d4", "physical"]`, with an optional fourth
/// element for the minimum level at which the monster has it.
#[derive(Deserialize)]
pub struct Attack {
    pub kind: AttackKind,
    pub dice: AttackDice,
    pub harm: Harm,
    #[serde(default)]
    pub least_level: i32,
}

impl Attack {
    /// Whether the calculator counts this attack. It must not have rules of its own, as a spell or
    /// a gaze does, and it must either be physical or have damage dice.
    pub fn is_counted(&self) -> bool {
        self.kind.manner() != Manner::Other
            && (self.dice.formula().mean() > 0.0 || self.harm == Harm::Physical)
    }

    /// Whether it is an ordinary blow that does nothing but damage.
    pub fn is_plain(&self) -> bool {
        use Manner::*;
        self.harm == Harm::Physical
            && matches!(self.kind.manner(), Weapon | OffHand | Claw | Contact)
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

/// An attack's dice, exactly as the game lists them. The count or the sides may be 0.
#[derive(Clone, Copy)]
pub struct AttackDice {
    pub count: u8,
    pub sides: u8,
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

/// An attack's damage type.
#[derive(PartialEq, Deserialize)]
#[serde(from = "String")]
pub enum Harm {
    Physical,
    /// Any other damage type, such as fire. Its special effect is not modelled, and its name is
    /// kept only to be shown to the user.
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

/// Groups the game's many kinds of attack into the few that the rules treat differently.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Weapon,
    OffHand,
    Claw,
    /// Any other attack that makes an ordinary to-hit roll, such as a bite or a kick.
    Contact,
    /// A passive attack, which is triggered when the monster is attacked.
    Passive,
    OnDeath,
    /// An attack with rules of its own, such as a spell, a gaze or a hug.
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
