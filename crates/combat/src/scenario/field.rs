//! The fields of a scenario, as data. One declaration checks the JSON, types a link's parameter
//! and makes the form's control.

use crate::named::Named;
use crate::names;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    pub key: &'static str,
    pub label: &'static str,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    /// With no `default`, the game works one out.
    Integer {
        min: i32,
        max: i32,
        default: Option<i32>,
    },
    Flag,
    Choice {
        options: &'static [&'static str],
        default: usize,
    },
    Strength,
    /// Something that the game looks up in its tables.
    Name,
    Group(&'static [Field]),
    List(&'static Kind),
    /// Names that the game looks up, each with a value. Other games pass over those in `known`.
    Map {
        known: &'static [&'static str],
        entry: &'static Kind,
    },
}

impl Field {
    pub const fn new(key: &'static str, label: &'static str, kind: Kind) -> Self {
        Self { key, label, kind }
    }
}

impl Kind {
    pub const fn integer(min: i32, max: i32, default: i32) -> Self {
        Self::Integer { min, max, default: Some(default) }
    }

    pub const fn optional(min: i32, max: i32) -> Self {
        Self::Integer { min, max, default: None }
    }

    /// One of the variants of `T`, by default the one at place `default`.
    pub const fn choice<T: Named>(default: usize) -> Self {
        Self::Choice { options: T::NAMES, default }
    }
}

pub(crate) const VERSION: Field = Field::new("version", "Version", Kind::integer(1, 1, 1));
pub(crate) const GAME: Field = Field::new("game", "Game", Kind::Name);
pub(crate) const NAME: Field = Field::new("name", "Name", Kind::Name);

/// The field among `fields` that `key` means.
pub(crate) fn find(fields: &'static [Field], key: &str) -> Option<&'static Field> {
    names::position(fields.iter().map(|field| field.key), key).map(|place| &fields[place])
}

/// The message for a `key` that is none of `fields`.
pub(crate) fn unknown(fields: &[Field], key: &str) -> String {
    names::unknown("field", key, fields.iter().map(|field| field.key))
}

/// `parent.key`, or `key` at the top.
pub(crate) fn join(parent: &str, key: &str) -> String {
    if parent.is_empty() { key.to_owned() } else { [parent, key].join(".") }
}

/// Whether `path` is `outer`, or lies under it.
pub(crate) fn is_within(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// Whether the format has a field at `path` for some game or other.
pub(crate) fn is_in_format(path: &str) -> bool {
    crate::games::ALL.iter().any(|game| super::path::walk(game.fields, path).is_ok())
}

/// Whether some game knows `key` in its map at `path`.
pub(crate) fn is_a_key(path: &str, key: &str) -> bool {
    crate::games::ALL.iter().any(|game| match super::path::walk(game.fields, path) {
        Ok((_, Kind::Map { known, .. })) => names::position(known.iter().copied(), key).is_some(),
        _ => false,
    })
}
