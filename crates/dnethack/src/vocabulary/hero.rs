//! The names that describe a hero: roles, races, skills and styles.

use hitdice_format::{Named, named};

use super::Size;

named! {
    pub enum Role {
        Anachrononaut = "anachrononaut", Archeologist = "archeologist", Barbarian = "barbarian",
        Binder = "binder", Caveman = "caveman", Convict = "convict", Healer = "healer",
        Illithanachronounbinder = "illithanachronounbinder", Kensei = "kensei", Knight = "knight",
        Madman = "madman", Monk = "monk", Noble = "noble", Pirate = "pirate", Priest = "priest",
        Ranger = "ranger", Rogue = "rogue", Samurai = "samurai", Tourist = "tourist",
        Troubadour = "troubadour", UndeadHunter = "undead hunter", Valkyrie = "valkyrie",
        Wizard = "wizard",
    }

    /// The races after `YukiOnna` are found only in the forks.
    pub enum Race {
        Human = "human", Dwarf = "dwarf", Elf = "elf", Gnome = "gnome", Orc = "orc",
        Android = "android", Chiropteran = "chiropteran", Clockwork = "clockwork automaton",
        Drow = "drow", Githyanki = "githyanki", Githzerai = "githzerai",
        HalfDragon = "half-dragon", Incantifier = "incantifier", Myrkalfr = "myrkalfr",
        Vampire = "vampire", YukiOnna = "yuki-onna",
        Aasimar = "aasimar", Centaur = "centaur", DarkFeyri = "dark fey'ri", Dokkimar = "dokkimar",
        Drider = "drider", Etherealoid = "etherealoid", Formian = "formian",
        Leprechaun = "leprechaun", Octopode = "octopode",
        ParasitizedAndroid = "parasitized android", Salamander = "salamander",
        Silverfish = "silverfish", Silverknight = "silverknight", Tiefling = "tiefling",
        Treant = "treant",
    }

    pub enum Gender { Male = "male", Female = "female" }

    pub enum Alignment {
        Lawful = "lawful", Neutral = "neutral", Chaotic = "chaotic", Unaligned = "unaligned",
    }

    pub enum Holiness { Holy = "holy", Neutral = "neutral", Unholy = "unholy", Void = "void" }

    pub enum Spirit { Naberius = "Naberius" }

    pub enum CastingAttribute {
        Intelligence = "intelligence",
        Wisdom = "wisdom",
        Charisma = "charisma",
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
        ShiiCho = "form I: Shii-Cho", Makashi = "form II: Makashi", Soresu = "form III: Soresu",
        Ataru = "form IV: Ataru", DjemSo = "form V: Djem So", Shien = "form V: Shien",
        Niman = "form VI: Niman", Juyo = "form VII: Juyo",
    }
}

impl Race {
    pub fn size(self) -> Size {
        match self {
            Self::Leprechaun => Size::Tiny,
            Self::Gnome | Self::Formian => Size::Small,
            Self::Chiropteran | Self::Etherealoid => Size::Large,
            Self::Treant => Size::Huge,
            _ => Size::Medium,
        }
    }

    /// Whether it has a horse's body or the like, and so fights on foot as a rider would.
    pub fn is_centauroid(self) -> bool {
        matches!(self, Self::Centaur | Self::Drider | Self::Formian)
    }
}

impl Rank {
    /// Looks up this rank in `figures`, which starts at Restricted. Ranks past the end take the
    /// last entry, so `Master.of([-4, -4, 0, 2, 5])` is 5.
    pub fn of<const N: usize>(self, figures: [i32; N]) -> i32 {
        figures[self.index().min(N - 1)]
    }

    /// Returns the game's number for this rank, from 0 at Restricted to 6 at Grand Master.
    pub fn number(self) -> i32 {
        self.index() as i32
    }

    /// Returns the number of ranks above Unskilled, from 0 to a maximum of 3 at Expert.
    pub fn steps(self) -> i32 {
        self.of([0, 0, 1, 2, 3])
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
