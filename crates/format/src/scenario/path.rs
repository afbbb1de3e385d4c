//! Following a dotted path through a game's fields.

use super::MOST_ENTRIES;
use super::check::too_many;
use super::field::{self, Field, Kind, NAME};
use crate::{Problem, names};

/// The reason that a path matches no field.
pub(super) enum Astray {
    /// A key is unknown. The message is built only when needed, because finding similar keys is
    /// slow and is wasted if the path turns out to belong to another game.
    UnknownKey {
        parent: String,
        key: String,
        among: &'static [Field],
    },
    Other(Problem),
}

impl From<Astray> for Problem {
    fn from(astray: Astray) -> Self {
        match astray {
            Astray::UnknownKey { parent, key, among } => {
                field::unknown(among, &key, join(&parent, &key))
            }
            Astray::Other(problem) => problem,
        }
    }
}

/// Returns the canonical spelling of `path` and the kind of its field. The path of a group resolves
/// to its name field, so `weapon` gives `weapon.name`.
pub(super) fn locate(fields: &'static [Field], path: &str) -> Result<(String, Kind), Astray> {
    match walk(fields, path)? {
        (known, Kind::Group(fields)) if field::find(fields, NAME.key).is_some() => {
            Ok((join(&known, NAME.key), NAME.kind))
        }
        (known, Kind::Group(_) | Kind::Map { .. }) => Err(Astray::Other(Problem::new(
            path,
            format!("Say which part of it, as in “{known}.…”."),
        ))),
        found => Ok(found),
    }
}

/// Follows `path` down through `fields`.
pub(super) fn walk(fields: &'static [Field], path: &str) -> Result<(String, Kind), Astray> {
    let (mut known, mut kind) = (String::new(), Kind::Group(fields));
    let refused = |message| Err(Astray::Other(Problem::new(path, message)));
    for key in path.split('.') {
        let (key, inner) = match kind {
            Kind::Group(among) => match field::find(among, key) {
                Some(field) => (field.key.to_owned(), field.kind),
                None => return Err(Astray::UnknownKey { parent: known, key: key.into(), among }),
            },
            Kind::Map { entry, .. } => (names::fold(key), *entry),
            Kind::List(entry @ Kind::Group(_)) => match key.parse::<usize>() {
                Ok(place) if place < MOST_ENTRIES => (place.to_string(), *entry),
                Ok(_) => return Err(Astray::Other(too_many(&known))),
                Err(_) => return refused(format!("Number the entry, as in “{known}.0.{key}”.")),
            },
            _ => return refused(format!("“{known}” has no parts.")),
        };
        (known, kind) = (join(&known, &key), inner);
    }
    Ok((known, kind))
}

/// `parent.key`, or `key` at the top.
pub fn join(parent: &str, key: &str) -> String {
    if parent.is_empty() { key.to_owned() } else { [parent, key].join(".") }
}

/// Whether `path` is `outer`, or lies under it.
pub fn is_within(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// Returns `path` unchanged, but panics unless it is the path of one of `fields` or of a field
/// nested in them.
///
/// Use it in constants, where the panic fails the build. With a misspelt path, a note or an error
/// would not appear beside its control.
///
/// ```compile_fail,E0080
/// use hitdice_format::fields;
/// use hitdice_format::scenario::{GAME, checked_path};
///
/// const PATH: &str = checked_path(fields![GAME], "gaem");
/// ```
pub const fn checked_path(fields: &[Field], path: &'static str) -> &'static str {
    assert!(leads_to_a_field(fields, path.as_bytes()), "no field has this path");
    path
}

const fn leads_to_a_field(fields: &[Field], path: &[u8]) -> bool {
    let [field, others @ ..] = fields else { return false };
    let is_here = match path.split_at_checked(field.key.len()) {
        Some((key, [])) => is_same(key, field.key.as_bytes()),
        Some((key, [b'.', rest @ ..])) => {
            is_same(key, field.key.as_bytes()) && leads_to_a_field(field.members(), rest)
        }
        _ => false,
    };
    is_here || leads_to_a_field(others, path)
}

/// Compares two byte strings, since `==` on slices is not available in a `const fn`.
pub(super) const fn is_same(a: &[u8], b: &[u8]) -> bool {
    match (a, b) {
        ([], []) => true,
        ([x, a @ ..], [y, b @ ..]) => *x == *y && is_same(a, b),
        _ => false,
    }
}

/// Drops a trailing `.name` from a path, since `weapon` is short for `weapon.name`.
pub fn shortest(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, key)| *key == NAME.key).map_or(path, |(group, _)| group)
}

/// Declares a constant for each dotted path, and checks it against `fields` with [`checked_path`].
#[macro_export]
macro_rules! paths {
    (in $fields:expr; $($name:ident = $path:literal;)+) => {
        $(pub const $name: &str = $crate::scenario::checked_path($fields, $path);)+
    };
}
