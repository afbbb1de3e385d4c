//! Enums whose variants have names in scenarios and tables, and sets of them.

use std::marker::PhantomData;

use serde::{Deserialize, Deserializer};

/// An enum with a name for each variant.
pub(crate) trait Named: Copy + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    fn index(self) -> usize;

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| *known == name).map(|index| Self::ALL[index])
    }

    /// The same, of a name as a person types it.
    fn from_typed(name: &str) -> Option<Self> {
        crate::names::position(Self::NAMES.iter().copied(), name).map(|index| Self::ALL[index])
    }
}

/// Declares [`Named`] enums, ordered as they are listed, that print and deserialize by name.
macro_rules! named {
    ($($(#[$meta:meta])* $vis:vis enum $enum:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal),+ $(,)?
    })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $enum {
            $($(#[$variant_meta])* $variant),+
        }

        impl $crate::named::Named for $enum {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];

            fn index(self) -> usize {
                self as usize
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str($crate::named::Named::name(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $enum {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::named::parsed(from, <Self as $crate::named::Named>::from_name)
            }
        }
    )+};
}
pub(crate) use named;

/// Deserializes a string and puts it through `parse`.
pub(crate) fn parsed<'de, D: Deserializer<'de>, T>(
    from: D,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, D::Error> {
    let text = String::deserialize(from)?;
    parse(&text).ok_or_else(|| serde::de::Error::custom(format!("cannot read {text:?}")))
}

/// Some of the variants of an enum that has at most 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Set<T>(u128, PhantomData<T>);

impl<T: Named> Set<T> {
    pub fn has(self, member: T) -> bool {
        self.0 & (1 << member.index()) != 0
    }

    pub fn insert(&mut self, member: T) {
        self.0 |= 1 << member.index();
    }

    pub fn remove(&mut self, member: T) {
        self.0 &= !(1 << member.index());
    }

    pub fn iter(self) -> impl Iterator<Item = T> {
        T::ALL.iter().copied().filter(move |&member| self.has(member))
    }
}

impl<T> Default for Set<T> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<T: Named> Extend<T> for Set<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, members: I) {
        members.into_iter().for_each(|member| self.insert(member));
    }
}

impl<T: Named> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        let mut set = Self::default();
        set.extend(members);
        set
    }
}

impl<'de, T: Named + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Vec::deserialize(from)?.into_iter().collect())
    }
}
