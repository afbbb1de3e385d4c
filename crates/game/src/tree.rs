//! Reads typed records out of JSON that has already been parsed, with as little code as it can.
//!
//! serde_json can do this itself, but it compiles its whole parser into the reader of every type, and
//! for each record both a long reader of objects and a short one of lists. The games' tables have so
//! many types that this made up a tenth of a first download. Here an object is handed over as the
//! list of its fields in their order, so that only the short reader is linked in. A field that is
//! null counts as left out, and one that the record does not have is refused.

use hitdice_format::names::is_exactly;
use serde::de::value::Error;
use serde::de::{DeserializeSeed, Deserializer, Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

#[derive(Clone, Copy)]
pub struct Tree<'a>(pub &'a Value);

impl<'a> Tree<'a> {
    #[inline(never)]
    fn is_not(self, kind: &str) -> Error {
        match self.0 {
            // A field that is left out comes this way each time. Its fault is never shown, and an empty
            // one needs no memory.
            Value::Null => Error::custom(""),
            value => Error::custom(format_args!("{value} is not {kind}")),
        }
    }

    #[inline(never)]
    fn text(self) -> Result<&'a str, Error> {
        self.0.as_str().ok_or_else(|| self.is_not("text"))
    }

    /// The entries of a list, or for a record that has `fields`, the values of an object.
    #[inline(never)]
    fn items(self, fields: &'static [&'static str]) -> Result<Items<'a>, Error> {
        match self.0 {
            Value::Array(list) => Ok(Items::List(list)),
            Value::Object(object) => {
                let mut values = vec![&Value::Null; fields.len()];
                for (key, value) in object {
                    let place = fields.iter().position(|field| is_exactly(field, key));
                    let unknown = || Error::custom(format_args!("unknown field {key}"));
                    values[place.ok_or_else(unknown)?] = value;
                }
                Ok(Items::Record { values: values.into_iter(), fields, missing: None })
            }
            _ => Err(self.is_not("a list or a record")),
        }
    }
}

/// Implements each of these methods as a call of another, with any further arguments.
macro_rules! forward {
    ($to:ident $arguments:tt: $($method:ident)+) => { $(forward!(@one $method, $to $arguments);)+ };
    (@one $method:ident, $to:ident($($argument:expr),*)) => {
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.$to($($argument,)* visitor)
        }
    };
}

impl<'de> Deserializer<'de> for Tree<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(number) if number.is_f64() => self.deserialize_f64(visitor),
            Value::Number(_) => self.deserialize_i64(visitor),
            Value::String(_) => self.deserialize_str(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.0.as_bool().ok_or_else(|| self.is_not("true or false"))?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_i64(self.0.as_i64().ok_or_else(|| self.is_not("a whole number"))?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_f64(self.0.as_f64().ok_or_else(|| self.is_not("a number"))?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let object = self.0.as_object().ok_or_else(|| self.is_not("an object"))?;
        visitor.visit_map(Entries { rest: object.iter(), value: &Value::Null })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let mut items = self.items(fields)?;
        let read = visitor.visit_seq(&mut items).map_err(|fault| items.explain(fault))?;
        if items.next().is_some() { Err(self.is_not("short enough")) } else { Ok(read) }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    forward!(deserialize_struct("", &[]): deserialize_seq);
    forward!(deserialize_str(): deserialize_string deserialize_char);
    forward!(deserialize_i64(): deserialize_i32 deserialize_u8 deserialize_u32);
    serde::forward_to_deserialize_any! {
        i8 i16 u16 u64 f32 bytes byte_buf unit unit_struct newtype_struct tuple_struct enum
        identifier ignored_any
    }
}

/// What is still to be read of a list or of a record.
enum Items<'a> {
    List(&'a [Value]),
    Record {
        /// The value of each of the `fields`, which is null if the object lacks it.
        values: std::vec::IntoIter<&'a Value>,
        fields: &'static [&'static str],
        /// The field that was read last, if the object lacks it.
        missing: Option<&'static str>,
    },
}

impl<'a> Items<'a> {
    /// The next value, which is null for a field that the object lacks.
    #[inline(never)]
    fn next(&mut self) -> Option<&'a Value> {
        match self {
            Self::List(list) => list.split_off_first(),
            Self::Record { values, fields, missing } => {
                let (field, value) = (*fields.split_off_first()?, values.next()?);
                *missing = value.is_null().then_some(field);
                Some(value)
            }
        }
    }

    fn missing(&self) -> Option<&'static str> {
        match self {
            Self::List(_) => None,
            Self::Record { missing, .. } => *missing,
        }
    }

    /// Serde takes a record that lacks a field for a list that is too short.
    #[inline(never)]
    fn explain(&self, fault: Error) -> Error {
        match self.missing() {
            Some(field) => Error::missing_field(field),
            None if fault.to_string().is_empty() => Error::custom("a list has a null in it"),
            None => fault,
        }
    }
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Error;

    /// A field that is left out is `None` if it can be that, and otherwise gets its default.
    #[inline(never)]
    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Error> {
        match self.next().map(|value| seed.deserialize(Tree(value))).transpose() {
            Err(_) if self.missing().is_some() => Ok(None),
            read => read,
        }
    }
}

/// What is still to be read of an object whose keys are not fields.
struct Entries<'a> {
    rest: serde_json::map::Iter<'a>,
    value: &'a Value,
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Error> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.value = value;
        seed.deserialize(Tree(&key.as_str().into())).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        seed.deserialize(Tree(self.value))
    }
}
