//! How a species attacks, and what harm that does.

use hitdice_format::named;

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
    }
}

impl AttackKind {
    /// Whether it is a blow at arm's length.
    pub fn is_a_blow(self) -> bool {
        use AttackKind::*;
        matches!(self, Weapon | Claw | Bite | Kick | Butt | Touch | Sting | Hug | Tentacle)
    }
}
