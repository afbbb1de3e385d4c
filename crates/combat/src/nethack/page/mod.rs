//! What NetHack shows on a page: its form, its pickers' lists and its cards.

mod choices;
mod conveyed;
mod form;
mod monster_card;
mod weapon_card;

pub(super) use choices::choices;
pub(super) use form::form;

use super::rules::melee;
use super::setup::Setup;
use crate::page::Card;

pub(super) fn cards(setup: &Setup) -> Vec<Card> {
    let weapons = melee::strikes(setup).filter_map(|strike| weapon_card::of(&strike));
    weapons.chain([monster_card::of(setup)]).collect()
}
