//! A table whose records are found by the names that people type.

use hitdice_format::Refusal;
use hitdice_format::names::{self, Index};

/// A record that can be asked for by name.
pub trait Record: 'static {
    /// Its own name.
    fn name(&self) -> &str;

    /// What else it is called, such as its appearance where that is the same in every game.
    fn other_names(&self) -> Vec<&str>;
}

/// Records in their file's order, with an index of their names.
pub struct Table<T> {
    records: Vec<T>,
    index: Index,
}

impl<T: Record> Table<T> {
    /// Indexes the records. `what` is the noun for one record in error messages, such as `monster`.
    pub fn new(what: &'static str, records: Vec<T>) -> Self {
        let names = records.iter().map(|record| (record.name(), record.other_names()));
        Self { index: Index::new(what, names), records }
    }

    /// The records, in their file's order.
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.records.iter()
    }

    /// The one record that is called `name`.
    pub fn get(&self, name: &str) -> Option<&T> {
        self.index.get(name).map(|place| &self.records[place])
    }

    /// Like [`get`](Self::get), but returns an error for the user if the name is unknown or
    /// ambiguous.
    pub fn find(&self, name: &str) -> Result<&T, Refusal> {
        self.index.find(name).map(|place| &self.records[place])
    }
}

/// Finds the record called `name`, in a table that is searched too seldom to keep an index.
pub fn find<'a, T: Record>(
    what: &'static str,
    records: &'a [T],
    name: &str,
) -> Result<&'a T, Refusal> {
    let own_names = records.iter().map(T::name);
    let place = names::position(own_names.clone(), name).map_or_else(
        || Index::new(what, records.iter().map(|one| (one.name(), one.other_names()))).find(name),
        Ok,
    );
    place.map(|place| &records[place])
}

/// An ordinary item, or an artifact with the item that it is made from.
pub struct Item<T: 'static, A: 'static> {
    /// The ordinary item.
    pub base: &'static T,
    /// The artifact, if it is one.
    pub artifact: Option<&'static A>,
}

impl<T, A> Clone for Item<T, A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, A> Copy for Item<T, A> {}

impl<T: Record, A: Record> Item<T, A> {
    /// Each of `bases` as an item.
    pub fn ordinary(bases: &'static [T]) -> impl Iterator<Item = Self> {
        bases.iter().map(|base| Self { base, artifact: None })
    }

    /// Those of `artifacts` that are made from one of `bases`.
    pub fn artifacts(
        bases: &'static [T],
        artifacts: &'static [A],
        base_of: fn(&A) -> &str,
    ) -> impl Iterator<Item = Self> {
        artifacts.iter().filter_map(move |artifact| {
            let base = bases.iter().find(|base| base.name() == base_of(artifact))?;
            Some(Self { base, artifact: Some(artifact) })
        })
    }

    /// As [`Record::name`], but the name outlives the item.
    pub fn name(&self) -> &'static str {
        self.artifact.map_or(self.base.name(), A::name)
    }
}

impl<T: Record, A: Record> Record for Item<T, A> {
    fn name(&self) -> &str {
        Item::name(self)
    }

    fn other_names(&self) -> Vec<&str> {
        self.artifact.map_or_else(|| self.base.other_names(), A::other_names)
    }
}

/// Implements [`Record`] for each type. The name comes from its `name` field, and the other names
/// from players' shorthand and the fields listed in brackets, as in `Species: [also]`.
#[macro_export]
macro_rules! records {
    ($($record:ty: [$($others:ident),*]),+ $(,)?) => {$(
        impl $crate::table::Record for $record {
            fn name(&self) -> &str {
                &self.name
            }

            fn other_names(&self) -> Vec<&str> {
                let mut names: Vec<&str> = $crate::shorthand::of(&self.name).collect();
                names.extend(std::iter::empty()$(.chain(&self.$others))*.map(String::as_str));
                names
            }
        }
    )+};
}
