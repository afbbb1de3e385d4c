//! How a species attacks, and what harm that does.

use hitdice_format::named;

use super::Element;

named! {
    pub enum AttackKind {
        Weapon = "weapon",
        Claw = "claw",
        Bite = "bite",
        Kick = "kick",
        Butt = "butt",
        Touch = "touch",
        Sting = "sting",
        Hug = "hug",
        Tentacle = "tentacle",
        Engulf = "engulf",
        Spit = "spit",
        Breath = "breath",
        Gaze = "gaze",
        Spell = "spell",
        Explode = "explode",
        ExplodeOnDeath = "explode on death",
        Passive = "passive",
        Multiply = "multiply",
        Scream = "scream",
    }

    /// What an attack does.
    pub enum Harm {
        Physical = "physical",
        Fire = "fire",
        Cold = "cold",
        Shock = "shock",
        Acid = "acid",
        Poison = "poison",
        PoisonDexterity = "poison dexterity",
        PoisonConstitution = "poison constitution",
        Stun = "stun",
        Paralyze = "paralyze",
        Sleep = "sleep",
        Petrify = "petrify",
        Slime = "slime",
        DrainLife = "drain life",
        DrainEnergy = "drain energy",
        DrainIntelligence = "drain intelligence",
        Lycanthropy = "lycanthropy",
        Disease = "disease",
        Pestilence = "pestilence",
        Famine = "famine",
        TouchOfDeath = "touch of death",
        Stick = "stick",
        Wrap = "wrap",
        Digest = "digest",
        Blind = "blind",
        Confuse = "confuse",
        Hallucinate = "hallucinate",
        Slow = "slow",
        Teleport = "teleport",
        Polymorph = "polymorph",
        WoundLegs = "wound legs",
        Heal = "heal",
        Rust = "rust",
        Corrode = "corrode",
        Decay = "decay",
        Disenchant = "disenchant",
        StealGold = "steal gold",
        StealItem = "steal item",
        StealAmulet = "steal amulet",
        StealIntrinsic = "steal intrinsic",
        Seduce = "seduce",
        MagicMissile = "magic missile",
        Disintegration = "disintegration",
        RandomBreath = "random breath",
        ArcaneSpell = "arcane spell",
        ClericalSpell = "clerical spell",
        Calm = "calm",
        Tickle = "tickle",
        /// A physical blow that can knock the hero back.
        Clobber = "clobber",
        Wither = "wither",
        Web = "web",
        Cancel = "cancel",
        Sonic = "sonic",
        Behead = "behead",
        StealLuck = "steal luck",
        Water = "water",
        TurnToGold = "turn to gold",
        Pit = "pit",
    }
}

impl AttackKind {
    /// Whether a monster makes it on its own move, at a hero who stands next to it.
    pub fn is_made_in_melee(self) -> bool {
        use AttackKind::*;
        self.is_a_blow() || matches!(self, Engulf | Gaze | Explode | Spell | Multiply | Scream)
    }

    /// Whether it is a blow at arm's length.
    pub fn is_a_blow(self) -> bool {
        use AttackKind::*;
        matches!(self, Weapon | Claw | Bite | Kick | Butt | Touch | Sting | Hug | Tentacle)
    }
}

impl Harm {
    /// The resistance that stops its damage, if there is one.
    pub fn element(self) -> Option<Element> {
        Some(match self {
            Self::Fire => Element::Fire,
            Self::Cold => Element::Cold,
            Self::Shock => Element::Shock,
            Self::Acid => Element::Acid,
            Self::Sleep => Element::Sleep,
            Self::Poison | Self::PoisonDexterity | Self::PoisonConstitution => Element::Poison,
            Self::MagicMissile => Element::Magic,
            Self::Disintegration => Element::Disintegration,
            _ => return None,
        })
    }

    /// Whether it does nothing but take hit points, and perhaps knock back.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Physical | Self::Clobber)
    }

    /// Whether it is a spell that is drawn from a list, and not one fixed spell.
    pub fn is_drawn(self) -> bool {
        matches!(self, Self::ArcaneSpell | Self::ClericalSpell)
    }

    /// What a random breath can be, each as likely as the others.
    #[rustfmt::skip]
    pub const BREATHS: [Self; 8] = [
        Self::MagicMissile, Self::Fire, Self::Cold, Self::Sleep, Self::Disintegration, Self::Shock,
        Self::Poison, Self::Acid,
    ];
}
