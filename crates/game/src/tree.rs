//! Reads typed records out of JSON that has already been parsed.
//!
//! serde_json can do this itself, but it compiles its whole parser, and both a list and a map form,
//! into the reader of every type. The games' tables have so many types that this made up a fifth of
//! a game's first download. Here each type gets only the one form that it asks for.

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{DeserializeSeed, Deserializer, Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::{Error, Value};

#[derive(Clone, Copy)]
pub struct Tree<'a>(pub &'a Value);

impl<'a> Tree<'a> {
    fn expect<T>(self, found: Option<T>, wanted: &str) -> Result<T, Error> {
        found.ok_or_else(|| self.is_not(wanted))
    }

    fn is_not(self, wanted: &str) -> Error {
        Error::custom(format_args!("{} is not {wanted}", self.0))
    }

    /// The entries of an object, without those that are null. A record may also be a list of its
    /// `fields`, in their order.
    #[inline(never)]
    fn entries(self, fields: &'static [&'static str]) -> Result<Entries<'a>, Error> {
        let pairs: Box<dyn Iterator<Item = _>> = match self.0 {
            Value::Object(map) => Box::new(
                map.iter()
                    .filter(|(_, value)| !value.is_null())
                    .map(|(key, value)| (&**key, value)),
            ),
            Value::Array(list) if list.len() <= fields.len() => {
                Box::new(fields.iter().copied().zip(list))
            }
            _ => return Err(self.is_not("a record")),
        };
        Ok(Entries { pairs, value: self.0 })
    }
}

/// Generates the methods that hand one kind of plain value to the visitor.
macro_rules! plain {
    ($wanted:literal, $get:ident, $visit:ident: $($method:ident),+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            visitor.$visit(self.expect(self.0.$get(), $wanted)?)
        }
    )+};
}

impl<'de> Deserializer<'de> for Tree<'de> {
    type Error = Error;

    plain!("true or false", as_bool, visit_bool: deserialize_bool);
    plain!("a number", as_f64, visit_f64: deserialize_f32, deserialize_f64);
    plain!("a whole number", as_i64, visit_i64: deserialize_i8, deserialize_i16, deserialize_i32,
        deserialize_i64, deserialize_u8, deserialize_u16, deserialize_u32, deserialize_u64);
    plain!("text", as_str, visit_borrowed_str: deserialize_char, deserialize_str,
        deserialize_string, deserialize_identifier);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.0.deserialize_any(visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(Items(self.expect(self.0.as_array(), "a list")?.iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let list = self.0.as_array().filter(|list| list.len() == length);
        visitor.visit_seq(Items(self.expect(list, "a list of the right length")?.iter()))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self.entries(&[])?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_map(self.entries(fields)?)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.0.deserialize_enum(name, variants, visitor)
    }

    serde::forward_to_deserialize_any! { bytes byte_buf unit unit_struct tuple_struct }
}

struct Items<'a>(std::slice::Iter<'a, Value>);

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.0.next().map(|item| seed.deserialize(Tree(item))).transpose()
    }
}

struct Entries<'a> {
    pairs: Box<dyn Iterator<Item = (&'a str, &'a Value)> + 'a>,
    /// The value of the key that was read last.
    value: &'a Value,
}

impl<'de> MapAccess<'de> for Entries<'de> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some((key, value)) = self.pairs.next() else { return Ok(None) };
        self.value = value;
        seed.deserialize(BorrowedStrDeserializer::new(key)).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(Tree(self.value))
    }
}
