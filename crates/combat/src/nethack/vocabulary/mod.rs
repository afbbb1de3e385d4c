//! The words that NetHack's tables and scenarios are made of.

mod meanings;

use crate::named::named;

named! {
    /// Here, as with roles and races, what only a variant has comes last: a field offers the first so many.
    pub enum Action {
        Melee = "melee",
        Fire = "fire",
        Apply = "apply",
        Cast = "cast",
        MonsterMelee = "monster-melee",
        MonsterFire = "monster-fire",
        PetMelee = "pet-melee",
    }

    pub enum Reading { Game = "game", Wiki = "wiki" }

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
    }

    pub enum Alignment { Lawful = "lawful", Neutral = "neutral", Chaotic = "chaotic" }

    pub enum Encumbrance {
        Unencumbered = "unencumbered",
        Burdened = "burdened",
        Stressed = "stressed",
        Strained = "strained",
    }

    pub enum Beatitude { Blessed = "blessed", Uncursed = "uncursed", Cursed = "cursed" }

    pub enum Status {
        Asleep = "asleep",
        Fleeing = "fleeing",
        Stunned = "stunned",
        Paralyzed = "paralyzed",
    }

    pub enum Gear { None = "none", Generated = "generated", ThroneRoom = "throne room" }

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
        /// Of a weapon that nobody can train in.
        None = "none",
    }

    pub enum Size {
        Tiny = "tiny",
        Small = "small",
        Medium = "medium",
        Large = "large",
        Huge = "huge",
        Gigantic = "gigantic",
    }

    /// What can be resisted.
    pub enum Element {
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
        DeathRay = "death ray",
        Lycanthropy = "lycanthropy",
        BlindingLight = "blinding light",
    }

    /// What a corpse can give.
    pub enum Intrinsic {
        Fire = "fire",
        Cold = "cold",
        Shock = "shock",
        Poison = "poison",
        Sleep = "sleep",
        Disintegration = "disintegration",
        Acid = "acid",
        Petrification = "petrification",
        Teleportitis = "teleportitis",
        TeleportControl = "teleport control",
        Telepathy = "telepathy",
        Strength = "strength",
    }

    /// Facts about a species. Where the game's code names one species, that is a trait here too.
    pub enum Trait {
        Human = "human",
        Elf = "elf",
        Dwarf = "dwarf",
        Gnome = "gnome",
        Orc = "orc",
        Hobbit = "hobbit",
        HumanOrElf = "human or elf",
        Vampire = "vampire",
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
        SwatterTarget = "swatter target",
        SlashTarget = "slash target",
        PierceTarget = "pierce target",
        AlwaysBeheaded = "always beheaded",
        DiesWhenCancelled = "dies when cancelled",
        CannotBeBackstabbed = "cannot be backstabbed",
        UnhurtByStones = "unhurt by stone missiles",
        Divides = "divides",
        ReflectsRays = "reflects rays",
        Regenerates = "regenerates",
        Flies = "flies",
        Swims = "swims",
        PassesWalls = "passes walls",
        Shapeshifter = "shapeshifter",
        Mimic = "mimic",
        Displaced = "displaced",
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
        Mindless = "mindless",
        NoHands = "no hands",
        NeverKnocksBack = "never knocks back",
        NeverSummons = "never summons",
        BurnsAway = "burns away",
        RustsAway = "rusts away",
        RotsAway = "rots away",
        Chokes = "chokes",
        CatchesGems = "catches gems",
        TouchesWithAWeapon = "touches with a weapon",
        SwingsForASpell = "swings for a spell",
        Ninja = "ninja",
        RoyalKit = "royal kit",
        HealedByFire = "healed by fire",
        ElvenMonarch = "elven monarch",
    }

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

    /// Those who have a bow and arrows of their own.
    pub enum People {
        Elves = "elves",
        Drow = "drow",
        Orcs = "orcs",
        Gnomes = "gnomes",
        Samurai = "samurai",
    }

    pub enum AttackSpell {
        ForceBolt = "force bolt",
        DrainLife = "drain life",
        MagicMissile = "magic missile",
        ConeOfCold = "cone of cold",
        Fireball = "fireball",
        FingerOfDeath = "finger of death",
        ChainLightning = "chain lightning",
    }

    pub enum Attribute { Intelligence = "intelligence", Wisdom = "wisdom" }

    pub enum ItemClass { Weapon = "weapon", Tool = "tool", Stone = "stone" }

    pub enum WeaponKind {
        Melee = "melee",
        Polearm = "polearm",
        Launcher = "launcher",
        Ammo = "ammo",
        Missile = "missile",
    }

    pub enum Material {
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
        Platinum = "platinum",
        Mithril = "mithril",
        Plastic = "plastic",
        Glass = "glass",
        Mineral = "mineral",
    }

    pub enum ItemTrait {
        TwoHanded = "two-handed",
        Stacks = "stacks",
        MadeForThrowing = "made for throwing",
        Poisonable = "poisonable",
        Erodes = "erodes",
        StoppedByThickSkin = "stopped by thick skin",
        Katana = "katana",
        Luckstone = "luckstone",
        KnocksBack = "knocks back",
        Slippery = "slippery",
        Metallic = "metallic",
        Fumbling = "fumbling",
        Reflection = "reflection",
        Power = "power",
        Robe = "robe",
        Brilliance = "brilliance",
        Slashes = "slashes",
        Pierces = "pierces",
        Explodes = "explodes",
        Stake = "stake",
        Fishes = "fishes",
    }

    pub enum Slot {
        Suit = "suit",
        Cloak = "cloak",
        Shirt = "shirt",
        Helm = "helm",
        Gloves = "gloves",
        Shield = "shield",
        Boots = "boots",
    }

    /// What an artifact does besides its two bonuses.
    pub enum Power {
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
        HalvesSpellDamage = "halves spell damage",
        Poisons = "poisons",
        Reaches = "reaches like a polearm",
        AddsToVolley = "adds to a ranger's volley",
        Steadies = "steadies its wielder",
        KnocksBackOften = "knocks back often",
        Cancels = "cancels",
        Venomous = "venomous",
        Plunges = "plunges deep",
        PoisonsArrows = "poisons its arrows",
        BoltsExplode = "its bolts explode",
        DeadlyWhenThrown = "deadly when thrown",
        StakesExpertly = "stakes like an expert",
    }
}
