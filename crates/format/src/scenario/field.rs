//! Describes the fields of a scenario as data. The same declaration is used to validate JSON, to
//! parse a link's parameter, and to build the form's control.

use super::typed::{Integer, Name, Typed};
use super::{FieldRole, Improvement, Sweep};
use crate::{Problem, names};

/// One field, of any type. A game declares each as a [`Typed`] field, and reads it by that.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// Its key in JSON, and its part of a dotted path.
    pub key: &'static str,
    /// The label of its control.
    pub label: &'static str,
    /// What it holds.
    pub kind: Kind,
    /// Its meaning in a fight, by which game-independent code finds it.
    pub role: FieldRole,
    /// The range of values that a sweep covers by default.
    pub sweep: Sweep,
    /// What a player can do to better it.
    pub improvement: Improvement,
    /// What a sentence calls it, if its key will not do: `hit points` for `hp`.
    pub noun: Option<&'static str>,
}

/// What a field holds.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// A whole number.
    Integer {
        /// The least that it can be.
        min: i32,
        /// The most that it can be.
        max: i32,
        /// The default value. If it is `None`, the game works one out from the other fields.
        default: Option<i32>,
    },
    /// Yes or no. It is no if it is not given.
    Flag,
    /// One of a few words.
    Choice {
        /// The words.
        options: &'static [&'static str],
        /// The one that is taken if none is given.
        default: &'static str,
    },
    /// A [`Strength`](super::Strength).
    Strength,
    /// Something that the game looks up in its tables.
    Name,
    /// An object with these fields.
    Group(&'static [Field]),
    /// A list with entries of this kind.
    List(&'static Kind),
    /// Names that the game looks up, each with a value.
    Map {
        /// The names that this game accepts. If a scenario for another game uses one that its own
        /// game lacks, the entry is ignored with a note and is not an error.
        known: &'static [&'static str],
        /// What each name's value is.
        entry: &'static Kind,
    },
}

/// The version of the format that a scenario is written in.
pub const VERSION: Typed<Integer> =
    Typed::integer("version", "Version", 1..=1, 1).in_role(FieldRole::Setting);

/// The id of a scenario's game.
pub const GAME: Typed<Name> = Typed::name("game", "Game");

/// The name of an item or a monster. In parameters, the path of its group is short for this field,
/// so `weapon` means `weapon.name`.
pub const NAME: Typed<Name> = Typed::name("name", "Name").in_role(FieldRole::Name);

/// What a target's level can be in place of a number: the level that it is met at.
pub const MET: &str = "met";

impl Field {
    /// The flag that [`MET`] in this field switches on, if this is a level that takes that word.
    /// `group` is the fields that it is among.
    pub fn flag_for_met(&self, group: &'static [Self]) -> Option<&'static Self> {
        let flag = group.iter().find(|other| other.role == FieldRole::MetAtDepth);
        flag.filter(|_| self.role == FieldRole::Level)
    }

    /// The fields in it, if it is a group.
    pub const fn members(&self) -> &'static [Self] {
        if let Kind::Group(members) = self.kind { members } else { &[] }
    }

    /// Its key as words: `increase damage`. An abbreviation such as `AC` keeps its capitals.
    pub fn short_name(&self) -> String {
        match self.label == self.key.to_ascii_uppercase() {
            true => self.label.to_owned(),
            false => self.key.replace('_', " "),
        }
    }

    /// What a sentence calls it.
    pub fn in_words(&self) -> String {
        self.noun.map_or_else(|| self.short_name(), str::to_owned)
    }
}

/// The field among `fields` that `key` means.
pub(super) fn find(fields: &'static [Field], key: &str) -> Option<&'static Field> {
    names::position(fields.iter().map(|field| field.key), key).map(|place| &fields[place])
}

/// The problem with a `key` that is none of `fields`. `path` is where it stands.
pub(super) fn unknown(fields: &[Field], key: &str, path: String) -> Problem {
    names::unknown("field", key, fields.iter().map(|field| field.key)).at(path).into()
}
