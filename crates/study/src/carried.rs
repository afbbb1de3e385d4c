//! Handles the weapons in a pasted inventory. They are stored in a study option, so that a ranking
//! can try them alone, in pairs, and as launcher and ammunition.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::item::{self, DETAILS};
use hitdice_format::scenario::{FieldRole, MOST_ENTRIES, NAME, Params, is_within, join, split};
use hitdice_format::{Named, Refusal, names};
use hitdice_game::{Candidate, Deed, Listing, Roster, Slot};
use serde_json::Value;

use super::inquiry::StudiedGame;
use super::keys::{CARRIED, SLOT};
use super::rank::nothing_to_rank;
use super::{Inquiry, Study};

impl Study {
    /// Merges the fields pasted from `game` into the selected set-up. `carried` is the result of
    /// calling [`carried_among`] on the pasted items.
    pub fn take_in(&mut self, game: &'static Listing, pasted: &Params, carried: &str) {
        use FieldRole::*;
        self.choose_game(game, false);
        let mut params = self.params(self.in_hand());
        let path = |roles: &[_]| game.schema.path_of(roles).unwrap_or_default();
        let is_given = |roles: &[_]| {
            let group = path(roles);
            pasted.iter().any(|(given, _)| is_within(given, &group))
        };
        // A player may paste their skills one page at a time, so skills are normally merged. A
        // different class means a different hero, whose skills replace the old ones.
        let class = path(&[Hero, Class]);
        let is_another = pasted.get(&class).is_some_and(|new| params.get(&class) != Some(new));
        // Each of these groups is replaced as a whole if the paste has it. A pasted main weapon
        // also clears the old off-hand weapon.
        let replaced: [(&[_], bool); 6] = [
            (&[Weapon], is_given(&[Weapon])),
            (&[Offhand], is_given(&[Offhand]) || is_given(&[Weapon])),
            (&[Ammo], is_given(&[Ammo])),
            (&[Hero, Worn], is_given(&[Hero, Worn])),
            (&[Hero, Pack], is_given(&[Hero, Pack])),
            (&[Hero, Skills], is_another && is_given(&[Hero, Skills])),
        ];
        for (roles, _) in replaced.into_iter().filter(|&(_, is_replaced)| is_replaced) {
            params.remove(&path(roles));
        }
        self.edit(&params.with(pasted.iter()), false);

        if !carried.is_empty() {
            self.options.set(CARRIED, carried);
            self.options.set(SLOT, Slot::Carried.name());
        }
    }
}

/// The weapons among pasted `items`, as the text of the option [`CARRIED`].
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

/// One carried weapon as the option stores it: `Grayswandir;enchantment:7;beatitude:blessed`.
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
    let items: Vec<_> = split(study.options.get(CARRIED).unwrap_or_default()).map(Item).collect();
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
