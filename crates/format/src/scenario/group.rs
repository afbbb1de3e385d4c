//! Checked values, for a game to read. Only looking up a name can still fail.

use super::typed::{
    Choice, Flag, Integer, List, Map, Name, Object, Optional, StrengthValue, Typed,
};
use super::{Field, Kind, NAME, Strength, join};
use crate::names::is_exactly;
use crate::{Named, Refusal, RefusalKind, Set};

#[derive(Debug)]
pub(super) enum Checked {
    Integer(i32),
    Flag(bool),
    Choice(&'static str),
    Strength(Strength),
    Name(String),
    Group(Group),
    /// The entries of a list, keyed by index, or of a map, keyed by name.
    Entries(Vec<(String, Checked)>),
}

/// Gives what one variant of [`Checked`] holds.
///
/// A field's type determines the variant. A mismatch can happen only if a game reads a group with a
/// field that it did not declare there, and a debug assertion catches that in tests.
macro_rules! unpack {
    ($checked:expr, $variant:ident) => {
        match $checked {
            Checked::$variant(value) => Some(value),
            other => {
                debug_assert!(false, "{other:?} is read as {}", stringify!($variant));
                None
            }
        }
    };
}

/// The fields that one object of a scenario gives. Those that it lacks read as their defaults.
#[derive(Debug)]
pub struct Group {
    /// Where the object is in the scenario.
    pub path: String,
    pub(super) entries: Vec<(&'static str, Checked)>,
}

static EMPTY: Group = Group::empty(String::new());

impl Group {
    /// Replaces the name in the inner group `field`. Does nothing if that group has no name yet.
    pub fn rename(&mut self, field: &Field, name: &str) {
        if let Some(Checked::Group(inner)) = self.entry(field)
            && let Some(Checked::Name(old)) = inner.entry(&NAME)
        {
            name.clone_into(old);
        }
    }

    fn entry(&mut self, field: &Field) -> Option<&mut Checked> {
        self.entries.iter_mut().find(|(key, _)| is_exactly(key, field.key)).map(|(_, value)| value)
    }

    pub(super) const fn empty(path: String) -> Self {
        Self { path, entries: Vec::new() }
    }

    fn get(&self, field: &Field) -> Option<&Checked> {
        self.entries.iter().find(|(key, _)| is_exactly(key, field.key)).map(|(_, value)| value)
    }

    /// Whether the scenario gives the field.
    pub fn has(&self, field: &Field) -> bool {
        self.get(field).is_some()
    }

    /// The dotted path of one of its fields.
    pub fn path_of(&self, field: &Field) -> String {
        join(&self.path, field.key)
    }

    fn number(&self, field: &Field) -> Option<i32> {
        unpack!(self.get(field)?, Integer).copied()
    }

    /// A number, if it is given.
    pub fn optional(&self, field: &Typed<Optional>) -> Option<i32> {
        self.number(field)
    }

    /// A number, or its default.
    pub fn integer(&self, field: &Typed<Integer>) -> i32 {
        let Kind::Integer { default: Some(default), .. } = field.kind else { unreachable!() };
        self.number(field).unwrap_or(default)
    }

    /// Whether the field says yes.
    pub fn flag(&self, field: &Typed<Flag>) -> bool {
        self.get(field).and_then(|value| unpack!(value, Flag)) == Some(&true)
    }

    /// The variant that is chosen, or the default.
    pub fn choice<T: Named>(&self, field: &Typed<Choice<T>>) -> T {
        variant(self.option(field))
    }

    fn option(&self, field: &Field) -> &'static str {
        let Kind::Choice { default, .. } = field.kind else { unreachable!() };
        self.get(field).and_then(|value| unpack!(value, Choice)).map_or(default, |name| name)
    }

    /// A strength, or the usual one.
    pub fn strength(&self, field: &Typed<StrengthValue>) -> Strength {
        *self.get(field).and_then(|value| unpack!(value, Strength)).unwrap_or(&Strength::DEFAULT)
    }

