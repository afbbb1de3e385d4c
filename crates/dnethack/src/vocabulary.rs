//! The names that dNetHack's scenarios and tables use.

use hitdice_format::{Named, named};
pub use hitdice_roguelike::vocabulary::*;

named! {
    pub enum Action {
        Melee = "melee", Fire = "fire", Apply = "apply", MonsterMelee = "monster-melee",
    }

    pub enum Role { Knight = "knight", Binder = "binder", Ranger = "ranger" }

    pub enum Race { Human = "human", Dwarf = "dwarf", Elf = "elf", Gnome = "gnome", Orc = "orc" }

    pub enum Alignment {
        Lawful = "lawful", Neutral = "neutral", Chaotic = "chaotic", Unaligned = "unaligned",
    }

    pub enum Holiness { Holy = "holy", Neutral = "neutral", Unholy = "unholy", Void = "void" }

    pub enum Spirit { Naberius = "Naberius" }

    pub enum CastingAttribute {
        Intelligence = "intelligence",
        Wisdom = "wisdom",
        Lower = "lower of intelligence and wisdom",
    }

    pub enum Style {
        ShieldBash = "shield bash", GreatWeapon = "great weapon", HalfSword = "half-sword",
        Sacred = "sacred", Runic = "runic", Eldritch = "eldritch",
    }

    pub enum Rank {
        Restricted = "restricted", Unskilled = "unskilled", Basic = "basic", Skilled = "skilled",
        Expert = "expert", Master = "master", GrandMaster = "grand master",
    }

    pub enum Skill {
        Dagger = "dagger", Knife = "knife", Axe = "axe", PickAxe = "pick-axe",
        ShortSword = "short sword", Broadsword = "broadsword", LongSword = "long sword",
        TwoHandedSword = "two-handed sword", Scimitar = "scimitar", Saber = "saber", Club = "club",
        Mace = "mace", MorningStar = "morning star", Flail = "flail", Hammer = "hammer",
        Quarterstaff = "quarterstaff", Polearms = "polearms", Spear = "spear", Trident = "trident",
        Lance = "lance", Bow = "bow", Sling = "sling", Firearms = "firearms",
        Crossbow = "crossbow", Dart = "dart", Shuriken = "shuriken", Boomerang = "boomerang",
        Whip = "whip", FarmImplements = "farm implements", UnicornHorn = "unicorn horn",
        BareHands = "bare handed combat", MartialArts = "martial arts",
        TwoWeapons = "two weapon combat", Shield = "shield", Riding = "riding",
        BeastMastery = "beast mastery", Smithing = "smithing", WandDamage = "wand damage",
        Music = "musicalize spell", AttackSpells = "attack spells",
        HealingSpells = "healing spells", DivinationSpells = "divination spells",
        EnchantmentSpells = "enchantment spells", ClericalSpells = "clerical spells",
        EscapeSpells = "escape spells", MatterSpells = "matter spells",
        ShieldBashing = "shield bashing", GreatWeapon = "great weapon fighting",
        HalfSword = "half-sword style", Sacred = "sacred weapon techniques",
        Runic = "runic weapon techniques", Eldritch = "eldritch weapon techniques",
    }

    #[derive(Default)]
    pub enum Size {
        Tiny = "tiny", Small = "small", #[default] Medium = "medium", Large = "large",
        Huge = "huge", Gigantic = "gigantic",
    }

    /// The variants follow the game's order, from soft to hard with the metals together. `is_soft`
    /// and `is_metal` rely on that order.
    pub enum Material {
        Wax = "wax", Vegetable = "vegetable matter", Flesh = "flesh", Paper = "paper",
        Cloth = "cloth", Leather = "leather", Wood = "wood", Bone = "bone", Chitin = "chitin",
        Shell = "shell", Dragonhide = "dragonhide", Iron = "iron", GreenSteel = "green steel",
        Metal = "metal", Copper = "copper", Silver = "silver", Gold = "gold",
        Platinum = "platinum", Lead = "lead", Mithril = "mithril", Plastic = "plastic",
        Glass = "glass", Gemstone = "gemstone", Stone = "stone", Obsidian = "obsidian",
        Salt = "salt", Shadowsteel = "shadowsteel", Mercurial = "mercurial",
        Hemargyos = "hemargyos", Firmament = "firmament",
    }

    pub enum DamageType {
        Blunt = "blunt", Piercing = "piercing", Slashing = "slashing", Energy = "energy",
    }

    pub enum WeaponKind {
        Melee = "melee", Polearm = "polearm", Launcher = "launcher", Ammo = "ammo",
        Missile = "missile", Stone = "stone",
    }

    /// The variants after `Striking` are listed on a weapon's card, but are not modelled.
    pub enum ExpertTrait {
        Graze = "graze", LongSlash = "long slash", PenetrateArmor = "penetrate armor",
        Bleed = "bleed", Puncture = "puncture", Striking = "striking",
        FocusFire = "focus fire", StopThrust = "stop thrust", Lunge = "lunge", Hew = "hew",
        Bladesong = "bladesong", Bladedance = "bladedance", Braced = "braced", Quick = "quick",
        Second = "second", Fell = "fell", Cleave = "cleave", CreateOpening = "create opening",
        KnockBack = "knock back", ChargingKnockBack = "charging knock back",
        StunningStrike = "stunning strike",
    }

    pub enum ItemTrait {
        Poisonable = "poisonable", Reach = "reach", Finesse = "finesse", Runic = "runic",
        LongSword = "long sword", Crystal = "crystal", CastingStaff = "casting staff",
        ElvenBow = "elven bow", ElvenArrow = "elven arrow", SwungFreely = "swung freely",
        Metallic = "metallic", Robe = "robe", Corset = "corset", Protects = "protects",
        /// The game has special rules for this item that the calculator leaves out.
        Special = "special",
    }

    pub enum Slot {
        Suit = "suit", Shirt = "shirt", Cloak = "cloak", Helm = "helm", Gloves = "gloves",
        Boots = "boots", Shield = "shield",
    }

    pub enum SuitBulk { Light = "light", Medium = "medium", Heavy = "heavy" }

    /// The body parts that a blow can land on, in the order in which the monster table lists DR.
    pub enum BodyPart {
        Head = "head", UpperBody = "upper body", LowerBody = "lower body", Arms = "arms",
        Legs = "legs",
    }

    pub enum Element {
        Fire = "fire", Cold = "cold", Shock = "shock", Acid = "acid", Poison = "poison",
        Dark = "dark", Sleep = "sleep", Drain = "drain", Magic = "magic",
        Petrification = "petrification", Sickness = "sickness",
        Disintegration = "disintegration", Reflection = "reflection",
    }

    pub enum Power {
        Doubles = "double damage", ExplodingDice = "exploding dice", LuckyDice = "lucky dice",
        Vorpal = "vorpal", Silvered = "silvered", Poisoned = "poisoned", Cancels = "cancels",
        HatesOtherAlignments = "hates other alignments", Holy = "holy",
        SecondDie = "second die", GrowsAsItExplodes = "grows as it explodes",
        Fireball = "fireball", Hail = "hail", Lawful = "lawful", FoeHammer = "foe-hammer",
        EasesCasting = "eases casting", Swift = "swift", EightDice = "eight dice",
        /// The game has special rules for this artifact that the calculator leaves out.
        Special = "special",
    }

    /// A monster's traits. The variants from `SpearTarget` onward are for internal use, and the
    /// monster's card does not show them.
    pub enum Trait {
        ResistsBlunt = "resists blunt", ResistsPiercing = "resists piercing",
        ResistsSlashing = "resists slashing", ResistsWeapons = "resists weapons",
        ThickSkinned = "thick skinned", HatesSilver = "hates silver", HatesIron = "hates iron",
        HatesHoly = "hates holy", HatesUnholy = "hates unholy", HatesUncursed = "hates uncursed",
        HatesLaw = "hates law", Wooden = "wooden", HasBlood = "has blood",
        NoAnatomy = "no anatomy", Headless = "headless", Amorphous = "amorphous",
        Noncorporeal = "noncorporeal", Nonliving = "nonliving", Undead = "undead",
        Demon = "demon", Angel = "angel", Minion = "minion", Human = "human", Elf = "elf",
        Dwarf = "dwarf", Gnome = "gnome", Orc = "orc", Demihuman = "demihuman", Fey = "fey",
        Giant = "giant", Ogre = "ogre", Troll = "troll", Were = "were", Dragon = "dragon",
        Reptilian = "reptilian", Arachnid = "arachnid", Insectoid = "insectoid", Avian = "avian",
        Animal = "animal", Plant = "plant", Elemental = "elemental", Primordial = "primordial",
        Alien = "alien", Telepathic = "telepathic", Knight = "knight", Lord = "lord",
        Prince = "prince", Regenerates = "regenerates",
        SpearTarget = "spear target", TridentTarget = "trident target",
        PickTarget = "pick target", AlienSenses = "alien senses",
        CollectsMagic = "collects magic", AlwaysPeaceful = "always peaceful",
        AlwaysHostile = "always hostile", Nasty = "nasty", Strong = "strong",
        ThrowsRocks = "throws rocks", NoArmSlot = "no arm slot", NoLegSlot = "no leg slot",
        AdultDragon = "adult dragon", Predator = "predator", ClawsAreFeet = "claws are feet",
        DamageScales = "damage scales with level", StrikesAhead = "strikes ahead",
        UnusualHitPoints = "unusual hit points", ProperName = "proper name",
        RolledEachGame = "rolled each game",
        Special = "special",
    }
}

