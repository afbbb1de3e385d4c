//! Fields that are given for one thing, and mean nothing for another.

use hitdice_format::names::fold;
use hitdice_format::scenario::Params;

/// Fields whose owner has just changed, such as a troll's hit points when another monster is
/// picked. Their values are put aside for the old owner, and any that were put aside for the new
/// one come back.
pub struct Belonging {
    /// The paths of the fields, or of groups of them.
    pub paths: Vec<String>,
    /// A word for the old owner. If it is `None`, the values stay unless the new owner has its own.
    pub was: Option<String>,
    /// A word for the new owner.
    pub is: String,
}

impl Belonging {
    /// The fields at `paths` belong to whatever is named at `owner`. Returns `None` if that name is
    /// the same before and after.
    pub fn to_the_name(
        owner: &str,
        paths: Vec<String>,
        before: &Params,
        after: &Params,
    ) -> Option<Self> {
        let [was, is] = [before, after].map(|params| params.filled(owner).map(fold));
        (was != is).then(|| Self { paths, was, is: is.unwrap_or_default() })
    }
}
