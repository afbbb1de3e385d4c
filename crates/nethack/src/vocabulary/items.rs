//! What weapons, armor and artifacts are, and what they can do.

use hitdice_format::{Named, named};

use super::{Element, Race};

named! {
    /// The only corpses in the tables are those that petrify.
    pub enum ItemClass {
        Weapon = "weapon",
        Tool = "tool",
        Stone = "stone",
        Corpse = "corpse",
        Ball = "ball",
        /// A piece of armor that strikes, as a boot does in a kick. No table has one.
        Armor = "armor",
    }

    pub enum DamageType { Pierce = "pierce", Slash = "slash", Blunt = "blunt" }

    /// How well an item was forged.
    pub enum Quality {
        Inferior = "inferior",
        Ordinary = "ordinary",
        Superior = "superior",
        Exceptional = "exceptional",
    }

    /// The magic that an ordinary item can have. On armor the first five give a resistance.
    pub enum ItemProperty {
        Fire = "fire",
        Frost = "frost",
        Lightning = "lightning",
        Venom = "venom",
        Decay = "decay",
        Oilskin = "oilskin",
        Telepathy = "telepathy",
        Searching = "searching",
        Warning = "warning",
        Excellence = "excellence",
        Fumbling = "fumbling",
        Hunger = "hunger",
    }

    /// The dragon scales that can be fused to a suit.
    pub enum Scales {
        None = "none",
        Gray = "gray",
        Silver = "silver",
        Shimmering = "shimmering",
        Red = "red",
        White = "white",
        Orange = "orange",
        Black = "black",
        Blue = "blue",
        Green = "green",
        Gold = "gold",
        Sea = "sea",
        Yellow = "yellow",
        Shadow = "shadow",
        Celestial = "celestial",
        Chromatic = "chromatic",
    }

    pub enum WeaponKind {
        Melee = "melee",
        Polearm = "polearm",
        Launcher = "launcher",
        Ammo = "ammo",
        Missile = "missile",
    }

    /// Those who make weapons or armor of their own.
    pub enum People {
        Elves = "elves",
        Drow = "drow",
        Orcs = "orcs",
        Gnomes = "gnomes",
        Dwarves = "dwarves",
        Samurai = "samurai",
    }

    pub enum Material {
        None = "none",
        Flesh = "flesh",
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
        Paper = "paper",
        SpiderSilk = "spider silk",
        Steel = "steel",
        Bronze = "bronze",
        Gold = "gold",
        Adamantine = "adamantine",
        Gemstone = "gemstone",
    }

    /// What a scenario can call a material. The last four are the adjectives that the game prints.
    pub enum MaterialWord {
        Flesh = "flesh",
        Paper = "paper",
        Cloth = "cloth",
        SpiderSilk = "spider silk",
        Leather = "leather",
        Wood = "wood",
        Bone = "bone",
        DragonHide = "dragon hide",
        Iron = "iron",
        Steel = "steel",
        Copper = "copper",
        Bronze = "bronze",
        Silver = "silver",
        Gold = "gold",
        Platinum = "platinum",
        Mithril = "mithril",
        Adamantine = "adamantine",
        Plastic = "plastic",
        Glass = "glass",
        Gemstone = "gemstone",
        Mineral = "mineral",
        Wooden = "wooden",
        Dragonhide = "dragonhide",
        Crystal = "crystal",
        Stone = "stone",
    }

    pub enum ItemTrait {
        TwoHanded = "two-handed",
        Stacks = "stacks",
        MadeForThrowing = "made for throwing",
        Poisonable = "poisonable",
        Erodes = "erodes",
        Tethered = "tethered",
        Katana = "katana",
        Luckstone = "luckstone",
        Gem = "gem",
        KnocksBack = "knocks back",
        Slippery = "slippery",
        Fumbling = "fumbling",

        Power = "power",
        Robe = "robe",
        Brilliance = "brilliance",
        DunceCap = "dunce cap",
        LowCut = "low cut",
        ShedsFire = "sheds fire",
        Slashes = "slashes",
        Pierces = "pierces",
        Explodes = "explodes",
        Stake = "stake",
        Fishes = "fishes",
        UsuallyCursed = "usually cursed",
        /// A stone that can have a property.
        Bullet = "bullet",
        /// Only a Convict has a skill for it.
        ForConvicts = "for convicts",
        AidsEverySchool = "aids every school",
        /// Worn in the place of a shield, and no hindrance to the hands.
        Bracers = "bracers",
        Small = "small",
        GivesLight = "gives light",
        /// Dragon scales that add to each of the hero's hits, once they are fused to a suit.
        Scorches = "scorches",
        LetsMagicThrough = "lets magic through",
        Kicks = "kicks",
        // These say what the enchantment of something that is worn counts toward.
        Protects = "protects",
        AddsDamage = "adds damage",
        AddsAccuracy = "adds accuracy",
        AddsToAnAttribute = "adds to an attribute",
    }

    pub enum Slot {
        Suit = "suit",
        Cloak = "cloak",
        Shirt = "shirt",
        Helm = "helm",
        Gloves = "gloves",
        Shield = "shield",
        Boots = "boots",
        Ring = "ring",
        Amulet = "amulet",
        Eyes = "eyes",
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

        Hurled = "thrown only at strength 25",
        DoublesSpells = "doubles a knight's spells",

        ShieldsPriest = "shields a priest",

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
        Quest = "quest artifact",
        StopsSummons = "stops demons' summons",
        ForcesPhysical = "makes a blow physical",

        /// Every quest artifact is self-willed too, and need not say so.
        SelfWilled = "self-willed",
        Unrestricted = "suits any alignment",
        /// Any other bane is the kind of monster that the damage bonus is against.
        BaneOfElves = "bane of elves",
        Forged = "forged",
        GivesStrength25 = "gives strength 25",
        KnocksBackTheSmall = "knocks back the small",
        AlwaysPoisoned = "always poisoned",
        MultipliesAgainstLiches = "multiplies against liches",
        DeathMagic = "death magic",
        ColdTouch = "cold touch",
        AlwaysSlays = "always slays",
        Disintegrates = "disintegrates",
        ExpertForAWizard = "expert for a wizard",
        BetterBackstab = "better backstab",
        StrengthensALawfulFist = "strengthens a lawful fist",
        Explodes = "explodes",
        ThrownOnlyWithHighDexterity = "thrown only with high dexterity",
        AddsToItsAmmunition = "adds to its ammunition",
        BurnsAndFreezes = "burns and freezes",
        BurnsTheFireResistant = "burns the fire resistant",
        NeverScares = "never scares",
        NeverCancels = "never cancels",
        NeverHindersCasting = "never hinders casting",
        StrikesBack = "strikes back",
        StopsHealing = "stops healing",
        Sickens = "sickens",
    }
}

