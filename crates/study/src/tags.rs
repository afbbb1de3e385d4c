//! What a study knows about a hero besides the fields of a scenario.
//!
//! Tags are kept among the hero's parameters, so they are saved, replaced and overridden together
//! with those. They are taken out before a scenario is worked out.

use hitdice_format::scenario::Params;

/// The weapons in the hero's [pack](crate::pack), with their ammunition and gems.
pub const CARRIED: &str = "carried";

/// The wands in it.
pub const WANDS: &str = "wands";

/// The armor in it.
pub const WARDROBE: &str = "wardrobe";

/// The rings, amulets and lenses in it.
pub const JEWELS: &str = "jewels";

/// The spells that the hero knows.
pub const SPELLS: &str = "spells";

/// The tags that make up the pack.
pub const PACK: [&str; 5] = [CARRIED, WANDS, WARDROBE, JEWELS, SPELLS];

/// The character's name.
pub const CHARACTER: &str = "character";

/// Whether the game fills in what the action needs. An edit that makes a suggestion necessary
/// switches this on. Without it a link or a script gets just what it says.
pub const SUGGEST: &str = "suggest";

/// The paths whose values came with an example hero, and which the player has not touched.
pub const FROM_EXAMPLE: &str = "example";

/// Whether the gear gives the figures that the player has not, such as AC. Putting something on
/// switches this on. Without it a link or a script gets the defaults of a scenario.
pub const FROM_GEAR: &str = hitdice_game::page::FROM_GEAR;

pub(crate) const ALL: [&str; 9] =
    [CARRIED, WANDS, WARDROBE, JEWELS, SPELLS, CHARACTER, SUGGEST, FROM_EXAMPLE, FROM_GEAR];

/// Whether `path` is a tag, and not a field.
pub fn is_one(path: &str) -> bool {
    ALL.contains(&path)
}

/// The fields among `said`, without its tags.
pub fn removed_from(said: &Params) -> Params {
    said.only(&|path| !is_one(path))
}
