//! The candidates of a ranking of the weapons in the pack.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::scenario::{FieldRole, NAME, Params, join};
use hitdice_format::{Refusal, names};
use hitdice_game::{Candidate, Deed, ItemKind, Roster, Slot};
use serde_json::Value;

use super::Inquiry;
use super::inquiry::StudiedGame;
use super::pack::{Pack, Thing};
use super::rank::nothing_to_rank;
use super::tags::CARRIED;

/// The most weapons that are ranked, which is as many as an inventory has letters.
const MOST_WEAPONS: usize = 52;

/// The weapons among pasted `items`, as the text of the tag [`CARRIED`].
pub fn carried_among(roster: &'static dyn Roster, items: &[Value]) -> String {
    let weapons = roster.candidates(Slot::Weapons, &Params::default());
    let is_a_weapon = |item: &&Value| weapons.iter().any(|weapon| item[NAME.key] == *weapon.name);
    let mut pack = Pack::default();
    pack.add(items.iter().filter(is_a_weapon).map(|item| Thing::of_json(ItemKind::Weapon, item)));
    pack.things.iter().map(Thing::entry).collect::<Vec<_>>().join(",")
}

/// Each carried weapon alone, each pair of them, and each launcher with its ammunition.
pub(super) fn candidates(
    study: &Inquiry,
    game: StudiedGame,
    params: &Params,
) -> Result<Vec<Candidate>, Refusal> {
    let pack = study.pack()?;
    let items: Vec<_> = pack.of_kind(ItemKind::Weapon).collect();
    if items.is_empty() || items.len() > MOST_WEAPONS {
        let message =
            format!("To rank what you carry, give a pack with 1 to {MOST_WEAPONS} weapons.");
        return Err(Invalid.on(CARRIED, message));
    }
    let paths = [FieldRole::Action, FieldRole::Weapon, FieldRole::Offhand, FieldRole::Ammo];
    let ([Some(action), Some(weapon), Some(offhand), Some(ammo)], [Some(melee), Some(fire)]) = (
        paths.map(|role| game.schema().path_of(&[role])),
        [Deed::Melee, Deed::Fire].map(|deed| game.roster.action(deed)),
    ) else {
        return Err(nothing_to_rank(game, Slot::Carried));
    };
    let (weapon_name, offhand_name) = (join(&weapon, NAME.key), join(&offhand, NAME.key));
    let missiles_for =
        |name| game.roster.candidates(Slot::Missiles, &params.with([(&*weapon_name, name)]));
    let (throwable, mut candidates) = (missiles_for("").len(), Vec::new());
    let has_two_hands = !game.roster.candidates(Slot::Offhands, params).is_empty();
    for (place, first) in items.iter().enumerate() {
        let mut add = |name: String, deed, second: Option<(&str, &Thing)>| {
            let mut changes = Params::default().with([(&*action, deed), (&*offhand_name, "")]);
            first.put(game.schema(), &weapon, params, &mut changes);
            second
                .into_iter()
                .for_each(|(group, item)| item.put(game.schema(), group, params, &mut changes));
            candidates.push(Candidate::new(name, changes));
        };
        add(first.label(), melee, None);
        // The roster does not say which weapons are launchers. A weapon is taken to be one if
        // wielding it shortens the list of possible missiles.
        let missiles =
            Some(missiles_for(&*first.name)).filter(|missiles| missiles.len() < throwable);
        for (_, second) in items.iter().enumerate().filter(|(other, _)| *other != place) {
            let is_shot =
                |missile: &Candidate| names::fold(&missile.name) == names::fold(&second.name);
            if missiles.iter().flatten().any(is_shot) {
                add(
                    format!("{} from {}", second.label(), first.label()),
                    fire,
                    Some((&ammo, second)),
                );
            } else if has_two_hands && missiles.is_none() {
                add(
                    format!("{} and {}", first.label(), second.label()),
                    melee,
                    Some((&offhand, second)),
                );
            }
        }
    }
    Ok(candidates)
}
