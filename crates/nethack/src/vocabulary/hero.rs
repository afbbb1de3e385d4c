//! Who the hero is, and what they can do.

use hitdice_format::{Named, named};

use super::Trait;

named! {
    /// Actions, roles, races and skills have the words of all the editions. Each edition lists its
    /// own.
    pub enum Action {
        Melee = "melee",
        Fire = "fire",
        Apply = "apply",
        Cast = "cast",
        Zap = "zap",
        MonsterMelee = "monster-melee",
        MonsterFire = "monster-fire",
MonsterBreathe = "monster-breathe",
        PetMelee = "pet-melee",
    }

    pub enum Role {
        Archeologist = "archeologist",
        Barbarian = "barbarian",
        Caveman = "caveman",
        Healer = "healer",
        Knight = "knight",
        Monk = "monk",
        Priest = "priest",
        Ranger = "ranger",
        Rogue = "rogue",
        Samurai = "samurai",
        Tourist = "tourist",
        Valkyrie = "valkyrie",
        Wizard = "wizard",
        FlameMage = "flame mage",
        IceMage = "ice mage",
        Necromancer = "necromancer",
        UndeadSlayer = "undead slayer",
        Yeoman = "yeoman",
        Convict = "convict",
        Druid = "druid",
        Infidel = "infidel",
    }

    pub enum Technique { Kiii = "kiii", Flurry = "missile flurry", Roar = "primal roar" }

    pub enum Race {
        Human = "human",
        Elf = "elf",
        Dwarf = "dwarf",
        Gnome = "gnome",
        Orc = "orc",
        Drow = "drow",
        Hobbit = "hobbit",
        Doppelganger = "doppelganger",
        Lycanthrope = "lycanthrope",
        Vampire = "vampire",
        Giant = "giant",
        Centaur = "centaur",
        Illithid = "illithid",
        Tortle = "tortle",
        Draugr = "draugr",
        Aasimar = "aasimar",
    }

    pub enum Alignment {
        Lawful = "lawful",
        Neutral = "neutral",
        Chaotic = "chaotic",
        /// Only a hero has this. An unaligned species or artifact has no alignment.
        Unaligned = "unaligned",
    }

    pub enum Rank {
        Unskilled = "unskilled",
        Basic = "basic",
        Skilled = "skilled",
        Expert = "expert",
        Master = "master",
        GrandMaster = "grand master",
    }

    pub enum Skill {
        Dagger = "dagger",
        Knife = "knife",
        Axe = "axe",
        PickAxe = "pick-axe",
        ShortSword = "short sword",
        Broadsword = "broadsword",
        LongSword = "long sword",
        TwoHandedSword = "two-handed sword",
        Scimitar = "scimitar",
        Saber = "saber",
        Club = "club",
        Mace = "mace",
        MorningStar = "morning star",
        Flail = "flail",
        Hammer = "hammer",
        Quarterstaff = "quarterstaff",
        Polearms = "polearms",
        Spear = "spear",
        Trident = "trident",
        Lance = "lance",
        Bow = "bow",
        Sling = "sling",
        Crossbow = "crossbow",
        Dart = "dart",
        Shuriken = "shuriken",
        Boomerang = "boomerang",
        Whip = "whip",
        UnicornHorn = "unicorn horn",
        AttackSpells = "attack spells",
        HealingSpells = "healing spells",
        DivinationSpells = "divination spells",
        EnchantmentSpells = "enchantment spells",
        ClericalSpells = "clerical spells",
        EscapeSpells = "escape spells",
        MatterSpells = "matter spells",
        BareHands = "bare handed combat",
        MartialArts = "martial arts",
        TwoWeapons = "two weapon combat",
        Riding = "riding",
        Javelin = "javelin",
        Paddle = "paddle",
        Firearms = "firearms",
        Lightsaber = "lightsaber",
        ProtectionSpells = "protection spells",
        BodySpells = "body spells",
        TwoHandedCombat = "two-handed combat",
        Shield = "shield",
        Thievery = "thievery",
        PetHandling = "pet handling", Telekinesis = "telekinesis",
        EvocationSpells = "evocation spells",
        /// The skill of a weapon that nobody can train in. It must stay last, for
        /// [`Skill::TRAINABLE`].
        None = "none",
    }

    pub enum Attribute { Intelligence = "intelligence", Wisdom = "wisdom" }
}

impl Action {
    /// What a sentence calls it.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Melee => "melee",
            Self::Fire => "firing",
            Self::Apply => "a strike at reach",
            Self::Cast => "casting",
            Self::Zap => "zapping",
            Self::MonsterMelee => "the monster's melee",
            Self::MonsterFire => "the monster's volley",
            Self::MonsterBreathe => "the monster's breath",
            Self::PetMelee => "a pet's melee",
        }
    }

    /// Whether it is the monster that attacks.
    pub fn is_the_monsters(self) -> bool {
        matches!(self, Self::MonsterMelee | Self::MonsterFire | Self::MonsterBreathe)
    }
}

impl Skill {
    /// The names of all but [`Skill::None`].
    pub const TRAINABLE: &[&str] = {
        assert!(Self::None as usize + 1 == Self::NAMES.len(), "`None` must be the last skill");
        Self::NAMES.split_at(Self::None as usize).0
    };
}

impl Race {
    /// The trait that monsters of this race have.
    pub fn kind(self) -> Trait {
        match self {
            Self::Human => Trait::Human,
            Self::Elf | Self::Drow => Trait::Elf,
            Self::Dwarf => Trait::Dwarf,
            Self::Gnome => Trait::Gnome,
            Self::Orc => Trait::Orc,
            Self::Hobbit => Trait::Hobbit,
            Self::Doppelganger => Trait::Shapeshifter,
            Self::Lycanthrope => Trait::Were,
            Self::Vampire => Trait::Vampire,
            Self::Giant => Trait::Giant,
            Self::Draugr => Trait::Undead,
            Self::Aasimar => Trait::Aasimar,
            Self::Centaur | Self::Illithid | Self::Tortle => Trait::Humanoid,
        }
    }
}

impl Alignment {
    /// The alignment of a species, from the sign of its figure.
    pub fn of(figure: i32) -> Self {
        match figure {
            1.. => Self::Lawful,
            0 => Self::Neutral,
            ..0 => Self::Chaotic,
        }
    }
}

impl Rank {
    /// This rank's figure in a list that runs from unskilled up. Higher ranks get the last.
    pub fn of<const N: usize>(self, figures: [i32; N]) -> i32 {
        figures[(self as usize).min(N - 1)]
    }
}
