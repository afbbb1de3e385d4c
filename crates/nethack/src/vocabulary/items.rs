//! What weapons, armor and artifacts are, and what they can do.

use hitdice_format::named;

use super::Race;

named! {
    /// The only corpses in the tables are those that petrify.
    pub enum ItemClass { Weapon = "weapon", Tool = "tool", Stone = "stone", Corpse = "corpse" }

    pub enum WeaponKind {
        Melee = "melee",
        Polearm = "polearm",
        Launcher = "launcher",
        Ammo = "ammo",
        Missile = "missile",
    }

    /// Those who have a bow and arrows of their own.
    pub enum People {
        Elves = "elves",
        Drow = "drow",
        Orcs = "orcs",
        Gnomes = "gnomes",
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
            Self::Iron | Self::Metal | Self::Copper | Self::Silver | Self::Platinum | Self::Mithril
        )
    }

    /// Whether a weapon of it is too soft to get through thick skin (weapon.c `dmgval`).
    pub fn is_soft(self) -> bool {
        matches!(self, Self::None | Self::Flesh | Self::Cloth | Self::Leather)
    }
}

impl People {
    pub fn race(self) -> Option<Race> {
        match self {
            Self::Elves => Some(Race::Elf),
            Self::Drow => Some(Race::Drow),
            Self::Orcs => Some(Race::Orc),
            Self::Gnomes => Some(Race::Gnome),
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
