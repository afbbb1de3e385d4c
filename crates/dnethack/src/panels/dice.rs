//! The panel that shows the weapon's dice with and without great-weapon fighting.

use hitdice_format::Named;
use hitdice_format::report::wording::decimal;
use hitdice_format::report::{Block, Figure, Panel};
use hitdice_game::Encounter;

use super::{marked, row};
use crate::rules::strike::Strike;
use crate::rules::weapon_dice::{self, WeaponDice};
use crate::setup::WikiRule;
use crate::vocabulary::Rank;

pub fn add(encounter: &mut Encounter, strike: &Strike) {
    let before = WeaponDice::rolled(strike, strike.dice.base, Rank::Unskilled);
    let change = format!("{before} → {}", strike.dice.to_string().replace('+', " + "));
    let gain =
        Figure::mean("great-weapon-gain", "weapon's dice", strike.dice.mean() - before.mean());
    let text = format!(
        "Against {}, your dice change: {change}. That adds {} to each roll on average.",
        strike.target().species.the(),
        decimal(gain.value, 2)
    );
    encounter.figures.push(Figure { text: change, ..gain });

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
    let blocks =
        vec![Block::text(text), Block::table(&[skill, "Small target", "Large target"], rows)];
    encounter.panels.push(Panel { id: "dice", title: "Dice", blocks });
}
