//! The player's own weapons: taken from pasted text, kept as an option, and tried in each way.

use serde_json::Value;

use super::options::CARRIED;
use super::{Candidate, Slot, Study};
use crate::games::Game;
use crate::page::item::{self, DETAILS};
use crate::scenario::{MOST_ENTRIES, split};
use crate::{Params, Problem, names};

/// What an inventory replaces whole.
const GEAR: [&str; 5] = ["weapon", "offhand", "ammo", "hero.worn", "hero.carrying"];

impl Study {
    /// Lays what was pasted over the set-up in hand, and takes the weapons among `items` as carried.
    pub fn take_in(&mut self, game: Game, pasted: &Params, items: &[Value]) {
        self.choose_game(game.listing, false);
        let mut params = self.params(self.in_hand());
        let is_given = |group: &str| pasted.iter().any(|(path, _)| path.starts_with(group));
        for group in GEAR
            .into_iter()
            .filter(|&group| is_given(group) || group == "offhand" && is_given("weapon"))
        {
            params.remove(group);
        }
        // One hero's skills may come a page at a time, but another's must not mix with them.
        let is_another =
            pasted.get("hero.role").is_some_and(|role| params.get("hero.role") != Some(role));
        if is_another && is_given("hero.skills") {
            params.remove("hero.skills");
        }
        self.edit(&params.with(pasted.iter()), false);

        let weapons = game.rules.candidates(Slot::Weapons, &params);
        let mut carried = Vec::new();
        for item in items {
            let Some(weapon) = weapons.iter().find(|weapon| item["name"] == *weapon.name) else {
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
        if !carried.is_empty() {
            self.options.set(CARRIED, &carried.join(","));
            self.options.set(super::options::SLOT, "carried");
        }
    }
}

/// `Grayswandir;enchantment:7;beatitude:blessed`.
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

    /// Each detail is set or emptied, so that none is left from another item.
    fn put(&self, slot: Slot, params: &Params, changes: &mut Params) {
        changes.set(&format!("{}.name", slot.group()), self.name());
        for key in DETAILS {
            let path = format!("{}.{key}", slot.group());
            if !self.detail(key).is_empty() || params.get(&path).is_some() {
                changes.set(&path, self.detail(key));
            }
        }
    }
}

/// Each carried weapon alone, each pair of them, and each launcher with its ammunition.
pub(super) fn candidates(
    study: &Study,
    game: Game,
    params: &Params,
) -> Result<Vec<Candidate>, Problem> {
    let items: Vec<_> = split(study.options.get(CARRIED).unwrap_or_default()).map(Item).collect();
    if items.is_empty() || items.len() > MOST_ENTRIES {
        return Err(Problem::new(
            CARRIED,
            format!("Paste an inventory with 1 to {MOST_ENTRIES} weapons."),
        ));
    }
    let missiles_for =
        |name| game.rules.candidates(Slot::Missiles, &params.with([("weapon.name", name)]));
    let (throwable, mut candidates) = (missiles_for("").len(), Vec::new());
    let has_two_hands = !game.rules.candidates(Slot::Offhands, params).is_empty();
    for (place, first) in items.iter().enumerate() {
        let mut add = |name: String, action, second: Option<(Slot, &Item<'_>)>| {
            let mut changes = Params::default().with([("action", action), ("offhand.name", "")]);
            first.put(Slot::Weapons, params, &mut changes);
            second.into_iter().for_each(|(slot, item)| item.put(slot, params, &mut changes));
            candidates.push(Candidate::new(name, changes));
        };
        add(first.label(), "melee", None);
        // A launcher narrows what can be shot.
        let missiles =
            Some(missiles_for(first.name())).filter(|missiles| missiles.len() < throwable);
        for (_, second) in items.iter().enumerate().filter(|(other, _)| *other != place) {
            let is_shot =
                |missile: &Candidate| names::fold(&missile.name) == names::fold(second.name());
            if missiles.iter().flatten().any(is_shot) {
                add(
                    format!("{} from {}", second.label(), first.label()),
                    "fire",
                    Some((Slot::Missiles, second)),
                );
            } else if has_two_hands && missiles.is_none() {
                add(
                    format!("{} and {}", first.label(), second.label()),
                    "melee",
                    Some((Slot::Offhands, second)),
                );
            }
        }
    }
    Ok(candidates)
}
