//! How far a hero can raise their skills and attributes.

use hitdice_format::Named;
use hitdice_format::scenario::{Params, Strength, join};

use crate::fields::{ANY_HERO, DEXTERITY, INTELLIGENCE, STRENGTH, WISDOM};
use crate::paths::skill_path;

/// The changes that raise each named skill to its cap. A rank that `params` give is never lowered,
/// since a god's gift can lift a restriction.
pub fn trained<Rank: Named + Ord>(
    params: &Params,
    caps: impl Iterator<Item = (&'static str, Rank)>,
) -> Params {
    let mut changes = Params::default();
    for (skill, cap) in caps {
        let path = skill_path(skill);
        if params.filled(&path).and_then(Rank::from_typed).is_none_or(|rank| rank < cap) {
            changes.set(&path, cap.name());
        }
    }
    changes
}

/// The most that a race can have of each attribute that bears on an attack, without magic gear.
pub struct Limits {
    /// Its strength.
    pub strength: Strength,
    /// Its intelligence.
    pub intelligence: i32,
    /// Its wisdom.
    pub wisdom: i32,
    /// Its dexterity.
    pub dexterity: i32,
}

impl Limits {
    /// Whether `text` is within them. It is, if `path` is no attribute of the hero's.
    pub fn allow(&self, path: &str, text: &str) -> bool {
        let is = |key| path == join(ANY_HERO.key, key);
        if is(STRENGTH.key) {
            return Strength::parse(text).is_none_or(|strength| strength <= self.strength);
        }
        let others = [
            (INTELLIGENCE.key, self.intelligence),
            (WISDOM.key, self.wisdom),
            (DEXTERITY.key, self.dexterity),
        ];
        !others.iter().any(|&(key, most)| is(key) && text.parse().is_ok_and(|it: i32| it > most))
    }
}
