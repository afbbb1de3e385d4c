//! The mobs of a MUD's area file.

pub use hitdice_format::area::{Area, AreaFault, MOST_AREA_BYTES, Mob};

use crate::games::{self, Family, Game, Listing};

/// Whether a game's mobs can come from an area file. Asking this links no reader in.
pub fn is_read_in(game: &Listing) -> bool {
    Family::of(game) == Family::Mud
}

/// The game that an area file is for, unless the player is already in another that reads them.
pub fn usual_game() -> &'static Listing {
    games::find("rom-2.4").expect("ROM is in the list of games")
}

/// Whether a file with this name, and text that starts so, is meant as an area.
pub fn is_a_file(name: &str, start: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".are") || start.starts_with("#AREA")
}

/// Reads an area file. It is `None` if the game has no such files.
pub fn read(game: Game, file: &[u8]) -> Option<Area> {
    Some(games::roster(game).areas()?.read(file))
}

/// Like [`read`], but [pauses](crate::pace) about every millisecond.
pub async fn read_paced(game: Game, file: &[u8]) -> Option<Area> {
    Some(games::roster(game).areas()?.read_paced(file).await)
}
