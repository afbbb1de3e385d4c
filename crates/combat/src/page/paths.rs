//! Where the forms of several games keep a skill and a piece of armor.

use crate::names;
use crate::scenario::MOST_ENTRIES;
use crate::scenario::field::join;

pub(crate) fn skill_path(skill: &str) -> String {
    join("hero.skills", &names::fold(skill))
}

/// Every place in the list of what `wearer` wears.
pub(crate) fn worn_paths(wearer: &str) -> Vec<String> {
    (0..MOST_ENTRIES).map(|place| format!("{wearer}.worn.{place}")).collect()
}
