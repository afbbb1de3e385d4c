//! Fields that carry the type of their value, so that reading one as another does not compile.
//!
//! ```
//! use hitdice_format::fields;
//! use hitdice_format::scenario::typed::{Integer, Typed};
//! use hitdice_format::scenario::{GAME, Schema};
//!
//! const LEVEL: Typed<Integer> = Typed::integer("level", "Level", 1..=30, 1);
//!
//! let schema = Schema { id: "example", fields: fields![GAME, LEVEL], of_every_game: &[] };
//! let (scenario, _) = schema.check(&serde_json::json!({ "level": 14 }))?;
//! assert_eq!(scenario.integer(&LEVEL), 14);
//! # Ok::<(), hitdice_format::Problem>(())
//! ```
//!
//! Reading a flag as a number does not compile:
//!
//! ```compile_fail,E0308
//! use hitdice_format::scenario::Group;
//! use hitdice_format::scenario::typed::Typed;
//!
//! fn level(scenario: &Group) -> i32 {
//!     scenario.integer(&Typed::flag("riding", "Riding"))
//! }
//! ```

use std::marker::PhantomData;
use std::ops::{Deref, RangeInclusive};

use super::path::is_same;
use super::{Field, FieldRole, Improvement, Kind, Sweep};
use crate::Named;

/// A [`Field`] whose value is a `T`, which is one of the markers in this module.
pub struct Typed<T> {
    /// The field, without its type.
    pub field: Field,
    value: PhantomData<T>,
}

/// Marks a whole number that has a default.
pub enum Integer {}
/// Marks a whole number that the game works out if it is not given.
pub enum Optional {}
/// Marks yes or no.
pub enum Flag {}
/// Marks a [`Strength`](super::Strength).
pub enum StrengthValue {}
/// Marks a name to look up.
pub enum Name {}
/// Marks an object with fields of its own.
pub enum Object {}
/// Marks a variant of the enum `T`.
pub struct Choice<T>(PhantomData<T>);
/// Marks a list of `T`.
pub struct List<T>(PhantomData<T>);
/// Marks names that each have a `T`.
pub struct Map<T>(PhantomData<T>);

/// Makes one list of [`Typed`] fields of different types.
#[macro_export]
macro_rules! fields {
    ($($field:expr),* $(,)?) => {
        &[$($field.field),*] as &[$crate::scenario::Field]
    };
}

type Text = &'static str;

impl<T> Typed<T> {
    const fn new(key: Text, label: Text, kind: Kind) -> Self {
        let (role, sweep, improvement) = (FieldRole::Plain, Sweep::Whole, Improvement::None);
        Self {
            field: Field { key, label, kind, role, sweep, improvement, noun: None },
            value: PhantomData,
        }
    }

    /// The same field under another key and label.
    pub const fn called(mut self, key: Text, label: Text) -> Self {
        (self.field.key, self.field.label) = (key, label);
        self
    }

    /// Sets [`Field::role`].
    pub const fn in_role(mut self, role: FieldRole) -> Self {
        self.field.role = role;
        self
    }

    /// Sets [`Field::sweep`].
    pub const fn swept(mut self, sweep: Sweep) -> Self {
        self.field.sweep = sweep;
        self
    }

    /// Sets [`Field::improvement`].
    pub const fn improved(mut self, improvement: Improvement) -> Self {
        self.field.improvement = improvement;
        self
    }

    /// Sets [`Field::noun`].
    pub const fn spoken_of_as(mut self, noun: Text) -> Self {
        self.field.noun = Some(noun);
        self
    }
}

impl Typed<Integer> {
    /// A whole number within `limits`.
    pub const fn integer(
        key: Text,
        label: Text,
        limits: RangeInclusive<i32>,
        default: i32,
    ) -> Self {
        let (min, max) = (*limits.start(), *limits.end());
        assert!(min <= default && default <= max, "the default must be within the limits");
        Self::new(key, label, Kind::Integer { min, max, default: Some(default) })
    }
}

impl Typed<Optional> {
    /// A whole number within `limits`, which need not be given.
    pub const fn optional(key: Text, label: Text, limits: RangeInclusive<i32>) -> Self {
        let (min, max) = (*limits.start(), *limits.end());
        Self::new(key, label, Kind::Integer { min, max, default: None })
    }
}

impl Typed<Flag> {
    /// Yes or no.
    pub const fn flag(key: Text, label: Text) -> Self {
        Self::new(key, label, Kind::Flag)
    }
}

impl Typed<StrengthValue> {
    /// A strength, such as 16 or 18/50.
    pub const fn strength(key: Text, label: Text) -> Self {
        Self::new(key, label, Kind::Strength)
    }
}

impl Typed<Name> {
    /// A name to look up.
    pub const fn name(key: Text, label: Text) -> Self {
        Self::new(key, label, Kind::Name)
    }
}

impl Typed<Object> {
    /// An object with these `members`.
    pub const fn group(key: Text, label: Text, members: &'static [Field]) -> Self {
        Self::new(key, label, Kind::Group(members))
    }

    /// The same object with other members.
    pub const fn holding(mut self, members: &'static [Field]) -> Self {
        self.field.kind = Kind::Group(members);
        self
    }
}

impl<T: Named> Typed<Choice<T>> {
    /// Declares a field that takes any variant of `T`. `default` is the index of the default
    /// variant, written as in `Size::Medium as usize`.
    pub const fn choice(key: Text, label: Text, default: usize) -> Self {
        Self::new(key, label, Kind::Choice { options: T::NAMES, default: T::NAMES[default] })
    }

    /// The same field, offering only the variants with these names. The default must be one.
    pub const fn among(mut self, offered: &'static [Text]) -> Self {
        let Kind::Choice { default, .. } = self.field.kind else { unreachable!() };
        assert!(is_among(default, offered), "the default must be offered");
        let mut place = 0;
        while place < offered.len() {
            assert!(is_among(offered[place], T::NAMES), "each option must name a variant");
            place += 1;
        }
        self.field.kind = Kind::Choice { options: offered, default };
        self
    }
}

impl<T> Typed<List<T>> {
    /// A list whose entries are each like `entry`.
    pub const fn list(key: Text, label: Text, entry: &'static Typed<T>) -> Self {
        Self::new(key, label, Kind::List(&entry.field.kind))
    }
}

impl<T> Typed<Map<T>> {
    /// Names that each have a value like `entry`. See [`Kind::Map`] for `known`.
    pub const fn map(
        key: Text,
        label: Text,
        known: &'static [Text],
        entry: &'static Typed<T>,
    ) -> Self {
        Self::new(key, label, Kind::Map { known, entry: &entry.field.kind })
    }
}

impl<T> Deref for Typed<T> {
    type Target = Field;

    fn deref(&self) -> &Field {
        &self.field
    }
}

const fn is_among(name: &str, names: &[&str]) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => is_same(first.as_bytes(), name.as_bytes()) || is_among(name, rest),
    }
}
