//! Following a dotted path through a game's fields.

use super::MOST_ENTRIES;
use super::check::too_many;
use super::field::{self, Field, Kind, NAME, join};
use crate::{Problem, names};

/// Why a path leads nowhere.
pub(super) enum Astray {
    /// The nearest keys are slow to find, and not wanted if the path is only another game's.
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
                Self::new(join(&parent, &key), field::unknown(among, &key))
            }
            Astray::Other(problem) => problem,
        }
    }
}

/// The usual spelling of `path`, and what it holds. A group alone means its name.
pub(crate) fn resolve(fields: &'static [Field], path: &str) -> Result<(String, Kind), Problem> {
    Ok(locate(fields, path)?)
}

/// The same, with the error not yet put in words.
pub(super) fn locate(fields: &'static [Field], path: &str) -> Result<(String, Kind), Astray> {
    match walk(fields, path)? {
        (known, Kind::Group(fields)) if field::find(fields, NAME.key).is_some() => {
            Ok((join(&known, NAME.key), NAME.kind))
        }
        (known, Kind::Group(_) | Kind::Map { .. }) => {
            Err(Astray::Other(Problem::new(path, format!("Name one of its fields: {known}.…"))))
        }
        found => Ok(found),
    }
}

/// Whether `path` is no field of this game's, but is one of another's.
pub(super) fn is_anothers(fields: &'static [Field], path: &str) -> bool {
    walk(fields, path).is_err() && field::is_in_format(path)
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
                Err(_) => return refused(format!("Number the entry: {known}.0.{key}.")),
            },
            _ => return refused(format!("{known} has no fields of its own.")),
        };
        (known, kind) = (join(&known, &key), inner);
    }
    Ok((known, kind))
}
