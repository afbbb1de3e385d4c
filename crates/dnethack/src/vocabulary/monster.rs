//! The names that describe a monster.

use hitdice_format::named;

named! {
    pub enum Status {
        Asleep = "asleep", Fleeing = "fleeing", Stunned = "stunned", Paralyzed = "paralyzed",
        Confused = "confused", Blind = "blind",
        /// The expert trait create opening has left it open to sneak attacks.
        Opened = "opened",
    }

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
        Mindless = "mindless", Drow = "drow", Vampire = "vampire", GreatOldOne = "great old one",
        WeakToShock = "weak to shock", WeakToAcid = "weak to acid",
        BlindInLight = "blind in light", Whirly = "whirly", Flaming = "flaming",
        MadeOfIron = "made of iron", Covetous = "covetous", SpinsWebs = "spins webs",
        SpearTarget = "spear target", TridentTarget = "trident target",
        PickTarget = "pick target", AlienSenses = "alien senses",
        CollectsMagic = "collects magic", AlwaysPeaceful = "always peaceful",
        AlwaysHostile = "always hostile", Nasty = "nasty", Strong = "strong",
        ThrowsRocks = "throws rocks", NoArmSlot = "no arm slot", NoLegSlot = "no leg slot",
        AdultDragon = "adult dragon", Predator = "predator", ClawsAreFeet = "claws are feet",
        DamageScales = "damage scales with level", StrikesAhead = "strikes ahead",
        UnusualHitPoints = "unusual hit points", ProperName = "proper name",
        RolledEachGame = "rolled each game",
        Mortal = "mortal", Unliving = "unliving", NoBodyPlan = "no body plan", Eyeless = "eyeless",
        BeastOrImpure = "beast or impure", Rotten = "rotten", Impure = "impure",
        AlwaysFemale = "always female", Harvested = "harvested", DiesInLight = "dies in light",
        Jabberwock = "jabberwock", ScatteredByWind = "scattered by wind",
        DiesIfCancelled = "dies if cancelled", HealedByAnElement = "healed by an element",
        RandomResistance = "random resistance", Sidesteps = "sidesteps",
        Backstabs = "backstabs", ReachesPastArmor = "reaches past armor",
        Special = "special",
    }
}
