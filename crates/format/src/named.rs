//! Enums whose variants have names in scenarios and tables, and sets of them.

use std::marker::PhantomData;

use serde::de::{DeserializeSeed, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// An enum with a name for each variant.
pub trait Named: Copy + 'static {
    /// The variants, in their order.
    const ALL: &'static [Self];
    /// Their names, in the same order.
    const NAMES: &'static [&'static str];

    /// Its place in [`ALL`](Self::ALL).
    fn index(self) -> usize;

    /// Its name.
    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    /// The variant with exactly this name.
    fn from_name(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| *known == name).map(|index| Self::ALL[index])
    }

    /// Like [`from_name`](Self::from_name), but ignores differences of case, spacing and hyphens.
    fn from_typed(name: &str) -> Option<Self> {
        crate::names::position(Self::NAMES.iter().copied(), name).map(|index| Self::ALL[index])
    }
}

/// Declares [`Named`] enums, ordered as they are listed, that print and deserialize by name.
#[macro_export]
macro_rules! named {
    ($($(#[$meta:meta])* $vis:vis enum $enum:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal),+ $(,)?
    })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $enum {
            $($(#[$variant_meta])* $variant),+
        }

        impl $crate::Named for $enum {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];

            fn index(self) -> usize {
                self as usize
            }
        }

        impl $enum {
            /// The names of some variants, for a field that offers only those.
            #[allow(dead_code, reason = "most enums are offered whole")]
            $vis const fn names<const N: usize>(variants: [Self; N]) -> [&'static str; N] {
                let (mut names, mut place) = ([""; N], 0);
                while place < N {
                    names[place] = <Self as $crate::Named>::NAMES[variants[place] as usize];
                    place += 1;
                }
                names
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str($crate::Named::name(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $enum {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let place = $crate::place_among(from, <Self as $crate::Named>::NAMES);
                place.map(|place| <Self as $crate::Named>::ALL[place])
            }
        }
    )+};
}

/// Deserializes a string and puts it through `parse`.
pub fn parsed<'de, D: Deserializer<'de>, T>(
    from: D,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, D::Error> {
    let text = String::deserialize(from)?;
    parse(&text).ok_or_else(|| serde::de::Error::custom(format!("cannot read {text:?}")))
}

/// Deserializes one of `names`, and returns its place among them. All enums share this one function,
/// which keeps the page's download small.
#[doc(hidden)]
#[inline(never)]
pub fn place_among<'de, D: Deserializer<'de>>(from: D, names: &[&str]) -> Result<usize, D::Error> {
    Among(names).deserialize(from)
}

/// Like [`place_among`] for a list of names, with a bit for each place.
#[inline(never)]
fn bits_among<'de, D: Deserializer<'de>>(from: D, names: &[&str]) -> Result<u128, D::Error> {
    from.deserialize_seq(AllAmong(names))
}

/// Reads one of some names without copying it. A game's tables have tens of thousands of them.
struct Among<'a>(&'a [&'a str]);

/// Reads a list of them.
struct AllAmong<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for Among<'_> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<usize, D::Error> {
        from.deserialize_str(self)
    }
}

impl Visitor<'_> for Among<'_> {
    type Value = usize;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<usize, E> {
        let place = self.0.iter().position(|name| crate::names::is_exactly(name, text));
        place.ok_or_else(|| E::custom(format!("cannot read {text:?}")))
    }
}

impl<'de> Visitor<'de> for AllAmong<'_> {
    type Value = u128;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut names: A) -> Result<u128, A::Error> {
        let mut bits = 0;
        while let Some(place) = names.next_element_seed(Among(self.0))? {
            bits |= 1 << place;
        }
        Ok(bits)
    }
}

/// Some of the variants of an enum, one bit for each.
///
/// An enum with more than 128 variants does not fit, and a program that tries it does not compile:
///
/// ```compile_fail,E0080
/// use hitdice_format::{Named, Set};
///
/// #[derive(Clone, Copy)]
/// struct Wide(usize);
///
/// impl Named for Wide {
///     const ALL: &[Self] = &[Self(0); 129];
///     const NAMES: &[&str] = &[""; 129];
///
///     fn index(self) -> usize {
///         self.0
///     }
/// }
///
/// Set::default().insert(Wide(128));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Set<T>(u128, PhantomData<T>);

impl<T: Named> Set<T> {
    /// The set with no members.
    pub const EMPTY: Self = Self(0, PhantomData);

    /// The set of the one member that has this index. It is for constants, which cannot use the trait.
    pub const fn of_index(index: usize) -> Self {
        Self(1 << index, PhantomData)
    }

    fn bit(member: T) -> u128 {
        const { assert!(T::ALL.len() <= u128::BITS as usize, "a set holds at most 128 variants") };
        1 << member.index()
    }

    /// Whether `member` is in it.
    pub fn has(self, member: T) -> bool {
        self.0 & Self::bit(member) != 0
    }

    /// Puts `member` in.
    pub fn insert(&mut self, member: T) {
        self.0 |= Self::bit(member);
    }

    /// Takes `member` out.
    pub fn remove(&mut self, member: T) {
        self.0 &= !Self::bit(member);
    }

    /// The members, in the enum's order.
    pub fn iter(self) -> impl Iterator<Item = T> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = T::ALL.get(left.trailing_zeros() as usize).filter(|_| left != 0)?;
            left &= left - 1;
            Some(*lowest)
        })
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
        const { assert!(T::ALL.len() <= u128::BITS as usize, "a set holds at most 128 variants") };
        bits_among(from, T::NAMES).map(|bits| Self(bits, PhantomData))
    }
}