impl ItemClass {
    /// Whether a blow with it has an enchantment, and a blessing's bonus to hit.
    pub fn takes_enchantment(self) -> bool {
        matches!(self, Self::Weapon | Self::Tool)
    }
}

impl Material {
    /// Whether armor of it gets in the way of casting (objclass.h `is_metallic`).
    pub fn is_metallic(self) -> bool {
        matches!(
            self,
            Self::Iron
                | Self::Metal
                | Self::Copper
                | Self::Silver
                | Self::Platinum
                | Self::Mithril
                | Self::Steel
                | Self::Bronze
                | Self::Gold
                | Self::Adamantine
        )
    }

    /// Whether a weapon of it is too soft to get through thick skin (weapon.c `dmgval`).
    pub fn is_soft(self) -> bool {
        matches!(
            self,
            Self::None | Self::Flesh | Self::Cloth | Self::Leather | Self::Paper | Self::SpiderSilk
        )
    }
}

impl MaterialWord {
    pub fn material(self) -> Material {
        match self {
            Self::Wooden => Material::Wood,
            Self::Dragonhide => Material::DragonHide,
            Self::Crystal => Material::Gemstone,
            Self::Stone => Material::Mineral,
            word => Material::from_name(word.name()).unwrap_or(Material::None),
        }
    }
}

impl Quality {
    /// What it adds to a weapon's damage, or to the protection of armor.
    pub fn bonus(self) -> i32 {
        [-2, 0, 1, 2][self as usize]
    }
}

impl ItemProperty {
    /// What it deals on a weapon, or resists on armor.
    pub fn element(self) -> Option<Element> {
        Some(match self {
            Self::Fire => Element::Fire,
            Self::Frost => Element::Cold,
            Self::Lightning => Element::Shock,
            Self::Venom => Element::Poison,
            Self::Decay => Element::DrainLife,
            _ => return None,
        })
    }
}

impl People {
    pub fn race(self) -> Option<Race> {
        match self {
            Self::Elves => Some(Race::Elf),
            Self::Drow => Some(Race::Drow),
            Self::Orcs => Some(Race::Orc),
            Self::Gnomes => Some(Race::Gnome),
            Self::Dwarves => Some(Race::Dwarf),
            Self::Samurai => None,
        }
    }
}

impl Slot {
    /// Whether what is worn here is armor, and not jewelry.
    pub fn takes_armor(self) -> bool {
        !matches!(self, Self::Ring | Self::Amulet | Self::Eyes)
    }
}

impl Material {
    /// Whether armor that is made of it can rust, corrode, burn, rot or crack.
    pub fn erodes(self) -> bool {
        !matches!(self, Self::DragonHide | Self::Metal | Self::Silver | Self::Mithril)
    }
}
