//! Whose hero is shown, and which heroes are the visitor's own.
//!
//! The visitor has one hero for each game: the last that they pasted, opened or edited as theirs.
//! A link, an example or a row of a table can show another without replacing it.

use hitdice_combat::games::Listing;
use hitdice_combat::study::hero_in;
use hitdice_combat::update::are_different;
use hitdice_combat::{InGame, Params};
use hitdice_format::named;
use hitdice_format::scenario::FieldRole;

named! {
    /// Whose the hero of the shared scenario is.
    pub enum Whose {
        /// The visitor's. Edits of it are kept.
        Own = "own",
        /// The visitor's from another game. Their hero for this game is someone else.
        Visiting = "visiting",
        /// An example's. A visitor who has no hero yet makes it theirs by editing it.
        Example = "example",
        /// That of whoever made the link. It becomes the visitor's only if they ask for that.
        Link = "link",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Owner {
    pub whose: Whose,
    /// The hero as they really are, while a table's row or a link's weapon is tried on them.
    pub real: Option<Params>,
    /// Whose hero has been put aside for a game that cannot take it, such as a MUD.
    pub away: Option<Whose>,
    /// The visitor's hero for each game in which they have one. The latest is last.
    pub heroes: Vec<Params>,
}

impl Owner {
    pub fn new(whose: Whose, heroes: &[Params]) -> Self {
        Self { whose, real: None, away: None, heroes: heroes.to_vec() }
    }

    pub fn hero_for(&self, game: &Listing) -> Option<&Params> {
        self.heroes.iter().find(|hero| hero.is_in(game))
    }

    /// The visitor's hero for the game that `shown` is in.
    pub fn in_place_of(&self, shown: &Params) -> Option<&Params> {
        self.hero_for(shown.game().ok()?)
    }

    /// Takes note that a whole hero has been put in.
    pub fn replace(&mut self, hero: &Params, whose: Whose) {
        (self.whose, self.real) = (whose, None);
        if whose == Whose::Own {
            self.keep(hero);
        }
    }

    /// Takes note that the visitor has edited the hero from `before` to `now`.
    pub fn edit(&mut self, before: &Params, now: &Params) {
        let Ok(game) = now.game() else { return };
        if before == now {
            return;
        }
        // What is only being tried stays out of the real hero. The edit itself goes in.
        if let Some(real) = self.real.as_mut().filter(|real| real.is_in(game)) {
            for (path, _) in now.changes_from(before).iter() {
                let part = part_of(game, path);
                real.remove(part);
                *real = real.with(now.only(&|it| part_of(game, it) == part).iter());
            }
            *real = hero_in(&game.schema, real);
        }
        self.real.take_if(|real| real == now);
        if self.whose == Whose::Example && self.hero_for(game).is_none() {
            self.whose = Whose::Own;
        }
        if self.whose == Whose::Own {
            // A trial that began in another game has no say in what is kept for this one.
            let real = self.real.clone().filter(|real| real.is_in(game));
            self.keep(real.as_ref().unwrap_or(now));
        }
    }

    /// Takes note that the hero has changed from `before` to `now` only to be looked at.
    pub fn try_out(&mut self, before: &Params, now: &Params) {
        self.real =
            Some(self.real.take().unwrap_or_else(|| before.clone())).filter(|real| real != now);
    }

    /// Takes note that `hero` has arrived in their game from another, or from an earlier visit.
    pub fn arrive(&mut self, hero: &Params) {
        let is_another = |own| hero.game().is_ok_and(|game| are_different(&game.schema, own, hero));
        if matches!(self.whose, Whose::Own | Whose::Visiting) {
            self.whose = if self.in_place_of(hero).is_some_and(is_another) {
                Whose::Visiting
            } else {
                Whose::Own
            };
        }
    }

    /// Makes `hero` the visitor's hero for its game.
    pub fn keep(&mut self, hero: &Params) {
        self.heroes.retain(|known| known.game() != hero.game());
        self.heroes.push(hero.clone());
    }
}

/// The part of a hero that an edit of `path` settles: a whole item or list, or else the one field.
fn part_of<'a>(game: &Listing, path: &'a str) -> &'a str {
    let roles: Vec<_> = game.schema.trail(path).roles().collect();
    let keys = match roles[..] {
        [FieldRole::Hero, FieldRole::Skills, ..] => 3,
        [FieldRole::Hero | FieldRole::Target, ..] => 2,
        _ => 1,
    };
    path.match_indices('.').nth(keys - 1).map_or(path, |(end, _)| &path[..end])
}
