//! Taking a study to another game, so that coming back restores it.

use hitdice_format::Named;
use hitdice_format::scenario::{FieldRole, GAME, Kind, Params, Schema};
use hitdice_game::{Listing, Slot};

use super::aside::{Aside, Kept};
use super::goal::Goal;
use super::{LETTERS, Study, hero, keys, tags};

impl Study {
    /// Changes the game of the shared scenario. If there are several set-ups, and either `alone` is
    /// true or the selected one has a game of its own, only that set-up changes.
    ///
    /// What the new game does not take is put aside. If that leaves no hero and no target, the game
    /// opens on its example, and this returns true.
    pub fn choose_game(&mut self, game: &'static Listing, alone: bool) -> bool {
        let (old, is_one_of_many) = (self.shared_game(), self.setups.len() > 1);
        if self.games()[self.in_hand] == game {
            return false;
        }
        let own = &mut self.setups[self.in_hand].changes;
        if is_one_of_many && (alone || own.get(GAME.key).is_some()) {
            match game == old {
                true => own.remove(GAME.key),
                false => own.set(GAME.key, game.id),
            }
            return false;
        }

        for (path, default) in old.schema.defaults_unlike(&game.schema) {
            let is_waiting =
                self.aside.0.iter().any(|kept| kept.is_for_any_game() && kept.path == path);
            if self.shared.filled(&path).is_none() && !is_waiting {
                self.shared.set(&path, default);
            }
        }
        self.shared = moved(&self.shared, &game.schema, &mut self.aside, "");
        self.shared.set(GAME.key, game.id);
        for (setup, letter) in self.setups.iter_mut().zip(LETTERS) {
            if setup.changes.get(GAME.key).is_none() {
                setup.changes = moved(&setup.changes, &game.schema, &mut self.aside, letter);
            }
        }
        self.move_options(old, game);

        let parts = [FieldRole::Hero, FieldRole::Target].map(|role| game.schema.path_of(&[role]));
        let is_empty = !parts.iter().flatten().any(|part| self.shared.has_within(part));
        let opens_on_example = is_empty && !shares_heroes(old, game);
        if opens_on_example {
            self.shared = self.shared.with(hero::example(game).iter());
        }
        opens_on_example
    }

    /// Puts aside the tags and the options of questions that mean nothing in the new game.
    fn move_options(&mut self, old: &Listing, game: &Listing) {
        let paths = |keys: &[&str]| keys.iter().map(|&key| key.to_owned()).collect::<Vec<_>>();
        if !shares_heroes(old, game) {
            let [was, is] =
                [old, game].map(|it| it.schema.path_of(&[FieldRole::Hero]).unwrap_or_default());
            let of_monsters = paths(&[keys::TARGETS, keys::SLOT]);
            for (params, paths) in
                [(&mut self.shared, paths(&tags::ALL)), (&mut self.options, of_monsters)]
            {
                self.aside.put(params, &paths, ("", &was));
                self.aside.bring_back(params, &paths, ("", &is));
            }
        }
        let has = |slot: Slot| match slot {
            Slot::Weapons => true,
            Slot::Materials => game.schema.takes("weapon.quality", ""),
            _ => game.schema.path_of(&[slot.role()]).is_some(),
        };
        let fits = |key, text: &str| match key {
            keys::AXIS => game.schema.takes(text, ""),
            keys::SLOT => Slot::from_typed(text).is_none_or(has),
            // Each game has its own words for the traits of monsters.
            keys::TRAIT => false,
            keys::OUTFIT_SPELL => game.has_spells,
            _ => match Goal::from_typed(text) {
                Some(Goal::Win) => has_fights(&game.schema),
                Some(Goal::Failure | Goal::Effect) => game.has_spells,
                _ => true,
            },
        };
        let of_one_game = [
            keys::AXIS,
            keys::SLOT,
            keys::TRAIT,
            keys::COMPARED_BY,
            keys::MEASURE,
            keys::RANKED_BY,
            keys::IMPROVED_BY,
            keys::OUTFIT_SPELL,
        ];
        for key in of_one_game {
            if self.options.filled(key).is_some_and(|text| !fits(key, text)) {
                self.aside.put(&mut self.options, &paths(&[key]), ("", old.id));
            }
        }
        for key in of_one_game {
            if self.options.filled(key).is_none() {
                self.aside.bring_back(&mut self.options, &paths(&[key]), ("", game.id));
            }
        }
    }

    /// The choices that the player made and that this game does not offer, such as a race that it
    /// lacks. Each is a path with its text. The game's default stands in for them.
    pub fn not_offered(&self) -> impl Iterator<Item = (&str, &str)> {
        let schema = &self.shared_game().schema;
        let is_missed = move |kept: &&Kept| {
            let is_a_list = matches!(schema.resolve(&kept.path), Ok((_, Kind::List(_))));
            kept.is_for_any_game()
                && schema.takes(&kept.path, "")
                && schema.trail(&kept.path).role() != FieldRole::Action
                && (is_a_list || self.shared.filled(&kept.path).is_none())
        };
        self.aside.0.iter().filter(is_missed).map(|kept| (kept.path.as_str(), kept.text.as_str()))
    }
}

impl Kept {
    fn is_for_any_game(&self) -> bool {
        self.setup.is_empty() && self.owner.is_empty()
    }
}

/// Whether the game works out whole fights.
pub(crate) fn has_fights(game: &Schema) -> bool {
    game.path_of(&[FieldRole::Fight]).is_some()
}

/// Whether the game knows where in the dungeon the hero is.
pub(crate) fn has_depths(game: &Schema) -> bool {
    game.path_of(&[FieldRole::Hero, FieldRole::Depth]).is_some()
}

/// Whether a hero of one game can be taken to the other.
pub fn shares_heroes(one: &Listing, other: &Listing) -> bool {
    one.schema.path_of(&[FieldRole::Hero]) == other.schema.path_of(&[FieldRole::Hero])
}

/// Returns what `game` takes of `params` and of what was waiting for such a game, and puts aside
/// the rest. Where two values are for one field, the newer wins, unless they are parts of a list.
fn moved(params: &Params, game: &Schema, aside: &mut Aside, setup: &str) -> Params {
    let waiting = aside.take((setup, ""), &|_| true);
    let waiting = waiting.iter().map(|kept| (kept.path.as_str(), kept.text.as_str()));
    let mut moved = params.only(&|path| path == GAME.key || tags::is_one(path));
    for (path, text) in waiting.chain(params.iter().filter(|(path, _)| !tags::is_one(path))) {
        let [taken, left] = game.sift(path, text);
        left.iter().for_each(|left| aside.push((setup, ""), path, left));
        let is_a_list = matches!(game.resolve(path), Ok((_, Kind::List(Kind::Choice { .. }))));
        match (moved.filled(path), taken) {
            (Some(earlier), Some(taken)) if is_a_list => {
                moved.set(path, &[earlier, &taken].join(","))
            }
            (_, Some(taken)) => moved.set(path, &taken),
            (_, None) => {}
        }
    }
    moved
}
