//! Where the forms of several games keep a skill and a piece of armor.

use hitdice_format::names;
use hitdice_format::scenario::{MOST_ENTRIES, join};

/// The path of one of the hero's skills.
pub fn skill_path(skill: &str) -> String {
    join("hero.skills", &names::fold(skill))
}

/// Every place in the list of what `wearer` wears.
pub fn worn_paths(wearer: &str) -> Vec<String> {
    (0..MOST_ENTRIES).map(|place| format!("{wearer}.worn.{place}")).collect()
}

/// The list of what the hero wears.
pub const HERO_WORN: &str = "hero.worn";
