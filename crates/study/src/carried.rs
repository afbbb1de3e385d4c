//! The candidates of a ranking of the weapons in the pack.

use hitdice_format::Refusal;
use hitdice_format::RefusalKind::Invalid;
use hitdice_format::scenario::{NAME, Params};
use hitdice_game::{Candidate, ItemKind, Roster, Slot};
use serde_json::Value;

use super::Inquiry;
use super::inquiry::StudiedGame;
use super::pack::{Pack, Thing};
use super::rank::nothing_to_rank;
use super::tags::CARRIED;
use super::ways::Armory;

/// The weapons among pasted `items`, as the text of the tag [`CARRIED`].
pub fn carried_among(roster: &'static dyn Roster, items: &[Value]) -> String {
    let weapons = roster.candidates(Slot::Weapons, &Params::default());
    let is_a_weapon = |item: &&Value| weapons.iter().any(|weapon| item[NAME.key] == *weapon.name);
    let mut pack = Pack::default();
    pack.add(items.iter().filter(is_a_weapon).map(|item| Thing::of_json(ItemKind::Weapon, item)));
    pack.things.iter().map(Thing::entry).collect::<Vec<_>>().join(",")
}

/// Each way to fight with the pack's weapons that can be kept up. A thrown weapon that the hero has
/// only one of cannot.
pub(super) fn candidates(study: &Inquiry, game: StudiedGame) -> Result<Vec<Candidate>, Refusal> {
    let pack = study.pack()?;
    if game.roster.tactics().is_none() {
        return Err(nothing_to_rank(game, Slot::Carried));
    }
    if pack.of_kind(ItemKind::Weapon).next().is_none() {
        return Err(Invalid.on(CARRIED, "To rank what you carry, give a pack with some weapons."));
    }
    let ways = Armory::new(study, game, &pack)?.with_weapons();
    Ok(ways.into_iter().filter(|way| way.supply != Some(1)).map(|way| way.candidate).collect())
}
