//! Handles the weapons in a pasted inventory. They are stored in a tag, so that a ranking
//! can try them alone, in pairs, and as launcher and ammunition.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::item::{self, DETAILS};
use hitdice_format::scenario::{FieldRole, MOST_ENTRIES, NAME, Params, join, split};
use hitdice_format::{Refusal, names};
use hitdice_game::{Candidate, Deed, Roster, Slot};
use serde_json::Value;

use super::Inquiry;
use super::inquiry::StudiedGame;
use super::rank::nothing_to_rank;
use super::tags::CARRIED;

/// The weapons among pasted `items`, as the text of the tag [`CARRIED`].
pub fn carried_among(roster: &'static dyn Roster, items: &[Value]) -> String {
    let weapons = roster.candidates(Slot::Weapons, &Params::default());
    let mut carried = Vec::new();
    for item in items {
        let Some(weapon) = weapons.iter().find(|weapon| item[NAME.key] == *weapon.name) else {
            continue;
        };
        let details = DETAILS.iter().filter(|key| !item[key].is_null());
        let entry = details.fold(weapon.name.clone(), |entry, key| {
            format!("{entry};{key}:{}", item[key].to_string().trim_matches('"'))
        });
        if !carried.contains(&entry) {
            carried.push(entry);
        }
    }
    carried.join(",")
}

/// One carried weapon as the tag stores it: `Grayswandir;enchantment:7;beatitude:blessed`.
struct Item<'a>(&'a str);

impl Item<'_> {
    fn name(&self) -> &str {
        self.0.split(';').next().unwrap_or_default().trim()
    }

    fn detail(&self, key: &str) -> &str {
        let mut details = self.0.split(';').filter_map(|detail| detail.split_once(':'));
        details.find(|(known, _)| known.trim() == key).map_or("", |(_, text)| text.trim())
    }

    fn label(&self) -> String {
        item::in_words(self.name(), |key| self.detail(key))
    }

    /// Adds to `changes` the parameters that put this item at `group`. Details that it lacks are
    /// cleared, so that none is left over from the item that it replaces.
    fn put(&self, group: &str, params: &Params, changes: &mut Params) {
        changes.set(&join(group, NAME.key), self.name());
        for key in DETAILS {
            let path = join(group, key);
            if !self.detail(key).is_empty() || params.get(&path).is_some() {
                changes.set(&path, self.detail(key));
            }
        }
    }
}

/// Each carried weapon alone, each pair of them, and each launcher with its ammunition.
pub(super) fn candidates(
    study: &Inquiry,
    game: StudiedGame,
    params: &Params,
) -> Result<Vec<Candidate>, Refusal> {
    let said = study.said(study.in_hand());
    let items: Vec<_> = split(said.get(CARRIED).unwrap_or_default()).map(Item).collect();
    if items.is_empty() || items.len() > MOST_ENTRIES {
        return Err(
            Invalid.on(CARRIED, format!("Paste an inventory with 1 to {MOST_ENTRIES} weapons."))
        );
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
        let mut add = |name: String, deed, second: Option<(&str, &Item<'_>)>| {
            let mut changes = Params::default().with([(&*action, deed), (&*offhand_name, "")]);
            first.put(&weapon, params, &mut changes);
            second.into_iter().for_each(|(group, item)| item.put(group, params, &mut changes));
            candidates.push(Candidate::new(name, changes));
        };
        add(first.label(), melee, None);
        // The roster does not say which weapons are launchers. A weapon is taken to be one if
        // wielding it shortens the list of possible missiles.
        let missiles =
            Some(missiles_for(first.name())).filter(|missiles| missiles.len() < throwable);
        for (_, second) in items.iter().enumerate().filter(|(other, _)| *other != place) {
            let is_shot =
                |missile: &Candidate| names::fold(&missile.name) == names::fold(second.name());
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
