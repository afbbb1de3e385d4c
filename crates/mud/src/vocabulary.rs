//! The words that scenarios and tables use.

use hitdice_format::named;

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

    pub enum Flag { Fast = "fast", Kick = "kick", Parry = "parry", Dodge = "dodge" }


    pub enum Status { Haste = "haste", Sanctuary = "sanctuary", Paralyzed = "paralyzed" }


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

impl Weapon {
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
