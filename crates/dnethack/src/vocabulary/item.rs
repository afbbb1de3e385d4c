//! The names that describe weapons and armor.

use hitdice_format::{Named, named};

named! {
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

    pub enum Calibre { Bullet = "bullet", Shell = "shell" }

    /// The variants after `CreateOpening` are listed on a weapon's card, but add no damage in a
    /// standing fight.
    pub enum ExpertTrait {
        Graze = "graze", LongSlash = "long slash", PenetrateArmor = "penetrate armor",
        Bleed = "bleed", Puncture = "puncture", Striking = "striking", Braced = "braced",
        CreateOpening = "create opening",
        FocusFire = "focus fire", StopThrust = "stop thrust", Lunge = "lunge", Hew = "hew",
        Bladesong = "bladesong", Bladedance = "bladedance", Quick = "quick",
        Second = "second", Fell = "fell", Cleave = "cleave",
        KnockBack = "knock back", ChargingKnockBack = "charging knock back",
        StunningStrike = "stunning strike",
    }

    /// An object property, by the word that its inventory line has.
    pub enum Property {
        Flaming = "flaming", RedHot = "red-hot", ForgeHot = "forge-hot", Freezing = "freezing",
        Frosted = "frosted", Crystalline = "crystalline", Shocking = "shocking",
        Sparking = "sparking", Arcing = "arcing", Sizzling = "sizzling", Acrid = "acrid",
        Sparkling = "sparkling", Glittering = "glittering", Misty = "misty", Damp = "damp",
        Psionic = "psionic", Rustling = "rustling", Holy = "holy", Consecrated = "consecrated",
        Unholy = "unholy", Desecrated = "desecrated", Axiomatic = "axiomatic",
        Apodictic = "apodictic", Anarchic = "anarchic", Unruly = "unruly",
        Concordant = "concordant", Accordant = "accordant", Vorpal = "vorpal", Faded = "faded",
        LifeDrinking = "life-drinking", Flaying = "flaying", Excoriating = "excoriating",
        Wrathful = "wrathful",
    }

    /// A scenario can give those up to `Drug`. The others come with certain weapons, and plain
    /// poison has a field of its own.
    pub enum Coating {
        Filth = "filth", Acid = "acid", Silver = "silver", Drug = "drug",
        Poison = "poison", DirePoison = "dire poison", Blinding = "blinding",
        Paralyzing = "paralyzing",
    }

    /// What the tables say of a base item. Where the game's code names an item, the item has a
    /// trait here, and the rule that asks for the trait explains it.
    pub enum ItemTrait {
        // How a weapon is held.
        Reach = "reach", Tool = "tool", OneHanded = "one-handed", Bulky = "bulky",
        NeedsRoom = "needs room", SwungFreely = "swung freely", Runic = "runic",
        LongSword = "long sword", CastingStaff = "casting staff", Poisonable = "poisonable",
        NotEnchantable = "not enchantable", GuidedByTelepathy = "guided by telepathy",

        // What it does in a whole fight, and against the monster's blows.
        Slow = "slow", Hastens = "hastens", GuardsTheHand = "guards the hand",
        HalvesBlows = "halves blows",

        // What a role does with it.
        MonksWeapon = "monk's weapon", RoguesMissile = "rogue's missile",
        TouristsMissile = "tourist's missile", ConvictsShiv = "convict's shiv",
        HealersShiv = "healer's shiv", HealersTool = "healer's tool", Ball = "ball",
        Whirled = "whirled", TwoEnded = "two-ended",

        // Its dice and damage.
        Crystal = "crystal", DaggerInTheHilt = "dagger in the hilt", TwoBlades = "two blades",
        Mirrored = "mirrored", Seismic = "seismic", Force = "force", ForceWhip = "force whip",
        Sunrod = "sunrod", Pure = "pure", Dark = "dark", Serrated = "serrated",
        HuntsBeasts = "hunts beasts", MustPierce = "must pierce", Ringed = "ringed",
        ManyHeaded = "many-headed", Stake = "stake", DoublesElements = "doubles elements",
        ChangedByElements = "changed by elements",

        // Launchers and missiles.
        Stacks = "stacks", ThrownInVolleys = "thrown in volleys",
        NotForThrowing = "not for throwing", ElvenBow = "elven bow", ElvenArrow = "elven arrow",
        OrcishBow = "orcish bow", OrcishArrow = "orcish arrow", Yumi = "yumi", Ya = "ya",
        DrovenCrossbow = "droven crossbow", Atlatl = "atlatl", SniperRifle = "sniper rifle",
        DuelingPistol = "dueling pistol", Misfires = "misfires", BeltFed = "belt-fed",
        Parries = "parries",

        // Armor.
        Metallic = "metallic", Robe = "robe", Corset = "corset", Protects = "protects",
        Loose = "loose", QuickDraw = "quick draw", CoversTheMouth = "covers the mouth",
        /// Its appearance is drawn anew in each game, and some looks change its figures.
        Shuffled = "shuffled",
        /// It stands for the base item of some worn artifacts, and cannot be chosen itself.
        ArtifactsOnly = "artifacts only",

        /// The game has special rules for this item that the calculator leaves out.
        Special = "special",
    }

    /// Only artifacts are worn as a `Ring` or a `Mask`.
    pub enum Slot {
        Suit = "suit", Shirt = "shirt", Cloak = "cloak", Helm = "helm", Gloves = "gloves",
        Boots = "boots", Shield = "shield", Ring = "ring", Mask = "mask",
    }

    /// A rule of an item's own by which it changes the hero's AC. `rules/hero_ac.rs` and
    /// `rules/gear_ac.rs` have the figures.
    pub enum Guard {
        // Weapons.
        Fencing = "fencing", Hilt = "hilt", Staff = "staff", SacredStaff = "sacred staff",
        Buckler = "buckler", Enchantment = "enchantment", HalfEnchantment = "half enchantment",
        Robes = "robes",
        // What is worn or carried.
        Crystal = "crystal", Binds = "binds", Doubled = "doubled", Scales = "scales",
        Wisdom = "wisdom", Charisma = "charisma", DragonsHeart = "dragon's heart",
    }

    pub enum SuitBulk { Light = "light", Medium = "medium", Heavy = "heavy" }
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

    /// How heavy it is, compared with the other materials.
    pub fn density(self) -> i32 {
        #[rustfmt::skip]
        const DENSITIES: [u8; Material::ALL.len()] = [
            15, 10, 10, 10, 10, 15, 30, 25, 25, 25, 35, 80, 70, 70, 80, 90, 120, 120, 120, 40, 20,
            60, 55, 50, 60, 60, 30, 100, 100, 50,
        ];
        DENSITIES[self.index()].into()
    }

    pub fn is_metal(self) -> bool {
        (Self::Iron..=Self::Mithril).contains(&self)
    }
}

impl Property {
    /// Whether it adds the base damage again as fire, cold, shock, acid or magic.
    pub fn is_a_major_element(self) -> bool {
        use Property::*;
        matches!(self, Flaming | Freezing | Shocking | Sizzling | Sparkling)
    }
}

impl WeaponKind {
    /// Whether it is made for a launcher.
    pub fn is_ammunition(self) -> bool {
        matches!(self, Self::Ammo | Self::Stone)
    }
}
