//! The paths of skills and worn armor, which are the same in all of these games.

use hitdice_format::names;
use hitdice_format::scenario::{MOST_ENTRIES, join};

/// The path of one of the hero's skills.
pub fn skill_path(skill: &str) -> String {
    join("hero.skills", &names::fold(skill))
}

/// Returns the path of every possible entry in `wearer`'s list of worn armor.
pub fn worn_paths(wearer: &str) -> Vec<String> {
    (0..MOST_ENTRIES).map(|place| format!("{wearer}.worn.{place}")).collect()
}

/// The list of what the hero wears.
pub const HERO_WORN: &str = "hero.worn";
