//! Reading text that is copied from any game in the list.

use hitdice_dice::pace;
use hitdice_format::Problem;
use hitdice_format::scenario::GAME;
pub use hitdice_paste::{MOST_PASTED_BYTES, Open, Packed, Pasted, text};

use crate::games::{self, ALL, DIALECTS, Game, Listing};

/// The games that a text's own wording fits best, such as dNetHack and its forks for a status line
/// with damage reduction. There are none if it says nothing of its game.
pub fn games_of(text: &str) -> Vec<&'static Listing> {
    pace::finish(paced_games_of(text))
}

async fn paced_games_of(text: &str) -> Vec<&'static Listing> {
    if hitdice_paste::check_size(text.as_bytes()).is_err() {
        return Vec::new();
    }
    hitdice_paste::paced_games_of(&ALL.iter().zip(&DIALECTS).collect::<Vec<_>>(), text).await
}

/// The game that a text's own wording points to, if it points to one. Of several it is the first,
/// unless that is the game which would be assumed anyway.
pub fn game_of(text: &str) -> Option<&'static Listing> {
    match games_of(text)[..] {
        [first, _, ..] if *first == ALL[0] => None,
        ref games => games.first().copied(),
    }
}

/// Reads text that was copied from the screens of `game`, or a dumplog.
pub fn parse(game: Game, text: &str) -> Result<Pasted, Problem> {
    pace::finish(paced_parse(game, text))
}

/// Like [`parse`], but [pauses](pace) about every millisecond.
pub async fn paced_parse(game: Game, text: &str) -> Result<Pasted, Problem> {
    hitdice_paste::check_size(text.as_bytes())?;
    let screens = games::screens(game).ok_or_else(|| {
        let name = game.listing.name;
        Problem::new(GAME.key, format!("Text from {name} cannot be read."))
    })?;
    let dialect = &DIALECTS[games::place(game.listing)];
    Ok(hitdice_paste::paced_read(game.listing, dialect, screens, text).await)
}

/// Tells a player of `game` which screens to paste.
pub fn hint(game: Game) -> &'static str {
    games::screens(game).map_or("", |screens| screens.hint())
}

/// The slot in which the armor or jewelry called `name` is worn, such as `helm` or `ring`.
pub fn slot_of(game: Game, name: &str) -> Option<&'static str> {
    let lexicon = games::screens(game)?.lexicon();
    lexicon.jewel(name).map(|(_, slot)| slot).or_else(|| lexicon.called(name).first()?.slot)
}

/// The game to read a text as for a player who has `in_use` open, and whether the text itself settles
/// that. Among games that fit equally well, theirs is preferred.
pub fn game_for(text: &str, in_use: &Listing) -> (&'static Listing, bool) {
    pace::finish(paced_game_for(text, in_use))
}

/// Like [`game_for`], but [pauses](pace) about every millisecond.
pub async fn paced_game_for(text: &str, in_use: &Listing) -> (&'static Listing, bool) {
    let mut games = paced_games_of(text).await;
    let is_told = games.len() == 1;
    let has_own_words = |game: &Listing| !DIALECTS[games::place(game)].phrases.is_empty();
    if games.is_empty() {
        games.extend(ALL.iter().filter(|game| !DIALECTS[games::place(game)].roles.is_empty()));
    } else if !has_own_words(in_use) && games.iter().any(|it| Some(it.id) == in_use.counterpart) {
        // The described MUD has the screens of ROM.
        return (&ALL[games::place(in_use)], true);
    }
    (games.iter().find(|game| **game == in_use).unwrap_or(&games[0]), is_told)
}
