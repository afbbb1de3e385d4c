//! The hero of a study as one thing, which is taken out or replaced whole.

use hitdice_format::Arrange;
use hitdice_format::Problem;
use hitdice_format::scenario::{FieldRole, GAME, NAME, Params, Schema, join};
use hitdice_game::Listing;

use super::aside::Kept;
use super::{Study, shares_heroes, tags};

/// The part of what was `said` that is the hero, with their game and tags. It is in a standard
/// form, so two heroes are equal if they mean the same: sorted, and with nothing that is empty.
pub fn hero_in(schema: &Schema, said: &Params) -> Params {
    let is_named_nothing = |path: &str| {
        let name = path.rsplit_once('.').map(|(item, _)| join(item, NAME.key));
        name.is_some_and(|name| said.get(&name).is_some() && said.filled(&name).is_none())
    };
    let counts = |path: &str| {
        schema.is_the_heros(path) && said.filled(path).is_some() && !is_named_nothing(path)
    };
    let mut fields: Vec<_> = said.iter().filter(|(path, _)| counts(path)).collect();
    fields.arrange_by_key(|&(path, _)| (path != GAME.key, path));
    Params::default().with(fields)
}

/// Fails if one of the hero's fields has a value that the game does not take.
pub fn check_hero(schema: &Schema, hero: &Params) -> Result<(), Problem> {
    schema.check(&tags::removed_from(hero).to_json(schema)?).map(drop)
}

/// Returns `said` with all of its hero marked as [an example's](tags::FROM_EXAMPLE).
pub fn as_an_example(schema: &Schema, said: &Params) -> Params {
    let fields =
        said.only(&|path| schema.is_the_heros(path) && path != GAME.key && !tags::is_one(path));
    let paths: Vec<_> = fields.iter().map(|(path, _)| path).collect();
    said.with([(tags::FROM_EXAMPLE, &*paths.join(","))])
}

/// The set-up that a game opens on. If its hero wears anything, that gives their AC.
pub fn example(game: &Listing) -> Params {
    let mut said = Params::default().with([(GAME.key, game.id)]).with(game.example.iter().copied());
    let worn = game.schema.path_of(&[FieldRole::Hero, FieldRole::Worn]);
    if worn.is_some_and(|worn| said.has_within(&worn)) {
        said.set(tags::FROM_GEAR, "on");
    }
    as_an_example(&game.schema, &said)
}

impl Study {
    /// The hero of the shared scenario.
    pub fn shared_hero(&self) -> Params {
        hero_in(&self.shared_game().schema, &self.shared)
    }

    /// The hero of the selected set-up.
    pub fn hero(&self) -> Params {
        hero_in(&self.games()[self.in_hand].schema, &self.said(self.in_hand))
    }

    /// Whether a hero who is put in now is for the selected set-up alone.
    pub fn keeps_its_hero_apart(&self, alone: bool) -> bool {
        let setup = &self.setups[self.in_hand];
        self.setups.len() > 1
            && (alone || setup.has_its_own_hero() || setup.changes.get(GAME.key).is_some())
    }

    /// Replaces the whole hero, and moves to their game. The target and the settings stay, and so
    /// does any other set-up's own hero.
    pub fn put_hero(&mut self, hero: &Params, alone: bool) {
        let (game, is_apart) = (self.game_of(hero), self.keeps_its_hero_apart(alone));
        let heroes: Vec<_> =
            (0..self.setups.len()).map(|place| hero_in(&game.schema, &self.said(place))).collect();
        self.choose_game(game, is_apart);
        if is_apart {
            return self.put_own_hero(self.in_hand, hero);
        }
        self.put_shared_hero(hero);
        let changes = &mut self.setups[self.in_hand].changes;
        *changes = changes.only(&|path| !game.schema.is_the_heros(path));
        for (place, own) in heroes.iter().enumerate() {
            if self.setups[place].has_its_own_hero() {
                self.put_own_hero(place, own);
            }
        }
        self.forget_the_old_hero(game);
    }

    /// Replaces the hero of the shared scenario by one of the same game, and leaves all else.
    pub fn put_shared_hero(&mut self, hero: &Params) {
        let schema = &self.shared_game().schema;
        self.shared = hero.with(self.shared.only(&|path| !schema.is_the_heros(path)).iter());
    }

    /// Makes sure that nothing which was put aside for the old hero comes back to the new one. The
    /// hero of a game of another kind, such as a MUD's, is not the one who was replaced.
    fn forget_the_old_hero(&mut self, game: &Listing) {
        let (kin, strangers): (Vec<_>, Vec<_>) =
            self.list.0.iter().partition(|other| shares_heroes(game, other));
        let is_a_strangers_tag = |owner: &str| {
            strangers
                .iter()
                .any(|other| other.schema.path_of(&[FieldRole::Hero]).as_deref() == Some(owner))
        };
        self.aside.0.retain(|Kept { owner, path, text, .. }| match tags::is_one(path) {
            true => is_a_strangers_tag(owner),
            false => {
                !game.schema.is_the_heros(path) || !kin.iter().any(|it| it.schema.takes(path, text))
            }
        });
    }

    /// Gives one set-up its own hero, by overriding every field of the shared one.
    fn put_own_hero(&mut self, place: usize, hero: &Params) {
        let (game, shared) = (self.game_of(hero), self.shared_game());
        let changes = &mut self.setups[place].changes;
        *changes = changes.only(&|path| !game.schema.is_the_heros(path));
        if game != shared {
            changes.set(GAME.key, game.id);
        }
        let inherited = hero_in(&game.schema, &self.shared_for(place));
        let blanks = inherited.iter().map(|(path, _)| (path, "")).chain([(tags::CHARACTER, "")]);
        let own = blanks.chain(hero.iter()).filter(|(path, _)| *path != GAME.key);
        self.setups[place].changes = self.setups[place].changes.with(own);
    }
}