impl Rank {
    /// Looks up this rank in `figures`, which starts at Restricted. Ranks past the end take the
    /// last entry, so `Master.of([-4, -4, 0, 2, 5])` is 5.
    pub fn of<const N: usize>(self, figures: [i32; N]) -> i32 {
        figures[self.index().min(N - 1)]
    }

    /// Returns the number of ranks above Unskilled, from 0 to a maximum of 3 at Expert.
    pub fn steps(self) -> i32 {
        self.of([0, 0, 1, 2, 3])
    }
}

impl Size {
    /// Returns the size relative to medium, as the game numbers it: tiny is -2 and huge is 2, but
    /// gigantic is 5.
    pub fn step(self) -> i32 {
        [-2, -1, 0, 1, 2, 5][self.index()]
    }
}

impl Material {
    pub fn is_soft(self) -> bool {
        self <= Self::Leather
    }

    pub fn is_metal(self) -> bool {
        (Self::Iron..=Self::Mithril).contains(&self)
    }
}

impl WeaponKind {
    /// Whether it is made for a launcher.
    pub fn is_ammunition(self) -> bool {
        matches!(self, Self::Ammo | Self::Stone)
    }
}

impl Style {
    pub fn skill(self) -> Skill {
        match self {
            Self::ShieldBash => Skill::ShieldBashing,
            Self::GreatWeapon => Skill::GreatWeapon,
            Self::HalfSword => Skill::HalfSword,
            Self::Sacred => Skill::Sacred,
            Self::Runic => Skill::Runic,
            Self::Eldritch => Skill::Eldritch,
        }
    }

    pub fn is_advanced(self) -> bool {
        self >= Self::Sacred
    }
}
