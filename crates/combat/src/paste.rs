//! Reading text that is copied from any game in the list.

use hitdice_format::Problem;
use hitdice_format::scenario::GAME;
pub use hitdice_paste::{MOST_PASTED_BYTES, Open, Pasted, text};

use crate::games::{self, GAMES, Game, Listing};

/// The game that a text's own wording points to, if it points to one.
pub fn game_of(text: &str) -> Option<&'static Listing> {
    hitdice_paste::game_of(GAMES, text)
}

/// Reads text that was copied from the screens of `game`, or a dumplog.
pub fn parse(game: Game, text: &str) -> Result<Pasted, Problem> {
    hitdice_paste::check_size(text.as_bytes())?;
    let screens = games::screens(game).ok_or_else(|| {
        let name = game.listing.name;
        let message =
            format!("Text from {name} cannot be read: only NetHack's and its variants' can.");
        Problem::new(GAME.key, message)
    })?;
    Ok(hitdice_paste::read(game.listing, screens, text))
}

/// The slot in which the piece of armor called `name` is worn, such as `helm`.
pub fn slot_of(game: Game, name: &str) -> Option<&'static str> {
    games::screens(game)?.lexicon().called(name).first()?.slot
}
