//! Reading text copied from a game: status lines, the inventory, `#enhance`, `^X` and spells.
//!
//! Each line is recognized by its own wording, so screens can be pasted in any order, whole or in
//! part. A game supports pasting by listing its names in a [`Lexicon`](hitdice_game::Lexicon),
//! and its wording in a [`Dialect`].
//!
//! `text` and `wrapping` make plain lines. `reader` follows the headings that `furniture` finds, and
//! hands each other line to `hero`, `inventory` or `spells`. A game whose screens are of another kind,
//! such as a MUD, reads the plain lines itself.

#![warn(missing_docs)]

mod extent;
mod furniture;
mod game;
mod hero;
mod inventory;
mod pasted;
mod reader;
mod spells;
mod text;
mod wrapping;

use hitdice_dice::pace;
use hitdice_format::Problem;
use hitdice_format::item::LONGEST_LINE;
use hitdice_format::scenario::GAME;
use hitdice_game::{Dialect, Listing, Reading, Screens};

pub use game::{games_of, paced_games_of};
pub use pasted::{Open, Packed, Pasted};
use reader::Reader;

/// The appearances of some base items of artifacts that are in neither the weapon nor the armor
/// table. Each pair is an appearance and the item's real name.
const OTHER_LOOKS: [(&str, &str); 5] = [
    ("glass orb", "crystal ball"),
    ("looking glass", "mirror"),
    ("key", "skeleton key"),
    ("whistle", "magic whistle"),
    ("candle", "magic candle"),
];

/// The most text that is read at once.
pub const MOST_PASTED_BYTES: usize = 1024 * 1024;

/// The bytes of a file as text to read.
pub fn text(bytes: &[u8]) -> Result<&str, Problem> {
    check_size(bytes)?;
    str::from_utf8(bytes).map_err(|_| Problem::new("", "This is not UTF-8 text. Save it as UTF-8."))
}

/// Refuses more than [`MOST_PASTED_BYTES`].
pub fn check_size(bytes: &[u8]) -> Result<(), Problem> {
    if bytes.len() <= MOST_PASTED_BYTES {
        return Ok(());
    }
    let message = "Pasted text may be at most 1 MiB. Paste only the screens about your hero.";
    Err(Problem::new("", message))
}

/// Reads text that was copied from the `screens` of `game`, or a dumplog. The caller must first
/// check its size with [`check_size`].
pub fn read(
    game: &Listing,
    dialect: &Dialect,
    screens: &'static dyn Screens,
    text: &str,
) -> Pasted {
    pace::finish(paced_read(game, dialect, screens, text))
}

/// Like [`read`], but [pauses](pace) about every millisecond.
pub async fn paced_read(
    game: &Listing,
    dialect: &Dialect,
    screens: &'static dyn Screens,
    text: &str,
) -> Pasted {
    let lines = text::lines(text).await;
    if let Some(Reading { fields, settles, name, notes, unread }) = screens.read(&lines) {
        let scenario = fields.with([(GAME.key, game.id)]).to_json(&game.schema).unwrap_or_default();
        return Pasted { scenario, settles, name, notes, unread, ..Pasted::default() };
    }
    let mut lexicon = screens.lexicon();
    OTHER_LOOKS.iter().for_each(|(look, name)| lexicon.add_look(look, name));
    let mut reader = Reader::new(game, dialect, &lexicon);
    let (mut unread, mut meter) = (Vec::new(), pace::Meter::new(text::LINES_BETWEEN_PAUSES));
    for line in wrapping::joined(&lexicon, lines).await {
        if line.len() > LONGEST_LINE || !reader.read(&line) {
            unread.push(line);
        }
        meter.add(1).await;
    }
    Pasted { unread, ..reader.finish() }
}