    /// A name as it was typed, if it is given.
    pub fn name(&self, field: &Typed<Name>) -> Option<&str> {
        unpack!(self.get(field)?, Name).map(String::as_str)
    }

    /// Looks up the name in `field` with `find`, or returns `None` if the field is not given. An
    /// error gets the field's path.
    pub fn look_up<T>(
        &self,
        field: &Typed<Name>,
        find: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> Result<Option<T>, Refusal> {
        self.name(field).map(find).transpose().map_err(|refusal| refusal.at(self.path_of(field)))
    }

    /// Like [`look_up`](Self::look_up), but a missing name is an error.
    pub fn require<T>(
        &self,
        field: &Typed<Name>,
        find: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.look_up(field, find)?
            .ok_or_else(|| RefusalKind::Incomplete.on(self.path_of(field), "This needs a name."))
    }

    /// An inner object, if it is given.
    pub fn group(&self, field: &Typed<Object>) -> Option<&Group> {
        unpack!(self.get(field)?, Group)
    }

    /// Returns an inner object, or if it is not given, an empty one whose fields read as their
    /// defaults.
    pub fn group_or_defaults(&self, field: &Typed<Object>) -> &Group {
        self.group(field).unwrap_or(&EMPTY)
    }

    /// The entries of a list with their places, or of a map with their folded names.
    fn entries(&self, field: &Field) -> &[(String, Checked)] {
        self.get(field).and_then(|value| unpack!(value, Entries)).map_or(&[], Vec::as_slice)
    }

    /// Whether a list has no entry, or is not given.
    pub fn is_empty<T>(&self, field: &Typed<List<T>>) -> bool {
        self.entries(field).is_empty()
    }

    /// The choices in a list.
    pub fn choices<T: Named>(&self, field: &Typed<List<Choice<T>>>) -> Set<T> {
        let names = self.entries(field).iter().filter_map(|(_, entry)| unpack!(entry, Choice));
        names.map(|name| variant(name)).collect()
    }

    /// Looks up each name in a list with `find`. An error gets the path of the entry.
    pub fn look_up_each<T>(
        &self,
        field: &Typed<List<Name>>,
        find: impl Fn(&str) -> Result<T, Refusal>,
    ) -> Result<Vec<T>, Refusal> {
        let look_up = |(place, entry): &(String, Checked)| {
            let found = find(unpack!(entry, Name)?);
            Some(found.map_err(|refusal| refusal.at(self.path_of_entry(field, place))))
        };
        self.entries(field).iter().filter_map(look_up).collect()
    }

    /// The objects in a list.
    pub fn groups(&self, field: &Typed<List<Object>>) -> impl Iterator<Item = &Group> {
        self.entries(field).iter().filter_map(|(_, entry)| unpack!(entry, Group))
    }

    /// Each folded name in a map, with its choice.
    pub fn choices_by_name<T: Named>(
        &self,
        field: &Typed<Map<Choice<T>>>,
    ) -> impl Iterator<Item = (&str, T)> {
        (self.entries(field).iter())
            .filter_map(|(name, entry)| Some((name.as_str(), variant(unpack!(entry, Choice)?))))
    }

    /// Each folded name in a map, with its number.
    pub fn numbers_by_name(
        &self,
        field: &Typed<Map<Integer>>,
    ) -> impl Iterator<Item = (&str, i32)> {
        (self.entries(field).iter())
            .filter_map(|(name, entry)| Some((name.as_str(), *unpack!(entry, Integer)?)))
    }

    /// The dotted path of one entry of a list or a map.
    pub fn path_of_entry(&self, field: &Field, key: &str) -> String {
        join(&self.path_of(field), key)
    }
}

fn variant<T: Named>(option: &str) -> T {
    T::from_name(option).expect("a typed field offers only its own enum's names")
}
