//! The places in the game's source that the steps of an explanation link to.

use hitdice_dice::Step;
use hitdice_format::{Named, named};

named! {
    /// An edition's `sources.json` gives the file and line of each one that it uses.
    pub enum Source {
        MeleeToHit = "melee to-hit",
        AttributesToHit = "attributes to hit",
        WeaponToHit = "weapon to hit",
        ArtifactToHit = "artifact to hit",
        SkillToHit = "skill to hit",
        WeaponDamage = "weapon damage",
        Situation = "situation",
        BareHands = "bare hands",
        Gloves = "gloves",
        Bashing = "bashing",
        Backstab = "backstab",
        ArtifactDamage = "artifact damage",
        Beheading = "beheading",
        Drain = "drain",
        Magicbane = "magicbane",
        Rings = "rings",
        StrengthDamage = "strength damage",
        SkillDamage = "skill damage",
        LeastDamage = "least damage",
        Joust = "joust",
        JoustDamage = "joust damage",
        LoweredMaximum = "lowered maximum",
        RangedToHit = "ranged to-hit",
        TargetToHit = "target to hit",
        Multishot = "multishot",
        Flight = "flight",
        OwnBow = "own bow",
        Poison = "poison",
        Form = "form",
        FormDamage = "form damage",
        Casting = "casting",
        Spell = "spell",
        Beam = "beam",
        RayToHit = "ray to hit",
        Ray = "ray",
        Explosion = "explosion",
        Intelligence = "intelligence",
        Resistance = "resistance",
        MonsterToHit = "monster to-hit",
        MonsterDamage = "monster damage",
        MonsterWeapon = "monster weapon",
        Poisoned = "poisoned",
        MonsterMultishot = "monster multishot",
        MonsterMissile = "monster missile",
        Anatomy = "anatomy",
        Stagger = "stagger",
        Knockback = "knockback",
        HarmlessStone = "harmless stone",
        Catch = "catch",
        StrengthScaling = "strength scaling",
        TwoWeapons = "two weapons",
        OffHand = "off hand",
        MartialArts = "martial arts",
        MonkStrike = "monk strike",
        TooWeak = "too weak",
        Stake = "stake",
        Venom = "venom",
        Plunge = "plunge",
        Kiii = "kiii",
        Flurry = "flurry",
        Roar = "roar",
        PetToHit = "pet to-hit",
        PetDamage = "pet damage",
    }
}

impl Source {
    pub fn step(self, label: &'static str) -> Step {
        Step::new(label, self.name())
    }
}
