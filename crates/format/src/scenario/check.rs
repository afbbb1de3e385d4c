//! Validates JSON against a game's fields. Every key must be known, and every value must have the
//! right type and be within its limits.

use serde_json::{Map, Value};

use super::field::{self, Field, Kind, MET};
use super::group::{Checked, Group};
use super::{MOST_ENTRIES, MOST_KEYS, Params, Schema, Strength, join};
use crate::{Note, NoteKind, Problem, names};

/// The scenario's values, and a note for each field that belongs to another game.
pub fn check(schema: &Schema, scenario: &Value) -> Result<(Group, Vec<Note>), Problem> {
    let mut checker = Checker { schema, notes: Vec::new() };
    let group = checker.group("", object("", scenario)?, schema.fields)?;
    Ok((group, checker.notes))
}

struct Checker<'a> {
    schema: &'a Schema,
    notes: Vec<Note>,
}

impl Checker<'_> {
    fn group(
        &mut self,
        path: &str,
        object: &Map<String, Value>,
        fields: &'static [Field],
    ) -> Result<Group, Problem> {
        let (mut group, mut met) = (Group::empty(path.to_owned()), None);
        for (key, value) in object {
            let Some(field) = field::find(fields, key) else {
                let path = join(path, key);
                if key.contains('.') {
                    return Err(Problem::new(path, "In JSON, each part of a path is an object."));
                } else if !self.schema.is_in_format(&path) {
                    return Err(field::unknown(fields, key, path));
                } else if !value.is_null() {
                    self.pass_over(path);
                }
                continue;
            };
            let says_met = || value.as_str().is_some_and(|text| names::fold(text) == MET);
            if let Some(flag) = field.flag_for_met(fields).filter(|_| says_met()) {
                met = Some(flag.key);
            } else if !value.is_null() {
                let path = join(path, field.key);
                if group.has(field) {
                    return Err(Problem::new(path, "This field is given twice."));
                }
                group.entries.push((field.key, self.value(&path, value, &field.kind)?));
            }
        }
        if let Some(flag) = met {
            group.entries.retain(|(key, _)| *key != flag);
            group.entries.push((flag, Checked::Flag(true)));
        }
        Ok(group)
    }

    fn pass_over(&mut self, path: String) {
        let words = Params::default().in_a_players_words(self.schema, &path);
        let words = if words.starts_with("your ") { words } else { format!("the {words}") };
        let message = format!("This game takes no account of {words}.");
        self.notes.push(NoteKind::Ignored.on(path, message));
    }

    fn value(&mut self, path: &str, value: &Value, kind: &Kind) -> Result<Checked, Problem> {
        let expected = |what: &str| wrong(path, what, value);
        Ok(match *kind {
            Kind::Integer { min, max, .. } => {
                let fits = |n: &f64| n.fract() == 0.0 && (min.into()..=max.into()).contains(n);
                let written = value.as_str().and_then(whole_number).map(f64::from);
                let number =
                    value.as_f64().or(written).filter(fits).ok_or_else(|| match min == max {
                        true => expected(&min.to_string()),
                        false => expected(&format!("a whole number from {min} to {max}")),
                    })?;
                Checked::Integer(number as i32)
            }
            Kind::Flag => Checked::Flag(value.as_bool().ok_or_else(|| expected("true or false"))?),
            Kind::Choice { options, .. } => {
                let place = |text| names::position(options.iter().copied(), text);
                let choice = value.as_str().and_then(place).map(|place| options[place]);
                Checked::Choice(choice.ok_or_else(|| expected(&names::list(options, "or")))?)
            }
            Kind::Strength => {
                let strength = match value.as_f64() {
                    Some(number) => Strength::parse(&number.to_string()),
                    None => value.as_str().and_then(Strength::parse),
                };
                Checked::Strength(strength.ok_or_else(|| expected(Strength::ACCEPTED))?)
            }
            Kind::Name => Checked::Name(value.as_str().ok_or_else(|| expected("a name"))?.into()),
            Kind::Group(fields) => {
                Checked::Group(self.group(path, object(path, value)?, fields)?)
            }
            Kind::List(entry) => {
                let list = value.as_array().ok_or_else(|| expected("a list"))?;
                if list.len() > MOST_ENTRIES {
                    return Err(too_many(path));
                }
                let places =
                    list.iter().enumerate().map(|(place, value)| (place.to_string(), value));
                self.entries(path, places, entry)?
            }
            Kind::Map { known, entry } => {
                let given = object(path, value)?;
                if given.len() > MOST_KEYS {
                    return Err(Problem::new(path, format!("Give at most {MOST_KEYS} names.")));
                }
                let keys = given.iter().map(|(key, value)| (names::fold(key), value));
                let (foreign, own): (Vec<_>, Vec<_>) = keys.partition(|(key, _)| {
                    names::position(known.iter().copied(), key).is_none()
                        && self.schema.is_a_key(path, key)
                });
                for (key, _) in foreign.into_iter().filter(|(_, value)| !value.is_null()) {
                    self.pass_over(join(path, &key));
                }
                self.entries(path, own.into_iter(), entry)?
            }
        })
    }

    fn entries<'a>(
        &mut self,
        path: &str,
        entries: impl Iterator<Item = (String, &'a Value)>,
        kind: &Kind,
    ) -> Result<Checked, Problem> {
        let checked = entries.filter(|(_, value)| !value.is_null()).map(|(key, value)| {
            let checked = self.value(&join(path, &key), value, kind)?;
            Ok((key, checked))
        });
        checked.collect::<Result<_, _>>().map(Checked::Entries)
    }
}

/// Reads a whole number that is written as text, as forms and spreadsheets give it: `14` or `+3`.
fn whole_number(text: &str) -> Option<i32> {
    text.trim().replace('−', "-").parse().ok()
}

pub(super) fn too_many(path: &str) -> Problem {
    Problem::new(path, format!("A list may have at most {MOST_ENTRIES} entries."))
}

fn object<'a>(path: &str, value: &'a Value) -> Result<&'a Map<String, Value>, Problem> {
    value.as_object().ok_or_else(|| wrong(path, "an object of fields, {…}", value))
}

fn wrong(path: &str, expected: &str, value: &Value) -> Problem {
    let found = match value {
        Value::String(text) => names::quoted(text),
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "an object".to_owned(),
        _ => value.to_string(),
    };
    Problem::new(path, format!("Expected {expected}, not {found}."))
}
