//! The names that describe artifacts.

use hitdice_format::named;

named! {
    /// How an artifact takes part in an attack.
    #[derive(Default)]
    pub enum Use {
        #[default] Weapon = "weapon", Gloves = "gloves", Shield = "shield", Ring = "ring",
        Worn = "worn", Carried = "carried",
    }

    /// The kind of harm that an artifact's bonus does, which decides whom it works against.
    pub enum Affinity {
        Fire = "fire", Cold = "cold", Shock = "shock", Acid = "acid", Poison = "poison",
        Drain = "drain", Magic = "magic", Dark = "dark", Holy = "holy", Blood = "blood blade",
        Starlight = "starlight", HolyAndUnholy = "holy and unholy", Study = "study",
    }

    /// What an artifact can do. Its card lists the variants before `Doubles`. Most of the others
    /// belong to one artifact, and the rule that asks for each explains it.
    pub enum Power {
        Vorpal = "vorpal", Silvered = "silvered", Poisoned = "poisoned",
        ExplodingDice = "exploding dice", LuckyDice = "lucky dice", IgnoresArmor = "ignores armor",
        DrainsLife = "drains life", Bright = "bright", MagicEffects = "magic effects",
        FireExplosion = "fire explosion", FireExplosionAtTimes = "fire explosion at times",
        ColdExplosion = "cold explosion", ColdExplosionAtTimes = "cold explosion at times",
        Lightning = "lightning", LightningAtTimes = "lightning at times",
        KnocksBack = "knocks back", KnocksBackAtTimes = "knocks back at times",
        Thunderblast = "thunderblast", SevenStrikes = "seven strikes",
        ThreeStrikes = "three strikes", Cancels = "cancels", Blinds = "blinds", Steals = "steals",
        Disarms = "disarms", ShattersWeapons = "shatters weapons", LaysToRest = "lays to rest",
        Returns = "returns when thrown", Fast = "fast", Digs = "digs", Reach = "reach",

        // Its bonus, and whom that applies to.
        Doubles = "double damage", HatesOtherAlignments = "hates other alignments",
        SparesDrow = "spares drow", ReapsTheLiving = "reaps the living",
        NeverApplies = "never applies", Dormant = "dormant", Fireball = "fireball", Hail = "hail",
        ProfanedFlame = "profaned flame", BlackArrow = "black arrow",

        // Its dice.
        SecondDie = "second die", EightDice = "eight dice",
        GrowsAsItExplodes = "grows as it explodes", FindsTheVitals = "finds the vitals",
        ExplodingPunch = "exploding punch", GreatClaws = "great claws",

        // What a hit does besides.
        Lawful = "lawful", WorseIfCursed = "worse if cursed", DrinksDeep = "drinks deep",
        FeedsOnHitDice = "feeds on hit dice", BaneOfMagic = "bane of magic",
        WildMagic = "wild magic", SlaysJabberwocks = "slays jabberwocks",
        CommandsTheWind = "commands the wind", BisectsTheHeadless = "bisects the headless",
        HuntsLife = "hunts life", AlwaysBleeds = "always bleeds",
        StudiesItsWounds = "studies its wounds", RewardsMastery = "rewards mastery",
        EaglesFace = "eagle's face", StrikesAnyPart = "strikes any part", Staggers = "staggers",
        AlwaysStaggers = "always staggers", Jousts = "jousts", Sneaky = "sneaky",
        SeeksTheSpine = "seeks the spine", ActsThroughWeapons = "acts through weapons",
        ActsThroughMissiles = "acts through missiles",

        // How it is wielded.
        FitsTheOffHand = "fits the off hand", Weightless = "weightless",
        SwungFreely = "swung freely", SwingsTwice = "swings twice",
        SwingsTwiceLater = "swings twice later", DoublesStrength = "doubles strength",
        NeedsNoSkill = "needs no skill", AxeMastery = "axe mastery",
        EasesCasting = "eases casting",

        // What it does in a whole fight. `Guards` and `Sustains` are not worked out, and get a note.
        Nimble = "nimble", Guards = "guards", Sustains = "sustains",

        // Launchers and missiles.
        Swift = "swift", ElvesBow = "elves' bow", RangersBow = "ranger's bow",
        ElvesMissile = "elves' missile", ThrownInVolleys = "thrown in volleys", Stacks = "stacks",
        DoublesVolleys = "doubles volleys", FiresTwo = "fires two", SpraysBolts = "sprays bolts",
        HeavyBolts = "heavy bolts", PoisonsMissiles = "poisons missiles",
        TooHeavyToThrow = "too heavy to throw",

        // What is worked out only in some set-ups, and gets a note in the others.
        GoesByWounds = "goes by wounds", Finishes = "finishes", Hinders = "hinders",
        StripsArmor = "strips armor", NeedsAWeapon = "needs a weapon",

        /// The game has special rules for this artifact that the calculator leaves out.
        Special = "special",
    }
}
