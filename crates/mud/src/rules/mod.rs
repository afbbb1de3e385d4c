//! The steps that the MUDs share. Every division rounds toward zero, as the game's do.

pub mod damage;
pub mod growth;
pub mod round;
pub mod saves;
pub mod special;
pub mod spells;
pub mod swing;
pub mod to_hit;

use hitdice_dice::{Dice, Roll, Step, chances, share};
use hitdice_format::{Named, named};

use super::setup::MudSetup;

named! {
    /// The places in ROM's source code that the steps of an explanation link to. A game's
    /// `sources.json` omits those where its rule differs from ROM's.
    pub enum Source {
        Thac0 = "thac0",
        Armor = "armor",
        DamageDice = "damage dice",
        EnhancedDamage = "enhanced damage",
        Position = "position",
        BackstabDamage = "backstab damage",
        Damroll = "damroll",
        Limit = "limit",
        Reduction = "reduction",
        Sanctuary = "sanctuary",
        Protection = "protection",
        Resistance = "resistance",
        Sharp = "sharp",
        WeaponFlags = "weapon flags",
        Special = "special",
        Backstab = "backstab",
        Kick = "kick",
        ExtraAttacks = "extra attacks",
        Parry = "parry",
        ShieldBlock = "shield block",
        Dodge = "dodge",
    }
}

impl Source {
    pub fn step(self, label: &'static str) -> Step {
        Step::new(label, self.name())
    }
}

/// Rolls a d100 and succeeds if it is strictly less than `figure`, as ROM usually does. A figure of
/// 50 therefore succeeds 49% of the time.
pub fn roll_under(dice: &Dice, figure: i32) -> bool {
    dice.chance(figure - 1, 100)
}

/// The chance that `rule` says yes.
pub fn chance_that(rule: impl Fn(&Dice) -> bool) -> f64 {
    share_of(&chances(rule), |&answer| answer)
}

/// The chance of those `ways` that pass the test.
pub fn share_of<T>(ways: &[(T, f64)], test: impl Fn(&T) -> bool) -> f64 {
    let weight = |answer| ways.iter().filter(|way| test(&way.0) == answer).map(|way| way.1).sum();
    share(weight(true), weight(false))
}

/// Turns the figure of a defence or an extra attack into its chance, in percent.
fn as_percent<'d>(mut figure: Roll<'d>, source: Source, setup: &MudSetup) -> Roll<'d> {
    figure.add_if(setup.edition.rolls_under, source.step("the d100 must be under it"), -1);
    figure.apply(source.step("held within 0 to 100"), "0…100", |n| n.clamp(0, 100));
    figure
}
