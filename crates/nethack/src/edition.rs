//! One edition of the game: who its heroes can be, how much of it is worked out, and its rules.

use hitdice_format::{Named, Set};

use crate::rules::RuleSet;
use crate::tables::Tables;
use crate::vocabulary::{Action, Skill};

pub struct Edition {
    pub heroes: Heroes,
    pub coverage: EditionCoverage,
    pub rules: RuleSet,
    /// Whose places it has, if who is met in them is worked out.
    pub dungeon: Option<Dungeon>,
    /// What a weapon's table for a wiki takes for granted in this edition alone, a sentence each.
    pub assumed_in_tables: &'static [&'static str],
}

/// Names an edition's places. It holds none of their tables, so that no first answer links those in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dungeon {
    V3_6_7,
    V5_0_0,
}

/// What a hero can be in an edition. The enums of the vocabulary have the words of all editions.
pub struct Heroes {
    pub roles: &'static [&'static str],
    pub races: &'static [&'static str],
    pub alignments: &'static [&'static str],
    pub skills: &'static [Skill],
    /// Whether a hero cannot wield their own bane, or silver if they hate it.
    pub drop_their_banes: bool,
}

/// How much of an edition is worked out. These are facts about hitdice, and not about the game.
pub struct EditionCoverage {
    /// The actions that are worked out.
    pub actions: &'static [Action],
    /// Whether a polymorphed hero is worked out.
    pub forms: bool,
    /// Whether the chance that a corpse gives each intrinsic is worked out.
    pub corpses: bool,
    /// Whether the gear that monsters are generated with is worked out.
    pub gear: bool,
    /// Whether wishes are worked out.
    pub wishes: bool,
    /// Whether the figures from fights that were played in the unmodified NetHack are quoted for it.
    pub real_play: bool,
}

impl Heroes {
    /// Fails unless the tables have just these roles, races and skills.
    pub fn check(&self, tables: &Tables) -> Result<(), String> {
        let is_listed_once =
            |name: &&str| tables.roles().filter(|role| role.name() == *name).count() == 1;
        if tables.roles().count() != self.roles.len() || !self.roles.iter().all(is_listed_once) {
            return Err("roles.json must list each of the edition's roles once".to_owned());
        }
        if !tables.races().map(Named::name).eq(self.races.iter().copied()) {
            return Err("races.json must list the edition's races, in their order".to_owned());
        }
        if tables.skills() != self.skills.iter().copied().collect::<Set<_>>() {
            return Err(
                "the roles and weapons must use the edition's skills, and no others".to_owned()
            );
        }
        Ok(())
    }
}
