//! Checked values, for a game to read. Only looking up a name can still fail.

use super::Strength;
use super::field::{Field, Kind, join};
use crate::Problem;
use crate::named::{Named, Set};

#[derive(Debug)]
pub(crate) enum Checked {
    Integer(i32),
    Flag(bool),
    Choice(usize),
    Strength(Strength),
    Name(String),
    Group(Group),
    /// A list by place, or a map by name.
    Entries(Vec<(String, Checked)>),
}

impl Checked {
    pub fn integer(&self) -> Option<i32> {
        if let Self::Integer(number) = self { Some(*number) } else { None }
    }

    pub fn choice<T: Named>(&self) -> Option<T> {
        if let Self::Choice(place) = self { T::ALL.get(*place).copied() } else { None }
    }

    pub fn name(&self) -> Option<&str> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }

    pub fn group(&self) -> Option<&Group> {
        if let Self::Group(group) = self { Some(group) } else { None }
    }
}

/// The fields that one object of a scenario gives. Those that it lacks read as their defaults.
#[derive(Debug)]
pub(crate) struct Group {
    pub path: String,
    pub(super) entries: Vec<(&'static str, Checked)>,
}

static EMPTY: Group = Group::empty(String::new());

impl Group {
    /// Puts another name in the inner group `key`, which must have one.
    pub fn rename(&mut self, key: &str, name: &str) {
        if let Some(Checked::Group(inner)) = self.entry(key)
            && let Some(Checked::Name(old)) = inner.entry(super::field::NAME.key)
        {
            name.clone_into(old);
        }
    }

    fn entry(&mut self, key: &str) -> Option<&mut Checked> {
        self.entries.iter_mut().find(|(known, _)| *known == key).map(|(_, value)| value)
    }

    pub(super) const fn empty(path: String) -> Self {
        Self { path, entries: Vec::new() }
    }

    fn get(&self, field: &Field) -> Option<&Checked> {
        self.entries.iter().find(|(key, _)| *key == field.key).map(|(_, value)| value)
    }

    pub fn has(&self, field: &Field) -> bool {
        self.get(field).is_some()
    }

    pub fn path_of(&self, field: &Field) -> String {
        join(&self.path, field.key)
    }

    pub fn optional(&self, field: &Field) -> Option<i32> {
        self.get(field)?.integer()
    }

    pub fn integer(&self, field: &Field) -> i32 {
        let default = if let Kind::Integer { default, .. } = field.kind { default } else { None };
        self.optional(field).or(default).unwrap_or_default()
    }

    pub fn flag(&self, field: &Field) -> bool {
        matches!(self.get(field), Some(Checked::Flag(true)))
    }

    pub fn choice<T: Named>(&self, field: &Field) -> T {
        let default = if let Kind::Choice { default, .. } = field.kind { default } else { 0 };
        self.get(field).and_then(Checked::choice).unwrap_or(T::ALL[default])
    }

    pub fn strength(&self, field: &Field) -> Strength {
        match self.get(field) {
            Some(Checked::Strength(strength)) => *strength,
            _ => Strength::DEFAULT,
        }
    }

    pub fn name(&self, field: &Field) -> Option<&str> {
        self.get(field)?.name()
    }

    /// What `find` makes of the name in `field`, if there is one.
    pub fn look_up<T>(
        &self,
        field: &Field,
        find: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Problem> {
        let found = self.name(field).map(find).transpose();
        found.map_err(|message| Problem::new(self.path_of(field), message))
    }

    /// The same, of a name that must be there.
    pub fn require<T>(
        &self,
        field: &Field,
        find: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, Problem> {
        self.look_up(field, find)?
            .ok_or_else(|| Problem::new(self.path_of(field), "This needs a name."))
    }

    pub fn group(&self, field: &Field) -> Option<&Group> {
        self.get(field)?.group()
    }

    /// A group in which every field has a default.
    pub fn group_or_defaults(&self, field: &Field) -> &Group {
        self.group(field).unwrap_or(&EMPTY)
    }

    /// The entries of a list with their places, or of a map with their folded names.
    pub fn entries(&self, field: &Field) -> &[(String, Checked)] {
        match self.get(field) {
            Some(Checked::Entries(entries)) => entries,
            _ => &[],
        }
    }

    /// The choices in a list.
    pub fn choices<T: Named>(&self, field: &Field) -> Set<T> {
        self.entries(field).iter().filter_map(|(_, entry)| entry.choice()).collect()
    }

    /// What `read` makes of each entry of a list or a map. A refusal names the entry.
    pub fn read_each<T>(
        &self,
        field: &Field,
        mut read: impl FnMut(&str, &Checked) -> Result<T, String>,
    ) -> Result<Vec<T>, Problem> {
        let problem = |key, message| Problem::new(join(&self.path_of(field), key), message);
        let entries = self.entries(field).iter();
        entries.map(|(key, entry)| read(key, entry).map_err(|why| problem(key, why))).collect()
    }

    /// What `find` makes of each name in a list.
    pub fn look_up_each<T>(
        &self,
        field: &Field,
        find: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Vec<T>, Problem> {
        self.read_each(field, |_, entry| find(entry.name().unwrap_or_default()))
    }

    /// The objects in a list.
    pub fn groups(&self, field: &Field) -> impl Iterator<Item = &Group> {
        self.entries(field).iter().filter_map(|(_, entry)| entry.group())
    }
}
