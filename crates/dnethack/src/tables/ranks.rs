//! A rank for each of some skills, such as a hero's own or the caps of a role.

use std::fmt;

use hitdice_format::Named;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::vocabulary::{Rank, Skill};

#[derive(Clone)]
pub struct Ranks([Option<Rank>; Skill::ALL.len()]);

impl Ranks {
    pub fn get(&self, skill: Skill) -> Option<Rank> {
        self.0[skill.index()]
    }

    pub fn insert(&mut self, skill: Skill, rank: Rank) {
        self.0[skill.index()] = Some(rank);
    }
}

impl Default for Ranks {
    fn default() -> Self {
        Self([None; Skill::ALL.len()])
    }
}

impl Extend<(Skill, Rank)> for Ranks {
    fn extend<I: IntoIterator<Item = (Skill, Rank)>>(&mut self, ranks: I) {
        ranks.into_iter().for_each(|(skill, rank)| self.insert(skill, rank));
    }
}

impl<'de> Visitor<'de> for Ranks {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a rank for each skill")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut entries: M) -> Result<Self, M::Error> {
        while let Some((skill, rank)) = entries.next_entry()? {
            self.insert(skill, rank);
        }
        Ok(self)
    }
}

impl<'de> Deserialize<'de> for Ranks {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self::default())
    }
}
