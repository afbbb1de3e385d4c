//! The panel that shows the weapon's dice with and without great-weapon fighting.

use hitdice_format::Named;
use hitdice_format::report::wording::decimal;
use hitdice_format::report::{Block, Figure};

use super::{marked, row};
use crate::rules::strike::Strike;
use crate::rules::weapon_dice::{self, WeaponDice};
use crate::setup::WikiRule;
use crate::vocabulary::Rank;

/// How the style changes the weapon's dice, with what that adds on average.
pub fn gain(strike: &Strike) -> Figure {
    let before = WeaponDice::rolled(strike, strike.dice.base, Rank::Unskilled);
    let text = format!("{before} → {}", strike.dice.to_string().replace('+', " + "));
    let gain = strike.dice.mean() - before.mean();
    Figure { text, ..Figure::mean("great-weapon-gain", "weapon's dice", gain) }
}

pub fn blocks(strike: &Strike) -> Vec<Block> {
    let gain = gain(strike);
    let text = format!(
        "Against {}, your dice change: {}. That adds {} to each roll on average.",
        strike.target().species.the(),
        gain.text,
        decimal(gain.value, 2)
    );
    let own = weapon_dice::great_weapon_rank(strike).clamp(Rank::Unskilled, Rank::Expert);
    let rows = [Rank::Unskilled, Rank::Basic, Rank::Skilled, Rank::Expert].map(|rank| {
        let [small, large] = [false, true].map(|large| {
            let dice = WeaponDice::rolled(strike, weapon_dice::base(strike, large), rank);
            format!("{dice}, mean {}", decimal(dice.mean(), 1))
        });
        row([marked(rank.name(), rank == own), small, large])
    });
    let skill =
        if strike.setup.follows(WikiRule::GreatWeapon) { "Weapon skill" } else { "Style skill" };
    vec![Block::text(text), Block::table(&[skill, "Small target", "Large target"], rows)]
}
