//! Tells which game a text is from.

use hitdice_dice::pace;
use hitdice_game::{Dialect, Listing};

use crate::hero::{Introduction, status};
use crate::text;
use hitdice_format::item::LONGEST_LINE;

/// The games among `games` that a text's own wording fits best, in their order. There are none if
/// it says nothing of its game.
pub fn games_of<'a>(games: &[(&'a Listing, &Dialect)], text: &str) -> Vec<&'a Listing> {
    pace::finish(paced_games_of(games, text))
}

/// Like [`games_of`], but [pauses](pace) about every millisecond.
pub async fn paced_games_of<'a>(games: &[(&'a Listing, &Dialect)], text: &str) -> Vec<&'a Listing> {
    let mut lines = text::lines(text).await;
    lines.retain(|line| line.len() <= LONGEST_LINE);
    // A phrase that starts with a space must also be found at the start of a line.
    let text = format!(" {}", lines.join("\n ")).to_ascii_lowercase();

    let telling = games.iter().flat_map(|(game, dialect)| {
        let signs = game.signs.map_or(&[][..], |signs| signs.0);
        signs.iter().chain(dialect.phrases.iter().copied().flatten()).chain(dialect.foreign_phrases)
    });
    let found = text::found(&text, telling.copied()).await;

    // A variant's name often contains its parent's, as `notdnethack` contains `dnethack`. Variants
    // are listed after their parents, so the last match is taken.
    let is_named = |game: &Listing| {
        game.signs.is_some_and(|signs| signs.0.iter().any(|sign| found.contains(sign)))
    };
    if let Some(&(game, _)) = games.iter().rfind(|(game, _)| is_named(game)) {
        return vec![game];
    }

    // The last introduction and the last status line count.
    let (mut introduction, mut heading) = (None, None);
    let mut meter = pace::Meter::new(4 * text::LINES_BETWEEN_PAUSES);
    for (line, lower) in lines.iter().rev().zip(text.lines().rev()) {
        introduction = introduction.or_else(|| Introduction::of(line));
        heading = heading.or_else(|| status::heading(lower));
        meter.add(1).await;
    }
    // The title of a polymorphed hero is a species, which may be spelled like a rank.
    let heading = heading.filter(|_| !text.contains(" hd:"));
    let clues = |dialect: &Dialect| {
        let phrases = dialect.phrases.iter().copied().flatten();
        let who = introduction.as_ref().and_then(|it| dialect.role_ending(&it.race_and_role));
        let mut titles = heading.into_iter().flat_map(status::names_and_titles);
        phrases.filter(|&phrase| found.contains(phrase)).count()
            + usize::from(who.is_some())
            + usize::from(who.is_some_and(|(race, _)| dialect.race_ending(race).is_some()))
            + usize::from(titles.any(|(_, title)| !dialect.ranks_called(title).is_empty()))
    };
    // Between games with as many clues, one is less likely if the text has words that it never
    // prints. That holds only for a real screen, since players type any game's words from habit.
    let may_print = |dialect: &Dialect| {
        heading.is_none() || !dialect.foreign_phrases.iter().any(|it| found.contains(it))
    };
    let readable = games.iter().filter(|(game, _)| game.signs.is_some());
    // A game without roles has screens of another kind, so it is in the running only with a clue.
    let scores: Vec<_> = (readable.map(|&(game, dialect)| (game, dialect, clues(dialect))))
        .filter(|(_, dialect, clues)| *clues > 0 || !dialect.roles.is_empty())
        .map(|(game, dialect, clues)| (game, (clues, may_print(dialect))))
        .collect();
    let best = scores.iter().map(|&(_, score)| score).max();
    let is_best = |&&(_, score): &&(&Listing, _)| Some(score) == best;
    match scores.iter().all(|score| is_best(&score)) {
        true => Vec::new(),
        false => scores.iter().filter(is_best).map(|&(game, _)| game).collect(),
    }
}
