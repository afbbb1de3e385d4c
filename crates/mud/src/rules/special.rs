//! A mob's special procedure, which chooses what it casts or breathes (special.c).

use hitdice_dice::Dice;
use hitdice_format::named;

use super::spells::Spell::{self, *};

named! {
    /// Every special procedure that ROM has.
    pub enum Special {
        Mage = "spec_cast_mage",
        Cleric = "spec_cast_cleric",
        Undead = "spec_cast_undead",
        Judge = "spec_cast_judge",
        Mayor = "spec_mayor",
        BreathesAcid = "spec_breath_acid",
        BreathesFire = "spec_breath_fire",
        BreathesFrost = "spec_breath_frost",
        BreathesGas = "spec_breath_gas",
        BreathesLightning = "spec_breath_lightning",
        BreathesAny = "spec_breath_any",
        Bites = "spec_poison",
        Nasty = "spec_nasty",
        Adept = "spec_cast_adept",
        Executioner = "spec_executioner",
        Fido = "spec_fido",
        Guard = "spec_guard",
        Janitor = "spec_janitor",
        Ogre = "spec_ogre_member",
        Patrolman = "spec_patrolman",
        Thief = "spec_thief",
        Troll = "spec_troll_member",
    }
}

/// A spell, the least level at which it is chosen, and its weight among those that can be.
type Choice = (Spell, i32, u8);

const MAGE: &[Choice] = &[
    (Blindness, 0, 1),
    (ChillTouch, 3, 1),
    (Weaken, 7, 1),
    (Teleport, 8, 1),
    (ColourSpray, 11, 1),
    (ChangeSex, 12, 1),
    (EnergyDrain, 13, 1),
    (Fireball, 15, 3),
    (Plague, 20, 1),
    (AcidBlast, 20, 5),
];
const CLERIC: &[Choice] = &[
    (Blindness, 0, 1),
    (CauseSerious, 3, 1),
    (Earthquake, 7, 1),
    (CauseCritical, 9, 1),
    (DispelEvil, 10, 1),
    (Curse, 12, 1),
    (ChangeSex, 12, 1),
    (Flamestrike, 13, 1),
    (Harm, 15, 3),
    (Plague, 15, 1),
    (DispelMagic, 16, 4),
];
const UNDEAD: &[Choice] = &[
    (Curse, 0, 1),
    (Weaken, 3, 1),
    (ChillTouch, 6, 1),
    (Blindness, 9, 1),
    (Poison, 12, 1),
    (EnergyDrain, 15, 1),
    (Harm, 18, 8),
    (Plague, 20, 1),
    (Teleport, 21, 1),
];
const BREATHS: &[Choice] = &[
    (AcidBreath, 0, 1),
    (FireBreath, 0, 1),
    (GasBreath, 0, 1),
    (LightningBreath, 0, 2),
    (FrostBreath, 0, 3),
];

impl Special {
    fn choices(self) -> &'static [Choice] {
        match self {
            Self::Mage | Self::Mayor => MAGE,
            Self::Cleric => CLERIC,
            Self::Undead => UNDEAD,
            Self::Judge => &[(HighExplosive, 0, 1)],
            Self::BreathesAcid => &[(AcidBreath, 0, 1)],
            Self::BreathesFire => &[(FireBreath, 0, 1)],
            Self::BreathesFrost => &[(FrostBreath, 0, 1)],
            Self::BreathesGas => &[(GasBreath, 0, 1)],
            Self::BreathesLightning => &[(LightningBreath, 0, 1)],
            Self::BreathesAny => BREATHS,
            Self::Bites => &[(Poison, 0, 1)],
            _ => &[],
        }
    }

    /// Whether it casts, breathes or bites at the one whom its mob fights.
    pub fn strikes(self) -> bool {
        !self.choices().is_empty()
    }

    /// What a mob of this level can choose.
    pub fn spells(self, level: i32) -> impl Iterator<Item = Spell> {
        self.choices().iter().filter(move |choice| choice.1 <= level).map(|choice| choice.0)
    }

    /// What a mob of this level does when its procedure runs, if anything. It must
    /// [strike](Self::strikes).
    pub fn choose(self, dice: &Dice, level: i32) -> Option<Spell> {
        let weight = |&(_, least, weight): &Choice| f64::from(u8::from(least <= level) * weight);
        let weights: Vec<f64> = self.choices().iter().map(weight).collect();
        let spell = self.choices()[dice.pick(&weights)].0;
        let goes_ahead = match spell {
            _ if self == Self::Bites => dice.chance(2 * level, 100),
            GasBreath => true,
            _ if spell.is_a_breath() => dice.chance(1, 8),
            _ => dice.chance(1, 4),
        };
        goes_ahead.then_some(spell)
    }
}
