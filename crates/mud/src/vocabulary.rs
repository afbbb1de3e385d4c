//! The words that scenarios and tables use.

use hitdice_dice::duel;
use hitdice_format::{Named, named};

named! {
    pub enum Action { Round = "round", Backstab = "backstab" }

    pub enum Side { Attacker = "attacker", Defender = "defender" }

    pub enum Class {
        Mage = "mage",
        Cleric = "cleric",
        Thief = "thief",
        Warrior = "warrior",
        /// Only for an NPC.
        None = "none",
    }

    pub enum Skill {
        Parry = "parry",
        ShieldBlock = "shield block",
        Dodge = "dodge",
        SecondAttack = "second attack",
        ThirdAttack = "third attack",
        EnhancedDamage = "enhanced damage",
        Backstab = "backstab",
        HandToHand = "hand to hand",
        Axe = "axe",
        Dagger = "dagger",
        Flail = "flail",
        Mace = "mace",
        Polearm = "polearm",
        Spear = "spear",
        Sword = "sword",
        Whip = "whip",
        /// This skill cannot be learned. It is 3% for each level.
        Exotic = "exotic",
        /// Only an NPC's kick is modelled.
        Kick = "kick",
    }

    pub enum Weapon {
        None = "none",
        Sword = "sword",
        Dagger = "dagger",
        Spear = "spear",
        Mace = "mace",
        Axe = "axe",
        Flail = "flail",
        Whip = "whip",
        Polearm = "polearm",
        Exotic = "exotic",
    }

    pub enum Defence { Parry = "parried", Block = "blocked", Dodge = "dodged" }

    pub enum Flag {
        Fast = "fast",
        Kick = "kick",
        Parry = "parry",
        Dodge = "dodge",
        Bash = "bash",
        Berserk = "berserk",
        Dirt = "dirt",
        Disarm = "disarm",
        Trip = "trip",
    }

    pub enum Status {
        Haste = "haste",
        Sanctuary = "sanctuary",
        Slow = "slow",
        ProtectionEvil = "protection evil",
        ProtectionGood = "protection good",
        Paralyzed = "paralyzed",
    }

    pub enum WeaponFlag {
        Sharp = "sharp",
        Flaming = "flaming",
        Frost = "frost",
        Shocking = "shocking",
        Vampiric = "vampiric",
        Poison = "poison",
    }

    /// The types of damage, and the other words that stand beside them in a scenario. Each field
    /// offers one unbroken stretch of this list.
    pub enum DamageType {
        /// An NPC's own blows: bash, pierce or slash, drawn once when it is loaded.
        Random = "random",
        Bash = "bash",
        Pierce = "pierce",
        Slash = "slash",
        Fire = "fire",
        Cold = "cold",
        Lightning = "lightning",
        Acid = "acid",
        Negative = "negative",
        Holy = "holy",
        Energy = "energy",
        Poison = "poison",
        Disease = "disease",
        /// Bash, pierce and slash together.
        Weapon = "weapon",
        /// All the others together. It is also the type of a spell that has none of its own.
        Magic = "magic",
    }

    /// Who starts a fight.
    pub enum Opening { Attacker = "attacker", Defender = "defender", None = "none" }

    pub enum Position {
        Standing = "standing",
        Sitting = "sitting",
        Resting = "resting",
        Sleeping = "sleeping",
        /// The state of a player at 0 hit points or fewer. It can arise during a fight, but a
        /// scenario cannot start with it.
        Helpless = "helpless",
    }
}

impl Class {
    pub const PLAYABLE: [Self; 4] = [Self::Mage, Self::Cleric, Self::Thief, Self::Warrior];
}

impl Skill {
    /// Whether this is a weapon skill or hand to hand.
    pub fn is_for_a_weapon(self) -> bool {
        (Self::HandToHand..=Self::Exotic).contains(&self)
    }
}

impl DamageType {
    pub const PHYSICAL: [Self; 3] = [Self::Bash, Self::Pierce, Self::Slash];

    /// The names from this one to `last`.
    pub const fn names_to(self, last: Self) -> &'static [&'static str] {
        Self::NAMES.split_at(last as usize + 1).0.split_at(self as usize).1
    }
}

impl Opening {
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Attacker => Some(Side::Attacker),
            Self::Defender => Some(Side::Defender),
            Self::None => None,
        }
    }
}

impl Weapon {
    /// The type of damage that such a weapon does, unless the scenario gives another.
    pub fn usual_damage_type(self) -> DamageType {
        match self {
            Self::Sword | Self::Axe | Self::Whip | Self::Polearm => DamageType::Slash,
            Self::Dagger | Self::Spear => DamageType::Pierce,
            _ => DamageType::Bash,
        }
    }

    pub fn skill(self) -> Skill {
        match self {
            Self::None => Skill::HandToHand,
            Self::Sword => Skill::Sword,
            Self::Dagger => Skill::Dagger,
            Self::Spear => Skill::Spear,
            Self::Mace => Skill::Mace,
            Self::Axe => Skill::Axe,
            Self::Flail => Skill::Flail,
            Self::Whip => Skill::Whip,
            Self::Polearm => Skill::Polearm,
            Self::Exotic => Skill::Exotic,
        }
    }
}

impl Defence {
    pub fn skill(self) -> Skill {
        match self {
            Self::Parry => Skill::Parry,
            Self::Block => Skill::ShieldBlock,
            Self::Dodge => Skill::Dodge,
        }
    }
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    pub fn other(self) -> Self {
        if self == Self::Attacker { Self::Defender } else { Self::Attacker }
    }

    /// What the duel engine calls this side.
    pub fn in_a_duel(self) -> duel::Side {
        if self == Self::Attacker { duel::Side::Player } else { duel::Side::Enemy }
    }

    /// Lists the skills that a fighter on this side, wielding `weapon`, may use during `action`.
    pub fn skills(self, action: Action, weapon: Weapon) -> Vec<Skill> {
        use Skill::*;
        match (self, action) {
            (Self::Attacker, Action::Round) => {
                vec![weapon.skill(), EnhancedDamage, SecondAttack, ThirdAttack]
            }
            (Self::Attacker, Action::Backstab) => vec![weapon.skill(), EnhancedDamage, Backstab],
            (Self::Defender, Action::Round) => vec![Parry, ShieldBlock, Dodge],
            (Self::Defender, Action::Backstab) => Vec::new(),
        }
    }
}
