//! The words that NetHack's tables and scenarios are made of.

use crate::named::named;

named! {
    pub(super) enum Action {
        Melee = "melee",
        Fire = "fire",
        Apply = "apply",
        Cast = "cast",
        MonsterMelee = "monster-melee",
        MonsterFire = "monster-fire",
    }

    pub(super) enum Reading { Game = "game", Wiki = "wiki" }

    pub(super) enum Role {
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
    }

    pub(super) enum Race { Human = "human", Elf = "elf", Dwarf = "dwarf", Gnome = "gnome", Orc = "orc" }

    pub(super) enum Alignment { Lawful = "lawful", Neutral = "neutral", Chaotic = "chaotic" }

    pub(super) enum Encumbrance {
        Unencumbered = "unencumbered",
        Burdened = "burdened",
        Stressed = "stressed",
        Strained = "strained",
    }

    pub(super) enum Beatitude { Blessed = "blessed", Uncursed = "uncursed", Cursed = "cursed" }

    pub(super) enum Status {
        Asleep = "asleep",
        Fleeing = "fleeing",
        Stunned = "stunned",
        Paralyzed = "paralyzed",
    }

    pub(super) enum Gear { None = "none", Generated = "generated", ThroneRoom = "throne room" }

    pub(super) enum Rank {
        Unskilled = "unskilled",
        Basic = "basic",
        Skilled = "skilled",
        Expert = "expert",
        Master = "master",
        GrandMaster = "grand master",
    }

    pub(super) enum Skill {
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
    }

    pub(super) enum Size {
        Tiny = "tiny",
        Small = "small",
        Medium = "medium",
        Large = "large",
        Huge = "huge",
        Gigantic = "gigantic",
    }

    /// What can be resisted.
    pub(super) enum Element {
        Fire = "fire",
        Cold = "cold",
        Shock = "shock",
        Poison = "poison",
        Acid = "acid",
        Sleep = "sleep",
        Disintegration = "disintegration",
        Petrification = "petrification",
        DrainLife = "drain life",
        Magic = "magic",
        Lycanthropy = "lycanthropy",
        BlindingLight = "blinding light",
    }

    /// What a corpse can give.
    pub(super) enum Intrinsic {
        Fire = "fire",
        Cold = "cold",
        Shock = "shock",
        Poison = "poison",
        Sleep = "sleep",
        Disintegration = "disintegration",
        Teleportitis = "teleportitis",
        TeleportControl = "teleport control",
        Telepathy = "telepathy",
        Strength = "strength",
    }

    /// Facts about a species. Where the game's code names one species, that is a trait here too.
    pub(super) enum Trait {
        Human = "human",
        Elf = "elf",
        Dwarf = "dwarf",
        Gnome = "gnome",
        Orc = "orc",
        Undead = "undead",
        Demon = "demon",
        Were = "were",
        Dragon = "dragon",
        Giant = "giant",
        Ogre = "ogre",
        Troll = "troll",
        Golem = "golem",
        Rider = "rider",
        Unique = "unique",
        HatesSilver = "hates silver",
        HatesBlessings = "hates blessings",
        HatesLight = "hates light",
        ThickSkinned = "thick skinned",
        Wooden = "wooden",
        Headless = "headless",
        Amorphous = "amorphous",
        Noncorporeal = "noncorporeal",
        Unsolid = "unsolid",
        Nonliving = "nonliving",
        SpearTarget = "spear target",
        TridentTarget = "trident target",
        PickTarget = "pick target",
        AlwaysBeheaded = "always beheaded",
        DiesWhenCancelled = "dies when cancelled",
        Divides = "divides",
        ReflectsRays = "reflects rays",
        Regenerates = "regenerates",
        Flies = "flies",
        Swims = "swims",
        PassesWalls = "passes walls",
        Shapeshifter = "shapeshifter",
        // A card lists the traits above, and not these.
        Shade = "shade",
        AdultDragon = "adult dragon",
        LongTail = "long tail",
        SlipsAway = "slips away",
        FixedLevel = "fixed level",
        LevelIgnoresDepth = "level ignores depth",
        PlayerMonster = "player monster",
        Lord = "lord",
        Prince = "prince",
        ProperName = "proper name",
        Humanoid = "humanoid",
        Strong = "strong",
        Sticky = "sticky",
        CannotWield = "cannot wield",
        CanTwoWeapon = "can two-weapon",
        NoPolymorph = "no polymorph",
        Genocidable = "genocidable",
        NoCorpse = "no corpse",
        RichInVenom = "rich in venom",
        BrainFood = "brain food",
    }

    pub(super) enum AttackKind {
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
    }

    pub(super) enum ItemClass { Weapon = "weapon", Tool = "tool", Stone = "stone" }

    pub(super) enum WeaponKind {
        Melee = "melee",
        Polearm = "polearm",
        Launcher = "launcher",
        Ammo = "ammo",
        Missile = "missile",
    }

    pub(super) enum Material {
        None = "none",
        Cloth = "cloth",
        Leather = "leather",
        Wood = "wood",
        Bone = "bone",
        DragonHide = "dragon hide",
        Iron = "iron",
        Metal = "metal",
        Copper = "copper",
        Silver = "silver",
        Mithril = "mithril",
        Plastic = "plastic",
        Glass = "glass",
        Mineral = "mineral",
    }

    pub(super) enum ItemTrait {
        TwoHanded = "two-handed",
        Stacks = "stacks",
        MadeForThrowing = "made for throwing",
        Poisonable = "poisonable",
        Erodes = "erodes",
        StoppedByThickSkin = "stopped by thick skin",
        Katana = "katana",
        Metallic = "metallic",
        Fumbling = "fumbling",
        Reflection = "reflection",
        Power = "power",
        Robe = "robe",
        Brilliance = "brilliance",
    }

    pub(super) enum Slot {
        Suit = "suit",
        Cloak = "cloak",
        Shirt = "shirt",
        Helm = "helm",
        Gloves = "gloves",
        Shield = "shield",
        Boots = "boots",
    }

    /// What an artifact does besides its two bonuses.
    pub(super) enum Power {
        Beheads = "beheads",
        Bisects = "bisects",
        Drains = "drains a level",
        MagicalEffects = "magical effects",
        Cleaves = "cleaves",
        GivesLight = "gives light",
        HurtsShades = "hurts shades",
        Reflection = "reflection",
        Hurled = "thrown only at strength 25",
        DoublesSpells = "doubles a knight's spells",
        HalvesDamage = "halves physical damage",
        ShieldsPriest = "shields a priest",
    }
}

impl Rank {
    /// This rank's figure in a list that runs from unskilled up. Higher ranks get the last.
    pub fn of<const N: usize>(self, figures: [i32; N]) -> i32 {
        figures[(self as usize).min(N - 1)]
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
